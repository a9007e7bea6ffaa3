"""Rewrites a worksheet's dates so that Moodle can read them back.

Moodle writes a date in the site's language, but reads it with PHP's `strtotime`, which knows only
English. It skips a row whose grade has changed since that date, or whose date it cannot read. So
we spell the same minute in another way, and an edit made after the download stays protected.
"""

import re
from datetime import datetime

from recre.classroom.intake.names import sort_key
from recre.text import Language

_NEVER = ("", "-")
_MONTHS = (
    *("janvier", "fevrier", "mars", "avril", "mai", "juin"),
    *("juillet", "aout", "septembre", "octobre", "novembre", "decembre"),
)
_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)", r"(?P<month>\d\d?)", r"(?P<year>\d{4})"
_TIME = r",? (?:a )?(?P<hour>\d\d?) ?[:h] ?(?P<minute>\d\d)(?::\d\d)?"
_FORMS = (
    re.compile(rf"(?:[a-z]+\.?,? )?{_DAY}(?:er)? (?P<month>[a-z]{{3,}})\.? {_YEAR}{_TIME}"),
    # As a spreadsheet leaves them. PHP would take the day for the month.
    re.compile(rf"{_DAY}[/.-]{_MONTH}[/.-]{_YEAR}{_TIME}"),
    re.compile(rf"{_YEAR}-{_MONTH}-{_DAY}{_TIME}"),
)


def readable_date(cell: str, language: Language) -> str | None:
    """None if we cannot read it either."""
    text = " ".join(sort_key(cell).split())
    if language == "en" or text in _NEVER:
        return cell
    if not (match := next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)):
        return None
    year, day, hour, minute = (int(match[part]) for part in ("year", "day", "hour", "minute"))
    try:
        return f"{datetime(year, _month(match['month']), day, hour, minute):%Y-%m-%d %H:%M}"
    except ValueError:
        return None


def _month(text: str) -> int:
    """Its number, its name or the start of its name. 0 for anything else."""
    if text.isdigit():
        return int(text)
    named = [number for number, name in enumerate(_MONTHS, 1) if name.startswith(text)]
    return named[0] if len(named) == 1 else 0
