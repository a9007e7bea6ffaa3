from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from recre.reasoning.proof import (
    Block,
    FalseStep,
    Proof,
    RepeatedStep,
    Unfinished,
    UnjustifiedStep,
    UnknownStep,
    distance,
    first_fault,
    score,
)

DIAMOND = Proof({"A": [], "B": ["A"], "C": ["A"], "D": ["B", "C"]}, {"X": "circular"})


@st.composite
def proofs(draw):
    labels = "ABCDE"[: draw(st.integers(1, 5))]
    needs = {
        label: [earlier for earlier in labels[:place] if draw(st.booleans())]
        for place, label in enumerate(labels)
    }
    first, last = sorted(draw(st.integers(0, len(labels))) for _ in "fl")
    block = Block("step", frozenset(labels[first:last]), draw(st.frozensets(st.just("A"))))
    return Proof(needs, {"X": "circular"}, [block] * draw(st.booleans()))


def is_in_one_piece(block, order):
    kept = "".join(
        "+" if s in block.steps else "-" for s in order if s not in block.admits - block.steps
    )
    return "-" not in kept.strip("-")


def fewest_edits(proof, answer):
    """Breadth-first search over single insertions and deletions."""
    valid = {
        "".join(order)
        for order in permutations(proof.needs)
        if all(order.index(need) < order.index(s) for s in order for need in proof.needs[s])
        and all(is_in_one_piece(block, order) for block in proof.blocks)
    }

    def deleting(words):
        return {word[:k] + word[k + 1 :] for word in words for k in range(len(word))}

    # An insertion into the answer is a deletion from a valid proof, so the two searches meet.
    ours, theirs, edits = {answer}, valid, 0
    while not ours & theirs:
        if len(next(iter(ours))) > len(next(iter(theirs))):
            ours = deleting(ours)
        else:
            theirs = deleting(theirs)
        edits += 1
    return edits


@settings(max_examples=400)
@given(proofs(), st.text("ABCDEX", max_size=7))
def test_the_distance_is_the_fewest_edits(proof, answer):
    edits = fewest_edits(proof, answer)
    assert distance(proof, answer) == edits
    assert (first_fault(proof, answer) is None) == (edits == 0)


def test_the_first_fault_from_the_top_is_named():
    assert first_fault(DIAMOND, "ACBD") is None
    assert first_fault(DIAMOND, "ABDX") == UnjustifiedStep(2, lacks="C")
    assert first_fault(DIAMOND, "AXD") == FalseStep(1, "circular")
    assert first_fault(DIAMOND, "ABCDX") == FalseStep(4, "circular")
    assert first_fault(DIAMOND, "ABA") == RepeatedStep(2)
    assert first_fault(DIAMOND, "AZ") == UnknownStep(1)
    assert first_fault(DIAMOND, "AC") == Unfinished(missing=2)


def test_the_score_falls_with_the_distance():
    answers = ["ABCD", "ABC", "ABCDX", "BACD", "A", "", "DXCBA"]
    assert [score(DIAMOND, answer) for answer in answers] == [1, 0.75, 0.75, 0.5, 0.25, 0, 0]
