"""Finds the moves in one line of text, written as a student's program might print them.

Each word becomes one symbol for its role, and a few patterns are tried on the result:
`Déplacer le disque 1 de B vers C` has the shape `vfLtL`.
"""

import re
import unicodedata
from itertools import pairwise

Written = tuple[str, str]
"""A source and a target as they were written: two letters, or two numbers."""


class Unclear(Exception):
    """The text looks like a move, but does not name one source and one target."""


# Besides these, L is a lone letter, N a number and w any other word. `a` may be a peg or `à`.
_WORDS_BY_ROLE = {
    "A": "a",
    "f": "from de du depuis depart source origine",
    "t": "to onto into on vers à au sur en dans arrivee destination target >",
    "<": "<",
    "v": "move moving deplace deplacer deplacez deplacement deplace_1 mouvement",
    "": "the le la peg rod tower pole stack baton piquet tige tour pile colonne plot axe poteau",
}
_ROLES = {word: role for role, words in _WORDS_BY_ROLE.items() for word in words.split()}
_PLACES = {"gauche": "a", "milieu": "b", "centre": "b", "droite": "c"}
_PLACES |= {"left": "a", "middle": "b", "right": "c"}

# X stands for a peg. The flag says whether the target comes first.
_PHRASES = [
    (re.compile(phrase.replace("X", peg)), is_backwards)
    for phrase, is_backwards in (
        ("f(X)[tA](X)", False),
        ("t(X)f(X)", True),
        ("(X)<(X)", True),
        ("(?<!t)(X)t(X)(?!t)", False),
        # After a verb of movement, pegs may go by any name: `move it from spare A to post C`.
        ("v[^v]{0,8}?fw{0,3}(X)[fw]?[tA]w{0,3}(X)", False),
    )
    for peg in ("[AL]", "N")
]
_PAIRS = re.compile(r"[vwN]*((?:[AL]{2})+)N?|(?:w*vw*)?((?:NN)+)")

_NOISE = re.compile(
    r"""\#(?!\s*\d).* | ^>>>.*                                   # a comment, a prompt
    | ^\W*(?:(?:move|step|coup|etape)\W*)?(?:n[°o]\s*)?\d+\s*(?:[:)\]]|\.\s)(?!\W*\d+\W*$)  # a rank
    | \b(?:dis[ck]|ring|disque|piece|anneau|palet)\s*(?:n[°o]|\#)?\s*\d+   # which disc
    | \bn[°o](?=\s*\d) | \b[dlj]'(?=\w) | (?<=\w)'s\b | (?<=\d)\.0+\b""",
    re.VERBOSE,
)
_TOTALS = "dis[ck]s|steps|pegs|disques|pieces|coups|deplacements|mouvements|etapes|moves"
_TITLE = re.compile(rf"^[^[]*(?:\d\s*(?:{_TOTALS})|(?:{_TOTALS})\s*[:=]\s*\d)[^[]*")
_SYMBOLS = str.maketrans(dict.fromkeys("→⇒⟶➔➜➡↦", ">") | dict.fromkeys("←⇐⟵", "<") | {"’": "'"})


def moves_in(line: str, pegs: str) -> list[Written]:
    """No move in a title or a total; several in a printed list. `pegs` are the letters in use."""
    words = _words(_TITLE.sub("", _NOISE.sub(" ", _plain(line))), pegs)
    # In `from source A to destination C`, two words say the same of each peg.
    words = [word for word, after in pairwise([*words, ""]) if not _says_the_same(word, after)]
    shape = "".join(map(_role, words))
    for phrase, is_backwards in _PHRASES:
        if moves := [(words[at.start(1)], words[at.start(2)]) for at in phrase.finditer(shape)]:
            return [(second, first) for first, second in moves] if is_backwards else moves
    if pairs := _PAIRS.fullmatch(shape):
        names = words[slice(*pairs.span(1 if pairs[1] else 2))]
        return list(zip(names[::2], names[1::2], strict=True))
    names_a_peg = shape.count("N") > 1 or any(word in pegs for word in words if len(word) == 1)
    if names_a_peg and "w" not in shape:
        raise Unclear
    return []


def _plain(line: str) -> str:
    """Lower case with no accents, but for `à`, which is not the peg `a`."""
    if line.isascii():
        return line.lower()
    letters = unicodedata.normalize("NFKD", line.lower().translate(_SYMBOLS))
    letters = re.sub(r"\ba\u0300(?!\w)", "à", letters)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(text: str, pegs: str) -> list[str]:
    words = re.findall(r"\w+|[<>]", text)
    if all(len(word) == 2 and set(word) <= set(pegs) for word in words):  # `ac ab`
        return list("".join(words))
    return [_PLACES.get(word, word) for word in words if _role(word)]


def _says_the_same(word: str, after: str) -> bool:
    return _role(word) == _role(after) and _role(word) in "ft"


def _role(word: str) -> str:
    if word in _ROLES:
        return _ROLES[word]
    if word.isdecimal():
        return "N"
    return "L" if len(word) == 1 else "w"
