from itertools import count

import pytest

from recre.exercises.catalogue import open_activity


@pytest.fixture
def exercise(tmp_path):
    """`exercise(env=..., tests=...)` writes a page and its script, and gives the activity."""
    ranks = count()

    def write(options="", code="def f(x):\n    ...", **sections):
        folder = tmp_path / f"exercice{next(ranks)}"
        folder.mkdir()
        sections = {"code": code, "corr": "def f(x):\n    return 2 * x", **sections}
        script = "".join(f"# --- PMT:{name} --- #\n{text}\n" for name, text in sections.items())
        (folder / "exo.py").write_text(script, encoding="utf-8")
        (folder / "index.md").write_text(f"{{{{ IDE('exo', {options}) }}}}")
        return open_activity(folder)

    return write
