"""A proof is a graph of steps, as in "Proof Blocks": any order that respects it is right."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import TypeAlias

MOST_STEPS_WITH_BLOCKS = 14

Label = str
"""One capital letter."""


@dataclass(frozen=True)
class Block:
    """An inductive step or an implication. Once begun, it must end before another step comes."""

    name: str
    steps: frozenset[Label]
    admits: frozenset[Label] = frozenset()
    """General facts, which may be recalled inside it."""


@dataclass(frozen=True)
class Proof:
    needs: Mapping[Label, Sequence[Label]]
    """Each step of the proof, and those that must come before it."""
    false_steps: Mapping[Label, str]
    """The steps that belong in no proof, and the name of each one's mistake."""
    blocks: Sequence[Block] = ()

    def interrupted_by(self, step: Label, established: Set[Label]) -> int | None:
        """The rank of a block that is under way, and has no room for this step."""
        for rank, block in enumerate(self.blocks):
            is_under_way = block.steps & established and not block.steps <= established
            if is_under_way and step not in block.steps | block.admits:
                return rank
        return None


@dataclass(frozen=True)
class UnknownStep:
    place: int


@dataclass(frozen=True)
class RepeatedStep:
    place: int


@dataclass(frozen=True)
class FalseStep:
    place: int
    mistake: str


@dataclass(frozen=True)
class UnjustifiedStep:
    place: int
    lacks: Label


@dataclass(frozen=True)
class Interruption:
    place: int
    block: int


@dataclass(frozen=True)
class Unfinished:
    missing: int


Fault: TypeAlias = (
    UnknownStep | RepeatedStep | FalseStep | UnjustifiedStep | Interruption | Unfinished
)


def first_fault(proof: Proof, answer: Sequence[Label]) -> Fault | None:
    """Reads from the top, as a teacher would. Places count from 0."""
    established: set[Label] = set()
    for place, step in enumerate(answer):
        if step in proof.false_steps:
            return FalseStep(place, proof.false_steps[step])
        if step not in proof.needs:
            return UnknownStep(place)
        if step in established:
            return RepeatedStep(place)
        if lacking := [need for need in proof.needs[step] if need not in established]:
            return UnjustifiedStep(place, lacking[0])
        block = proof.interrupted_by(step, established)
        # A block that is never taken up again is unfinished, which a later step will show.
        if block is not None and proof.blocks[block].steps.intersection(answer[place:]):
            return Interruption(place, block)
        established.add(step)
    missing = len(proof.needs) - len(established)
    return Unfinished(missing) if missing else None


def score(proof: Proof, answer: Sequence[Label]) -> float:
    return max(0.0, 1 - distance(proof, answer) / len(proof.needs))


def distance(proof: Proof, answer: Sequence[Label]) -> int:
    """The fewest insertions and deletions that turn the answer into a valid proof.

    Two steps clash when the later one had to come first. Clashing is a partial order, so the most
    steps that can stay form its largest antichain, which a matching gives (Dilworth). Cubic time.
    """
    if proof.blocks:
        kept = _most_kept_around_blocks(proof, answer)
        return (len(answer) - kept) + (len(proof.needs) - kept)
    rests_on = _foundations(proof)
    steps = [step for step in answer if step in proof.needs]
    clashes = [
        [later for later in range(place + 1, len(steps)) if steps[later] in rests_on[step]]
        for place, step in enumerate(steps)
    ]
    kept = len(steps) - _largest_matching(clashes)
    return (len(answer) - kept) + (len(proof.needs) - kept)


def _most_kept_around_blocks(proof: Proof, answer: Sequence[Label]) -> int:
    """The longest subsequence shared with a valid proof, built a step at a time.

    For each set of steps that can open a proof, a row gives the most kept of each prefix of the
    answer. There may be 2ⁿ such sets, hence `MOST_STEPS_WITH_BLOCKS`.
    """
    rows = {frozenset[Label](): [0] * (len(answer) + 1)}
    for _ in proof.needs:
        longer: dict[frozenset[Label], list[int]] = {}
        for done, row in rows.items():
            for step in proof.needs.keys() - done:
                if done >= set(proof.needs[step]) and proof.interrupted_by(step, done) is None:
                    best = longer.setdefault(done | {step}, [0] * len(row))
                    for end, label in enumerate(answer, 1):
                        best[end] = max(
                            best[end], best[end - 1], row[end], row[end - 1] + (label == step)
                        )
        rows = longer
    return max((row[-1] for row in rows.values()), default=0)


def _foundations(proof: Proof) -> dict[Label, set[Label]]:
    """Each step, with itself and all that it needs, directly or not."""
    rests_on: dict[Label, set[Label]] = {}
    for step in TopologicalSorter(proof.needs).static_order():
        rests_on[step] = {step}.union(*(rests_on[need] for need in proof.needs[step]))
    return rests_on


def _largest_matching(candidates: Sequence[Sequence[int]]) -> int:
    """By augmenting paths (Kuhn)."""
    partner: dict[int, int] = {}

    def augment(left: int, seen: set[int]) -> bool:
        for right in candidates[left]:
            if right not in seen:
                seen.add(right)
                if right not in partner or augment(partner[right], seen):
                    partner[right] = left
                    return True
        return False

    return sum(augment(left, set()) for left in range(len(candidates)))
