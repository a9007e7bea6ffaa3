"""`recre validate`: tries an activity's solutions, starters and known mistakes."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from textwrap import indent

from recre.checker.runner import ProcessRunner
from recre.checker.validation.trials import Finding, left_out, validate
from recre.cli.styles import styled
from recre.exercises.bank import read_bank
from recre.exercises.catalogue import load_catalogue
from recre.site.assembly import omissions_in
from recre.text import Catalog, Language, Message
from recre.text.terminal import Terminal

messages = Catalog.beside(__file__, "validate.toml")

FORMAT = 1


def configure(parser: ArgumentParser, language: Language) -> None:
    def words(option: str) -> str:
        return messages(f"help.{option}").text(language)

    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help=words("folder"))
    parser.add_argument("--json", action="store_true", help=words("json"))


def run(options: Namespace, terminal: Terminal) -> int:
    language = terminal.language
    findings: list[Finding] = []
    with ProcessRunner() as runner:
        for _, group in groupby(_findings(options.folder, runner, language), lambda f: f.subject):
            latest = list(group)
            findings += latest
            if not options.json:
                print(*_report(latest, language), sep="\n", flush=True)
    problems = sum(finding.problem is not None for finding in findings)
    if options.json:
        print(_document(findings, problems, language))
    else:
        print()
        terminal.say(_conclusion(findings, problems))
    return 1 if problems else 0


def _findings(folder: Path | None, runner: ProcessRunner, language: Language) -> Iterator[Finding]:
    """With no folder, on our own activities. One that is broken does not stop the others."""
    ours = load_catalogue()
    activities, omissions = read_bank(folder, ours) if folder else (ours, [])
    yield from map(left_out, omissions)
    for activity in activities:
        yield from validate(activity, runner, language)
        # A site lists the activity's own omissions first, then its pictures and files.
        for subject, message in omissions_in([activity])[len(activity.omissions()) :]:
            yield Finding(subject, "activity", "", None, warning=message)


def _conclusion(findings: Sequence[Finding], problems: int) -> Message:
    if problems:
        return messages("invalid", count=problems)
    if warnings := sum(finding.warning is not None for finding in findings):
        return messages("warned", count=warnings)
    return messages("valid", count=len(findings))


def _report(findings: Sequence[Finding], language: Language) -> Iterator[str]:
    """What came of one question."""
    subject = styled(findings[0].subject, "bold")
    if any(finding.problem for finding in findings):
        yield f"{styled('✗', 'red')} {subject}"
    elif any(finding.warning for finding in findings):
        yield f"! {subject}"
    else:
        yield f"{styled('✓', 'green')} {subject}  {', '.join(_successes(findings, language))}"
    for finding in findings:
        yield from (indent(styled(line, "plain"), "  ") for line in _details(finding, language))


def _details(finding: Finding, language: Language) -> Iterator[str]:
    _, kind, name, problem, warning, weakness = finding
    if problem:
        key = "hollow" if kind == "starter" and name else kind
        yield messages(f"problem.{key}", name=name, problem=problem).text(language)
    if warning:
        yield warning.text(language)
    if weakness:
        yield messages("advice.program", line=weakness["line"]).text(language)
        yield indent(weakness["program"].rstrip(), "    ")
        yield messages("advice.test" if weakness["is_fair"] else "advice.wider").text(language)
        yield indent(weakness["test"], "    ")


def _successes(findings: Iterable[Finding], language: Language) -> Iterator[str]:
    for kind, group in groupby(findings, lambda finding: finding.kind):
        yield messages(f"success.{kind}", count=len(list(group))).text(language)


def _document(findings: Sequence[Finding], problems: int, language: Language) -> str:
    document = {
        "format": FORMAT,
        "valid": not problems,
        "trials": [
            {"id": subject, "kind": kind, "name": name, "problem": fault and fault.text(language)}
            for subject, kind, name, fault, warning, _ in findings
            if not warning
        ],
        "warnings": [
            {"id": f.subject, "message": f.warning.text(language)} for f in findings if f.warning
        ],
        "advice": [{"id": f.subject, **f.weakness} for f in findings if f.weakness],
    }
    return json.dumps(document, ensure_ascii=False, indent=2)
