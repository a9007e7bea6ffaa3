"""The command's side of a run: has the program run, and reports on it."""

import json
from contextlib import closing
from typing import TextIO

from recre.cli.running.job import Job, Report, messages
from recre.isolation.protocol import Exit
from recre.isolation.supervisor import Supervisor
from recre.text.terminal import Terminal
from recre.tracing.interpreter import MOST_OUTPUT

FORMAT = 1

_PROGRAM = "recre.cli.running.child"
# Added to the job's time, so that a slow start on a busy machine is not taken for a hang.
_GRACE_SECONDS = 5


def launch(job: Job, terminal: Terminal) -> Report:
    job.frames_file.touch()
    with job.output_file.open("wb") as output:
        supervisor = Supervisor(_PROGRAM, apart=False, output=output if job.json else None)
    with closing(supervisor):
        latest = dict(supervisor.ask(job, patience=job.seconds + _GRACE_SECONDS))
    if "result" in latest:
        return Report(*latest["result"])
    if latest["exit"] == 0:
        return Report()
    is_stuck = latest["exit"] == Exit.OUT_OF_TIME
    reason = messages("stopped.time" if is_stuck else "stopped.abruptly", seconds=job.seconds)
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
