import json
import shutil
from pathlib import Path

import pytest

from recre.site.export import RECEIPT, export
from recre.text import Refusal

PAGE = {"index.html": b"</head>", "service-worker.js": b"listen();"}
FIRST = PAGE | {"assets/old/python.wasm": b"1"}
SECOND = PAGE | {"assets/new.js": b"2"}


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_new_export_replaces_ours_and_keeps_the_rest(tmp_path):
    (tmp_path / ".git").mkdir()
    export(FIRST, tmp_path)
    first = files(tmp_path)
    (tmp_path / "assets/cours.pdf").write_bytes(b"mine")
    export(SECOND, tmp_path)
    second = files(tmp_path)
    assert set(second) == {*SECOND, RECEIPT, "assets/cours.pdf"}
    assert not (tmp_path / "assets/old").exists()
    # A browser notices a new export by its service worker's text.
    assert b"assets/new.js" in second["service-worker.js"]
    export(SECOND | {"assets/new.js": b"3"}, tmp_path)
    assert len({each["service-worker.js"] for each in (first, second, files(tmp_path))}) == 3


@pytest.mark.parametrize(
    ("existing", "reason"),
    [
        ({"index.html": "my site"}, "already holds something else"),
        ({RECEIPT: '{"format": 1, "files": []}', "index.html": "my site"}, "would be overwritten"),
        ({RECEIPT: '{"format": 2, "files": []}'}, "newer version"),
        ({RECEIPT: "{"}, "damaged"),
        ({RECEIPT: "[]"}, "damaged"),
    ],
)
def test_a_folder_that_is_not_ours_is_left_as_it_is(tmp_path, existing, reason):
    for name, text in existing.items():
        (tmp_path / name).write_text(text)
    before = files(tmp_path)
    with pytest.raises(Refusal, match=reason):
        export(FIRST, tmp_path)
    assert files(tmp_path) == before


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "site").write_text("mine")
    with pytest.raises(Refusal, match="is a file"):
        export(FIRST, tmp_path / "site")


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    for folder in (site, outside):
        folder.mkdir()
    (outside / "new.js").write_bytes(b"mine")
    names = ["../outside/new.js", str(outside / "new.js"), "assets/new.js"]
    (site / RECEIPT).write_text(json.dumps({"format": 1, "files": names}))
    (site / "assets").symlink_to(outside, target_is_directory=True)
    with pytest.raises(Refusal, match="would be overwritten"):
        export(SECOND, site)
    export(PAGE, site)
    assert files(outside) == {"new.js": b"mine"}


@pytest.mark.parametrize("is_emptied", [False, True])
def test_an_export_of_format_1_is_replaced(tmp_path, is_emptied):
    shutil.copytree(Path(__file__).with_name("released") / "export", tmp_path, dirs_exist_ok=True)
    if is_emptied:
        (tmp_path / RECEIPT).write_bytes(b"")
    export(SECOND, tmp_path)
    assert set(files(tmp_path)) == {*SECOND, RECEIPT}
