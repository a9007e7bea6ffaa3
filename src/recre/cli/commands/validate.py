"""`recre validate`: tries an activity's solutions, starters and known mistakes."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from textwrap import indent

from recre.checker.runner import ProcessRunner
from recre.checker.validation.trials import Finding, validate
from recre.cli.styles import styled
from recre.text import Catalog, Language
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
        for _, group in groupby(validate(options.folder, runner, language), lambda f: f.subject):
            latest = list(group)
            findings += latest
            if not options.json:
                print(*_report(latest, language), sep="\n", flush=True)
    problems = sum(finding.problem is not None for finding in findings)
    if options.json:
        print(_document(findings, problems, language))
    else:
        print()
        terminal.say(messages("invalid" if problems else "valid", count=problems or len(findings)))
    return 1 if problems else 0


def _report(findings: Sequence[Finding], language: Language) -> Iterator[str]:
    """What came of one question."""
    subject = styled(findings[0].subject, "bold")
    if not any(finding.problem for finding in findings):
        yield f"{styled('✓', 'green')} {subject}  {', '.join(_successes(findings, language))}"
        return
    yield f"{styled('✗', 'red')} {subject}"
    for _, kind, name, problem in findings:
        if problem:
            key = "hollow" if kind == "starter" and name else kind
            line = messages(f"problem.{key}", name=name, problem=problem).text(language)
            yield indent(styled(line, "plain"), "  ")


def _successes(findings: Iterable[Finding], language: Language) -> Iterator[str]:
    for kind, group in groupby(findings, lambda finding: finding.kind):
        yield messages(f"success.{kind}", count=len(list(group))).text(language)


def _document(findings: Sequence[Finding], problems: int, language: Language) -> str:
    trials = [
        {"id": subject, "kind": kind, "name": name, "problem": problem and problem.text(language)}
        for subject, kind, name, problem in findings
    ]
    document = {"format": FORMAT, "valid": not problems, "trials": trials}
    return json.dumps(document, ensure_ascii=False, indent=2)
