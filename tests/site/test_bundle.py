import shutil

import pytest

from recre.site import bundle


@pytest.mark.parametrize(
    "change",
    [
        lambda package: (package / "a.py").write_text("x = 2"),
        lambda package: (package / "a.py").rename(package / "b.py"),
        lambda package: (package / "a.md").unlink(),
        lambda package: (package / "new.toml").touch(),
    ],
)
def test_the_packages_are_sent_once_they_differ_from_the_packed_ones(tmp_path, monkeypatch, change):
    for name in bundle.PACKAGES:
        (tmp_path / "built" / name).mkdir(parents=True)
    (tmp_path / "built/recre/a.py").write_text("x = 1")
    (tmp_path / "built/recre/a.md").write_text("Hello")
    monkeypatch.setattr(bundle, "SOURCES", tmp_path / "built")
    built = [f"assets/python-{bundle.fingerprint(bundle.packages_archive())}-1234.0.bin"]

    installed = shutil.copytree(tmp_path / "built", tmp_path / "installed")
    monkeypatch.setattr(bundle, "SOURCES", installed)
    assert bundle.packages_unless_packed(built)["text"] == {}
    change(installed / "recre")
    sent = bundle.packages_unless_packed(built)["text"]
    assert sent.keys() == {f"/site/recre/{path.name}" for path in (installed / "recre").iterdir()}
