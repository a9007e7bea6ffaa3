"""These tests are run by Windows's Python, on the installed `recre.exe`."""

import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.submissions import question_of, solution

RECRE = Path(sysconfig.get_path("scripts"), "recre.exe")


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """The current folder. Its name does not fit in cp1252."""
    folder = tmp_path / "Bureau d'Élodie & Łucja"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def start():
    """Starts a command, in English, with a pipe on each stream."""
    processes = []

    def start(*words):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        processes.append(subprocess.Popen([RECRE, *map(str, words), "--lang", "en"], **pipes))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


@pytest.fixture
def shell():
    """Types a line into cmd.exe, and gives its status and all that it printed."""

    def type_in(line):
        ended = subprocess.run(
            f"path {RECRE.parent};%path%& {line}",
            shell=True,
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return ended.returncode, ended.stdout.decode().replace("\r\n", "\n")

    return type_in


@pytest.fixture
def pupils():
    """A class's folder, in the encodings of Windows's editors."""
    right = "# Élève\n" + solution("hanoi/deplace_1", "hanoi/deplace_n")
    wrong = question_of("hanoi/deplace_n").mistakes()["first_call_swapped"]
    folder = Path("1re G4 é")
    folder.mkdir()
    (folder / "Zoé.py").write_text(right, encoding="utf-16")
    (folder / "Aux Noël.py").write_text(f"# Noël\n{wrong}", encoding="cp1252")
    return folder
