"""Submits a question's mutants to the checker and to the oracle."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from benchmarks.mutation.mutants import mutants
from recre.checker.judge import judge
from recre.checker.results import Job, Result
from recre.exercises.catalogue import find_activity, load_catalogue

PROGRAMS = Path(__file__).with_name("programs")
QUESTIONS = sorted(path.relative_to(PROGRAMS).as_posix() for path in PROGRAMS.glob("*/*/"))


@dataclass(frozen=True)
class Judged:
    source: str
    is_right: bool
    result: Result

    @property
    def is_misjudged(self) -> bool:
        return self.is_right != (self.result.status == "passed")


def right_answers(question: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted((PROGRAMS / question).glob("*.py"))]


def survey(question: str, count: int) -> list[Judged]:
    return judge_all(question, mutants(right_answers(question), count))


def judge_all(question_id: str, sources: list[str]) -> list[Judged]:
    activity = find_activity(load_catalogue(), question_id.partition("/")[0])
    question = activity.question(question_id)
    # A whole program needs its functions; any other answer is given the reference ones.
    earlier = [] if question.defines else [q.solution("en") for q in activity.questions[:-1]]
    oracle = import_module(f"benchmarks.mutation.{activity.folder.name}_oracle")
    judged = []
    for source in sources:
        [result] = judge(Job(str(activity.folder), source, [question_id], "en", earlier))
        judged.append(Judged(source, oracle.is_right(question.name, source), result))
    return judged
