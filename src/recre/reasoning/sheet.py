"""A proof as its author writes it, in `proof.toml`: the graph, and the words for each step."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from recre.reasoning.proof import Label, Proof
from recre.text import Catalog, Message, Refusal
from recre.text.decoding import decode

messages = Catalog.beside(__file__)


@dataclass(frozen=True)
class Sheet:
    proof: Proof
    omissions: Mapping[Label, str]
    """The steps whose absence is a known mistake, like an induction's base case."""
    words: Catalog
    advice: Mapping[str, Message]
    """By mistake. For any other, the sheet must have a table `mistakes.NAME`."""

    def gives(self, step: Label) -> Message:
        """What a step establishes, as a noun phrase."""
        return self.words(f"steps.{step}.gives")

    def why(self, mistake: str) -> Message:
        return self.advice.get(mistake) or self.words(f"mistakes.{mistake}")


def load_sheet(path: Path, advice: Mapping[str, Message] | None = None) -> Sheet:
    try:
        table = tomllib.loads(decode(path.read_bytes()).text)
        needs = {label: tuple(step.get("needs", ())) for label, step in table["steps"].items()}
        proof = Proof(needs, dict(table.get("false_steps", {})))
        sheet = Sheet(proof, dict(table.get("omissions", {})), Catalog(path), advice or {})
        _validate(sheet, path)
    except CycleError as cycle:
        raise Refusal(messages("sheet.cycle", path=path, labels=", ".join(cycle.args[1]))) from None
    except KeyError as missing:
        raise Refusal(messages("sheet.no_words", path=path, key=missing.args[0])) from None
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise Refusal(messages("sheet.malformed", path=path, reason=error)) from None
    return sheet


def _validate(sheet: Sheet, path: Path) -> None:
    needs = sheet.proof.needs
    if not needs:
        raise KeyError("steps")
    needed = sorted({need for step in needs.values() for need in step})
    if unknown := [need for need in needed if need not in needs]:
        raise Refusal(messages("sheet.unknown_need", path=path, label=unknown[0]))
    TopologicalSorter(needs).prepare()
    mistakes = [*sheet.proof.false_steps.values(), *sheet.omissions.values()]
    for message in (*map(sheet.gives, needed), *map(sheet.why, mistakes)):
        if message.key not in message.catalog:
            raise KeyError(message.key)
