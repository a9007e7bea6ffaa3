"""What a check concludes, before it is put into words."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from recre.checker.results import FAULTY_EXERCISE, Mended, Result, Review, Status, Tally
from recre.diagnosis.cases.case import Case, StatedDomain
from recre.exercises.wording import as_typed
from recre.text import Catalog, Language, Message
from recre.tracing.replay import Replay

messages = Catalog.beside(__file__)
_sentences = Catalog.beside(__file__, "feedback.toml")

_ADDRESS = re.compile(r" at 0x[0-9A-Fa-f]+")


@dataclass(frozen=True)
class Comparison:
    """What `compare` was asked to do."""

    cases: Sequence[Case]
    domain: StatedDomain | None


@dataclass(frozen=True)
class Verdict:
    """A failure, unless it says otherwise. `Result` describes the fields."""

    message: Message
    status: Status = "failed"
    score: float = 0.0
    mistake: str | None = None
    verdicts: Mapping[str, bool] = field(default_factory=dict)
    remarks: tuple[Message, ...] = ()
    line: int | None = None
    example: str | None = None
    expected: str | None = None
    obtained: str | None = None
    picture: str | None = None
    counts_as_try: bool = True
    observation: Message | None = None
    """What happened, without the diagnosis that `message` adds."""
    replay: Callable[[], Replay | None] | None = None
    """Runs the example again, observed. It is only called if someone will watch."""
    preface: Message | None = None
    """Which test failed. It still holds once a smaller case takes the place of that test's."""
    advice: Message | None = None
    """What a teacher has to say about this very mistake."""
    comparison: Comparison | None = None
    tests: Tally | None = None
    repair: Mended | None = None
    review: Callable[[Language], Review] | None = None

    def remarking(self, *remarks: Message) -> "Verdict":
        return replace(self, remarks=(*self.remarks, *remarks))

    def worded(self, question: str, language: Language, with_replay: bool) -> Result:
        remarks = (_repeatable(remark.text(language)) for remark in self.remarks)
        return Result(
            id=question,
            status=self.status,
            score=float(self.score),
            message=_repeatable(self.message.text(language)),
            mistake=self.mistake,
            verdicts=dict(self.verdicts),
            remarks=tuple(dict.fromkeys(remarks)),
            line=self.line,
            example=self.example and _repeatable(self.example),
            expected=self.expected and _repeatable(self.expected),
            obtained=self.obtained and _repeatable(self.obtained),
            picture=self.picture and _repeatable(self.picture),
            counts_as_try=self.counts_as_try,
            replay=self.replay() if with_replay and self.replay else None,
            repair=self.repair,
            tests=self.tests,
            review=self.review(language) if self.review else None,
        )


def passed(*remarks: Message, message: Message | None = None) -> Verdict:
    return Verdict(message or messages("passed"), "passed", 1.0, remarks=remarks)


def failed(
    text: str,
    *,
    en: str | None = None,
    mistake: str | None = None,
    score: float = 0.0,
    example: str | None = None,
) -> Verdict:
    """The verdict on a wrong answer. `mistake` groups students in the class's report."""
    if not 0 <= score < 1:
        raise ValueError(f"score={score}: 0 <= score < 1")
    words = as_typed({"fr": str(text), "en": str(en or text)})
    return Verdict(words, score=score, mistake=mistake, example=example)


def faulty_exercise(cause: Message) -> Verdict:
    message = messages("fault.verdict", cause=cause)
    return Verdict(message, "error", mistake=FAULTY_EXERCISE, counts_as_try=False)


def missing(message: Message) -> Verdict:
    return Verdict(message, "missing", counts_as_try=False)


def joined(first: Message | None, *others: Message | None) -> Message:
    """Sentences, one after the other."""
    whole, *rest = filter(None, (first, *others))
    for sentence in rest:
        whole = _sentences("two", first=whole, second=sentence)
    return whole


def _repeatable(text: str) -> str:
    """An object's address, as in `<Pile object at 0x7f3a…>`, changes from one run to the next."""
    return _ADDRESS.sub("", text)
