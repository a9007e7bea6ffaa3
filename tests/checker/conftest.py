from itertools import count

import pytest

from recre.checker.judge import judge
from recre.checker.results import Job
from recre.exercises.catalogue import open_activity


@pytest.fixture(autouse=True)
def no_stage_fails_in_silence(monkeypatch):
    monkeypatch.setenv("RECRE_DEBUG", "1")


@pytest.fixture
def two_files(tmp_path):
    """`two_files(solution, **other_files)` writes an exercise, and gives its folder."""
    ranks = count()

    def write(solution, **others):
        folder = tmp_path / f"exo{next(ranks)}"
        folder.mkdir()
        (folder / "statement.md").write_text("# Titre\n\nÉcrivez.\n", encoding="utf-8")
        (folder / "solution.py").write_text(solution, encoding="utf-8")
        for name, text in others.items():
            (folder / ".".join(name.rsplit("_", 1))).write_text(text, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def result_of():
    def run(folder, source, **options):
        question = open_activity(folder).questions[-1]
        [result] = judge(Job(str(folder), source, [question.id], "en", **options))
        return result

    return run
