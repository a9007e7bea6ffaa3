"""Has the Linux kernel itself refuse files, programs and TCP to the current process.

Landlock needs no privilege and cannot be lifted. Each version of it knows more rights; we give up
all that the running kernel knows. See landlock(7).
"""

import os
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

with suppress(ImportError):
    import ctypes

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = 1
_RULE_PATH_BENEATH = 1
_PR_SET_NO_NEW_PRIVS = 38

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_TRUNCATE, _IOCTL_DEVICE = 1 << 14, 1 << 15
_RIGHTS_OF_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE | _IOCTL_DEVICE
_FILE_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}
_TCP_BIND_AND_CONNECT = 0b11  # from version 4
_OUTSIDE_SOCKETS_AND_SIGNALS = 0b11  # from version 6

# Where the standard library's compiled modules find the libraries that they load.
_SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store"),
    *("/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", f"{sys.base_prefix}/lib"),
)


@cache
def version() -> int:
    """0 where there is no Landlock."""
    if sys.platform != "linux" or "ctypes" not in globals():
        return 0
    return max(0, _call(_CREATE_RULESET, None, 0, _ASK_VERSION))


def restrict(readable: Iterable[str], scratch: str) -> None:
    if not version() or sys.platform != "linux":
        return
    known = (1 << _FILE_RIGHTS_BY_VERSION.get(version(), 16)) - 1
    network = _TCP_BIND_AND_CONNECT if version() >= 4 else 0
    scopes = _OUTSIDE_SOCKETS_AND_SIGNALS if version() >= 6 else 0
    attributes = struct.pack("=QQQ", known, network, scopes)
    ruleset = _checked(_call(_CREATE_RULESET, attributes, len(attributes), 0))

    rules = dict.fromkeys((*readable, *_SYSTEM), _READ_FILE | _READ_DIR)
    rules |= dict.fromkeys((scratch, os.devnull), known & ~_EXECUTE)
    for path, rights in rules.items():
        try:
            handle = os.open(path, os.O_PATH)
        except OSError:
            continue
        allowed = rights if Path(path).is_dir() else rights & _RIGHTS_OF_A_FILE
        # A path whose file system takes no rule just stays forbidden.
        _call(_ADD_RULE, ruleset, _RULE_PATH_BENEATH, struct.pack("=Qi", allowed, handle), 0)
        os.close(handle)

    _checked(_libc().prctl(_PR_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0))))
    _checked(_call(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)


@cache
def _libc() -> "ctypes.CDLL":
    return ctypes.CDLL(None, use_errno=True)


def _call(*arguments: int | bytes | None) -> int:
    words = (ctypes.c_long(word) if isinstance(word, int) else word for word in arguments)
    return int(_libc().syscall(*words))


def _checked(outcome: int) -> int:
    if outcome < 0:
        raise OSError(ctypes.get_errno(), "Landlock")
    return outcome
