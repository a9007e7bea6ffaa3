"""One student's results beside their code: a page of their own, and a part of the report."""

from collections.abc import Iterator
from itertools import islice

from recre.checker.results import Result
from recre.classroom.grading import Answer, Student, why_unjudged
from recre.classroom.intake.programs import Program
from recre.classroom.output.listing import MOST_LINES, lines_of, listing
from recre.classroom.output.markup import PAGE_END, Html, joined, page_start, prose, tag
from recre.classroom.output.repairs import edit_listing, edits_of
from recre.classroom.output.wording import Wording

_SIGNS = {"passed": "✓", "partial": "½", "failed": "✗", "missing": "–", "unjudged": "?"}


def outcome(result: Result) -> str:
    """One of the few that a glance can tell apart."""
    if why_unjudged(result):
        return "unjudged"
    if result.status in ("passed", "missing"):
        return result.status
    return "partial" if result.score else "failed"


def sign(kind: str, label: str) -> Html:
    return tag(
        "span", _SIGNS[kind], class_=f"sign {kind}", role="img", aria_label=label, title=label
    )


def feedback_page(student: Student, body: Html, words: Wording) -> str:
    title = words.lesson.title(words.language)
    grade = words.grade(student)
    mark = words("ungraded") if grade is None else words.over(grade, words.out_of)
    team = tag("p", student.team, class_="muted") if student.team else None
    heading = tag("div", tag("p", title, class_="muted"), tag("h1", student.name), team)
    header = tag("header", heading, tag("p", mark, class_="grade"))
    return page_start(f"{student.name} · {title}", words.language) + header + body + PAGE_END


def feedback_body(student: Student, words: Wording, with_repairs: bool) -> Html:
    problem = words.problem(student)
    said: set[str] = set()
    results = [
        tag("p", prose(problem), class_="notice") if problem else None,
        [_answer(answer, student, said, words, with_repairs) for answer in words.answers(student)],
        _files(student, words),
    ]
    code = [_program(program, student, words) for program in student.programs]
    return tag("div", tag("div", results), tag("div", code), class_="beside")


def moodle_comment(student: Student, words: Wording, with_repairs: bool) -> str:
    """It starts with our own words, so that no spreadsheet takes it for a formula."""
    if problem := words.problem(student):
        return joined(words("comment.problem", text=problem.replace("`", "")))
    lines: list[str] = []
    for rank, answer in enumerate(student.answers, 1):
        if words.scheme.counts(answer.result.id):
            lines.append(_comment_line(rank, answer.result, words))
            lines += _comment_repair(answer, words) if with_repairs else ()
    return "<br>".join(lines)


def _comment_line(rank: int, result: Result, words: Wording) -> Html:
    line = words(
        "comment.question",
        rank=rank,
        title=words.title(result.id),
        status=words.status(result),
        text="" if result.status == "passed" else " ".join(result.message.split()),
    )
    return joined(line.replace("`", "").strip())


def _comment_repair(answer: Answer, words: Wording) -> Iterator[Html]:
    for edit in edits_of(answer):
        kind = "replace" if edit.old and edit.new else "remove" if edit.old else "insert"
        count = len(edit.old) or len(edit.new)
        advice = words(f"comment.{kind}", line=edit.line, count=count)
        yield joined([advice, tag("pre", "\n".join(edit.new or edit.old))])


def evidence(result: Result, words: Wording) -> Iterator[Html]:
    if result.expected is not None and result.obtained is not None:
        sides = {"expected": result.expected, "obtained": result.obtained}
        figures = (
            tag("figure", tag("figcaption", words(side)), tag("pre", text))
            for side, text in sides.items()
        )
        yield tag("div", figures, class_="evidence")
    if result.picture:
        yield tag("pre", result.picture, class_="picture", aria_hidden="true")


def _answer(
    answer: Answer, student: Student, said: set[str], words: Wording, with_repair: bool
) -> Html:
    result, points = answer.result, words.scheme.points
    # A remark on the file as a whole comes with every question, but is worth reading once.
    remarks = [remark for remark in result.remarks if remark not in said]
    said.update(remarks)
    if result.tests and 0 < result.score < 1:
        remarks.append(words("tests_passed", **result.tests))
    if len(student.programs) > 1 and result.status != "missing":
        remarks.append(words("from_file", name=answer.program.name))
    earned = words.over(points(result.id, result.score), points(result.id))
    heading = tag(
        "div",
        sign(outcome(result), words.status(result)),
        tag("h2", words.title(result.id)),
        None if why_unjudged(result) else tag("span", earned),
        class_="heading",
    )
    details = [tag("p", prose(result.message)), *evidence(result, words)]
    if result.review and result.review["text"]:
        details.append(tag("blockquote", result.review["text"]))
    if with_repair and (edits := edits_of(answer)):
        details.append(tag("figure", tag("figcaption", words("repair")), edit_listing(edits)))
    notes = (tag("p", prose(remark), class_="muted") for remark in remarks)
    return tag("section", heading, details, notes, class_="answer")


def _files(student: Student, words: Wording) -> Html | None:
    reasons = words.ignored(student)
    if not reasons:
        return None
    items = tag("ul", (tag("li", prose(reason)) for reason in reasons))
    return tag("div", tag("p", words("ignored", count=len(reasons))), items, class_="muted")


def _program(program: Program, student: Student, words: Wording) -> Html:
    lines = lines_of(program.text)
    faulty = {result.line for result, source in words.answers(student) if source is program}
    hidden = len(lines) - MOST_LINES
    return tag(
        "figure",
        tag("figcaption", tag("code", program.name)),
        listing(dict(islice(lines.items(), MOST_LINES)), faulty),
        tag("p", words("more_lines", count=hidden), class_="muted") if hidden > 0 else None,
        class_="program",
    )
