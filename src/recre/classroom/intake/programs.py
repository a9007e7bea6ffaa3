"""Reads one student's files, and picks out those that answer the lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from recre.classroom.intake import names
from recre.classroom.intake.mixed import also_answered
from recre.classroom.intake.submission import File, Submission
from recre.exercises import workfile
from recre.exercises.activity import Activity
from recre.exercises.detection import detect_activity
from recre.exercises.lesson import Lesson
from recre.source.imports import imported_by, modules_of
from recre.text import Catalog, Language, Message, Refusal

messages = Catalog.beside(__file__)

MOST_FILES_READ = 40
MOST_PROGRAMS = 10


@dataclass(frozen=True)
class Program:
    name: str
    text: str
    remarks: tuple[Message, ...]

    @property
    def path(self) -> str:
        """As Python would need it: `tp/outils.py` for `tp/outils.py.txt`."""
        return "".join(self.name.rpartition("/")[:2]) + f"{self.module}.py"

    @property
    def module(self) -> str:
        return names.stem(self.name.rpartition("/")[2])


class Work(NamedTuple):
    """What a student handed in. Either there are answers, or there is a problem."""

    answers: Sequence[Program]
    modules: Sequence[Program]
    """The files, the student's own or the activity's, from which an answer imports."""
    ignored: Sequence[Message]
    problem: Message | None
    by_activity: Mapping[str, Sequence[Program]] = {}
    """The answers to each activity, by its id. One file may answer several."""


def read_work(
    submission: Submission,
    activity: Lesson | Activity,
    catalogue: Sequence[Activity],
    language: Language,
) -> Work:
    lesson = activity if isinstance(activity, Lesson) else Lesson((activity,))
    if submission.doubt:
        return Work((), (), (), submission.doubt)
    programs, faults, ignored = _read_files(submission.files)
    by_activity = {each.id: _answering(programs, each, catalogue) for each in lesson.activities}
    answers = [p for p in programs if any(p in own for own in by_activity.values())]
    modules = _imported_by_any(answers, programs, submission.provided)
    for program in programs:
        if program not in answers and program not in modules:
            other = detect_activity(catalogue, program.text)
            title = other.title[language] if other else None
            key = "ignored.other_activity" if other else "ignored.no_answer"
            ignored.insert(0, messages(key, name=program.name, title=title))
    ignored = [*faults, *ignored]
    if any(len(own) > MOST_PROGRAMS for own in by_activity.values()):
        return Work((), (), ignored, messages("problem.too_many", limit=MOST_PROGRAMS))
    if answers:
        return Work(answers, modules, ignored, None, by_activity)
    problem, *rest = ignored or [messages("problem.missing")]
    return Work((), (), rest, problem)


def imported(answer: Program, files: Sequence[Program]) -> dict[str, Program]:
    """By their path from the answer. A module is looked for beside it, then anywhere."""
    others = [file for file in reversed(files) if file != answer]
    folder = answer.path.removesuffix(f"{answer.module}.py")
    by_path = {f"{file.module}.py": file for file in others}
    by_path |= {f.path.removeprefix(folder): f for f in others if f.path.startswith(folder)}
    paths = modules_of([answer.text], lambda path: by_path[path].text if path in by_path else None)
    return {path: by_path[path] for path in paths}


def _imported_by_any(
    answers: Sequence[Program], programs: Sequence[Program], provided: Sequence[File]
) -> list[Program]:
    own = {program.module for program in programs}
    scripts = [f for f in provided if names.is_script(f.name) and names.stem(f.name) not in own]
    files = [*programs, *_read_files(scripts)[0]]
    used = [module for answer in answers for module in imported(answer, files).values()]
    return [file for file in files if file in used]


def ballot_of(submission: Submission, catalogue: Sequence[Activity]) -> frozenset[str]:
    """The ids of the activities that a student's files answer."""
    programs, _, _ = _read_files(submission.files)
    return frozenset(each.id for p in programs for each in _answered(catalogue, p.text))


def _answered(catalogue: Sequence[Activity], text: str) -> list[Activity]:
    """A download says which activities it answers, and there may be several."""
    if workfile.is_download(text) and (marked := workfile.marked_questions(text)):
        return [each for each in catalogue if any(q.id in marked for q in each.questions)]
    first = detect_activity(catalogue, text)
    return [first, *also_answered(first, text, catalogue)] if first else []


def _read_files(files: Sequence[File]) -> tuple[list[Program], list[Message], list[Message]]:
    """The programs, what is wrong with those that cannot be read, and what the other files are."""
    programs: list[Program] = []
    faults: list[Message] = []
    others: list[Message] = []
    likeliest_first = sorted(files, key=lambda file: not names.is_script(file.name))
    for file in likeliest_first[:MOST_FILES_READ]:
        base_name = file.name.rpartition("/")[2]
        if names.is_library(base_name):
            others.append(messages("ignored.library", name=file.name))
        elif not (file.entry.refusal or file.is_online_text or names.may_be_script(base_name)):
            others.append(messages("ignored.not_python", name=file.name))
        else:
            try:
                programs.append(_read_program(file))
            except Refusal as refusal:
                faults.append(refusal.message)
    if len(files) > MOST_FILES_READ:
        others.append(messages("ignored.more", count=len(files) - MOST_FILES_READ))
    return programs, faults, others


def _read_program(file: File) -> Program:
    text, remarks = file.source()
    if not text.strip() and not file.name.endswith("__init__.py"):
        raise Refusal(messages("refused.empty", name=file.name))
    try:
        workfile.refuse_newer(text)
    except Refusal:
        raise Refusal(messages("refused.newer", name=file.name)) from None
    return Program(file.name, text, remarks)


def _last_names(text: str) -> set[str]:
    return {name.rpartition(".")[2] for name in imported_by(text)}


def _answering(
    programs: Sequence[Program], activity: Activity, catalogue: Sequence[Activity]
) -> list[Program]:
    defining = [program for program in programs if _answered([activity], program.text)]
    if defining:
        modules = {program.module for program in defining}
        return [p for p in programs if p in defining or modules & _last_names(p.text)]
    # An answer may be a whole program, which need not define any name that we know.
    scripts = (program for program in programs if names.is_script(program.name))
    return [script for script in scripts if not detect_activity(catalogue, script.text)]
