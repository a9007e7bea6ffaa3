"""Rewrites mathematics as people type or paste it into one plain spelling."""

import re
import unicodedata

from recre.reasoning.formula import Unusable

MAX_LENGTH = 200

_SUPERSCRIPTS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᴺ]+")
_SUBSCRIPTS = re.compile("[₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙ]+")

_SYNONYMS = {
    "^": r"\*\*|[ˆ↑]|\b(?:puissance|exposant)\b",
    "*": r"[×·⋅∗∙•]|\\times|\\cdot|\bfois\b",
    "-": r"[−–—‐‑]",
    "/": r"[÷⁄∕]",
    "=": r":?=+",
    "(": r"[\[{]",
    ")": r"[\]}]",
    "frac": r"\\[dt]?frac",
    "pow": r"math\.pow",
    "pow(2)(": r"\( *1 *<<",
    " ": r"\$|\\left|\\right|\\[,;! ]|\.$",
}
_KIND = r"""(?:\s*\b(?:les|un|an?|entiers?|naturels?|nombres?|non[\s-]nuls?|strictement|positifs?
    |de\s+disques|integers?|natural|numbers?|positive|whole|non-?zero|of\s+discs)\b)"""
_RANGE = r"""\s*(?:(?:[≥⩾>]=?|\\ge(?:q|qslant)?|sup\w+(?:\s+ou\s+[ée]gale?)?\s+[àa]|at\s+least)\s*\d
    | (?:∈|\\in|\b(?:de|dans|in|appartenant\s+[àa])\b) \s*(?:n|in|\\n|\\mathbb\s*\{?n\}?)(?![a-z(])
      (?:\s*\^?\{?[*∗⋆]\}?|\s*[\\-]\s*\\?\{0\\?\})? )"""
_QUANTIFIER = r"""(?:∀|\\forall|\b(?:et\s+ce\s+)?(?:pour|for|si|if|soit|let|quel\s*que\s+soit)\b
    (?:\s+(?:tout|tous|chaque|n['’]importe\s+quel|all|every|any|each)\b)?)"""
_ASIDE = re.compile(
    rf"""\(? {_QUANTIFIER} {_KIND}* \s*(?:l['’]entier\s+)?\$?n\b (?:{_KIND}|{_RANGE})* \$?
        (?:\s*\)(?=[\s.]*$))? \s*[:,.]? (?:\s*\b(?:on\s+a|we\s+have)\b\s*:?)?
    | (?:^|[,;]|\b(?:avec|with|où|where)\b) \s*n\b (?:{_KIND}|{_RANGE})+ \s*(?=[,;:.]|$):?
    | \(\s*n\b (?:{_KIND}|{_RANGE})+ \s*\)
    | \b(?:avec|où|with|where)\s+n\s+[a-z]{{2}}[^=]*$                     # où n est le nombre…
    | ^n\s*(?:[→↦]|->) | ^(?:on\s+a|we\s+have)\b | \b(?:coups|moves)\b(?![(_])""",
    re.VERBOSE,
)
# Two letters or more, unless they are a name and its index, as in `un`, or come before an index.
_WORD = re.compile(r"(?<![^\W\d_])(?![a-z]n\b)[^\W\d_]{2,}+(?![(_])")
# In France a dot also multiplies. `2.2^n` is no power of 2.2, but `0.5^n` is one of 0.5.
_DOT_AS_TIMES = re.compile(r"\.(?=\D)|(?<!\d)\.(?=\d)|(?<=[1-9])\.(?=\d+ *\^)")
_SEPARATOR = re.compile(r"[;\n]|\b(?:et|and|avec|with|where)\b")
_X_AS_TIMES = re.compile(r"(?<=[\dn)]) *x(?= *[\w(])")


def plain_clauses(text: str) -> list[str]:
    """`u₁ = 1 et, pour n ≥ 1, uₙ₊₁ = 2×uₙ + 1` gives `u_(1) = 1` and `u_(n+1) = 2*u_(n) + 1`."""
    clauses = _SEPARATOR.split(_plain_signs(_ASIDE.sub(";", _plain_letters(text))))
    clauses = [clause.strip() for clause in clauses if clause.strip()]
    for clause in clauses:
        _refuse_words(clause)
    return clauses


def plain_formula(text: str) -> str:
    """One side of an equality, with no words around it."""
    plain = _plain_signs(_plain_letters(text)).strip()
    _refuse_words(plain)
    return plain


def _plain_letters(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Unusable("too_long", limit=MAX_LENGTH)
    if re.search(r"\.\.\.|…|⋯|[∑Σ]|\\sum|\\[lc]?dots", text):
        raise Unusable("sum")
    text = _SUPERSCRIPTS.sub(r"^(\g<0>)", text)
    text = _SUBSCRIPTS.sub(r"_(\g<0>)", text)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", text).lower().strip()


def _plain_signs(text: str) -> str:
    for plain, others in _SYNONYMS.items():
        text = re.sub(others, plain, text)
    text = _DOT_AS_TIMES.sub("*", text)
    if not re.search(r"(?:^|[;,]) *x", text):  # or else x names the sequence
        text = _X_AS_TIMES.sub("*", text)
    return _tell_commas_apart(text)


def _refuse_words(clause: str) -> None:
    if words := [word for word in _WORD.findall(clause) if word not in ("pow", "frac")]:
        raise Unusable("words", words=" ".join(words))


def _tell_commas_apart(text: str) -> str:
    """A comma parts the arguments of `pow`, marks decimals, or ends a clause."""
    text = re.sub(r"(pow *\([^,)]*),", r"\1)(", text)
    return re.sub(r"(?<=\d),(?=\d)", ".", text).replace(",", ";")
