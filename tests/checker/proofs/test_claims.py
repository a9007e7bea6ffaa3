"""A teacher's induction, from a few lines of `activity.toml`."""

import json

import pytest

from recre.checker import check
from recre.exercises.catalogue import load_catalogue
from recre.puzzles.hanoi import solve

SQUARES = 'title = "Carrés"\n[[questions]]\nname = "carres"\nsum = "k^2"\nclaim = "{}"\n'


@pytest.fixture
def squares(tmp_path):
    def write(claim="S(n) = n(n+1)(2n+1)/6"):
        (tmp_path / "activity.toml").write_text(SQUARES.format(claim), "utf-8")
        return tmp_path

    return write


def test_the_example_is_true_of_the_game(examples):
    [activity] = (one for one in load_catalogue(examples) if one.id == "voisins")
    induction = activity.questions[0].induction
    fewest = [solve(n, rule="adjacent").count for n in range(1, 9)]
    assert [induction.term(n) for n in range(1, 9)] == fewest


def test_a_manifest_is_all_that_it_takes(squares):
    step = "S(n+1) = S(n) + (n+1)^2 = n(n+1)(2n+1)/6 + (n+1)^2 = (n+1)(n+2)(2n+3)/6"
    [result] = check(f"carres = {json.dumps({'calcul': step})}", exercises=squares())
    assert result.status == "passed"
    question = load_catalogue(squares())[-1].questions[0]
    assert r"\sum_{k=1}^{n} k^{2}" in question.statement("fr")


def test_validate_finds_a_claim_that_only_starts_well(squares, recre):
    assert recre("validate", squares()).returncode == 0
    done = recre("validate", squares("S(n) = n^2"))
    assert done.returncode == 1 and "false for n = 1" in done.stdout
