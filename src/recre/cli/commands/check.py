"""`recre check`: checks the answers in a file."""

import json
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from textwrap import indent

from recre.checker import open_source
from recre.checker.api import checking, job_for
from recre.checker.results import FORMAT, UNTESTED, Job, Mended, Result
from recre.cli.differences import changed_lines
from recre.cli.exercises_option import add_exercises_option
from recre.cli.styles import Style, styled
from recre.exercises.activity import ENDLESS_TRIES, Activity, Question
from recre.exercises.workfile import marked_questions
from recre.source.beside import modules_beside
from recre.text import Catalog, Language
from recre.text.terminal import Terminal

messages = Catalog.beside(__file__, "answers.toml")

_MARKS: dict[str, tuple[str, Style]] = {
    "passed": ("✓", "green"),
    **dict.fromkeys(("missing", "unmarked", UNTESTED), ("·", "dim")),
    **dict.fromkeys(("failed", "error", "timeout"), ("✗", "red")),
}


def configure(parser: ArgumentParser, language: Language) -> None:
    def words(option: str) -> str:
        return messages(f"help.check.{option}").text(language)

    parser.add_argument("file", help=words("file"))
    parser.add_argument("--question", metavar="ID", help=words("question"))
    parser.add_argument("--activity", metavar="ID", help=words("activity"))
    parser.add_argument("--json", action="store_true", help=words("json"))
    parser.add_argument("--repair", action=BooleanOptionalAction, help=words("repair"))
    add_exercises_option(parser, language)


def run(options: Namespace, terminal: Terminal) -> int:
    source, language = open_source(options.file), terminal.language
    searches = options.repair is not False
    modules = modules_beside(options.file, source.text)
    activity, job = job_for(
        source, options.activity, options.question, language, options.exercises, searches, modules
    )
    others = {name.partition("/")[0] for name in marked_questions(source.text)} - {activity.id}
    if others and not (options.activity or options.question):
        terminal.note(messages("check.others", names=", ".join(sorted(others))))
    if options.json:
        results = [result for result, is_final in checking(job) if is_final]
        document = {"format": FORMAT, "questions": [result.to_json() for result in results]}
        print(json.dumps(document, ensure_ascii=False, indent=2))
    else:
        results = _report(activity, job, shows_repair=bool(options.repair))
    attempted = {result.status for result in results} - {"missing"}
    return 0 if attempted and attempted <= {"passed", "unmarked"} else 1


def _report(activity: Activity, job: Job, shows_repair: bool) -> list[Result]:
    """Each verdict is printed at once, and its details when the search is over."""
    results: list[Result] = []
    announced = None
    said: set[str] = set()
    for result, is_final in checking(job):
        if announced != result.id:
            announced = result.id
            print(_heading(result, job.language), flush=True)
        if not is_final:
            continue
        results.append(result)
        details = list(_details(result, job.language))
        if result.repair:
            question = activity.question(result.id)
            details += _repair(result.repair, job, question, shows_repair)
        # A remark on the file as a whole comes with every question, but is worth reading once.
        for remark in result.remarks:
            if remark not in said:
                said.add(remark)
                text = messages("check.remark", text=remark).text(job.language)
                details.append(styled(text, "dim"))
        print(indent("\n".join(details), "  ") + "\n")
    count = sum(result.status == "passed" and result.mistake != UNTESTED for result in results)
    print(messages("check.total", count=count, total=len(results)).text(job.language))
    return results


def _heading(result: Result, language: Language) -> str:
    status = UNTESTED if result.mistake == UNTESTED else result.status
    mark, colour = _MARKS[status]
    outcome = messages(f"status.{status}").text(language)
    score = messages("check.score", score=round(result.score, 2)).text(language)
    return f"{styled(mark, colour)} {styled(result.id, 'bold')}  {styled(outcome, colour)}  {score}"


def _repair(repair: Mended, job: Job, question: Question, is_asked: bool) -> Iterator[str]:
    """An exercise that never shows its solution shows no repair."""
    if not question.solution(job.language) or (
        question.settings.get("withhold") and question.tries >= ENDLESS_TRIES
    ):
        if is_asked:
            yield styled(messages("check.repair.withheld").text(job.language), "dim")
    elif is_asked:
        yield "\n" + messages("check.repair.shown").text(job.language)
        yield from changed_lines(job.source, repair["code"])
    else:
        yield styled(messages("check.repair.offered").text(job.language), "dim")


def _details(result: Result, language: Language) -> Iterator[str]:
    yield styled(result.message, "plain")
    if result.verdicts and result.status != "passed":
        yield "  ".join(
            f"{'✓' if holds else '✗'} {_verdict_name(name, language)}"
            for name, holds in result.verdicts.items()
        )
    if result.expected is not None and result.obtained is not None:
        left = [messages("check.expected").text(language), *result.expected.split("\n")]
        right = [messages("check.obtained").text(language), *result.obtained.split("\n")]
        yield "\n" + styled(_side_by_side(left, right), "plain")
    if result.picture:
        yield "\n" + styled(result.picture, "plain")


def _verdict_name(name: str, language: Language) -> str:
    key = f"verdict.{name}"
    return messages(key).text(language) if key in messages else name


def _side_by_side(left: Sequence[str], right: Sequence[str]) -> str:
    width = max(map(len, left)) + 4
    rows = zip_longest(left, right, fillvalue="")
    return "\n".join((first.ljust(width) + second).rstrip() for first, second in rows)
