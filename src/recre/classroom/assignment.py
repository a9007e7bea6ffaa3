"""A class ready to be graded: who is in it, what they handed in, and which lesson it answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from recre.classroom.choosing import likeliest_lesson, what_was_guessed
from recre.classroom.enrolment import enrol
from recre.classroom.intake.entries import Entry
from recre.classroom.intake.items import distinct
from recre.classroom.intake.layouts import sort_entries
from recre.classroom.intake.names import listed, sort_key
from recre.classroom.intake.programs import Work, ballot_of, read_work
from recre.classroom.intake.submission import Submission
from recre.classroom.untested import untested_notices
from recre.classroom.worksheet import Worksheet
from recre.exercises.activity import Activity
from recre.exercises.lesson import Lesson, lesson_of
from recre.exercises.workfile import student_of
from recre.text import Catalog, Language, Message, Refusal

messages = Catalog.beside(__file__)


@dataclass(frozen=True)
class Assignment:
    lesson: Lesson
    catalogue: Sequence[Activity]
    language: Language
    submissions: Sequence[Submission]
    """In alphabetical order, with an empty one for each student who handed in nothing."""
    worksheet: Worksheet | None
    notices: Sequence[Message]
    """What the teacher should know about the class as a whole."""
    works: Mapping[Submission, Work] = field(default_factory=dict)
    """Those that are held in memory. Any other is read from its files, each time it is needed."""
    marks: Mapping[str, object] = field(default_factory=dict)
    """The teacher's own, by student: the documents of `marks.model`."""

    @property
    def activity(self) -> Activity:
        """The lesson's first, and often its only one."""
        return self.lesson.activities[0]

    def work(self, submission: Submission) -> Work:
        held = self.works.get(submission)
        return held or read_work(submission, self.lesson, self.catalogue, self.language)

    def in_memory(self) -> "Assignment":
        """The same class, which no longer needs its files."""
        works = {replace(s, files=[], provided=()): self.work(s) for s in self.submissions}
        return replace(self, submissions=list(works), works=works)


def gather(
    entries: Sequence[Entry],
    catalogue: Sequence[Activity],
    language: Language,
    activity: Lesson | str | None = None,
    worksheet: Worksheet | None = None,
) -> Assignment:
    """`activity` is what to grade: a lesson, or ids as in `a,b`."""
    submissions, notices = sort_entries(entries, catalogue)
    refused = [file.entry.refusal for submission in submissions for file in submission.files]
    notices += filter(None, refused)
    if not submissions:
        raise Refusal(_because(messages("class.empty"), notices))
    if activity:
        chosen = lesson_of(catalogue, activity) if isinstance(activity, str) else activity
    else:
        ballots = [ballot_of(submission, catalogue) for submission in submissions]
        if not any(ballots):
            known = ", ".join(each.id for each in catalogue)
            raise Refusal(_because(messages("class.no_activity", known=known), notices))
        chosen = likeliest_lesson(ballots, catalogue)
        notices += what_was_guessed(ballots, chosen)
    notices += untested_notices(chosen)
    if worksheet:
        submissions, disagreements = enrol(submissions, worksheet)
        notices += disagreements
    submissions.sort(key=lambda s: (sort_key(s.name), s.name, len(s.id or ""), s.id or ""))
    assignment = Assignment(chosen, catalogue, language, submissions, worksheet, notices)
    return replace(assignment, notices=[*notices, *_merges(assignment)])


def _merges(assignment: Assignment) -> Iterator[Message]:
    """Only the teacher knows that two answers have one author, though Moodle makes it likely."""
    questions = {question.name for question in assignment.lesson.questions}
    for submission in assignment.submissions:
        if submission.team or len(submission.files) < 2:
            continue
        work = assignment.work(submission)
        answers = [program for program in work.answers if program not in work.modules]
        modules = {program.module for program in answers}
        is_one_for_each_question = modules <= questions and len(modules) == len(answers)
        authors = distinct(filter(None, (student_of(program.text) for program in answers)))
        are_rivals = any(len(set(own) & set(answers)) > 1 for own in work.by_activity.values())
        is_unsure = are_rivals and not submission.id and not is_one_for_each_question
        if is_unsure or len(authors) > 1:
            files = listed(f"`{program.name}`" for program in answers)
            yield messages("class.merged", name=submission.name, files=files)


def _because(refusal: Message, notices: Sequence[Message]) -> Message:
    return messages("two", first=refusal, second=notices[0]) if notices else refusal
