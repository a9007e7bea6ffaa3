import shutil
import sys
from pathlib import Path

import pytest

from recre.classroom.output.publishing import LEDGER, check_destination, publish
from recre.disk.revision import DRAFT, revising
from recre.text import Refusal

FIRST = {"notes.csv": "1", "moodle.csv": "1", "feedback/Un.html": "1", "feedback/Deux.html": "1"}
SECOND = {"notes.csv": "2", "feedback/Un.html": "2"}


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def publish_files(files, out):
    with revising(out) as revision:
        draft = revision.draft_folder()
        fill(draft, files)
        return publish(draft, revision)


def test_new_results_replace_the_old_and_nothing_else(tmp_path):
    out, own = tmp_path / "a" / "b", {"cours.odt": "mine", "feedback/Mien.html": "mine"}
    publish_files(FIRST, out)
    fill(out, own)
    assert publish_files(SECOND, out) == []
    assert contents(out) == SECOND | own


def test_what_the_teacher_has_edited_is_kept(tmp_path):
    publish_files(FIRST, tmp_path)
    fill(tmp_path, {"notes.csv": "edited", "notes (1).csv": "older", "moodle.csv": "edited"})
    [notice] = publish_files(SECOND, tmp_path)
    kept = {"notes (1).csv": "older", "notes (2).csv": "edited", "moodle.csv": "edited"}
    assert contents(tmp_path) == SECOND | kept
    assert "notes (2).csv" in notice.text("en")


def test_the_ledger_of_format_1_is_understood(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "released/results", tmp_path, dirs_exist_ok=True)
    assert publish_files(SECOND, tmp_path) == []
    assert contents(tmp_path) == SECOND


@pytest.mark.parametrize("failing", range(7))
def test_stopping_at_any_step_loses_nothing(tmp_path, monkeypatch, failing):
    out, killed = tmp_path / "out", tmp_path / "killed"
    publish_files(FIRST, out)
    fill(out, {"notes.csv": "edited"})
    replace, steps = Path.replace, iter(range(100))

    def interrupted(source, target):
        replace(source, target)
        if next(steps) == failing:
            shutil.copytree(out, killed)  # as a kill would leave it
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        publish_files(SECOND, out)
    assert contents(out) == FIRST | {"notes.csv": "edited"}

    assert (killed / "feedback/Un.html").is_file() and (killed / DRAFT).is_dir()
    publish_files({"notes.csv": "3"}, killed)
    assert contents(killed) == {"notes.csv": "3", "notes (1).csv": "edited"}


@pytest.mark.parametrize(("out", "given"), [(".", "."), (".", "moodle.csv"), ("file/sub", "a.zip")])
def test_a_destination_that_is_an_input_or_a_file_is_refused(tmp_path, out, given):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal):
        check_destination(tmp_path / out, [tmp_path / given])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_a_folder_that_takes_no_file_is_refused_whatever_its_permissions_say():
    with pytest.raises(Refusal):
        check_destination(Path("/proc/self/fd/results"), [])


def test_checking_a_destination_leaves_nothing_in_it(tmp_path):
    check_destination(tmp_path / "results", [])
    assert list(tmp_path.iterdir()) == []
