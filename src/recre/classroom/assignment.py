"""A class ready to be graded: who is in it, what they handed in, and which activity it answers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from recre.classroom.intake.entries import Entry
from recre.classroom.intake.layouts import Submission, sort_entries
from recre.classroom.intake.names import original_stem, sort_key
from recre.classroom.intake.programs import Work, most_answered, read_work
from recre.classroom.worksheet import Worksheet
from recre.exercises.activity import Activity
from recre.exercises.catalogue import find_activity
from recre.text import Catalog, Language, Message, Refusal

messages = Catalog.beside(__file__)

_USUAL_FILE_NAMES = ("main", "pile", "test", "tests", "tp", "brouillon")
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class Assignment:
    activity: Activity
    catalogue: Sequence[Activity]
    language: Language
    submissions: Sequence[Submission]
    """In alphabetical order, with an empty one for each student who handed in nothing."""
    worksheet: Worksheet | None
    notices: Sequence[Message]
    """What the teacher should know about the class as a whole."""

    def work(self, submission: Submission) -> Work:
        return read_work(submission, self.activity, self.catalogue, self.language)


def gather(
    entries: Sequence[Entry],
    catalogue: Sequence[Activity],
    language: Language,
    activity: str | None = None,
    worksheet: Worksheet | None = None,
) -> Assignment:
    submissions, notices = sort_entries(entries, _file_names(catalogue))
    refused = [file.entry.refusal for submission in submissions for file in submission.files]
    notices += filter(None, refused)
    if not submissions:
        raise Refusal(_because(messages("class.empty"), notices))
    chosen = (
        find_activity(catalogue, activity) if activity else most_answered(submissions, catalogue)
    )
    if chosen is None:
        known = ", ".join(activity.id for activity in catalogue)
        raise Refusal(_because(messages("class.no_activity", known=known), notices))
    if groups := [s.name for s in submissions if _may_be_a_group(s, chosen, catalogue, language)]:
        notices.append(messages("class.groups", names=", ".join(sorted(groups, key=sort_key))))
    if worksheet:
        notices += _disagreements(submissions, worksheet)
        submissions = _enrolled(submissions, worksheet)
    submissions.sort(key=lambda s: (sort_key(s.name), s.name, len(s.id or ""), s.id or ""))
    return Assignment(chosen, catalogue, language, submissions, worksheet, notices)


def _file_names(catalogue: Sequence[Activity]) -> set[str]:
    questions = (question.name for activity in catalogue for question in activity.questions)
    activities = (name for activity in catalogue for name in (activity.id, activity.folder.name))
    return {*_USUAL_FILE_NAMES, *questions, *activities}


def _may_be_a_group(
    submission: Submission, activity: Activity, catalogue: Sequence[Activity], language: Language
) -> bool:
    """Several of its answers have names that could be people's. Only the teacher can tell."""
    # The names alone clear nearly everyone, which spares reading their files.
    if submission.id or not _names_several_people((f.name for f in submission.files), catalogue):
        return False
    work = read_work(submission, activity, catalogue, language)
    return _names_several_people((p.name for p in work.answers if p not in work.modules), catalogue)


def _names_several_people(paths: Iterable[str], catalogue: Sequence[Activity]) -> bool:
    stems = {original_stem(path.partition("/")[0]) for path in paths}
    usual = {word for name in _file_names(catalogue) for word in _WORD.findall(name)}
    return sum(usual.isdisjoint(_WORD.findall(stem)) for stem in stems) > 1


def _because(refusal: Message, notices: Sequence[Message]) -> Message:
    return messages("two", first=refusal, second=notices[0]) if notices else refusal


def _disagreements(submissions: Sequence[Submission], worksheet: Worksheet) -> list[Message]:
    if not any(submission.id in worksheet.participants for submission in submissions):
        has_ids = any(submission.id for submission in submissions)
        raise Refusal(messages("worksheet.other_class" if has_ids else "worksheet.no_ids"))
    rows = [(s.name, worksheet.participants.get(s.id or "")) for s in submissions]
    left_out = {
        "absent": [name for name, row in rows if row is None],
        "locked": [name for name, row in rows if row and row.is_locked],
    }
    notices = [
        messages(f"worksheet.{reason}", names=", ".join(sorted(names, key=sort_key)))
        for reason, names in left_out.items()
        if names
    ]
    if "feedback" not in worksheet.columns:
        notices.append(messages("worksheet.no_feedback"))
    return notices


def _enrolled(submissions: Sequence[Submission], worksheet: Worksheet) -> list[Submission]:
    """The worksheet knows who handed in nothing, and spells names better than a file name can."""
    by_id = {submission.id: submission for submission in submissions}
    enrolled = [s for s in submissions if s.id not in worksheet.participants]
    for identifier, participant in worksheet.participants.items():
        handed_in = by_id.get(identifier) or Submission("Participant")
        enrolled.append(Submission(participant.name or handed_in.name, identifier, handed_in.files))
    return enrolled
