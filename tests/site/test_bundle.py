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
def test_the_fingerprint_follows_the_files_and_not_their_place(tmp_path, monkeypatch, change):
    def fingerprint(sources):
        monkeypatch.setattr(bundle, "SOURCES", sources)
        return bundle.packages_archive()["text"]["/site/fingerprint"]

    for name in bundle.PACKAGES:
        (tmp_path / "built" / name).mkdir(parents=True)
    (tmp_path / "built/recre/a.py").write_text("x = 1")
    (tmp_path / "built/recre/a.md").write_text("Hello")
    installed = shutil.copytree(tmp_path / "built", tmp_path / "installed")
    assert fingerprint(installed) == fingerprint(tmp_path / "built")
    change(installed / "recre")
    assert fingerprint(installed) != fingerprint(tmp_path / "built")
