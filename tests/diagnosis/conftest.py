from itertools import count

import pytest

from recre.checker.judge import judge
from recre.checker.results import Job


@pytest.fixture
def exercise(tmp_path, monkeypatch):
    """Writes a PMT exercise, and gives a function that checks an answer with the search on."""
    monkeypatch.setenv("RECRE_DEBUG", "1")
    numbers = count()

    def write(solution, tests, *, env="", starter="...", forbidden=""):
        folder = tmp_path / f"exercise{next(numbers)}"
        folder.mkdir()
        sections = {"env": env, "code": starter, "corr": solution, "tests": tests}
        script = "".join(f"# --- PMT:{name} --- #\n{text}\n" for name, text in sections.items())
        (folder / "exo.py").write_text(script, encoding="utf-8")
        page = "# Title\n\n{{ IDE('exo', SANS='" + forbidden + "') }}\n"
        (folder / "index.md").write_text(page, encoding="utf-8")

        def submit(answer, language="en", repair=True):
            [result] = judge(Job(str(folder), answer, ["exo"], language, repair=repair))
            return result

        submit.folder = folder
        return submit

    return write
