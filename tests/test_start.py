import os
import subprocess
import venv

from start import PROGRAMS, link_sources


def test_sources_under_an_accented_path_are_found_whatever_the_locale(tmp_path):
    root = tmp_path / "Récré d'Élève"
    (root / "src").mkdir(parents=True)
    (root / "src/linked.py").write_text("print('found')")
    venv.create(root / ".venv")
    packages = next((root / ".venv").rglob("site-packages"))
    (packages / "_editable_impl_recre.pth").write_text(str(root / "src"), encoding="utf-8")

    link_sources(root)

    command = [root / ".venv" / PROGRAMS.name / "python", "-c", "import linked"]
    assert subprocess.check_output(command, env=os.environ | {"LC_ALL": "C"}).strip() == b"found"
