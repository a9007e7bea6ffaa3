"""The class at a glance, in one page that needs no script and no other file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean, median

from recre.classroom.marks.marked import MarkedStudent
from recre.classroom.output.feedback import evidence, outcome, sign
from recre.classroom.output.listing import listing
from recre.classroom.output.markup import PAGE_END, Html, joined, page_start, prose, tag
from recre.classroom.output.repairs import edit_listing
from recre.classroom.output.subjects import subjects_of
from recre.classroom.output.tally import Group, Pupil, Tally
from recre.classroom.output.wording import Wording

BINS = 10
OUTCOMES = ("passed", "partial", "failed", "missing", "unjudged")

REPORT_END = "</section>" + PAGE_END


def report_start(tally: Tally, notices: Sequence[str], words: Wording) -> str:
    """All that comes before the students' own entries."""
    title = words.lesson.title(words.language)
    heading = tag("div", tag("p", words("report"), class_="muted"), tag("h1", title))
    charts = [_questions(tally, words)] if tally.outcomes else []
    charts += [_distribution(tally.grades, words)] if tally.grades else []
    sections = [
        tag("header", heading, _figures(tally, words)),
        tag("div", charts, class_="charts") if charts else None,
        _to_look_at(tally, notices, words),
        _mistakes(tally, words),
        _near_misses(tally, words),
    ]
    start = page_start(f"{words('report')} · {title}", words.language)
    return f"{start}{joined(sections)}\n<section>{tag('h2', words('students'))}\n"


def student_entry(student: MarkedStudent, pupil: Pupil, body: Html, words: Wording) -> str:
    grade = words.grade(student)
    signs = (
        sign(
            outcome(student, r),
            words("sign", title=words.title(r.id), status=words.status(student, r)),
        )
        for r, _ in words.answers(student)
    )
    is_marked = any(each.ruling.share is not None for each in subjects_of(student, words))
    summary = tag(
        "summary",
        tag("span", pupil.label, class_="name"),
        tag("small", words("status.marked")) if is_marked else None,
        tag("span", signs, class_="signs"),
        tag("strong", words("ungraded") if grade is None else words.over(grade, words.out_of)),
    )
    # A link to something inside a folded element unfolds it.
    return tag("details", summary, tag("div", body, id=pupil.anchor), class_="student") + "\n"


def _figures(tally: Tally, words: Wording) -> Html:
    count = len(tally.grades)
    figures = {"graded": words.over(count, count + len(tally.ungraded))}
    if tally.grades:
        figures["mean"] = words.over(mean(tally.grades), words.out_of)
        figures["median"] = words.over(median(tally.grades), words.out_of)
    return tag("dl", (tag("div", tag("dt", words(k)), tag("dd", v)) for k, v in figures.items()))


def _questions(tally: Tally, words: Wording) -> Html:
    def row(question: str) -> Html:
        counts = tally.outcomes[question]
        parts = (
            tag(
                "span",
                sign(kind, words(f"outcome.{kind}")),
                str(counts[kind]),
                class_=kind,
                style=f"flex-grow:{counts[kind]}",
            )
            for kind in OUTCOMES
            if counts[kind]
        )
        points = tag("small", words("points", count=words.scheme.points(question)))
        title = tag("th", words.title(question), " ", points, scope="row")
        return tag("tr", title, tag("td", tag("div", parts, class_="bar")))

    rows = (row(question.id) for question in words.questions)
    seen = [kind for kind in OUTCOMES if any(counts[kind] for counts in tally.outcomes.values())]
    keys = (tag("li", sign(kind, ""), words(f"outcome.{kind}")) for kind in seen)
    legend = tag("ul", keys, class_="legend", aria_hidden="true")
    return tag(
        "section", tag("h2", words("by_question")), tag("table", rows), legend, class_="card"
    )


def _distribution(grades: Sequence[float], words: Wording) -> Html:
    counts = Counter(min(BINS - 1, int(round(grade * BINS / words.out_of, 6))) for grade in grades)
    bounds = [words.number(words.out_of * index / BINS) for index in range(BINS + 1)]
    tallest = max(counts.values(), default=1)
    columns = (
        tag(
            "li",
            tag("span", str(counts[index] or "")),
            tag("div", style=f"height:{counts[index] / tallest * 85:.0f}%"),
            aria_label=words("bin", count=counts[index], low=bounds[index], high=bounds[index + 1]),
        )
        for index in range(BINS)
    )
    axis = tag("div", (tag("span", bound) for bound in bounds), class_="axis", aria_hidden="true")
    chart = tag("ol", columns, class_="histogram")
    return tag("section", tag("h2", words("distribution")), chart, axis, class_="card")


def _to_look_at(tally: Tally, notices: Sequence[str], words: Wording) -> Html | None:
    problems = {problem for _, problem in tally.ungraded}
    to_settle = (*tally.ungraded, *tally.outdated)
    items = [
        *(tag("li", _link(pupil), " — ", prose(problem)) for pupil, problem in to_settle),
        *(
            tag("li", _link(pupil), " — ", words("review", title=words.title(question)))
            for pupil, question in tally.reviews
        ),
        *(tag("li", prose(notice)) for notice in notices if notice not in problems),
    ]
    if not items:
        return None
    return tag("section", tag("h2", words("to_look_at")), tag("ul", items), class_="notice")


def _mistakes(tally: Tally, words: Wording) -> Html | None:
    def blocks() -> Iterator[Html]:
        for rank, question in enumerate(words.questions, 1):
            groups = sorted(tally.groups[question.id].values(), key=lambda g: -len(g.pupils))
            if groups:
                yield tag("h3", words.title(question.id))
            for index, group in enumerate(groups, 1):
                yield _group(group, f"{rank}-{index}", words)

    if not any(tally.groups.values()):
        return None
    return tag("section", tag("h2", words("mistakes")), blocks())


def _group(group: Group, number: str, words: Wording) -> Html:
    """Following its link makes the example fill the screen, with no student's name."""
    result, lines = group.example
    heading = tag(
        "div",
        tag("strong", words("pupils", count=len(group.pupils))),
        tag("span", prose(words.mistake(result)), class_="muted"),
        tag("a", words("project"), href=f"#example-{number}", class_="button"),
        class_="heading",
    )
    example = tag(
        "div",
        tag("a", words("close"), href=f"#mistake-{number}", class_="button close"),
        listing(lines, [result.line]),
        tag("div", tag("p", prose(result.message)), evidence(result, words), class_="diagnosis"),
        id=f"example-{number}",
        class_="example",
    )
    pupils = tag("ul", (tag("li", _link(pupil)) for pupil in group.pupils), class_="pupils")
    return tag("article", heading, example, pupils, id=f"mistake-{number}", class_="card")


def _near_misses(tally: Tally, words: Wording) -> Html | None:
    def blocks() -> Iterator[Html]:
        for question in words.questions:
            if misses := tally.near_misses[question.id]:
                rows = (tag("li", _link(pupil), edit_listing(edits)) for pupil, edits in misses)
                yield tag("h3", words.title(question.id))
                yield tag("ul", rows, class_="card near-misses")

    if not any(tally.near_misses.values()):
        return None
    lead = tag("p", words("near_misses.lead"), class_="muted")
    return tag("section", tag("h2", words("near_misses")), lead, blocks())


def _link(pupil: Pupil) -> Html:
    return tag("a", pupil.label, href=f"#{pupil.anchor}")
