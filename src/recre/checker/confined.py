"""The program that a `ProcessRunner` starts: the judge, behind the boundary."""

from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

from recre.checker.judge import drafts, prepare
from recre.checker.results import Job
from recre.checker.workspace import read_ahead
from recre.exercises.activity import Activity
from recre.isolation.inside import serve
from recre.isolation.protocol import Setup
from recre.source.parsing import parse
from recre.source.statement import PROVIDED
from recre.text import Catalog


def main() -> NoReturn:
    serve(_get_ready, _results)


def _get_ready(setup: Setup) -> None:
    activity = prepare(setup.folder)
    read_ahead(activity, setup.private)
    if setup.fork:
        _warm_up(activity)


def _warm_up(activity: Activity) -> None:
    """Read once what each fork would otherwise read for itself. Nothing is run."""
    if not activity.is_built_in:
        from recre.checker.warming import warm_up_feedback

        warm_up_feedback(activity)
    for question in activity.questions:
        for text in (*question.starters, *question.readings()):
            parse(text, PROVIDED)
    Catalog.read_all()


def _results(record: Mapping[str, Any]) -> Iterator[object]:
    job = Job(**record["job"])
    if record["seeks"] == "weaknesses":
        from recre.checker.validation.weakness import weaknesses

        return weaknesses(job)
    return ([result.to_json(), is_final] for result, is_final in drafts(job))
