"""Checks each student's programs, a few at a time, and keeps their best answer to each question.

Every verdict comes from a first job, with no search. Only the wrong answers that are kept are then
searched for a repair, by a second job that can add to a result but never change its score.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache, partial
from typing import NamedTuple

from recre.checker.results import FAULTY_EXERCISE, UNTESTED, Job, Result, Runner
from recre.classroom.assignment import Assignment
from recre.classroom.intake.mixed import own_part
from recre.classroom.intake.programs import Program, Work, imported
from recre.classroom.intake.submission import Submission
from recre.exercises.activity import Activity
from recre.exercises.workfile import marked_questions
from recre.text import Catalog, Language, Message

messages = Catalog.beside(__file__)

# Enough that one slow student does not leave the other cores idle, few enough to bound memory.
QUEUED_FOR_EACH_WORKER = 16
WAKE_SECONDS = 0.1


NO_PROGRAM = Program("", "", ())
"""Stands behind the results of an activity that none of the student's files answers."""


class Answer(NamedTuple):
    result: Result
    program: Program


@dataclass(frozen=True)
class Student:
    """There is an answer for each question, or none. A problem means that there is no grade."""

    name: str
    id: str | None
    answers: Sequence[Answer]
    programs: Sequence[Program]
    """The files that were checked, and those that they import."""
    ignored: Sequence[Message]
    problem: Message | None
    team: str | None = None

    @property
    def results(self) -> list[Result]:
        return [answer.result for answer in self.answers]


Awaited = Callable[[], Student]


def why_unjudged(result: Result) -> str | None:
    """If its score of 0 says nothing of the student."""
    if result.mistake in (FAULTY_EXERCISE, UNTESTED):
        return result.mistake
    return result.status if result.status == "unmarked" else None


def jobs_for(assignment: Assignment, work: Work) -> Iterator[Job]:
    for activity in assignment.lesson.activities:
        yield from (job for _, job in _jobs(assignment, activity, work))


def grade(
    assignment: Assignment, runner: Runner, workers: int = 1, repair: bool = False
) -> Iterator[Student]:
    """In the class's order. Files are read in the calling thread, and only as they are needed."""
    with _starter(workers) as start:
        teams: dict[str, Awaited] = {}
        queue: deque[Awaited] = deque()
        for submission in assignment.submissions:
            # A team's work is checked once, so that its members cannot get different grades.
            if not (checked := teams.get(submission.team or "")):
                work = assignment.work(submission)
                checked = start(partial(_checked, assignment, work, runner, repair))
            if submission.team:
                teams[submission.team] = checked
            queue.append(partial(_signed, checked, submission))
            if len(queue) >= workers * QUEUED_FOR_EACH_WORKER:
                yield queue.popleft()()
        while queue:
            yield queue.popleft()()


@contextmanager
def _starter(workers: int) -> Iterator[Callable[[Awaited], Awaited]]:
    """Gives a function that starts a task, and returns the means to wait for it."""
    if workers == 1:
        yield cache
        return
    # Imported late: the page has no threads.
    from concurrent.futures import Future, ThreadPoolExecutor, wait

    def result(future: Future[Student]) -> Student:
        # On Windows, Ctrl+C is noticed only between two waits.
        while not future.done():
            wait([future], timeout=WAKE_SECONDS)
        return future.result()

    threads = ThreadPoolExecutor(workers)
    try:
        yield lambda task: partial(result, threads.submit(task))
    finally:
        # After Ctrl+C, it is closing the runner that ends the checks in progress.
        threads.shutdown(wait=False, cancel_futures=True)


def _signed(checked: Awaited, submission: Submission) -> Student:
    return replace(checked(), name=submission.name, id=submission.id, team=submission.team)


