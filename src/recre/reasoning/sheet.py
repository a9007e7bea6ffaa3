"""A proof as its author writes it, in `proof.toml`: what each of its levels asks."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from recre.reasoning.blanks import Blank, Choice, Expression
from recre.reasoning.chains import read_side
from recre.reasoning.induction import Induction, read_induction
from recre.reasoning.levels import LEVELS as LEVELS
from recre.reasoning.levels import Level
from recre.reasoning.proof import MOST_STEPS_WITH_BLOCKS, Block, Label, Proof
from recre.text import Catalog, Language, Message, Refusal
from recre.text.decoding import decode
from recre.text.typography import typeset

messages = Catalog.beside(__file__)

# The sheet of a question that gives only a sequence and a claim.
ANY_INDUCTION = Path(__file__).with_name("proof.toml")

Table = Mapping[str, Any]


@dataclass(frozen=True)
class Sheet:
    proof: Proof
    omissions: Mapping[Label, str]
    """The steps whose absence is a known mistake, like an induction's base case."""
    words: Catalog
    advice: Mapping[str, Message]
    """By mistake. For any other, the sheet must have a table `mistakes.NAME`."""
    blanks: Mapping[str, Blank] = field(default_factory=dict)
    induction: Induction | None = None
    points: Mapping[str, float] = field(default_factory=dict)
    """Of each line of the rubric."""

    @property
    def levels(self) -> list[Level]:
        parts = (self.proof.needs, self.blanks, self.induction, self.points)
        return [level for level, part in zip(LEVELS, parts, strict=True) if part]

    def nearest_level(self, wanted: object) -> Level:
        """The highest that it has, up to the one that is wanted; or else its lowest."""
        up_to = LEVELS[: LEVELS.index(wanted) + 1] if wanted in LEVELS else ()
        return next((level for level in reversed(up_to) if level in self.levels), self.levels[0])

    def gives(self, step: Label) -> Message:
        """What a step establishes, as a noun phrase."""
        return self.words(f"steps.{step}.gives")

    def block_name(self, rank: int) -> Message:
        return self.words(f"blocks.{self.proof.blocks[rank].name}.is")

    def why(self, mistake: str) -> Message:
        return self.advice.get(mistake) or self.words(f"mistakes.{mistake}")

    def option(self, blank: str, option: str, language: Language) -> str:
        key = f"blanks.{blank}.options.{option}"
        return self._as_typed(key, language) if key in self.words else option

    def rubric(self, language: Language) -> list[tuple[str, float]]:
        lines = self.points.items()
        return [(self._as_typed(f"rubric.{name}", language), points) for name, points in lines]

    def _as_typed(self, key: str, language: Language) -> str:
        templates = self.words.entries[key]
        text = templates.get(language) or templates.get("fr") or templates["en"]
        return typeset(text, language)


def load_sheet(
    path: Path, advice: Mapping[str, Message] | None = None, induction: Table | None = None
) -> Sheet:
    """`induction` takes the place of the sheet's own table of that name."""
    try:
        table = tomllib.loads(decode(path.read_bytes()).text)
        induction = induction or table.get("induction")
        sheet = Sheet(
            _proof(table),
            dict(table.get("omissions", {})),
            Catalog(path),
            advice or {},
            {name: _blank(row, table) for name, row in table.get("blanks", {}).items()},
            read_induction(induction) if induction else None,
            {name: float(row.get("points", 1)) for name, row in table.get("rubric", {}).items()},
        )
        _validate(sheet, path)
    except CycleError as cycle:
        raise Refusal(messages("sheet.cycle", path=path, labels=", ".join(cycle.args[1]))) from None
    except KeyError as missing:
        raise Refusal(messages("sheet.no_words", path=path, key=missing.args[0])) from None
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise Refusal(messages("sheet.malformed", path=path, reason=error)) from None
    return sheet


def _proof(table: Table) -> Proof:
    needs = {label: tuple(step.get("needs", ())) for label, step in table.get("steps", {}).items()}
    blocks = [
        Block(name, frozenset(row["steps"]), frozenset(row.get("admits", ())))
        for name, row in table.get("blocks", {}).items()
    ]
    return Proof(needs, dict(table.get("false_steps", {})), blocks)


def _blank(row: Table, table: Table) -> Blank:
    if "formula" in row:
        sequence = read_side(table["sequence"]) if "sequence" in table else None
        return Expression(read_side(row["formula"]), sequence)
    options = row["options"]
    if isinstance(options, Sequence):
        options = {option: {} for option in options}
    mistakes = {name: one.get("mistake", row.get("mistake")) for name, one in options.items()}
    if row["answer"] not in mistakes:
        raise KeyError(f"options.{row['answer']}")
    return Choice(row["answer"], mistakes | {row["answer"]: None})


def _validate(sheet: Sheet, path: Path) -> None:
    if not sheet.levels:
        raise KeyError("steps")
    needs, blocks = sheet.proof.needs, sheet.proof.blocks
    needed = sorted({need for step in needs.values() for need in step})
    in_blocks = sorted(step for block in blocks for step in block.steps | block.admits)
    if unknown := [step for step in (*needed, *in_blocks) if step not in needs]:
        raise Refusal(messages("sheet.unknown_need", path=path, label=unknown[0]))
    if blocks and len(needs) > MOST_STEPS_WITH_BLOCKS:
        raise Refusal(messages("sheet.too_many_steps", path=path, limit=MOST_STEPS_WITH_BLOCKS))
    TopologicalSorter(needs).prepare()
    choices = [blank for blank in sheet.blanks.values() if isinstance(blank, Choice)]
    mistakes = [*sheet.proof.false_steps.values(), *sheet.omissions.values()]
    mistakes += [mistake for choice in choices for mistake in choice.mistakes.values() if mistake]
    names = map(sheet.block_name, range(len(blocks)))
    for message in (*map(sheet.gives, needed), *map(sheet.why, mistakes), *names):
        if message.key not in message.catalog:
            raise KeyError(message.key)
    sheet.rubric("fr")
