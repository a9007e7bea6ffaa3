"""Every proof of every activity, through the real checker."""

import json
import re
from itertools import pairwise, permutations
from random import Random

import pytest

from recre.activities.proof_check import sheet_of
from recre.checker.judge import judge
from recre.checker.results import Job
from recre.exercises.catalogue import load_catalogue
from recre.reasoning.proof import first_fault
from recre.text import LANGUAGES

# The threads of each argument, written from the steps' texts and not from `proof.toml`.
# These letters are also in students' saved files: they must never change.
THREADS = {
    "hanoi-proof/existence": ["HJA", "HEKBGA", "CK"],
    "hanoi-proof/minoration": ["FGJAH", "FBDAH", "GD", "BJ"],
    "hanoi-proof/formule": ["ICAE", "FC", "KHA", "KBE"],
    "lights-out-proof/systeme": ["FIGD", "CIAD", "JI"],
    "lights-out-proof/chasse": ["GEIAD", "CHD"],
    "lights-out-proof/invariant": ["FHBE", "DH", "FJE", "FAE"],
}
# Each inductive step or implication, from its first step to its last, and what must not cut it.
BLOCKS = {
    "hanoi-proof/existence": ("E", "G", "J"),
    "hanoi-proof/formule": ("H", "A", "B"),
    "lights-out-proof/chasse": ("G", "A", "CH"),
}
PROOFS = {q.id: q for activity in load_catalogue() for q in activity.questions if q.steps("fr")}
EXISTENCE = PROOFS["hanoi-proof/existence"]

each_proof = pytest.mark.parametrize("question", PROOFS.values(), ids=PROOFS)


def submit(question, value, language="en"):
    source = f"{question.defines[0]} = {value}\n"
    [result] = judge(Job(str(question.folder.parents[1]), source, [question.id], language))
    return result


def proof_of(question):
    return sheet_of(question).proof


def orders_of(question):
    """Every order of the true steps, and whether it keeps each thread in order, and whole."""
    threads = THREADS[question.id]
    pairs = [pair for thread in threads for pair in pairwise(thread)]
    first, last, outsiders = BLOCKS.get(question.id, ("", "", ""))
    for order in permutations(sorted(set("".join(threads)))):
        follows = all(order.index(one) < order.index(next_) for one, next_ in pairs)
        inside = order[order.index(first) : order.index(last)] if outsiders else ()
        yield list(order), follows and set(outsiders).isdisjoint(inside)


def a_valid_order(question):
    return next(order for order, is_valid in orders_of(question) if is_valid)


@each_proof
def test_exactly_the_orders_that_follow_the_argument_pass(question):
    proof, valid, invalid = proof_of(question), [], []
    for order, is_valid in orders_of(question):
        assert (first_fault(proof, order) is None) == is_valid, order
        (valid if is_valid else invalid).append(order)
    assert len(valid) > 1
    for order in Random(0).choices(valid, k=10):
        assert submit(question, order).status == "passed"
    for order in Random(0).sample(invalid, 10):
        result = submit(question, order)
        assert result.status == "failed" and result.score < 1


@each_proof
def test_each_false_step_is_refused_with_its_own_message_wherever_it_is(question):
    order, false_steps = a_valid_order(question), proof_of(question).false_steps
    assert set(false_steps.values()) <= set(question.mistakes())
    explanations = set()
    for label, mistake in false_steps.items():
        for place in range(len(order) + 1):
            result = submit(question, [*order[:place], label, *order[place:]])
            # The base case is there, so its absence is not what is wrong.
            named = None if mistake == "no_base_case" else mistake
            assert (result.status, result.mistake) == ("failed", named)
            assert result.score == pytest.approx(1 - 1 / len(order))
            assert result.message.startswith(f"Step {label} (in position {place + 1})")
        for language in LANGUAGES:
            explanations.add(submit(question, [label], language).message.partition(". ")[2])
    assert len(explanations) == len(false_steps) * len(LANGUAGES)


@each_proof
def test_no_step_can_be_left_out(question):
    order = a_valid_order(question)
    for label in order:
        result = submit(question, [other for other in order if other != label])
        assert result.status == "failed"
        assert ("1 step is missing" if label == order[-1] else "leaves out") in result.message


@each_proof
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_steps_on_show_are_those_of_the_graph_and_come_shuffled(question, language):
    proof, shown = proof_of(question), list(question.steps(language))
    assert shown == sorted([*proof.needs, *proof.false_steps])
    assert submit(question, [label for label in shown if label in proof.needs]).score <= 0.5
    assert submit(question, shown).score < 0.2
    assert all(f"# {label}. " in question.starter(language) for label in shown)
    assert "\\" not in question.starter(language), "a step must also read well as plain text"


@each_proof
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_correction_names_a_valid_order_then_the_false_steps(question, language):
    key = question.explanation(language).splitlines()[-1]
    order, discarded = (re.findall(r"\b[A-Z]\b", half) for half in key.split(". "))
    assert submit(question, order).status == "passed"
    assert discarded == sorted(proof_of(question).false_steps)


def test_the_first_unjustified_step_is_named_with_what_it_lacks_and_its_line():
    result = submit(EXISTENCE, json.dumps(list("HJEKCBGA"), indent=4))
    assert result.message == (
        "Step K (in position 4) is not justified yet: it relies on a remark on the discs left"
        " under the tower, which only comes further down."
    )
    assert (result.line, result.score) == (5, 0.75)


def test_leaving_out_the_base_case_is_the_known_mistake():
    assert submit(EXISTENCE, list("HCEKBGA")).mistake == "no_base_case"


@pytest.mark.parametrize(
    "value",
    [
        '"HCJEKBGA"',
        '"h, c, j, e, k, b, g, a"',
        "[H, C, J, E, K, B, G, A]",
        "'H', 'C', 'J', 'E', 'K', 'B', 'G', 'A'",
        '["H C J", "E-K-B-G", "A."]',
        "[“H”, “C”, “J”, “E”, “K”, “B”, “G”, “A”]",
    ],
)
def test_the_letters_may_be_typed_in_any_plain_way(value):
    assert submit(EXISTENCE, value).status == "passed"


@pytest.mark.parametrize(
    ("value", "status", "cause"),
    [
        ('""', "missing", "no steps yet"),
        ("[1, 2]", "error", "list of the letters"),
        ('{"H", "C"}', "error", "list of the letters"),
        ('"H" + exit()', "error", "preuve_existence"),
        (repr("H" * 101), "error", "at most 100 steps"),
        ('["H", "Z"]', "failed", "no step `Z`"),
        ('["H", "H"]', "failed", "already appears"),
    ],
)
def test_any_other_answer_gets_its_cause(value, status, cause):
    result = submit(EXISTENCE, value)
    assert result.status == status and cause in result.message
