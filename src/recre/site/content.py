"""What the page shows in one language, in the forms of `web/src/content/types.ts`."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

from recre.exercises.activity import Activity, Question
from recre.exercises.formats.pmt.exercise import Exercise, PmtActivity
from recre.site.bundle import archive_of
from recre.site.links import PageLinks, Surroundings
from recre.site.markdown import render
from recre.site.mkdocs import render_mkdocs
from recre.site.proofs import proof_content
from recre.text import Language, Message
from recre.text.typography import typeset

GUIDES = Path(__file__).with_name("guides")
MOST_CARDS = 12
"""On the home page. A larger site leaves a teacher's exercises to its catalogue."""

Record = dict[str, Any]


def front(activities: Sequence[Activity], language: Language, show_solutions: bool) -> Record:
    """What every visit fetches. Its size does not depend on the number of exercises."""
    guides = sorted(GUIDES.glob(f"*.{language}.md"))
    return {
        "activities": [entry(activity, language) for activity in _cards(activities)],
        "total": len(activities),
        "guides": {path.name.partition(".")[0]: _guide(path, language) for path in guides},
        "showSolutions": show_solutions,
    }


def entry(activity: Activity, language: Language) -> Record:
    """Enough to list an activity, to search for it, and to show a student's progress in it."""
    return {
        "id": activity.id,
        "title": typeset(activity.title[language], language),
        "summary": typeset(activity.summary[language], language),
        "level": activity.level[language],
        "view": activity.view,
        "chapter": activity.chapter,
        "tags": activity.tags,
        "difficulty": activity.difficulty,
        "questions": [_question_entry(question, language) for question in activity.questions],
    }


def whole(
    activity: Activity,
    language: Language,
    show_solutions: bool,
    links: PageLinks,
    warn: Callable[[Message], object],
) -> Record:
    def html(text: str, folder: Path) -> str:
        surroundings = Surroundings(activity, folder, links, warn)
        if isinstance(activity, PmtActivity):
            return text and render_mkdocs(text, language, surroundings, show_solutions)
        return render(text, language, surroundings.picture)

    return entry(activity, language) | {
        "introduction": html(activity.introduction(language), activity.folder),
        "archive": None if activity.is_built_in else archive_of(activity.id),
        "preamble": activity.preamble(language),
        "questions": [
            _question(question, language, show_solutions, html) for question in activity.questions
        ],
    }


def _cards(activities: Sequence[Activity]) -> Sequence[Activity]:
    if len(activities) <= MOST_CARDS:
        return activities
    ours = list(takewhile(lambda activity: activity.is_built_in, activities))
    return (ours or activities)[:MOST_CARDS]


def _guide(path: Path, language: Language) -> Record:
    heading, _, body = path.read_text(encoding="utf-8").partition("\n")
    return {"title": typeset(heading.lstrip("# "), language), "body": render(body, language)}


def _question_entry(question: Question, language: Language) -> Record:
    title = typeset(question.title[language], language)
    return {"id": question.id, "name": question.name, "title": title}


def _question(
    question: Question, language: Language, show_solutions: bool, html: Callable[[str, Path], str]
) -> Record:
    def rendered(text: str) -> str:
        return html(text, question.folder)

    statement, printed = question.statement(language), question.printed_statement(language)
    # An editor in a « Correction » box starts with the answer.
    starts_solved = isinstance(question, Exercise) and question.part.is_solution
    is_withheld = starts_solved and not show_solutions
    return _question_entry(question, language) | {
        "statement": "" if is_withheld else rendered(statement),
        "printed": None if printed == statement or is_withheld else rendered(printed),
        "hints": [rendered(hint) for hint in question.hints(language)],
        "steps": {label: rendered(text) for label, text in question.steps(language).items()},
        "starter": "" if is_withheld else question.starter(language),
        "solution": question.solution(language) if show_solutions else None,
        "explanation": rendered(question.explanation(language)) if show_solutions else None,
        "proof": proof_content(question, language),
        "tries": question.tries,
        "settings": dict(question.settings),
    }
