import pytest

from recre.checker.judge import judge
from recre.checker.results import Job


def judged(folder, body, question="moyenne"):
    source = f"def {question}(notes):\n    {body}\n"
    [result] = judge(Job(str(folder), source, [question], "en"))
    return result


def ask(activity, solution, cases):
    (activity / "questions/moyenne/solution.py").write_text(f"def moyenne(notes):\n    {solution}")
    (activity / "checks.py").write_text(
        f"from recre.checker import compare\ncheck_moyenne = lambda a: compare(a, {cases!r})\n"
    )


@pytest.mark.parametrize(
    ("body", "status", "mistake", "example"),
    [
        ("return sum(note / len(notes) for note in notes)", "passed", None, None),
        ("print(notes); return sum(notes) / len(notes)", "passed", None, None),
        ("return int(sum(notes) / len(notes))", "failed", "integer_division", "[1, 0]"),
        ("return notes[0] / len(notes)", "failed", "returns_in_loop", "[0, 1]"),
        ("print(sum(notes) / len(notes))", "failed", "print_for_return", "[0]"),
        ("sum(notes) / len(notes)", "failed", "no_return", "[0]"),
        (
            "notes.sort(); return sum(notes) / len(notes)",
            "failed",
            "changes_argument",
            "[1, 0]",
        ),
        # Wrong as an integer division is on the first case, but not on the others.
        ("return 12", "failed", None, "[0]"),
        ("return notes[1]", "error", None, "[0]"),
        ("while True: pass", "timeout", None, "[0]"),
    ],
)
def test_an_answer_is_judged_by_its_behaviour(examples, body, status, mistake, example):
    result = judged(examples / "notes", body)
    assert (result.status, result.mistake) == (status, mistake)
    assert result.example == (example and f"moyenne({example})")


def test_expected_stands_beside_obtained(examples):
    result = judged(examples / "notes", "return [n for n in notes if n > 10]", "au_dessus")
    assert (result.example, result.expected, result.obtained) == ("au_dessus([11])", "[]", "[11]")


@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        ("notes.sort()", "notes[:] = sorted(notes)", "notes = sorted(notes)"),
        ("print(len(notes))", "print(len(notes), end=' ')", "print(len(notes) + 1)"),
        ("return len(notes) > 1", "return bool(notes[1:])", "return len(notes) // 2"),
        ("return len(notes)", "return sum(1 for _ in notes)", "return len(notes) / 1"),
        ("raise ValueError", "int('x')", "return 0"),
    ],
)
def test_all_that_the_solution_does_counts(activity, solution, right, wrong):
    ask(activity, solution, [[2, 1], [1]])
    assert judged(activity, right).status == "passed"
    assert judged(activity, wrong).status == "failed"


def test_another_reading_passes_but_not_a_mixture(activity):
    ask(activity, "return min(notes)", [[1, 2], [3, 4]])
    (activity / "questions/moyenne/readings").mkdir()
    (activity / "questions/moyenne/readings/top.py").write_text("moyenne = max")
    assert judged(activity, "return notes[-1]").status == "passed"
    assert judged(activity, "return {1: 1, 3: 4}[notes[0]]").status == "failed"


def test_a_message_in_one_language_is_shown_as_typed(activity):
    (activity / "messages.toml").write_text('mistake.integer_division = "Voir {a: 1}"')
    assert judged(activity, "return sum(notes) // len(notes)").message.endswith("Voir {a: 1}")
