"""The routes behind a question's editor: run, console, check, and the downloaded file."""

from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from recre.browser import channel, recording, screen, streams
from recre.browser.catalogue import site_catalogue
from recre.browser.folder import Content, FreeFolder
from recre.checker.judge import drafts
from recre.checker.results import Job
from recre.checker.session import Ending, Session
from recre.checker.workspace import Workspace
from recre.exercises import workfile
from recre.exercises.activity import Activity, Question
from recre.exercises.catalogue import find_activity
from recre.exercises.detection import recognise_activity
from recre.source.files import read_source
from recre.text import Language

# The console talks to the last run. A clean interpreter has none.
_session: Session | None = None
_place: Workspace | FreeFolder | None = None


def run(
    language: Language,
    source: str,
    activity: str | None = None,
    question: str | None = None,
    earlier: Sequence[str] = (),
    record: bool = False,
    program: str | None = None,
    files: Mapping[str, Content] | None = None,
) -> dict[str, Any]:
    """On the free page, `program` is the name of the one of `files` that holds `source`."""
    global _session, _place
    _session = _place = None
    opened = _opened(source, activity, question, earlier, program, files)
    with opened as session, _with_doctests(session, language):
        return _reply(session.run(recording.follow if record else None), language)


def console(
    language: Language,
    line: str,
    source: str = "",
    activity: str | None = None,
    question: str | None = None,
    earlier: Sequence[str] = (),
    program: str | None = None,
    files: Mapping[str, Content] | None = None,
) -> dict[str, Any]:
    is_first = _session is None
    with _opened(source, activity, question, earlier, program, files) as session:
        if is_first:
            session.define()
        ending = session.evaluate(line)
    return {**_reply(ending or Ending(), language), "more": ending is None}


def check(
    language: Language,
    activity: str,
    questions: Sequence[str],
    source: str,
    earlier: Sequence[str] = (),
    remarks: Sequence[str] = (),
    replay: bool = False,
    repair: bool = False,
    alone: bool = False,
    proof_level: str | None = None,
    modules: Mapping[str, str] | None = None,
) -> list[dict[str, Any]]:
    folder = str(find_activity(site_catalogue(), activity).folder)
    job = Job(folder, source, questions, language, earlier, remarks, replay, repair)
    job = replace(job, alone=alone, proof_level=proof_level, modules=modules or {})
    results = []
    for result, is_final in drafts(job):
        # If the search for a cause hangs, the page still has the verdict.
        if is_final or len(questions) == 1:
            channel.emit({"type": "result", "result": result.to_json()})
        if is_final:
            results.append(result.to_json())
    return results


def join(language: Language, activity: str, answers: Mapping[str, str]) -> str:
    return workfile.download(find_activity(site_catalogue(), activity), answers, language)


def split(
    language: Language, name: str, base64: str, activity: str | None = None
) -> dict[str, Any]:
    text, remarks = read_source(b64decode(base64), name)
    chosen = recognise_activity(site_catalogue(), text, activity)
    return {
        "activity": chosen.id,
        "answers": workfile.split(chosen, text),
        "remarks": [remark.text(language) for remark in remarks],
    }


@contextmanager
def _opened(
    source: str,
    activity: str | None,
    question: str | None,
    earlier: Sequence[str],
    program: str | None,
    files: Mapping[str, Content] | None,
) -> Iterator[Session]:
    """The last run's session, or else a new one, in its folder and connected to the page."""
    global _session, _place
    chosen = find_activity(site_catalogue(), activity) if activity else None
    asked = chosen.question(question) if chosen and question else None
    if _place is None and chosen:
        _place = Workspace(asked or chosen.questions[0], {})
    place = _place = _place or FreeFolder(program or "programme.py")
    if isinstance(place, FreeFolder):
        place.lay_out(files or {})
    with streams.connected(), screen.attach(), place.entered():
        if _session is None:
            _session = _new_session(source, chosen, asked, earlier)
            if isinstance(place, FreeFolder):
                _session.interpreter.variables["__file__"] = str(place.script)
        yield _session


def _new_session(
    source: str, activity: Activity | None, question: Question | None, earlier: Sequence[str]
) -> Session:
    if activity and (exercise := question or activity.questions[0]).suite:
        from recre.checker.asserts.session import SuiteSession

        return SuiteSession(source, exercise)
    return Session(source, activity, question, earlier)


@contextmanager
def _with_doctests(session: Session, language: Language) -> Iterator[None]:
    """They run after the program, unless it ran them itself."""
    if ">>>" not in session.program.text or session.program.syntax_errors:
        yield
        return
    # Imported late: `doctest` is slow to load, and most programs have no use for it.
    from recre.checker.doctests import Doctests, Report

    def tell(report: Report) -> None:
        failures = [{**vars(f), "message": f.message.text(language)} for f in report.failures]
        summary = report.summary.text(language)
        channel.emit({"type": "doctests", "summary": summary, "failures": failures})

    doctests = Doctests(session.program, session.interpreter.variables, tell)
    with doctests.answering_testmod():
        yield
    if not doctests.have_run:
        with session.interpreter.as_main():
            doctests.run()


def _reply(ending: Ending, language: Language) -> dict[str, Any]:
    error = ending.error and {
        "message": ending.error.message.text(language),
        "line": ending.error.line,
        "file": ending.error.file,
    }
    replay = ending.replay if ending.replay and ending.replay["steps"] else None
    return {"error": error, "replay": replay}
