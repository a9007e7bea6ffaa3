"""Finds the mathematics in free text, typed with or without dollar signs."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from recre.reasoning.chains import RELATION


class Piece(NamedTuple):
    kind: Literal["words", "maths", "tex"]
    text: str

    def to_tex(self) -> str:
        """For mathematics that is no formula in n, sign for sign."""
        if self.kind == "tex":
            return self.text
        text = re.sub(r"([_^])(?:\(([^()]*)\)|(\d+))", r"\1{\2\3}", self.text.replace("**", "^"))
        text = re.sub(r"[#%&$]|(?<![_^])\{[^{}]*\}|[_^](?![\w{*])", _escaped, text)
        text = re.sub(r"(?<=[Nℕ])\*", "^*", text)
        return text.replace("<=", "⩽").replace(">=", "⩾")


_TEX = re.compile(r"\$\$?([^$]+)\$\$?|\\[(\[]((?:[^\\]|\\[^()\[\]])+)\\[)\]]")
_CHUNK = re.compile(r"(\s+|[«»“”\"’';:?]|[⇔⇒⟹⟺]|<?==?>|[.,](?=\s|$)|(?<=\s)!)")
_LETTERS = re.compile(r"\\?[A-Za-zÀ-ÖØ-öø-ÿœ]+")
_SIGN = re.compile(r"[^A-Za-zÀ-ÖØ-öø-ÿœ()\-\s«»“”\"’';:?.,!⇔⇒⟹⟺]|^[-()]+$|\b[A-Za-z]\(|\(n\b")
_BARE_TERM = re.compile(r"[A-Za-z]n")
_FUNCTIONS = ("pow", "sqrt", "exp", "ln", "log", "cos", "sin", "min", "max")
# Words of one letter, in French or English.
_SHORT_WORDS = ("a", "à", "y", "A", "À", "I", "c", "d", "l", "s", "m", "t")
_OPERATOR_WORDS = ("fois", "puissance", "exposant")
# `n ≥ 1`, then another formula with nothing but a space between.
_CONDITION = re.compile(r"∀?\s*n\s*(?:[=≥⩾>]+\s*\d+|∈\s*[Nℕ]\*?)(?=\s+[A-Za-z(\d])")


def _escaped(match: re.Match[str]) -> str:
    return "" if match[0] in "_^" else re.sub(r"[#%&${}]", r"\\\g<0>", match[0])


def pieces_of(line: str) -> list[Piece]:
    """Together they are the line, less its dollar signs."""
    pieces: list[Piece] = []
    start = 0
    for formula in _TEX.finditer(line):
        pieces += _without_dollars(line[start : formula.start()])
        pieces.append(Piece("tex", formula[1] or formula[2]))
        start = formula.end()
    return [piece for piece in (*pieces, *_without_dollars(line[start:])) if piece.text]


def _without_dollars(text: str) -> Iterator[Piece]:
    """Mathematics is a run of chunks that are no words, with only spaces between them."""
    chunks = [chunk for chunk in _CHUNK.split(text) if chunk]
    words, maths, spaces = "", "", ""
    for rank, chunk in enumerate(chunks):
        if chunk.isspace():
            spaces += chunk
            continue
        following = "".join(chunks[rank + 1 : rank + 3])
        is_elided = following.startswith(("'", "’"))
        is_term = _BARE_TERM.fullmatch(chunk) and RELATION.match(following.lstrip())
        if not is_elided and (is_term or _is_maths(chunk) or (maths and _goes_on(maths, chunk))):
            words, maths = (words, maths + spaces + chunk) if maths else (words + spaces, chunk)
        else:
            if maths:
                yield from _parted(words, maths)
                words, maths = "", ""
            words += spaces + chunk
        spaces = ""
    yield from _parted(words, maths)
    yield Piece("words", spaces)


def _is_maths(chunk: str) -> bool:
    if _CHUNK.fullmatch(chunk):
        return False
    runs = _LETTERS.findall(chunk)
    if runs == [chunk] and not chunk.startswith("\\"):
        return len(chunk) == 1 and chunk not in _SHORT_WORDS
    return bool(_SIGN.search(chunk)) and all(map(_is_name, runs))


def _is_name(letters: str) -> bool:
    """A letter, a term such as `un`, a product such as `2xm(n)`, a function or a TeX command."""
    is_short = re.fullmatch(r"x?[A-Za-z]n?", letters) is not None
    return is_short or letters.startswith("\\") or letters in _FUNCTIONS


def _goes_on(maths: str, chunk: str) -> bool:
    """A word that is mathematics only after some: `2 fois`, or `un` after a sign."""
    awaits_operand = maths[-1] in "=+-−*×/^(<>≤≥⩽⩾"
    return chunk in _OPERATOR_WORDS or (awaits_operand and chunk.isalpha() and _is_name(chunk))


def _parted(words: str, maths: str) -> Iterator[Piece]:
    """Brackets that belong to the sentence go back to it, as does a list's dash or number."""
    after = ""
    while maths.endswith(")") and maths.count(")") > maths.count("("):
        maths, after = maths[:-1], ")" + after
    while maths.startswith("(") and maths.count("(") > maths.count(")"):
        maths, words = maths[1:], words + "("
    if not words.strip() and (bullet := re.match(r"(?:[-•*]|\d\))\s+", maths)):
        maths, words = maths[bullet.end() :], words + bullet[0]
    yield Piece("words", words)
    if condition := _CONDITION.match(maths):
        yield from (Piece("maths", condition[0]), Piece("words", " "))
        maths = maths[condition.end() :].lstrip()
    yield from (Piece("maths", maths), Piece("words", after))
