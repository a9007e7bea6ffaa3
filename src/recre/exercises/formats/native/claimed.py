"""A question that is only a claim about a sequence or a sum. All its files are optional."""

import json
import re
from dataclasses import dataclass
from functools import cached_property

from recre.exercises.activity import Question
from recre.reasoning.formula import Unusable, as_factor
from recre.reasoning.induction import Induction, read_induction
from recre.text import Catalog, Language, Refusal

messages = Catalog.beside(__file__, "claimed.toml")

_VARIABLE = re.compile(r"(?<![a-z\\])n(?![a-z])")


@dataclass(frozen=True)
class ClaimedQuestion(Question):
    @cached_property
    def induction(self) -> Induction:
        try:
            return read_induction(self.settings)
        except Unusable as unusable:
            raise Refusal(messages("unusable", question=self.id, why=unusable.message)) from None

    def statement(self, language: Language) -> str:
        """The teacher's own words, if there are any, then the data."""
        induction = self.induction
        facts = {"name": induction.name, "start": induction.start}
        if induction.summand:
            summand = _VARIABLE.sub("k", as_factor(induction.summand))
            given = messages("sum", summand=summand, **facts)
        else:
            recurrence = induction.recurrence.to_tex()
            given = messages("sequence", first=induction.first, recurrence=recurrence, **facts)
        asked = messages("asked", start=induction.start, claim=induction.claim.to_tex())
        texts = (super().statement(language), given.text(language), asked.text(language))
        return "\n\n".join(filter(None, texts))

    def starter(self, language: Language) -> str:
        advice = messages("starter", name=self.induction.name).text(language)
        return f'# {advice}\n{self.defines[0]} = {{"calcul": ""}}\n'

    def solution(self, language: Language) -> str:
        answer = {"niveau": "calculate", "calcul": self.induction.worked_step()}
        generated = f"{self.defines[0]} = {json.dumps(answer, ensure_ascii=False, indent=4)}\n"
        return super().solution(language) or generated

    def explanation(self, language: Language) -> str:
        lines = "\n".join(self.induction.worked_step())
        return super().explanation(language) or f"```\n{lines}\n```"
