"""Tells the names of people from those of groups and of pieces of work. These are guesses."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from recre.classroom.intake import names
from recre.exercises.activity import Activity

USUAL_FILE_NAMES = ("main", "pile", "test", "tests", "tp", "brouillon")
ALL_WORK_PREFIX = "recre"

# The word, then the title's own with hyphens, as in `seance-tp-1_Élève_Un.py`.
_LESSON_PREFIX = r"(?:seance|lesson)(?:-[^_ ]+)?"
_WORK_WORD = re.compile(
    r"(?:v|q|ex|exo|exercice|exercise|question|partie|part|version|tp|td|dm|essai|test)s?\d*"
    r"|finale?|copie|copy|bis|old|new|ancien|nouveau|corrigee?|correction|solution|rendu|devoir"
    r"|travail|work|homework|answers?|reponses?|projet|programme|script|code|fichier|document"
    r"|download|telechargement|untitled|titre|draft|brouillon|main|outils|python|notebook"
)
_GROUP_WORD = re.compile(
    r"(?:groupe?|grp?|td|tp|classe?|nsi|seconde|premiere|terminale|term|tle)s?\d*[a-z]?"
    r"|(?:g|tg|l|1g|1re|1ere|2de|2nde)\d+|1re|1ere|2de|2nde"
)


class Download(NamedTuple):
    student: str | None
    """None for a guest's."""


class Vocabulary:
    """What the catalogue adds to the words that name work."""

    def __init__(self, catalogue: Sequence[Activity]) -> None:
        activities = {name for each in catalogue for name in (each.id, each.folder.name)}
        self.questions = {question.name for each in catalogue for question in each.questions}
        self.file_names = {*USUAL_FILE_NAMES, *self.questions, *activities}
        # The longest first, or `hanoi-proof` would be the work of a student named Proof.
        prefixes = sorted({*activities, ALL_WORK_PREFIX}, key=len, reverse=True)
        either = "|".join(re.escape(prefix).replace(r"\-", "[-_]") for prefix in prefixes)
        self._download = re.compile(rf"(?:{either}|{_LESSON_PREFIX})(?:[_ ](.+))?")
        self._work_names = {words(name) for name in self.file_names}
        # A bank's ids are too many, and some hold first names.
        self._puzzles = {words(each.id)[0] for each in catalogue if each.is_built_in}

    def download(self, label: str) -> Download | None:
        """If that is how the site names a file, as with `hanoi_Élève_Un (1)`."""
        label = names.without_copy_number(label)
        # `Hanoi_Un` has been retyped, but `Cesar_Un` is a student, even if `cesar` is an exercise.
        start, *rest = re.split(r"([_ ])", label, maxsplit=1)
        start = start.lower() if start.lower() in self._puzzles else start
        if not (match := self._download.fullmatch("".join([start, *rest]))):
            return None
        is_named = match[1] and words(match[1]) and not self.names_work(match[1])
        return Download(spaced(match[1]) if is_named else None)

    def names_work(self, label: str) -> bool:
        found = words(names.without_copy_number(label))
        has_work_word = any(word in self._puzzles or _WORK_WORD.fullmatch(word) for word in found)
        return has_work_word or found in self._work_names

    def names_a_person(self, label: str) -> bool:
        is_capitalised = label[:1].isalpha() and not label[0].islower() and len(label) > 1
        return is_capitalised and not self.names_work(label) and not names_a_group(label)


def names_a_group(label: str) -> bool:
    return any(map(_GROUP_WORD.fullmatch, words(label)))


def words(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", names.sort_key(name)))


def agree(name: str, other: str) -> bool:
    """One may leave out some of the other's words, or give them in another order."""
    first, second = set(words(name)), set(words(other))
    return first <= second or second <= first


def is_fuller(name: str, other: str) -> bool:
    return _plain_words(name) > _plain_words(other)


def share_a_word(name: str, other: str) -> bool:
    return bool(_plain_words(name) & _plain_words(other))


def _plain_words(name: str) -> set[str]:
    """A number may only be that of a copy."""
    return {word for word in words(name) if not word.isdigit()}


def spaced(label: str) -> str:
    return " ".join(label.replace("_", " ").split()) or label
