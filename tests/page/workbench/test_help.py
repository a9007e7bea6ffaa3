"""Hints, the solution's shuffled lines and the solution, each when its time has come."""

import pytest
from playwright.sync_api import expect

PARSONS = "Remettre les lignes dans l’ordre"

# Its two assignments work in either order.
SOLUTION = '''def aire(cotes):
    """Une docstring
    sur deux lignes."""
    # Un commentaire.
    largeur = cotes[0]

    hauteur = cotes[1]
    return (largeur
            * hauteur)
'''

HINTS = "Deux côtés.\n\n---\n\nUn produit.\n\n```python\nprint(2 * 3)\n```"

MANIFEST = """id = "aires"
title = "Aires"

[[questions]]
name = "aire"
tries = 2
withhold = true
"""

CHECKS = """from recre.checker.verdict import passed

def check_aire(attempt):
    outcome = attempt.call("aire", (2, 3))
    if outcome.error:
        return attempt.crashed(outcome.error)
    return passed() if outcome.value == 6 else attempt.crashed(ValueError(outcome.value))
"""


@pytest.fixture(scope="module")
def exercises(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exercises")
    files = {
        "activity.toml": MANIFEST,
        "checks.py": CHECKS,
        "questions/aire/statement.md": "Écrivez `aire`.",
        "questions/aire/hints.md": HINTS,
        "questions/aire/starter.py": "def aire(cotes):\n    ...\n\n# Tests\nprint(aire((2, 3)))\n",
        "questions/aire/solution.py": SOLUTION,
    }
    (folder / "aires/questions/aire").mkdir(parents=True)
    for name, text in files.items():
        (folder / "aires" / name).write_text(text, encoding="utf-8")
    return folder


def drag(page, grip, y):
    grip.hover()
    page.mouse.down()
    page.mouse.move(grip.bounding_box()["x"], y, steps=8)
    page.mouse.up()


def drag_by_touch(page, grip, y):
    box = grip.bounding_box()
    x, start = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    path = [{"x": x, "y": start + (y - start) * step / 8} for step in range(9)]
    session = page.context.new_cdp_session(page)
    for kind, points in [
        ("touchStart", path[:1]),
        *(("touchMove", [point]) for point in path[1:]),
        ("touchEnd", []),
    ]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_hints_then_shuffled_lines(open_page, serve, exercises, seat, assert_accessible):
    page = open_page(serve(exercises=exercises) + "#/activity/aires/aire", has_touch=True)
    student = seat(page)
    student.button("Voir l’indice 1 sur 2").dblclick()
    expect(page.get_by_text("Deux côtés.")).to_be_visible()
    expect(page.get_by_text("Un produit.")).to_have_count(0)
    student.button("Voir l’indice 2 sur 2").click()
    expect(page.get_by_text("Un produit.")).to_be_visible()

    # The starter and a syntax error lead to the shuffled lines, but count as no try.
    expect(page.get_by_text("Après encore 2 vérifications")).to_be_visible()
    student.check()
    expect(student.button(PARSONS)).to_have_count(0)
    student.check("def aire(cotes)\n    return 5")
    expect(student.button(PARSONS)).to_be_visible()
    student.check("def aire(cotes):\n    return 5")
    expect(student.button("Voir la solution")).to_have_count(0)
    student.check("# test\ndef aire(cotes):\n\n    return 4\n\nprint(aire((5, 7)))")
    expect(student.button("Voir la solution")).to_be_visible()
    student.button(PARSONS).click()

    dialog = page.get_by_role("dialog")
    rows = dialog.get_by_role("listitem")
    expect(rows).to_have_count(4)
    student.button("Vérifier cet ordre").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Regardez l’indentation")
    assert_accessible(page)

    def grip(text):
        return rows.filter(has_text=text).locator(".reorder-grip")

    grip("def").press("Home")
    expect(rows.first).to_contain_text("def")
    expect(grip("def")).to_be_focused()
    drag(page, grip("return"), rows.first.bounding_box()["y"])
    expect(rows.first).to_contain_text("return")
    drag_by_touch(page, grip("return"), rows.last.bounding_box()["y"] + 50)
    expect(rows.last).to_contain_text("return")
    grip("cotes[1]").press("Home")
    student.button("Descendre\u00a0: hauteur = cotes[1]").tap()
    student.button("Vérifier cet ordre").click()

    student.button("Copier dans l’éditeur").click()
    expect(student.editor).to_be_focused()
    student.sees_code(
        "def aire(cotes):\n    hauteur = cotes[1]\n    largeur = cotes[0]\n"
        "    return (largeur\n            * hauteur)\n\n\n# test\nprint(aire((5, 7)))"
    )
    expect(page.locator(".help-solution")).to_have_count(0)
    assert student.check() == "passed"
    student.button("Voir la solution").click()
    expect(page.get_by_text("# Un commentaire.")).to_be_visible()


def test_giving_up_shows_the_solution_which_may_be_taken(open_without_python, seat):
    student = seat(open_without_python())
    question = student.open("hanoi/deplace_2")
    student.write("# Je ne sais pas.")
    student.button("Voir la solution").click()
    student.button("Chercher encore").click()
    expect(student.page.locator(".listing")).to_have_count(0)

    student.button("Voir la solution").click()
    student.page.get_by_role("dialog").get_by_role("button", name="Voir la solution").click()
    expect(student.page.get_by_text("Une solution")).to_be_focused()
    student.page.keyboard.press("Tab")
    student.page.keyboard.press("Enter")
    student.sees_code(question.solution("fr"))


def test_code_from_a_hint_comes_into_view_on_a_phone(open_page, serve, exercises, seat):
    address = serve(exercises=exercises) + "#/activity/aires/aire"
    student = seat(open_page(address, viewport={"width": 375, "height": 500}))
    student.button("Voir l’indice 1 sur 2").click()
    student.button("Voir l’indice 2 sur 2").click()
    student.button("Ajouter à mon code").click()
    student.sees_code(
        "def aire(cotes):\n    ...\n\nprint(2 * 3)\n\n\n# Tests\nprint(aire((2, 3)))\n"
    )
    expect(student.editor).to_be_in_viewport(ratio=0.9)

    student.page.keyboard.press("Escape")
    student.page.keyboard.press("Tab")
    expect(student.editor).not_to_be_focused()
    expect(student.page.locator(".desk-frame")).to_have_attribute("data-full-screen", "false")


def test_hidden_solutions_stay_hidden(open_page, serve, exercises, seat):
    address = serve(exercises=exercises, show_solutions=False)
    student = seat(open_page(address + "#/activity/aires/aire"))
    for answer, status in [(4, "error"), (5, "error"), (6, "passed")]:
        assert student.check(f"def aire(cotes):\n    return {answer}") == status
        expect(student.page.locator(".help-offers")).to_have_text("Voir l’indice 1 sur 2")
        expect(student.page.locator(".help-solution")).to_have_count(0)
