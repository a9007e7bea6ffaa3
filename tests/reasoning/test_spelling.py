import pytest

from recre.reasoning.conjecture import read_closed_form, read_recurrence, refute
from recre.reasoning.formula import Unusable
from recre.reasoning.parser import parse_formula

FEWEST = parse_formula("2^n - 1")
BEFORE = [
    "Pour tout entier n ≥ 1, ",
    "pour tout n de N*, ",
    "∀n∈ℕ*, ",
    "Quel que soit l'entier n>0 : ",
    "Pour tout entier naturel non nul n, on a ",
    "pour n supérieur ou égal à 1, ",
    "soit n dans N*. ",
    r"\forall n \in \mathbb{N}^*, ",
    "For every positive integer n, ",
    "n ≥ 1 : ",
]
AFTER = [
    ", n∈N",
    " pour tout entier naturel n",
    " (n ≥ 1)",
    " (pour tout n ≥ 1)",
    " avec n entier",
    r" pour tout n ∈ N\{0}",
    " ∀n>=1.",
    " for all n in N",
    " où n est le nombre de disques",
    " pour tout n appartenant à N*",
    " coups",
]


@pytest.mark.parametrize("form", [*(f"{b}@" for b in BEFORE), *(f"@{a}" for a in AFTER)])
def test_saying_which_n_changes_nothing(form):
    assert refute(read_closed_form(form.replace("@", "m(n) = 2^n-1")), FEWEST) is None
    assert refute(read_closed_form(form.replace("@", "2^n")), FEWEST).n == 1
    assert refute(read_recurrence(form.replace("@", "m(n+1) = 2m(n)+1")), FEWEST) is None


@pytest.mark.parametrize(
    "text", ["je pense que m(n) = 2^n - 1", "2^n - 1 si n est pair", "deux moins un"]
)
def test_other_words_are_said_to_be_unread(text):
    with pytest.raises(Unusable) as refusal:
        read_closed_form(text)
    assert refusal.value.reason == "words"
