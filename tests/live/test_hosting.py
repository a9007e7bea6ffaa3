import json
import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing

import pytest

from recre.live.store import database, schema
from recre.site.assembly import Choices, assemble
from recre.text import Refusal
from tests.conftest import EXAMPLES
from tests.live.clients import ANSWER, Client


def solutions_served(live):
    questions = live.anyone("GET activities/hanoi/fr.json")["questions"]
    is_served = any(question["solution"] or question["explanation"] for question in questions)
    assert live.anyone("GET content.en.json")["showSolutions"] == is_served
    assert live.anyone("GET api/room")["solutions"] == is_served
    return is_served


def test_solutions_are_served_only_while_the_teacher_opens_them(start):
    live = start()
    assert not solutions_served(live)
    live.teacher("PATCH api/class", {"solutions": True})
    assert solutions_served(live)
    assert solutions_served(start())
    assert not solutions_served(start(choices=Choices(activities=["hanoi"], show_solutions=False)))


def test_the_lesson_on_offer_is_one_that_the_site_has(live):
    live.teacher("PATCH api/class", {"lesson": {"title": "TP", "exercises": ["hanoi"]}})
    absent = {"lesson": {"exercises": ["lights-out"]}, "open": False}
    assert live.teacher.refusal("PATCH api/class", absent) == (400, "refused")
    room = live.join("Léa")("GET api/me")["room"]
    assert (room["lesson"]["title"], room["open"]) == ("TP", True)


def test_the_invitation_never_names_this_machine_as_it_names_itself(live):
    assert live.teacher("GET api/invitation") == {"code": live.code, "links": []}
    answer = live.teacher.ask("GET api/invitation", headers={"Host": "teacher.test:8883"})
    assert answer.json["links"] == [{"address": "http://teacher.test:8883/"}]


def published(site):
    """With what the archives hold in base 64."""
    archives = [json.loads(data) for name, data in site.items() if name.endswith("/python.json")]
    packed = [b64decode(data) for archive in archives for data in archive["base64"].values()]
    return b"".join([*site.values(), *packed])


@pytest.mark.parametrize("example", ["notes", "plus-petit"])
def test_a_class_in_an_exercises_folder_is_not_published(start, static, tmp_path, example):
    folder = shutil.copytree(EXAMPLES / example, tmp_path / "bank" / example)
    roster, path = folder / "eleves.csv", folder / "classe.db"
    roster.write_text("Nom\nXylander\n")
    (folder / "villes.csv").write_text("Nom\nQuimper\n")
    for page in folder.glob("index.md"):
        page.write_text(page.read_text("utf-8") + '\n--8<-- "eleves.csv"\n', "utf-8")
    choices = Choices(exercises=folder.parent, activities=[example])
    for options in ({"roster": roster}, {}):
        live = start(path, choices, **options)
        live.teacher("PATCH api/class", {"solutions": True})
        served = published({name: file.data for name, file in live.hosted.server.files.items()})
        assert b"Quimper" in served and b"Xylander" not in served and b"classe.db" not in served
        assert live.anyone.ask("GET classe.db").status == 404
        roster.write_text("Nom\nXylander\nRoy\n")

    # An export knows of no class, and meets this one with its journal.
    roster.unlink()
    assert path.with_name("classe.db-wal").exists()
    assert b"classe.db" not in published(assemble(choices, static))


def test_another_file_is_refused_and_left_as_it_is(start, tmp_path):
    start().stop()
    with closing(sqlite3.connect(tmp_path / "nsi.recre")) as newer:
        newer.execute("PRAGMA user_version = 99")
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE t (a)")
    (tmp_path / "roster.csv").write_text("Nom\n" * 100)
    (tmp_path / "byte").write_text("x")
    for name in ("nsi.recre", "other.db", "roster.csv", "byte"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(Refusal) as refusal:
            start(tmp_path / name)
        cause = "newer version" if name == "nsi.recre" else "not the file of a"
        assert cause in refusal.value.message.text("en")
        assert (tmp_path / name).read_bytes() == before


def test_a_later_format_is_reached_whole_or_not_at_all(start, monkeypatch):
    student = start().join("Léa")
    student.save(ANSWER, "kept")
    step = "ALTER TABLE room ADD COLUMN colour;"
    monkeypatch.setattr(database, "MIGRATIONS", [*schema.MIGRATIONS, f"{step} SELECT unknown;"])
    with pytest.raises(Refusal):
        start()
    monkeypatch.setattr(database, "MIGRATIONS", [*schema.MIGRATIONS, step])
    start()
    assert Client(start().port, student.secret).values() == {ANSWER: "kept"}
