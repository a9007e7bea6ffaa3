"""A bank is served as it is: what is faulty is left out and told, and ids do not move."""

import pytest

from recre.exercises.catalogue import load_catalogue, open_activity

PAGE = "{{ IDE('exo') }}\n"
SCRIPT = "# --- PMT:code --- #\nx = ...\n"


@pytest.fixture
def load(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        omissions = []
        theirs = [a for a in load_catalogue(tmp_path, omissions.append) if not a.is_built_in]
        omissions += (omission for activity in theirs for omission in activity.omissions())
        return theirs, {omission.subject: omission.message.text("en") for omission in omissions}

    return write


def exercise(folder, head=""):
    return {f"{folder}/index.md": head + PAGE, f"{folder}/exo.py": SCRIPT}


def test_what_is_faulty_is_left_out_and_told(load):
    files = {
        **exercise("bon"),
        **exercise("moitie", "{{ IDE('perdu') }}\n"),
        **exercise("coquille"),
        "coquille/exo.py": SCRIPT + "# --- PMT:secret --- #\n",
        "casse/index.md": PAGE,
        "natif/activity.toml": "title = ",
        "enorme/index.md": PAGE + "a" * 1_000_000,
        "maison/index.md": "{{ alien_IDE(1) }}",
    }
    activities, told = load(files)
    assert [q.id for a in activities for q in a.questions] == [
        "bon/exo",
        "coquille/exo",
        "moitie/exo",
    ]
    causes = {
        "moitie": "`perdu.py`",
        "coquille": "`secrets`",
        "casse": "`exo.py`",
        "natif": "activity.toml",
        "enorme": "1 MB",
        "maison": "`alien_IDE`",
    }
    assert told.keys() == causes.keys()
    assert all(cause in told[subject] for subject, cause in causes.items())


def test_the_first_folder_of_a_name_keeps_it(load):
    folders = ("a/exos", "b/exos", "c/b/exos", "z/b-exos", "jeux/hanoi")
    activities, told = load({k: v for folder in folders for k, v in exercise(folder).items()})
    ids = {"/".join((*a.chapter, a.folder.name)).lower(): a.id for a in activities}
    assert list(ids.values()).count("exos") == 1
    assert (ids["a/exos"], ids["z/b-exos"], ids["jeux/hanoi"]) == ("exos", "b-exos", "jeux-hanoi")
    assert ids["c/b/exos"] == "c-b-exos"
    assert not told
    for activity in activities:
        assert open_activity(activity.address).questions[0].id == f"{activity.id}/exo"


@pytest.mark.parametrize(
    "tags", ["tags: [tri, 'à trous']", "tags:\n  - tri # 1\n\n  - à trous", "Tags : tri, à trous"]
)
def test_chapters_tags_and_difficulty(load, tags):
    head = f"---\ntitle: Tri : le début\n{tags}\nhide:\n  - toc\ndifficulty: 210\n---\n"
    activities, _ = load(exercise("10-tris/sur_place/a", head) | exercise("9-listes/b"))
    assert [a.chapter for a in activities] == [("9 listes",), ("10 tris", "Sur place")]
    last = activities[-1]
    assert (last.title["fr"], last.tags, last.difficulty) == (
        "Tri : le début",
        ("tri", "à trous"),
        "210",
    )
