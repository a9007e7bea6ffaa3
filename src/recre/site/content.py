"""What the page shows in one language, in the form of `web/src/content/types.ts`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from recre.exercises.activity import Activity, Question
from recre.site.markdown import render
from recre.site.pictures import embed
from recre.text import Language
from recre.text.typography import typeset

GUIDES = Path(__file__).with_name("guides")

Record = dict[str, Any]


def content(activities: Sequence[Activity], language: Language, show_solutions: bool) -> Record:
    guides = sorted(GUIDES.glob(f"*.{language}.md"))
    return {
        "activities": [_activity(activity, language, show_solutions) for activity in activities],
        "guides": {path.name.partition(".")[0]: _guide(path, language) for path in guides},
        "showSolutions": show_solutions,
    }


def _guide(path: Path, language: Language) -> Record:
    heading, _, body = path.read_text(encoding="utf-8").partition("\n")
    return {"title": typeset(heading.lstrip("# "), language), "body": render(body, language)}


def _activity(activity: Activity, language: Language, show_solutions: bool) -> Record:
    pictures = partial(embed, folder=activity.folder, root=activity.folder)
    return {
        "id": activity.id,
        "title": typeset(activity.title[language], language),
        "summary": typeset(activity.summary[language], language),
        "level": activity.level[language],
        "view": activity.view,
        "introduction": render(activity.introduction(language), language, pictures),
        "preamble": activity.preamble(language),
        "questions": [
            _question(question, activity, language, show_solutions)
            for question in activity.questions
        ],
    }


def _question(
    question: Question, activity: Activity, language: Language, show_solutions: bool
) -> Record:
    def html(text: str) -> str:
        return render(text, language, partial(embed, folder=question.folder, root=activity.folder))

    return {
        "id": question.id,
        "name": question.name,
        "title": typeset(question.title[language], language),
        "statement": html(question.statement(language)),
        "hints": [html(hint) for hint in question.hints(language)],
        "steps": {label: html(text) for label, text in question.steps(language).items()},
        "starter": question.starter(language),
        "solution": question.solution(language) if show_solutions else None,
        "explanation": html(question.explanation(language)) if show_solutions else None,
        "tries": question.tries,
        "settings": dict(question.settings),
    }
