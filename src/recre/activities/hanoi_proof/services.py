"""What the figures ask. Counts that may be huge travel as digits."""

import ast
import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from recre.activities.hanoi_proof import graph, walks
from recre.activities.hanoi_proof.legend import duration
from recre.puzzles.hanoi import Move, solve
from recre.puzzles.hanoi.move_list import MoveList
from recre.reasoning.arithmetic import evaluate
from recre.reasoning.conjecture import READERS
from recre.reasoning.formula import to_tex
from recre.reasoning.parser import parse_formula
from recre.source.parsing import parse
from recre.text import Catalog, Language, Refusal

messages = Catalog.beside(__file__)


def typeset(language: Language, kind: str, text: str) -> str:
    """How a formula is read, in TeX. It says nothing of whether the formula is right."""
    return READERS[kind](text).to_tex()


def conjecture(language: Language, name: str, text: str) -> dict[str, Any]:
    """One that the page did not write itself, in the form in which it would have."""
    values = [getattr(s.node, "value", None) for s in parse(text).statements if name in s.binds]
    try:
        answer = dict(ast.literal_eval(values[-1] or ""))
    except (IndexError, ValueError, TypeError, SyntaxError):
        raise Refusal(messages("not_a_dict")) from None
    minima = answer.get("minima")
    cells = minima if isinstance(minima, list | tuple) else re.findall(r"\d+", str(minima))
    formulas = {key: str(answer.get(key) or "") for key in ("recurrence", "formule")}
    return {"minima": ["" if cell is None else str(cell) for cell in cells], **formulas}


def walk(language: Language, discs: int, example: str | None, text: str = "") -> dict[str, Any]:
    """One of our examples, or else the moves written in `text`; for `phases`, it holds the pegs."""
    moves: Iterable[Move]
    if example == "phases":
        moves = walks.phases(discs, text)
    elif example:
        moves = walks.EXAMPLES[example](discs)
    else:
        moves = MoveList(enumerate(text.split("\n"), 1))
    game = walks.follow(discs, moves)
    return {
        "positions": game.positions,
        "finished": game.finished,
        "refused": game.refused,
        "fault": game.fault and game.fault.text(language),
        "largestMoves": game.largest_moves,
        "fewestForSmall": solve(discs - 1).count if discs > 1 else 0,
    }


def strategy(language: Language, discs: int, played: str) -> dict[str, Any]:
    """The recursive strategy after some moves, and the move that ends each of its three stages."""
    solution, transfer = solve(discs), solve(discs - 1).count
    return {
        "position": solution.position(min(int(played), solution.count)),
        "stageEnds": [str(end) for end in (transfer, transfer + 1, solution.count)],
    }


def position_graph(language: Language, discs: int) -> dict[str, Any]:
    return {
        "places": {position: graph.place(position) for position in graph.positions(discs)},
        "edges": graph.edges(discs),
        "shortest": walks.follow(discs, solve(discs)).positions,
    }


def compare(language: Language, formula: str) -> list[dict[str, Any]]:
    """The first true minima, then the first values of a closed form."""
    other, ranks = parse_formula(formula), range(1, 7)
    return [
        {"tex": "m(n)", "values": [str(solve(n).count) for n in ranks]},
        {"tex": to_tex(other), "values": [str(evaluate(other, n)) for n in ranks]},
    ]


def legend(language: Language, discs: int, per_second: int) -> dict[str, str]:
    count = solve(discs).count
    return {
        "moves": messages("legend.moves", count=count).text(language),
        "duration": duration(Fraction(count, per_second)).text(language),
    }
