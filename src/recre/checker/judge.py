"""Judges each question of a job. It runs the student's code, so call it behind a boundary.

What only some jobs need is imported late: a right answer never loads the feedback engine.
"""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from recre.checker.answers import Answers
from recre.checker.bench import Bench
from recre.checker.editors import Editors, editors_of
from recre.checker.results import FAULTY_EXERCISE, Draft, Job, Result
from recre.checker.verdict import Verdict
from recre.checker.workspace import furnished, obstacle_in_files
from recre.diagnosis.errors import quotable, text_of
from recre.exercises.activity import Activity, Question
from recre.exercises.catalogue import open_activity
from recre.exercises.plugins import activity_module
from recre.text import Catalog, Refusal
from recre.tracing.interpreter import Interpreter, without_waiting
from recre.tracing.replay import Replay

if TYPE_CHECKING:
    from recre.checker.evidence import Evidence

_endings = Catalog.beside(__file__, "runner.toml")

_NOT_THIS_ANSWERS_FAULT = (FAULTY_EXERCISE, "faulty_function")


@cache
def prepare(folder: str) -> Activity:
    """Load an activity and its checks, ahead of the jobs that will need them."""
    activity = open_activity(Path(folder))
    if not all(question.suite for question in activity.questions):
        activity_module(activity.folder, "checks")
    return activity


def judge(job: Job) -> Iterator[Result]:
    return (result for result, is_final in drafts(job) if is_final)


def drafts(job: Job) -> Iterator[Draft]:
    """Each question's result, ever fuller. If the process dies, the last draft still holds."""
    judging = Judge(job)
    for question in map(judging.activity.question, job.questions):
        with without_waiting(), furnished(question, job):
            try:
                yield from _drafts_for(question, judging, job)
            except (Refusal, MemoryError, KeyboardInterrupt, GeneratorExit):
                raise
            except BaseException as error:
                if _is_debugging():
                    raise
                fault = f"{type(error).__name__}: {quotable(text_of(error))}"
                verdict = Verdict(_endings("ended.fault", fault=fault), "error")
                yield Draft(_worded(verdict, question, job, with_replay=False), is_final=True)


def _drafts_for(question: Question, judging: "Judge", job: Job) -> Iterator[Draft]:
    if job.alone:
        if alone := judging.verdict_alone(question):
            yield Draft(_worded(alone, question, job, job.replay), is_final=True)
        return
    verdict, editors = judging.verdict(question)
    for stage in judging.stages(question, verdict, editors):
        yield Draft(_worded(verdict, question, job, with_replay=False), is_final=False)
        verdict = _unless_it_fails(stage, verdict)
    if job.replay and (record := verdict.replay):
        bare = replace(verdict, replay=None)
        yield Draft(_worded(bare, question, job, with_replay=False), is_final=False)
        verdict = _unless_it_fails(partial(_with_replay, record), bare)
    yield Draft(_worded(verdict, question, job, job.replay), is_final=True)


class Judge:
    def __init__(self, job: Job) -> None:
        self.activity = prepare(job.folder)
        if job.proof_level:
            from recre.exercises.proofs import at_level

            self.activity = at_level(self.activity, job.proof_level, imposed=True)
        self._job = job
        self._given = Editors(job.source, tuple(job.earlier))
        self._benches: dict[Editors, Bench] = {}

    def verdict(self, question: Question) -> tuple[Verdict, Editors]:
        """On the first way of reading the text that passes, or else on the first."""
        ways = editors_of(self.activity, question, self._given)
        verdicts = ((self._verdict_on(question, editors), editors) for editors in ways)
        first = next(verdicts)
        return next((way for way in chain([first], verdicts) if way[0].status == "passed"), first)

    def stages(
        self, question: Question, verdict: Verdict, editors: Editors
    ) -> Iterator[Callable[[Verdict], Verdict]]:
        """What makes the verdict on a wrong answer fuller, in order."""
        is_wrong = verdict.status in ("failed", "error", "timeout")
        if not is_wrong or verdict.mistake in _NOT_THIS_ANSWERS_FAULT:
            return
        # Our own checks find the smallest case themselves.
        shrinks = not self.activity.is_built_in
        if not (shrinks or self._job.repair) or _is_proof(question):
            return
        # Gathering it runs the student's code, so it waits until the first draft has left.
        evidence = cache(partial(self.evidence, question, verdict, editors))
        yield lambda so_far: evidence().completed(so_far)
        from recre.checker.feedback import with_repair, with_smallest_case

        if shrinks:
            yield lambda so_far: with_smallest_case(so_far, evidence())
        if self._job.repair:
            source, passes = self._job.source, partial(self.passes, question)
            yield lambda so_far: with_repair(so_far, evidence(), question, source, passes)

    def verdict_alone(self, question: Question) -> Verdict | None:
        """Asserts never run the student's earlier answers."""
        editors = editors_of(self.activity, question, self._given)[0]
        return None if question.suite else self._bench(editors).verdict_alone(question)

    def evidence(self, question: Question, verdict: Verdict | None, editors: Editors) -> "Evidence":
        from recre.checker.asserts.evidence import SuiteEvidence
        from recre.checker.calls.evidence import CheckEvidence

        if question.suite:
            return SuiteEvidence(self.activity, question, editors.source)
        return CheckEvidence(self._bench(editors), question, verdict)

    def loaded(self, question: Question) -> Interpreter:
        """The text's answer, not yet judged."""
        return self.evidence(question, None, self._given).loaded()

    def passes(self, question: Question, source: str) -> bool:
        """The verdict on another text."""
        verdict, _ = Judge(replace(self._job, source=source)).verdict(question)
        return verdict.status == "passed"

    def _verdict_on(self, question: Question, editors: Editors) -> Verdict:
        if obstacle := obstacle_in_files(question):
            return obstacle
        if not question.suite:
            return self._bench(editors).verdict(question)
        from recre.checker.asserts.judging import verdict_on

        return verdict_on(self.activity, editors.source, question)

    def _bench(self, editors: Editors) -> Bench:
        if editors not in self._benches:
            self._benches[editors] = Bench(Answers(self.activity, editors.source, editors.earlier))
        return self._benches[editors]


def _is_proof(question: Question) -> bool:
    if question.suite:
        return False
    from recre.exercises.proofs import is_proof

    return is_proof(question)


def _worded(verdict: Verdict, question: Question, job: Job, with_replay: bool) -> Result:
    result = verdict.worded(question.id, job.language, with_replay)
    return replace(result, remarks=(*result.remarks, *job.remarks))


def _with_replay(record: Callable[[], Replay | None], verdict: Verdict) -> Verdict:
    replay = record()
    return replace(verdict, replay=lambda: replay)


def _is_debugging() -> bool:
    return bool(os.environ.get("RECRE_DEBUG"))


def _unless_it_fails(stage: Callable[[Verdict], Verdict], verdict: Verdict) -> Verdict:
    """A stage runs odd programs on odd inputs. Whatever comes of it, the verdict stands."""
    try:
        return stage(verdict)
    except KeyboardInterrupt:
        raise
    except BaseException:
        if _is_debugging():
            raise
        return verdict
