"""`recre grade`: a class's files in, grades and reports out."""

import os
import statistics
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from recre.checker.runner import ProcessRunner
from recre.classroom.assignment import Assignment, gather
from recre.classroom.grading import Student, grade
from recre.classroom.intake.entries import open_entries
from recre.classroom.output import files
from recre.classroom.output.publishing import check_destination, holds_results, publish
from recre.classroom.output.tally import Tally
from recre.classroom.scheme import Scheme, read_scheme
from recre.classroom.worksheet import WORKSHEET_LIMIT, Worksheet, read_worksheet
from recre.cli.exercises_option import add_exercises_option
from recre.cli.marks_file import MarksFile
from recre.cli.signals import stop_tidily
from recre.disk.revision import revising
from recre.exercises.catalogue import load_catalogue
from recre.exercises.lesson_file import open_lesson
from recre.reasoning.levels import LEVELS
from recre.site.private import is_class_file
from recre.text import Catalog, Language, Refusal
from recre.text.files import read_input
from recre.text.terminal import Progress, Terminal

messages = Catalog.beside(__file__, "grade.toml")

MOST_JOBS = 64


def configure(parser: ArgumentParser, language: Language) -> None:
    def words(option: str) -> str:
        return messages(f"help.{option}").text(language)

    parser.add_argument("source", type=Path, metavar="ZIP|DIR|FILE", help=words("source"))
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help=words("out"))
    parser.add_argument("--worksheet", type=Path, metavar="CSV", help=words("worksheet"))
    parser.add_argument("--collection", metavar="N|current", help=words("collection"))
    subject = parser.add_mutually_exclusive_group()
    subject.add_argument("--activity", metavar="ID,…", help=words("activity"))
    subject.add_argument("--lesson", type=Path, metavar="FILE", help=words("lesson"))
    parser.add_argument("--weights", default="", metavar="ID=W,…", help=words("weights"))
    parser.add_argument("--out-of", metavar="N", help=words("out_of"))
    parser.add_argument("--partial", action="store_true", help=words("partial"))
    parser.add_argument("--jobs", type=int, default=_cores(), metavar="N", help=words("jobs"))
    parser.add_argument("--proof-level", choices=LEVELS, help=words("proof_level"))
    repairs = parser.add_mutually_exclusive_group()
    repairs.add_argument("--no-repair", action="store_true", help=words("no_repair"))
    repairs.add_argument("--show-repairs", action="store_true", help=words("show_repairs"))
    add_exercises_option(parser, language)


def run(options: Namespace, terminal: Terminal) -> int:
    if not 1 <= options.jobs <= MOST_JOBS:
        raise Refusal(messages("jobs", most=MOST_JOBS))
    stop_tidily()
    inputs = [path for path in (options.source, options.worksheet, options.lesson) if path]
    check_destination(options.out, inputs)
    journal = [Path(f"{options.source}-{end}") for end in ("wal", "shm")]
    private = [*inputs, *filter(Path.exists, journal), options.out]
    with _opened_class(options, terminal) as gathered:
        level = options.proof_level or gathered.lesson.proof_level
        assignment = replace(gathered, lesson=replace(gathered.lesson, proof_level=level))
        scheme = read_scheme(assignment.lesson, options.weights, options.out_of, options.partial)
        count = len(assignment.submissions)
        with revising(options.out, terminal.note) as revision:
            marks = MarksFile(options.out)
            assignment = marks.applied_to(assignment)
            draft = revision.draft_folder()
            with (
                ProcessRunner(private=private) as runner,
                terminal.progress(messages("progress", count=count)) as progress,
            ):
                graded = grade(assignment, runner, options.jobs, repair=not options.no_repair)
                students = _reporting(graded, count, progress)
                tally = files.write_results(
                    assignment, scheme, students, draft, options.show_repairs, marks.listed
                )
            notes = [*marks.protect_from(draft), *publish(draft, revision)]
    for notice in notes:
        terminal.note(notice)
    _summarise(assignment, scheme, tally, terminal)
    _list_files(options.out, assignment.worksheet is not None, terminal)
    return 0


@contextmanager
def _opened_class(options: Namespace, terminal: Terminal) -> Iterator[Assignment]:
    catalogue = load_catalogue(options.exercises, lambda omission: terminal.note(omission.message))
    asked = open_lesson(options.lesson, catalogue) if options.lesson else options.activity
    worksheet = _worksheet(options.worksheet)
    not_the_class = {path.resolve() for path in (options.out, options.exercises) if path}

    def skip(folder: Path) -> bool:
        return folder.resolve() in not_the_class or holds_results(folder)

    if options.collection or is_class_file(options.source):
        # Imported late: an archive has no use for SQLite or the live class's store.
        from recre.classroom.collected import assignment_of
        from recre.live.reading import read_collection

        collection = read_collection(options.source, options.collection)
        yield assignment_of(collection, catalogue, terminal.language, asked, worksheet)
    else:
        with open_entries(options.source, skip) as entries:
            yield gather(entries, catalogue, terminal.language, asked, worksheet)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def _worksheet(path: Path | None) -> Worksheet | None:
    return read_worksheet(read_input(str(path), WORKSHEET_LIMIT), path.name) if path else None


def _reporting(students: Iterable[Student], count: int, progress: Progress) -> Iterator[Student]:
    for done, student in enumerate(students, 1):
        progress(done / count)
        yield student


def _summarise(assignment: Assignment, scheme: Scheme, tally: Tally, terminal: Terminal) -> None:
    problems = {problem for _, problem in tally.ungraded}
    for notice in assignment.notices:
        if notice.text(terminal.language) not in problems:
            terminal.note(notice)
    for pupil, problem in tally.ungraded:
        terminal.note(messages("ungraded", name=pupil.label, problem=problem))
    for pupil, problem in tally.outdated:
        terminal.note(messages("outdated", name=pupil.label, problem=problem))
    title, total = assignment.lesson.title(terminal.language), len(assignment.submissions)
    terminal.say(messages("graded", title=title, count=len(tally.grades), total=total))
    if tally.grades:
        mean = round(statistics.mean(tally.grades), 2)
        terminal.say(messages("mean", mean=mean, out_of=float(scheme.out_of)))


def _list_files(out: Path, has_worksheet: bool, terminal: Terminal) -> None:
    names = {"report": files.REPORT, "notes": files.NOTES, "pages": files.PAGES}
    if has_worksheet:
        names["worksheet"] = files.WORKSHEET
    names["marks"] = files.MARKS
    width = len(str(out / files.REPORT))
    for key, name in names.items():
        terminal.say(messages(f"file.{key}", path=str(out / name).ljust(width)))
