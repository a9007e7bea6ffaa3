"""Which name a misspelt one stands for."""

from collections.abc import Iterable


def closest(name: str, candidates: Iterable[str]) -> str | None:
    """The name that was most likely meant."""
    import difflib

    by_lower_case = {known.lower(): known for known in candidates if known != name}
    matches = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.75)
    return by_lower_case[matches[0]] if matches else None
