"""Refuses the operations by which Python code reaches outside its process, on every system.

Python announces them to an audit hook (PEP 578), and an exception there cancels them. That stops
careless code; it is no defence against someone who sets out to get round it.
"""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from os.path import isdir, normcase, realpath
from typing import Any, NoReturn

from recre.text import Catalog, Language

# Loaded ahead, so that their silent functions can be taken from them.
__import__("_winapi" if sys.platform == "win32" else "_posixsubprocess")

messages = Catalog.beside(__file__)

MOST_FILES = 100

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC

_READS = ("os.listdir", "os.scandir", "os.getxattr", "os.listxattr")
_CHANGES = (
    *("os.chdir", "os.chflags", "os.chmod", "os.chown", "os.remove", "os.removexattr", "os.rmdir"),
    *("os.setxattr", "os.truncate", "os.utime", "shutil.rmtree"),
)
_FORBIDDEN = {
    "network": (
        *("socket.bind", "socket.connect", "socket.sendmsg", "socket.sendto", "socket.getaddrinfo"),
        *("socket.gethostbyaddr", "socket.gethostbyname", "socket.getnameinfo", "webbrowser.open"),
    ),
    "process": (
        *("os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.startfile"),
        *("os.system", "os.killpg", "subprocess.Popen", "_winapi.CreateProcess"),
        *("_winapi.OpenProcess", "_winapi.TerminateProcess"),
    ),
    "system": (
        *("os.link", "os.symlink", "resource.prlimit", "resource.setrlimit", "socket.sethostname"),
        # Not `ctypes.call_function`: Python 3.14 announces so the watchdog's own calls on Windows.
        *("ctypes.dlopen", "ctypes.dlsym", "ctypes.cdata", "syslog.syslog"),
        *("sqlite3.enable_load_extension", "_winapi.CreateFile", "_winapi.CreateJunction"),
        *("_winapi.CreateNamedPipe", "winreg.ConnectRegistry", "winreg.CreateKey"),
        *("winreg.DeleteKey", "winreg.DeleteValue", "winreg.OpenKey", "winreg.SetValue"),
    ),
}
# These act without announcing it, so they are taken away.
_SILENT_MODULES = ("_tkinter", "_dbm", "_gdbm", "_posixshmem", "readline", "ctypes", "_ctypes")
_SILENT_FUNCTIONS = {
    "process": ("_posixsubprocess.fork_exec",),
    "system": ("os.mkfifo", "os.mknod", "os.chroot"),
}

_is_counting = True


@contextmanager
def not_counting_files() -> Iterator[None]:
    """The files that we lay out for a program are not of its making."""
    global _is_counting
    _is_counting = False
    try:
        yield
    finally:
        _is_counting = True


class Policy:
    """Each method takes an event's arguments, and raises `PermissionError` to refuse it."""

    def __init__(
        self, readable: Iterable[str], scratch: str, private: Iterable[str], language: Language
    ) -> None:
        self._readable = _prefixes(readable)
        self._scratch = _prefixes([scratch])
        # A class's folder may hold the teacher's exercises, or even Python, which stay readable.
        self._private = tuple(
            prefix
            for prefix in _prefixes(private)
            if not any(folder.startswith(prefix) for folder in self._readable)
        )
        self._language = language
        self._created: set[str] = set()

    def open(self, path: Any, _mode: object, flags: int) -> None:
        if isinstance(path, int) or path == os.devnull:
            return
        if flags & _WRITING:
            self.create(path)
        elif isdir(path):  # noqa: PTH112
            # An open folder serves as the base of later paths, which we would not see in full.
            self.change(path)
        else:
            self.read(path)

    def read(self, path: Any, *_: object) -> None:
        place = _place(path)
        if place.startswith(self._scratch):
            return
        if place.startswith(self._private) or not place.startswith(self._readable):
            self.refuse("read", path)

    def change(self, path: Any, *_: object) -> None:
        if not _place(path).startswith(self._scratch):
            self.refuse("write", path)

    def create(self, path: Any, *_: object) -> None:
        self.change(path)
        if not _is_counting:
            return
        self._created.add(_place(path))
        if len(self._created) > MOST_FILES:
            self.refuse("many_files", MOST_FILES)

    def rename(self, source: Any, destination: Any, *_: object) -> None:
        self.change(source)
        self.change(destination)

    def database(self, name: Any) -> None:
        if os.fsdecode(name).startswith("file:"):
            self.refuse("write", name)
        self.create(name)

    def signal(self, process: int, *_: object) -> None:
        if process != os.getpid():
            self.refuse("process")

    def refuse(self, reason: str, subject: object = None) -> NoReturn:
        raise PermissionError(messages(f"refused.{reason}", subject=subject).text(self._language))

    def refusal(self, reason: str) -> Callable[..., None]:
        return lambda *_, **__: self.refuse(reason)


def install(policy: Policy) -> None:
    """For the rest of the process's life: a hook cannot be removed."""
    guards: dict[str, Callable[..., None]] = {
        "open": policy.open,
        "os.mkdir": policy.create,
        "os.rename": policy.rename,
        "os.kill": policy.signal,
        "sqlite3.connect": policy.database,
        **dict.fromkeys(_READS, policy.read),
        **dict.fromkeys(_CHANGES, policy.change),
    }
    for reason, events in _FORBIDDEN.items():
        guards |= dict.fromkeys(events, policy.refusal(reason))

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in guards:
            guards[event](*arguments)

    _remove_silent_operations(policy)
    # Students call `os.system("cls")` to clear the screen. As in the page, it fails quietly.
    vars(os)["system"] = lambda command: -1
    sys.addaudithook(hook)


def _remove_silent_operations(policy: Policy) -> None:
    sys.modules.update(dict.fromkeys(_SILENT_MODULES))  # type: ignore[arg-type]
    if sys.platform == "win32":
        # Without it, `shutil` copies by opening the files, which is announced.
        vars(sys.modules["_winapi"]).pop("CopyFile2", None)
    for reason, names in _SILENT_FUNCTIONS.items():
        for module, function in (name.split(".") for name in names):
            if module in sys.modules:
                vars(sys.modules[module])[function] = policy.refusal(reason)


def _place(path: Any) -> str:
    """The real path, ending with a separator. A descriptor was vetted when it was opened."""
    name = os.curdir if path is None or isinstance(path, int) else os.fsdecode(path)
    return normcase(realpath(name)).rstrip(os.sep) + os.sep


def _prefixes(folders: Iterable[str]) -> tuple[str, ...]:
    return tuple(_place(folder) for folder in folders)
