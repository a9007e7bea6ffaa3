"""Submits programs of our own to the real checker, in this process."""

from textwrap import dedent

from recre.checker.judge import judge
from recre.checker.results import Job
from recre.exercises.catalogue import find_activity, load_catalogue

CATALOGUE = load_catalogue()


def activity_of(question_id):
    return find_activity(CATALOGUE, question_id.partition("/")[0])


def question_of(question_id):
    return activity_of(question_id).question(question_id)


def solution(*question_ids):
    return "\n\n".join(question_of(name).solution("fr") for name in question_ids)


def submit(question_id, source, earlier=(), language="en", replay=False):
    folder = str(activity_of(question_id).folder)
    job = Job(folder, dedent(source).lstrip("\n"), [question_id], language, earlier, (), replay)
    [result] = judge(job)
    return result


def submit_file(activity_id, source):
    activity = find_activity(CATALOGUE, activity_id)
    job = Job(str(activity.folder), source, [question.id for question in activity.questions], "en")
    return {result.id.partition("/")[2]: result for result in judge(job)}


def what_it_calls(question):
    """A whole program is submitted after the functions that it needs."""
    earlier = activity_of(question.id).questions[:-1]
    return [] if question.defines else [other.solution("fr") for other in earlier]
