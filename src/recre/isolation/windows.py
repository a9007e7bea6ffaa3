"""Windows's counterpart of resource limits: the process puts itself in a job object."""

import ctypes
import faulthandler
import sys
from ctypes import c_int64, c_size_t, c_uint32, c_uint64, c_void_p

from recre.isolation.protocol import Limits

assert sys.platform == "win32"

_EXTENDED_LIMIT_INFORMATION = 9
_LIMIT_ACTIVE_PROCESS = 0x8
_LIMIT_PROCESS_MEMORY = 0x100
_LIMIT_DIE_ON_UNHANDLED_EXCEPTION = 0x400  # rather than wait behind an error dialog
_STANDARD_OUTPUT = 1
_CURRENT_PROCESS = c_void_p(-1)


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("user_time_limits", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set_sizes", c_size_t * 2),
        ("active_processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", c_uint64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peaks", c_size_t * 2),
    )


class _MemoryCounters(ctypes.Structure):
    _fields_ = (
        ("size", c_uint32),
        ("page_faults", c_uint32),
        ("peak_working_set", c_size_t),
        ("others", c_size_t * 7),
    )


_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = c_void_p
# Looked up now, since the audit hook will refuse to.
_read_memory_counters = _kernel.K32GetProcessMemoryInfo


def restrict(memory: int) -> None:
    """Cap memory and forbid other processes. If Windows declines, the other guards remain."""
    job = c_void_p(_kernel.CreateJobObjectW(None, None))
    flags = _LIMIT_ACTIVE_PROCESS | _LIMIT_PROCESS_MEMORY | _LIMIT_DIE_ON_UNHANDLED_EXCEPTION
    limits = _ExtendedLimits(_BasicLimits(flags=flags, active_processes=1), process_memory=memory)
    _kernel.SetInformationJobObject(
        job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    _kernel.AssignProcessToJobObject(job, _CURRENT_PROCESS)


def start_timer(limits: Limits) -> None:
    """Windows has no timer of processor time, so the supervisor's wall clock has to do.

    In case the supervisor has itself been killed, this timer needs nothing from the interpreter.
    """
    faulthandler.dump_traceback_later(2 * limits.wall_seconds, exit=True, file=_STANDARD_OUTPUT)


def peak_memory() -> int:
    counters = _MemoryCounters()
    _read_memory_counters(_CURRENT_PROCESS, ctypes.byref(counters), ctypes.sizeof(counters))
    return int(counters.peak_working_set)
