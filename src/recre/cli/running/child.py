"""The process in which `recre run` runs a program."""

import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from recre.canvas import desktop
from recre.canvas.api.interaction import attend_fermeture
from recre.canvas.backends.headless import REFRESHES_AFTER_SCRIPT, Move, Player, Screen, headless
from recre.canvas.copies import copies_considered
from recre.canvas.errors import NoScreen, WindowClosed
from recre.canvas.events import QUIT
from recre.canvas.stand_in import our_turtle
from recre.checker.session import Session
from recre.cli.pipes import speak_utf8
from recre.cli.running.allowance import Allowance
from recre.cli.running.job import Job, messages
from recre.cli.running.recording import Recording
from recre.diagnosis.errors import Explanation, explain
from recre.diagnosis.program_files import program_in
from recre.exercises.activity import Activity
from recre.exercises.catalogue import load_catalogue
from recre.exercises.plugins import activity_module
from recre.isolation.link import Link
from recre.source.parsing import parse
from recre.text import Message
from recre.tracing.replay import Replay


def main() -> None:
    # Ctrl+C reaches the command too, which says the last word.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    speak_utf8()
    link = Link()
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=link.disown)
    job = Job.from_json(link.receive())
    recording = Recording(job, link)
    Allowance(job, recording, link)
    _run(job, recording)


def _run(job: Job, recording: Recording) -> None:
    activity = _staged_activity(job)
    session = Session(job.source, activity)
    with _as_script(job, session, recording), _screen(job, recording, job.events):
        try:
            error, replay = session.run()
        except BaseException as raised:
            error, replay = explain(raised, job.source), None
    try:
        if error:
            _raise_if_no_screen(error)
            recording.fail(error)
        if activity:
            with suppress(WindowClosed):
                _show_puzzle(job, recording, activity, replay)
        elif not (error or job.headless):
            _leave_turtles_on_show()
    except NoScreen as refusal:
        recording.fail(Explanation(refusal.message, None), status=2)
    if job.headless and not (job.json or job.svg or error):
        recording.note(messages("drawn" if recording.frames else "blank", count=recording.frames))
    recording.save()


def _raise_if_no_screen(error: Explanation) -> None:
    """That one is not the program's fault, whatever line met it."""
    cause = error.message.facts.get("message")
    if isinstance(cause, Message) and cause.key.startswith("screen."):
        raise NoScreen(cause)


def _staged_activity(job: Job) -> Activity | None:
    """The activity with a puzzle to animate, if the program answers it or uses what it preloads."""
    statements = parse(job.source).statements
    bound = {name for s in statements for name in s.binds | s.declares_global}
    unbound = {name for s in statements for name in s.reads} - bound
    for activity in load_catalogue():
        asked = {name for question in activity.questions for name in question.defines}
        given = {
            name for s in parse(activity.preamble(job.language)).statements for name in s.binds
        }
        if (asked & bound or given & unbound) and activity_module(activity.folder, "stage"):
            return activity
    return None


@contextmanager
def _as_script(job: Job, session: Session, recording: Recording) -> Iterator[None]:
    """As `python FILE` would, except that a copy of a drawing library may give way to ours."""
    folder = Path(job.path).absolute().parent
    sys.path.insert(0, str(folder))
    sys.argv = [job.path]
    session.interpreter.variables["__file__"] = job.path
    # A module that we have loaded must not hide the student's own of that name.
    for module in sys.stdlib_module_names.difference(sys.builtin_module_names) & sys.modules.keys():
        if (folder / f"{module}.py").is_file():
            del sys.modules[module]
    with program_in(folder), copies_considered(not job.headless, recording.note):
        yield
    sys.path[:] = [entry for entry in sys.path if entry != str(folder)]


@contextmanager
def _screen(job: Job, recording: Recording, events: Iterable[Move] | Player) -> Iterator[None]:
    if not job.headless:
        with our_turtle():
            yield
        return
    with headless(events, recording.add) as screen:
        yield
    if screen.window:
        recording.add(screen.picture)
    if screen.cut_short:
        key = "cut_short" if screen.window and screen.window.reads_close_request else "endless"
        recording.note(messages(key, count=REFRESHES_AFTER_SCRIPT))


def _show_puzzle(job: Job, recording: Recording, activity: Activity, replay: Replay | None) -> None:
    """Animate what the program did, or else leave time to look at what it drew."""
    stage = activity_module(activity.folder, "stage")
    if stage and replay and len(replay["states"]) > 1:
        if replay["truncated"]:
            recording.note(messages("replay.truncated"))
        with _screen(job, recording, _watch_to_the_end):
            stage.animate(replay)
    elif desktop.has_window():
        attend_fermeture()
    elif not recording.frames and not recording.report.error and not desktop.latest_window():
        recording.note(messages("replay.still"))


def _leave_turtles_on_show() -> None:
    """Many a program forgets `done()`, since IDLE and Thonny do without."""
    if desktop.has_window() and not desktop.window("done").reads_close_request:
        attend_fermeture()


def _watch_to_the_end(screen: Screen) -> Move:
    return QUIT if screen.waiting else None
