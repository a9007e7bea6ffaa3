"""Compiles the Coq development in a scratch folder, then questions it."""

import os
import re
import shutil
import subprocess
from itertools import permutations, product
from pathlib import Path

import pytest

from recre.activities.proof_check import sheet_of
from recre.exercises.catalogue import find_activity, load_catalogue
from recre.puzzles.hanoi import BrokenRule, Rules, solve

SOURCES = Path(__file__).parents[2] / "coq"
FILES = re.findall(r"\w+\.v", (SOURCES / "_CoqProject").read_text("utf-8"))

pytestmark = pytest.mark.skipif(
    not shutil.which("coqc") and not os.environ.get("CI"), reason="Coq is not installed"
)


@pytest.fixture(scope="module")
def ask_coq(tmp_path_factory):
    folder = shutil.copytree(SOURCES, tmp_path_factory.mktemp("coq"), dirs_exist_ok=True)

    def compile_file(name):
        command = ["coqc", "-Q", ".", "Hanoi", name]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    def ask(commands):
        script = ["From Hanoi Require Import ClosedForm.", "Set Printing Depth 9999.", *commands]
        (folder / "Question.v").write_text("\n".join(script), "utf-8")
        return compile_file("Question.v")

    for name in FILES:
        compile_file(name)
    return ask


def test_nothing_rests_on_an_axiom_or_is_admitted(ask_coq):
    assert sorted(FILES) == sorted(path.name for path in SOURCES.glob("*.v"))
    text = "".join((SOURCES / name).read_text("utf-8") for name in FILES)
    results = re.findall(r"(?m)^(?:Lemma|Theorem) (\w+)", text)
    assert "hanoi" in results
    answer = ask_coq(f"Print Assumptions {name}." for name in results)
    assert answer.splitlines() == ["Closed under the global context"] * len(results)


def test_the_main_theorem_says_what_the_manual_says(ask_coq):
    statement = """forall n,
        leads (repeat a n) (strategy n a c) (repeat c n) /\\
        length (strategy n a c) = 2 ^ n - 1 /\\
        forall moves, leads (repeat a n) moves (repeat c n) -> 2 ^ n - 1 <= length moves"""
    assert ask_coq([f"Check (hanoi : {statement})."]).startswith("hanoi")


def test_coq_computes_the_python_solvers_moves(ask_coq):
    problems = list(product(range(1, 8), permutations("abc", 2)))
    answer = ask_coq(f"Compute strategy {n} {i} {j}." for n, (i, j) in problems)
    computed = [re.findall(r"\(\s*(\w),\s+(\w)\)", moves) for moves in answer.split("=")[1:]]
    assert computed == [list(solve(i * n, j * n)) for n, (i, j) in problems]


def test_every_move_that_python_allows_is_legal_in_coq(ask_coq):
    """Or else the lower bound would be about a stricter game than ours."""
    goals = []
    for pegs, (i, j) in product(product("abc", repeat=3), permutations("abc", 2)):
        before = "".join(pegs)
        try:
            after = Rules().apply(before, (i, j))
        except BrokenRule:
            continue
        larger = before.rpartition(i)[0]
        goals.append(
            f"Goal legal [{';'.join(before)}] ({i}, {j}) [{';'.join(after)}]. "
            f"apply (legal_move [{';'.join(larger)}]); simpl; intuition discriminate. Qed."
        )
    assert len(goals) == 3 * 3**3 - 3
    ask_coq(goals)


@pytest.mark.parametrize(
    ("question", "file"),
    [("existence", "Solvable.v"), ("minoration", "LowerBound.v"), ("formule", "ClosedForm.v")],
)
def test_each_displayed_step_has_its_place(question, file):
    sheet = sheet_of(find_activity(load_catalogue(), "hanoi-proof").question(question))
    cited = re.findall(r"(?<!\")[Ss]tep ([A-Z])\b", (SOURCES / file).read_text("utf-8"))
    assert set(cited) == set(sheet.proof.needs)
