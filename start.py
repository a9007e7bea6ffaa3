"""Installs Récré in `.venv` beside this file, then runs it. Only Python is needed.

    python start.py            opens the site
    python start.py ARGUMENTS  is `recre ARGUMENTS`

The network is needed the first time, and again after the sources have changed.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(PROGRAMS / "python")


def install(requirement: str = ".") -> None:
    stamp = ENVIRONMENT / f"installed{requirement.strip('.')}"
    fingerprint = _fingerprint()
    if stamp.is_file() and stamp.read_text() == fingerprint:
        return
    print("Installation de Récré… / Installing Récré…", flush=True)
    if not any(PROGRAMS.glob("pip*")):
        _run_or_explain(
            [sys.executable, "-m", "venv", str(ENVIRONMENT)],
            "Le module venv de Python manque. / Python's venv module is missing.\n"
            "Debian, Ubuntu : sudo apt install python3-venv",
        )
    _run_or_explain(
        [PYTHON, "-m", "pip", "install", "--quiet", "--editable", requirement],
        "L'installation a échoué. Le réseau est-il accessible ?\n"
        "The installation failed. Is the network reachable?",
    )
    link_sources(ROOT)
    stamp.write_text(fingerprint)


def link_sources(root: Path) -> None:
    """By a relative path: Python 3.11 reads pip's in the locale's encoding, garbling accents."""
    for folder in ("Lib/site-packages", "lib/*/site-packages"):
        for link in (root / ENVIRONMENT.name).glob(f"{folder}/*recre.pth"):
            link.write_text(os.path.relpath(root / "src", link.parent), encoding="ascii")


def _fingerprint() -> str:
    """Of all that an installation is built from. Python's own sources are used in place."""
    web = ROOT / "web"
    files = [ROOT / "pyproject.toml", *web.glob("*"), *web.glob("build/*"), *web.glob("src/**/*")]
    contents = (path.read_bytes() for path in sorted(files) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()


def _run_or_explain(command: list[str], explanation: str) -> None:
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit(explanation)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Il faut Python 3.11 ou plus récent. / Python 3.11 or later is needed.")
    try:
        install()
    except KeyboardInterrupt:
        sys.exit(130)
    # Ctrl+C reaches the command too. Were we to stop, we would kill it while it is tidying up.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([PYTHON, "-m", "recre", *sys.argv[1:]]))
