"""A zip gives the free page the same files, however it was made."""

import io
import zipfile
from base64 import b64decode, b64encode

import pytest

from recre.browser.sandbox import unzip
from recre.text import Refusal

FILES = {"main.py": "print('é')\n".encode(), "données/a.csv": b"\xe9;1\r\n"}


def opened(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    reply = unzip("en", "a.zip", b64encode(stream.getvalue()).decode(), 1_000_000, 5)
    return {name: b64decode(data) for name, data in reply["files"].items()}, reply["problems"]


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {f"tp/jeu/{name}": data for name, data in FILES.items()} | {"tp/": b""},
        {name.replace("/", "\\").replace("é", "e\u0301"): data for name, data in FILES.items()},
        FILES | {"main.py": "print('é')\r\n".encode("utf-16")},
        FILES | {".git/big": bytes(2_000_000), "__MACOSX/._main.py": b"", "venv/a.py": b""},
        {f"programs/{name}": data for name, data in FILES.items()}
        | {"recre-work.json": b"{}", "hanoi.py": b""},
    ],
)
def test_the_files_are_the_same(files):
    assert opened(files) == (FILES, [])


def test_a_file_that_would_leave_the_folder_is_named():
    files, [problem] = opened(FILES | {"../dehors.py": b""})
    assert files == FILES
    assert "../dehors.py" in problem


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"a.bin": bytes(1_000_001)}, "1 MB and 5 files"),
        (dict.fromkeys("abcdef", b""), "1 MB and 5 files"),
        ({"vide/": b""}, "holds no file"),
    ],
)
def test_a_refusal_names_its_cause(files, reason):
    with pytest.raises(Refusal) as refusal:
        opened(files)
    assert reason in refusal.value.message.text("en")
