"""Builds the one wheel that tests install, by the longest way that a user's may come.

The tracked sources become an sdist, the sdist a git repository, and pip builds the wheel from its
URL on a machine with no Node. Each shorter way is a part of this one.
"""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def build_wheel(folder):
    sdist = _sdist(_tracked_sources(folder / "sources"), folder)
    with tarfile.open(sdist) as archive:
        archive.extractall(folder / "dépôt git", filter="data")
    (repository,) = (folder / "dépôt git").iterdir()
    _commit(repository)
    build = ["wheel", "--quiet", "--no-deps", "--wheel-dir", folder, f"git+{repository.as_uri()}"]
    subprocess.run([sys.executable, "-m", "pip", *build], env=without_node(folder), check=True)
    return next(folder.glob("*.whl"))


def without_node(folder):
    """This environment, with nothing on the PATH but git."""
    git = Path(shutil.which("git"))
    programs = git.parent
    if sys.platform != "win32":
        programs = folder / "programs"
        programs.mkdir()
        (programs / "git").symlink_to(git)
    assert not shutil.which("node", path=programs)
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return inherited | {"PATH": str(programs)}


def _tracked_sources(copy):
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def _sdist(sources, folder):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder]
    subprocess.run(command, cwd=sources, check=True)
    return next(folder.glob("*.tar.gz"))


def _commit(repository):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.check_output(["git", *command], cwd=repository)
