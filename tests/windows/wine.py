"""Windows's own CPython, from conda-forge, on a Windows that Wine imitates.

Both are kept in the user's cache folder, so only the first run sets them up.
"""

import fcntl
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

ROOT = Path(__file__).parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "recre", "windows")
PROGRAMS = ("wine", "wineserver", "micromamba", "ld")

# With Mono, Gecko or the debugger, Wine would wait behind a dialog. The menu builder writes in the
# user's home, and the mount manager makes each look at a file slower.
_SWITCHED_OFF = "mscoree,mshtml=;winedbg.exe=d;winemenubuilder.exe,mountmgr.sys=d"
# Windows 10 has this library, which nh3 needs and Wine 8 lacks. An older function does the same.
_RANDOM_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS ProcessPrng = advapi32.SystemFunction036"
# From 3.12, Python uses these two where it finds them. Both crash Wine 8.
_SITE_CUSTOMIZE = """
import _winapi, sys
vars(_winapi).pop("CopyFile2", None)
sys.modules["_wmi"] = None
"""
# Root may write anywhere, which would leave no folder read-only.
_AS_A_USER = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
_NOT_FOR_WINDOWS = ("PYTHON", "PYTEST", "PIP_", "WINE", "DISPLAY", "WAYLAND", "VIRTUAL_ENV", "TMP")


class Windows:
    """Paths are Linux's, and become Windows's on their way into a command."""

    def __init__(self, prefix):
        self.drive = prefix / "drive_c"
        self.home = self.drive / "Élève de Noël"
        self.temporary = self.home / "Données temporaires"
        own = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_FOR_WINDOWS)}
        self.environment = own | {
            "WINEPREFIX": str(prefix),
            "WINEDLLOVERRIDES": _SWITCHED_OFF,
            "WINEDEBUG": "-all",
            "LC_ALL": "C.UTF-8",
        }

    def name(self, path):
        if path.is_relative_to(self.drive):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive)))
        return str(PureWindowsPath("Z:", path))

    def command(self, *words):
        return ["wine", *(self.name(w) if isinstance(w, Path) else str(w) for w in words)]

    def run(self, *words, cwd=None, timeout=600, **variables):
        """Its output has both streams. They are pipes, since Python under Wine takes no file."""
        return subprocess.run(
            self.command(*words),
            cwd=cwd or self.home,
            env=self.environment | variables,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )

    def output(self, *words, **options):
        ended = self.run(*words, **options)
        assert ended.returncode == 0, ended.stdout
        return ended.stdout

    def install(self, wheel, version):
        """In a new virtual environment, whose `Scripts` folder is returned."""
        environment = self.home / f"Récré {version}"
        self.output(python(version), "-m", "venv", "--without-pip", environment)
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        # Linux's pip leaves out what only Windows needs, which is colorama.
        others = ["colorama", "hypothesis", "pip", "pytest", "pytest-timeout"]
        target = ["--no-compile", "--target", environment / "Lib/site-packages"]
        pip_for_windows("install", version, *target, *project["dependencies"], *others)
        scripts = environment / "Scripts"
        self.output(scripts / "python.exe", "-m", "pip", "install", "--no-index", wheel)
        return scripts

    def _quietly(self, *command):
        """Wine's services inherit the streams, and would hold a pipe open."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.run(command, env=self.environment, timeout=600, **streams)

    def _boot(self):
        self._shut_down()
        self._quietly(*_AS_A_USER, "wineserver", "--persistent=60").check_returncode()
        # The first command in a prefix also creates it.
        self._quietly("wine", "winecfg", "-v", "win10").check_returncode()
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            (exports := library.with_suffix(".def")).write_text(_RANDOM_LIBRARY)
            link = ["ld", "-m", "i386pep", "--shared", "-e", "0", exports, "-o", library]
            subprocess.run(link, check=True)

    def _empty_home(self):
        shutil.rmtree(self.home, ignore_errors=True)
        self.temporary.mkdir(parents=True)
        self.output("reg", "add", r"HKCU\Environment", "/f", "/v", "TEMP", "/d", self.temporary)

    def _shut_down(self):
        """Ends every process of this prefix, and no other."""
        self._quietly("wineserver", "--kill")
        self._quietly("wineserver", "--wait")


@contextmanager
def booted():
    """One run at a time has it, and finds an empty home."""
    (CACHE / "prefix").mkdir(parents=True, exist_ok=True)
    windows = Windows(CACHE / "prefix")
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            windows._boot()
            windows._empty_home()
            yield windows
        finally:
            windows._shut_down()


def python(version):
    folder = CACHE / f"python-{version}"
    if not (folder / "complete").exists():
        shutil.rmtree(folder, ignore_errors=True)
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", folder]
        subprocess.run([*create, *source, f"python={version}"], check=True)
        # Packages for any system land in Linux's `lib`, which Windows would confuse with `Lib`.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        (folder / "Lib/sitecustomize.py").write_text(_SITE_CUSTOMIZE)
        (folder / "complete").touch()
    return folder / "python.exe"


def pip_for_windows(verb, version, *arguments):
    """Linux's pip fetches the wheels, so that Wine needs no network."""
    platform = ["--platform", "win_amd64", "--python-version", version, "--only-binary", ":all:"]
    command = [sys.executable, "-m", "pip", verb, "--quiet", *platform, *arguments]
    subprocess.run(command, check=True)
