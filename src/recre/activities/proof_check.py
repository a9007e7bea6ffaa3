"""What a teacher's `checks.py` imports to judge a proof: see `docs/proofs.md`."""

from recre.checker.proofs.check import check_proof
from recre.exercises.proofs import sheet_of

__all__ = ["check_proof", "sheet_of"]
