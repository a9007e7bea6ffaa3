"""Gives each row of Moodle's worksheet its submission: a team's by group, any other by id."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from recre.classroom.intake import people
from recre.classroom.intake.moodle import as_in_a_file_name
from recre.classroom.intake.names import listed, tidy
from recre.classroom.intake.submission import Submission
from recre.classroom.worksheet import Participant, Worksheet
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

ANONYMOUS = "Participant"

_DEFAULT_GROUP_NAMES = ("Groupe par défaut", "Default group")
# What a spreadsheet leaves of a letter that its encoding lacks.
_LOST_LETTER = re.compile("[?\ufffd]")


def enrol(
    submissions: Sequence[Submission], worksheet: Worksheet
) -> tuple[list[Submission], list[Message]]:
    """The worksheet knows who handed in nothing, and spells names better than a file name can."""
    participants = worksheet.participants
    rows = {id: Submission(row.name or ANONYMOUS, id) for id, row in participants.items()}
    teams = _teams(participants)
    folders = Counter(_group_key(submission.name) for submission in submissions)
    unplaced, misnamed = [], []
    for submission in submissions:
        group, row = _group_key(submission.name), participants.get(submission.id or "")
        if members := [rows[id] for id in teams.get(group, ())]:
            is_clear = folders[group] == len({participants[id].group for id in teams[group]}) == 1
            for member in members:
                _join_team(member, submission, is_clear)
            if not is_clear:
                unplaced.append(replace(submission, id=None))
        elif row is None or submission.id is None:
            unplaced.append(submission)
        elif _is_named_alike(submission.name, row):
            rows[submission.id].files += submission.files
            rows[submission.id].name = row.name or submission.name
        else:
            misnamed.append(submission)

    refusals = [_refuse(submission, rows) for submission in misnamed]
    if len(unplaced) + len(misnamed) == len(submissions):
        has_ids = any(submission.id for submission in submissions)
        cause = messages("worksheet.other_class" if has_ids else "worksheet.no_ids")
        raise Refusal(messages("two", first=refusals[0], second=cause) if refusals else cause)
    notices = [*refusals, *_notices(unplaced, rows, worksheet)]
    # Without their id, no grade of theirs can reach somebody else's row.
    return [*unplaced, *(replace(s, id=None) for s in misnamed), *rows.values()], notices


def _teams(participants: Mapping[str, Participant]) -> dict[str, list[str]]:
    teams = defaultdict(list)
    for identifier, participant in participants.items():
        if participant.group:
            teams[_group_key(participant.group)].append(identifier)
    return teams


def _group_key(name: str) -> str:
    key = as_in_a_file_name(tidy(name))
    return _DEFAULT_GROUP_NAMES[0] if key in _DEFAULT_GROUP_NAMES else key


def _join_team(member: Submission, team: Submission, is_clear: bool) -> None:
    if is_clear:
        member.files, member.team = [*team.files], team.name
    else:
        member.doubt = messages("problem.twin_groups", name=team.name)


def _is_named_alike(on_folder: str, row: Participant) -> bool:
    """A folder's name may add a group's or a login. Blind marking hides either name."""
    if row.group and not row.name:
        return on_folder == ANONYMOUS
    name = " ".join(word for word in row.name.split() if not _LOST_LETTER.search(word))
    spellings = (name, as_in_a_file_name(name))
    return on_folder == ANONYMOUS or any(people.agree(on_folder, each) for each in spellings)


def _refuse(submission: Submission, rows: Mapping[str, Submission]) -> Message:
    row = rows[submission.id or ""]
    if not row.files:
        row.doubt = messages("problem.doubt", name=submission.name)
    return messages("worksheet.other_name", id=row.id, expected=row.name, name=submission.name)


def _notices(
    unplaced: Sequence[Submission], rows: Mapping[str, Submission], worksheet: Worksheet
) -> Iterator[Message]:
    graded = [(rows[id].name, row) for id, row in worksheet.participants.items() if rows[id].files]
    left_out = {
        "absent": [submission.name for submission in unplaced],
        "locked": [name for name, row in graded if row.is_locked],
        "date": [name for name, row in graded if worksheet.has_unreadable_date(row)],
    }
    for reason, names in left_out.items():
        if names:
            yield messages(f"worksheet.{reason}", names=listed(names))
    if "feedback" not in worksheet.columns:
        yield messages("worksheet.no_feedback")
