"""What the page shows of a proof's levels, in the form of `web/src/proof/types.ts`."""

import re
from collections.abc import Iterator
from typing import Any

from recre.exercises.activity import Question, read_text, translation_of
from recre.exercises.proofs import is_proof, sheet_of
from recre.reasoning.blanks import Choice
from recre.reasoning.sheet import Sheet
from recre.text import Catalog, Language, Refusal
from recre.text.typography import typeset

messages = Catalog.beside(__file__, "proofs.toml")

_MARKUP = re.compile(r"\[\[(?P<blank>\w+)\]\]|\$(?P<tex>[^$]+)\$|\*\*(?P<strong>[^*]+)\*\*")

Record = dict[str, Any]


def proof_content(question: Question, language: Language) -> Record | None:
    if not is_proof(question):
        return None
    sheet = sheet_of(question)
    induction = sheet.induction
    return {
        "levels": sheet.levels,
        "asked": sheet.nearest_level(question.settings.get("proof_level")),
        "indented": sorted(step for block in sheet.proof.blocks for step in block.steps),
        "paragraphs": _paragraphs(question, sheet, language),
        "induction": induction
        and {
            "data": induction.to_table(),
            "nextTerm": f"{induction.name}(n+1)",
            "start": induction.start,
            "recurrence": induction.recurrence.to_tex(),
            "hypothesis": induction.claim.to_tex(),
            "goal": induction.goal.to_tex(),
        },
        "rubric": [{"text": text, "points": points} for text, points in sheet.rubric(language)],
    }


def _paragraphs(question: Question, sheet: Sheet, language: Language) -> list[Record]:
    """Those of `blanks.md`, where `>` indents one."""
    path = question.folder / "blanks.md"
    text = read_text(found) if (found := translation_of(path, language)) else ""
    used = [match["blank"] for match in _MARKUP.finditer(text) if match["blank"]]
    if sorted(used) != sorted(sheet.blanks):
        raise Refusal(messages("blanks_differ", path=found or path, names=", ".join(sheet.blanks)))
    paragraphs = filter(None, map(str.strip, re.split(r"\n\s*\n", text)))
    return [
        {"isIndented": text[0] == ">", "parts": [*_parts(text.lstrip("> "), sheet, language)]}
        for text in paragraphs
    ]


def _parts(text: str, sheet: Sheet, language: Language) -> Iterator[Record]:
    start = 0
    for match in _MARKUP.finditer(text):
        yield {"words": typeset(text[start : match.start()], language)}
        if name := match["blank"]:
            yield _blank(name, sheet, language)
        else:
            yield (
                {"tex": match["tex"]}
                if match["tex"]
                else {"strong": typeset(match["strong"], language)}
            )
        start = match.end()
    yield {"words": typeset(text[start:], language)}


def _blank(name: str, sheet: Sheet, language: Language) -> Record:
    blank = sheet.blanks[name]
    names = blank.mistakes if isinstance(blank, Choice) else ()
    options = [[option, sheet.option(name, option, language)] for option in names]
    return {"blank": name, "rank": list(sheet.blanks).index(name) + 1, "options": options}
