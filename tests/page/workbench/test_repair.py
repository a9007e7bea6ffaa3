"""The verdict comes first; the repair follows in the background, under the solution's rules."""

import pytest
from playwright.sync_api import expect

SHOW = "Voir quoi changer dans mon code"

SCRIPT = """# --- PYODIDE:code --- #
def somme(n):
    ...

# --- PYODIDE:corr --- #
def somme(n):
    total = 0
    for k in range(n + 1):
        total += k
    return total

# --- PYODIDE:tests --- #
assert somme(3) == 6

# --- PYODIDE:secrets --- #
assert somme(1) == 1
assert somme(10) == 55
"""

WRONG = """def somme(n):
    s = 0  # mon total
    for i in range(n):
        s = s + i
    return s
"""

# Holds each search back on its way to the worker, until the test lets it go.
HOLD_SEARCHES = """
const post = Worker.prototype.postMessage;
window.held = [];
Worker.prototype.postMessage = function (message) {
    if (!message.request?.includes('"repair":true')) return post.call(this, message);
    held.push(() => new Promise((answered) => {
        this.addEventListener("message", ({ data }) => data.kind === "reply" && answered());
        post.call(this, message);
    }));
};
"""


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bank")
    for name, options in {"libre": "MAX=2", "secret": "MAX=1, MODE='no_reveal'"}.items():
        (folder / name).mkdir()
        (folder / name / "exo.py").write_text(SCRIPT, encoding="utf-8")
        page = f"# Somme {name}\n\nÉcrivez `somme`.\n\n{{{{ IDE('exo', {options}) }}}}\n"
        (folder / name / "index.md").write_text(page, encoding="utf-8")
    return folder


def sit_down(open_page, seat, address):
    return seat(open_page(address, lambda context: context.add_init_script(HOLD_SEARCHES)))


def begin(student, activity):
    student.page.goto(f"#/activity/{activity}")
    expect(student.page.get_by_role("heading", name=f"Somme {activity}")).to_be_visible()


def let_the_search_end(page):
    page.wait_for_function("() => held.length > 0")
    page.evaluate("held.shift()().then(() => new Promise((go) => setTimeout(go, 100)))")


def test_help_by_degrees(open_page, serve, bank, seat, assert_accessible):
    student = sit_down(open_page, seat, serve(exercises=bank))
    page = student.page
    begin(student, "libre")
    assert student.check(WRONG) == "failed"
    let_the_search_end(page)
    expect(student.feedback.get_by_role("button", name="ligne 3")).to_be_visible()
    expect(student.button(SHOW)).to_have_count(0)

    # While a search is stuck, Run and Check go on. Its result is for a text that is gone.
    assert student.check() == "failed"
    page.wait_for_function("() => held.length > 0")
    student.run("print('sans attendre')")
    expect(student.console).to_contain_text("sans attendre")
    assert student.check(WRONG + "# encore\n") == "failed"
    let_the_search_end(page)
    expect(student.button(SHOW)).to_have_count(0)

    let_the_search_end(page)
    student.button(SHOW).click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("compte comme voir la solution")
    expect(page.locator(".help-solution")).to_have_count(0)
    dialog.get_by_role("button", name=SHOW).click()
    expect(dialog.locator("del")).to_contain_text("range(n)")
    expect(page.locator(".help-solution")).to_have_count(1)
    assert_accessible(page)
    student.button("Appliquer").click()
    expect(student.editor).not_to_contain_text("range(n)")
    expect(student.editor).to_contain_text("s = 0  # mon total")
    assert student.check() == "passed"

    begin(student, "secret")
    assert student.check(WRONG) == "failed"
    let_the_search_end(page)
    expect(student.button(SHOW)).to_have_count(0)


def test_a_hidden_solution_hides_the_repair(open_page, serve, bank, seat):
    student = sit_down(open_page, seat, serve(exercises=bank, show_solutions=False))
    begin(student, "libre")
    for _ in range(2):
        assert student.check(WRONG) == "failed"
        let_the_search_end(student.page)
    expect(student.button(SHOW)).to_have_count(0)
