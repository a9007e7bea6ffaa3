import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv

import pytest

from start import PROGRAMS, ROOT, link_sources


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


SLOW_TO_TIDY = f"""#!{sys.executable}
import time
try:
    print(flush=True)
    # Python misses a signal that comes just before a sleep, until that sleep ends.
    for _ in range(1000):
        time.sleep(0.1)
except KeyboardInterrupt:
    time.sleep(1)
    print("tidied")
"""


@pytest.mark.skipif(os.name != "posix", reason="not on Windows")
def test_after_ctrl_c_the_command_has_time_to_tidy_up(tmp_path):
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(SLOW_TO_TIDY)
    python.chmod(0o755)
    (tmp_path / ".venv/installed").write_text(hashlib.sha256().hexdigest())
    words = [sys.executable, shutil.copy(ROOT / "start.py", tmp_path)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, start_new_session=True) as command:
        command.stdout.readline()
        os.killpg(command.pid, signal.SIGINT)
        assert command.stdout.read() == b"tidied\n"
