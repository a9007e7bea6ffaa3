"""The teacher's marks and comments, as each output shows them: apart from the machine's."""

from collections.abc import Iterator
from typing import Any

from recre.classroom.marks.marked import Ruling
from recre.classroom.output.markup import Html, joined, tag
from recre.classroom.output.subjects import Subject
from recre.classroom.output.wording import Wording


def on_page(subject: Subject, words: Wording) -> Html | None:
    ruling = subject.ruling
    if ruling.share is None and not ruling.mark.comment:
        return None
    criteria = (
        tag("li", tag("span", line["text"]), tag("span", words.over(float(got), line["points"])))
        for line, got in ruling.rubric
    )
    earned = float(sum(got for _, got in ruling.rubric))
    total = words.over(earned, sum(line["points"] for line, _ in ruling.rubric))
    last = tag("li", tag("strong", words("teacher.rubric")), tag("strong", total))
    return tag(
        "div",
        tag("p", _heading(subject, words), class_="muted"),
        tag("ul", criteria, last, class_="rubric") if ruling.rubric else None,
        tag("p", ruling.mark.comment, class_="typed") if ruling.mark.comment else None,
        tag("p", words("teacher.outdated"), class_="muted") if ruling.is_outdated else None,
        class_="teacher",
    )


def in_moodle(subject: Subject, words: Wording) -> Iterator[Html]:
    ruling = subject.ruling
    if ruling.share is not None:
        yield joined(_heading(subject, words))
    for line, got in ruling.rubric:
        yield joined(f"· {line['text']} ({words.over(float(got), line['points'])})")
    if ruling.mark.comment:
        comment = joined(words("teacher.comment_is", text=ruling.mark.comment))
        yield Html(comment.replace("\n", "<br>"))


def in_spreadsheet(subject: Subject, words: Wording) -> str:
    ruling = subject.ruling
    parts = [
        _heading(subject, words) if ruling.share is not None else "",
        ruling.mark.comment,
        words("teacher.outdated") if ruling.is_outdated else "",
    ]
    return f"[{subject.title}] {' '.join(filter(None, parts))}" if any(parts) else ""


def in_json(ruling: Ruling, **figures: object) -> dict[str, Any] | None:
    if ruling.mark.is_blank:
        return None
    return {**figures, "comment": ruling.mark.comment, "outdated": ruling.is_outdated}


def _heading(subject: Subject, words: Wording) -> str:
    if (points := words.teachers_points(subject.ruling, subject.id)) is None:
        return words("teacher.comment")
    given = words("teacher.mark", mark=words.over(points, subject.worth))
    if subject.machine is None:
        return given
    key = "teacher.machine" if subject.result else "teacher.computed"
    return f"{given} {words(key, mark=words.over(subject.machine, subject.worth))}"