def _jobs(assignment: Assignment, activity: Activity, work: Work) -> Iterator[tuple[Program, Job]]:
    language = assignment.language
    for program in work.by_activity.get(activity.id, ()):
        source, modules = program.text, imported(program, work.modules)
        if not marked_questions(source):
            source = own_part(source, activity, assignment.lesson.activities)
        job = Job(
            folder=activity.address,
            source=source,
            questions=tuple(question.id for question in activity.questions),
            language=language,
            modules={path: module.text for path, module in modules.items()},
            remarks=tuple(remark.text(language) for remark in program.remarks),
            proof_level=assignment.lesson.proof_level,
        )
        yield program, job


def _checked(assignment: Assignment, work: Work, runner: Runner, repair: bool) -> Student:
    """With no name yet."""
    answers: list[Answer] = []
    for activity in assignment.lesson.activities if work.answers else ():
        jobs = list(_jobs(assignment, activity, work))
        best = _best(jobs, runner) or _unanswered(activity, assignment.language)
        for program, job in jobs if repair else ():
            best = _searched(best, program, job, runner)
        answers += best
    problem = work.problem
    if answers and all(answer.result.status == "missing" for answer in answers):
        answers, problem = [], messages("problem.no_answer", name=work.answers[0].name)
    programs = [*work.answers, *(module for module in work.modules if module not in work.answers)]
    return Student("", None, answers, programs, work.ignored, problem)


def _best(jobs: Sequence[tuple[Program, Job]], runner: Runner) -> list[Answer]:
    sheets = [[Answer(result, program) for result in runner(job)] for program, job in jobs]
    # On a tie, an answer comes from the file that does best overall.
    sheets.sort(key=lambda sheet: -sum(answer.result.score for answer in sheet))
    return [max(rivals, key=_merit) for rivals in zip(*sheets, strict=True)]


def _unanswered(activity: Activity, language: Language) -> list[Answer]:
    message = messages("unanswered").text(language)
    results = (Result(question.id, "missing", 0.0, message) for question in activity.questions)
    return [Answer(replace(result, counts_as_try=False), NO_PROGRAM) for result in results]


def _merit(answer: Answer) -> tuple[float, bool, bool, int]:
    result = answer.result
    tests_passed = result.tests["passed"] if result.tests else 0
    return result.score, result.status == "unmarked", result.status != "missing", tests_passed


def _searched(answers: list[Answer], program: Program, job: Job, runner: Runner) -> list[Answer]:
    """The same answers, with what the search adds to those that come from this program."""
    wrong = {r.id: r for r, source in answers if source is program and _may_be_repaired(r)}
    if not wrong:
        return answers
    refined = {}
    for result in runner(replace(job, questions=tuple(wrong), repair=True)):
        verdict = wrong[result.id]
        if (result.status, result.score) == (verdict.status, verdict.score) and _was_judged(result):
            # Partial credit rests on the tally, which the search must not change either.
            mended = replace(_in_own_text(result, job.source, program), tests=verdict.tests)
            refined[result.id] = Answer(mended, program)
    return [refined.get(answer.result.id, answer) for answer in answers]


def _may_be_repaired(result: Result) -> bool:
    return result.status not in ("passed", "missing") and _was_judged(result)


def _was_judged(result: Result) -> bool:
    """False if the check broke down, or if its process had to be ended, which leaves no clue."""
    has_clue = result.status == "failed" or result.mistake or result.line or result.example
    return bool(has_clue or result.repair) and not why_unjudged(result)


def _in_own_text(result: Result, source: str, program: Program) -> Result:
    """Puts back in a repair the lines of other exercises, which `source` left blank."""
    if not result.repair or source == program.text:
        return result
    own, lines = program.text.split("\n"), result.repair["code"].split("\n")
    alike = SequenceMatcher(None, source.split("\n"), list(lines)).get_matching_blocks()
    for start, new_start, size in alike:
        lines[new_start : new_start + size] = own[start : start + size]
    return replace(result, repair={**result.repair, "code": "\n".join(lines)})
