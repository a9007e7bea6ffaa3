"""Starts a program's process, and kills it if it can no longer stop itself."""

import json
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from recre.cli.running.job import PULSE_SECONDS, Job, Report, messages
from recre.text.terminal import Terminal
from recre.tracing.interpreter import MOST_OUTPUT

FORMAT = 1

# Added to the job's time, so that a slow start on a busy machine is not taken for a hang.
_GRACE_SECONDS = 5


def launch(job: Job, terminal: Terminal) -> Report:
    order = Path(job.folder, "job.pickle")
    order.write_bytes(pickle.dumps(job))
    job.pulse_file.touch()
    job.frames_file.touch()
    # -P: the current folder's files must not stand in for our modules.
    command = [sys.executable, "-P", "-m", "recre.cli.running.child", str(order)]
    with job.output_file.open("wb") as output:
        child = subprocess.Popen(command, stdout=output if job.json else None)
    try:
        ended = _wait(child, job)
    finally:
        child.kill()
        child.wait()
    with suppress(OSError, ValueError):
        return Report(*json.loads(job.report_file.read_bytes()))
    if child.returncode == 0:
        return Report()
    reason = messages("stopped.abruptly" if ended else "stopped.time", seconds=job.seconds)
    terminal.note(reason)
    return Report(1, reason.text(job.language))


def write_json(job: Job, report: Report, stream: TextIO) -> None:
    """Frames are copied one by one, since there may be very many."""
    with job.output_file.open(encoding="utf-8", errors="replace") as output:
        printed = output.read(MOST_OUTPUT)
    head = {"format": FORMAT, "stdout": printed, "error": report.error, "line": report.line}
    head |= {"file": report.file} if report.file else {}
    stream.write(json.dumps(head, ensure_ascii=False).removesuffix("}") + ', "frames": [')
    with job.frames_file.open(encoding="utf-8", errors="replace") as frames:
        for rank, frame in enumerate(line for line in frames if line.endswith("\n")):
            stream.write(f"{',' if rank else ''}\n{frame.rstrip()}")
    stream.write("]}\n")


def _wait(child: subprocess.Popen[bytes], job: Job) -> bool:
    """False if it is stuck in one operation, such as `9**9**9`, where its watchdog cannot run.

    Missed pulses are counted rather than timed, so that Ctrl+Z is not taken for that.
    """
    pulses = missed = 0
    while missed * PULSE_SECONDS < job.seconds + _GRACE_SECONDS:
        with suppress(subprocess.TimeoutExpired):
            child.wait(PULSE_SECONDS)
            return True
        before, pulses = pulses, job.pulse_file.stat().st_size
        missed = missed + 1 if pulses == before else 0
    return False
