import json
import re
from base64 import b64decode

import pytest

from recre.site.assembly import Choices, assemble
from recre.text import Refusal

STATEMENT = "Écrivez `double` : ![un dessin](<../../mon dessin.png>) ![privé](../../../photo.png)"


@pytest.fixture
def exercises(tmp_path):
    files = {
        "notes.csv": b"not for students",
        "photo.png": b"not for students",
        "calcul/activity.toml": b'title = "Calcul"\n[[questions]]\nname = "double"\n',
        "calcul/checks.py": b"def check_double(attempt): ...\n",
        "calcul/mon dessin.png": b"\x89PNG",
        "calcul/.git/config": b"not for students",
        "calcul/questions/double/statement.md": STATEMENT.encode("cp1252"),
        "calcul/questions/double/starter.py": b"def double(x): ...\n",
        "calcul/questions/double/solution.py": b"def double(x): return 2 * x\n",
    }
    for name, data in files.items():
        path = tmp_path / "mes exercices" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return tmp_path / "mes exercices"


def content(site, language="fr"):
    return json.loads(site[f"content.{language}.json"])


def whole(site, activity, language="fr"):
    return json.loads(site[f"activities/{activity}/{language}.json"])


def test_the_default_language_is_written_in_the_page(static):
    page = assemble(Choices(language="en"), static)["index.html"]
    assert page == b'<html lang="en"><link href="content.en.json"></head>'


def test_activities_come_in_the_order_asked(static):
    site = assemble(Choices(activities=["hanoi-proof", "hanoi", "hanoi"]), static)
    assert [activity["id"] for activity in content(site)["activities"]] == ["hanoi-proof", "hanoi"]
    with pytest.raises(Refusal, match="chess"):
        assemble(Choices(activities=["chess"]), static)


@pytest.mark.parametrize("shown", [True, False])
def test_solutions_can_be_hidden(static, shown):
    site = assemble(Choices(show_solutions=shown), static)
    record = content(site, "en")
    activities = [whole(site, entry["id"], "en") for entry in record["activities"]]
    questions = [question for each in activities for question in each["questions"]]
    assert record["showSolutions"] == shown
    assert {question["solution"] is not None for question in questions} == {shown}
    assert {question["explanation"] is not None for question in questions} == {shown}


def test_a_teachers_activity_is_published_and_nothing_beside_it(static, exercises):
    site = assemble(Choices(exercises=exercises, activities=["calcul"]), static)
    statement = whole(site, "calcul")["questions"][0]["statement"]
    assert statement == (
        "<p>Écrivez <code>double</code>\u00a0: "
        '<img src="data:image/png;base64,iVBORw==" alt="un dessin" /> privé</p>\n'
    )
    python = json.loads(site["activities/calcul/python.json"])
    folder = "/site/exercises/calcul/calcul"
    assert f"{folder}/checks.py" in python["text"]
    assert b64decode(python["base64"][f"{folder}/mon dessin.png"]) == b"\x89PNG"
    assert not any(b"not for students" in data for data in site.values())
    ours = json.loads(site["python.json"])["text"]
    assert not any(name.startswith(("/site/recre/cli", "/site/exercises")) for name in ours)


def test_an_oversized_file_is_left_out_by_name(static, exercises):
    (exercises / "calcul/film.mp4").write_bytes(bytes(5_000_001))
    warnings = []
    site = assemble(Choices(exercises=exercises), static, warnings.append)
    assert any(re.search(r"film\.mp4.*5 MB", warning.text("en")) for warning in warnings)
    assert b"film" not in site["activities/calcul/python.json"]


def test_a_page_that_was_never_built_is_explained(tmp_path):
    with pytest.raises(Refusal, match="has not been built"):
        assemble(Choices(), tmp_path)
