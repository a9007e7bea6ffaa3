"""Codes that people copy from a screen or a slip of paper."""

import hmac
import re
import secrets

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""Without 0, O, 1, I and L, which pass for one another. A character is worth 4.95 bits."""


def new_class_code() -> str:
    return _drawn(groups=1, length=6)


def new_personal_code() -> str:
    return _drawn(groups=3, length=3)


def new_teacher_key() -> str:
    return _drawn(groups=5, length=4)


def digest(code: str, salt: bytes) -> bytes:
    """The same however the code was typed.

    The hash is a fast one, since every request needs it. Codes are random, so no dictionary helps,
    and whoever can try them against the class's file already holds the work that they protect.
    """
    return hmac.digest(salt, _bare(code), "sha256")


def are_alike(typed: str, code: str) -> bool:
    return hmac.compare_digest(_bare(typed), _bare(code))


def _bare(code: str) -> bytes:
    return re.sub(r"[\W_]", "", code.upper()).encode()


def _drawn(groups: int, length: int) -> str:
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(length)) for _ in range(groups))
