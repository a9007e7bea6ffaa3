"""The routes behind a question's editor: run, console, check, and the downloaded file."""

from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from recre.browser import channel, recording, screen, streams
from recre.browser.catalogue import site_catalogue
from recre.checker.judge import drafts
from recre.checker.results import Job
from recre.checker.session import Ending, Session
from recre.exercises import workfile
from recre.exercises.catalogue import find_activity
from recre.exercises.detection import recognise_activity
from recre.source.files import read_source
from recre.text import Language

# The console talks to the last run. A clean interpreter has none.
_session: Session | None = None


def run(
    language: Language,
    source: str,
    activity: str | None = None,
    question: str | None = None,
    earlier: Sequence[str] = (),
    record: bool = False,
) -> dict[str, Any]:
    with streams.connected(), screen.attach():
        session = _open_session(source, activity, question, earlier)
        with _with_doctests(session, language):
            return _reply(session.run(recording.follow if record else None), language)


def console(
    language: Language,
    line: str,
    source: str = "",
    activity: str | None = None,
    question: str | None = None,
    earlier: Sequence[str] = (),
) -> dict[str, Any]:
    with streams.connected(), screen.attach():
        if (session := _session) is None:
            session = _open_session(source, activity, question, earlier)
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
) -> list[dict[str, Any]]:
    folder = str(find_activity(site_catalogue(), activity).folder)
    job = Job(folder, source, questions, language, earlier, remarks, replay, repair)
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


def _open_session(
    source: str, activity: str | None, question: str | None, earlier: Sequence[str]
) -> Session:
    global _session
    chosen = find_activity(site_catalogue(), activity) if activity else None
    asked = chosen.question(question) if chosen and question else None
    if chosen and (exercise := asked or chosen.questions[0]).suite:
        from recre.checker.asserts.session import SuiteSession

        _session = SuiteSession(source, exercise)
    else:
        _session = Session(source, chosen, asked, earlier)
    return _session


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
    }
    replay = ending.replay if ending.replay and ending.replay["steps"] else None
    return {"error": error, "replay": replay}
