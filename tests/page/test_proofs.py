import json
import re
from pathlib import Path

from playwright.sync_api import expect

MANUAL = Path(__file__).parents[2] / "docs/proofs.md"
MOST_TABS = 120


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def proof_so_far(page):
    return page.locator(".reorder .proof-label")


def feedback(page):
    return page.locator(".proof-outcome")


def tab_to(page, target):
    """The only way that the keyboard journey reaches a control."""
    expect(target).to_be_visible()
    direction = """element => element === document.activeElement ? null
        : element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab" : "Tab" """
    for _ in range(MOST_TABS):
        if not (key := target.evaluate(direction)):
            return
        page.keyboard.press(key)
    raise AssertionError(f"the keyboard cannot reach {target}")


def activate(page, target):
    tab_to(page, target)
    page.keyboard.press("Enter")


def type_in(page, label, text):
    tab_to(page, page.get_by_label(label, exact=True))
    page.keyboard.press("Control+A")
    page.keyboard.type(text)


def add_steps(page, labels):
    for label in labels:
        activate(page, button(page, f"Ajouter l’étape {label}"))
        expect(proof_so_far(page).last).to_have_text(label)


def check(page, expected):
    activate(page, button(page, "Vérifier"))
    expect(feedback(page)).to_contain_text(expected)


def pass_and_go_on(page):
    check(page, "Réussi")
    activate(page, feedback(page).get_by_role("link"))


def watch_counter_example(page, expected, audit):
    activate(page, button(page, "Voir un contre-exemple"))
    expect(page.get_by_role("dialog")).to_contain_text(expected)
    audit(page)
    page.keyboard.press("Escape")
    expect(button(page, "Voir un contre-exemple")).to_be_focused()


def download(page, path):
    activate(page, page.get_by_role("button", name="Télécharger mon travail"))
    page.get_by_role("dialog").get_by_role("textbox").fill("Élève Un")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    started.value.save_as(path)
    return path


def test_the_hanoi_proof_by_keyboard_alone(page, assert_accessible, recre, tmp_path):
    activate(page, page.get_by_role("link", name=re.compile("Hanoï.: la démonstration")))
    activate(page, page.locator("summary"))
    expect(page.locator(".hanoi-proof-film figure")).to_have_count(8)
    expect(page.locator("output")).to_contain_text("585 milliards")
    type_in(page, "Disques", "200")
    expect(page.get_by_label("Disques", exact=True)).to_have_value("100")
    type_in(page, "Disques", "10")
    expect(page.locator("output")).to_contain_text("17 minutes")
    assert_accessible(page)
    activate(page, page.get_by_role("link", name="Commencer"))

    expect(page.get_by_role("heading", name="Conjecturer")).to_be_visible()
    type_in(page, "Disques", "2")
    tab_to(page, page.locator(".tower-pegs button").first)
    for played, move in enumerate(["ac", "cb", "ac", "bc"], 1):
        page.keyboard.type(move)
        expect(page.locator(".hanoi-game")).to_contain_text(re.compile(rf"Coups joués\s*{played}"))
    expect(page.locator(".hanoi-game")).to_contain_text("On peut faire mieux")
    for discs, moves in [("1 disque", 1), ("2 disques", 3), ("3 disques", 7), ("4 disques", 15)]:
        type_in(page, f"Minimum pour {discs}", str(moves))
    type_in(page, "Relation de récurrence", r"u_{n+1} = 2 \times u_n + 1")
    for formula, message in [("9^9^9^9", "trop grands"), ("n^2 - n + 1", "Pour n = 4")]:
        type_in(page, "Formule explicite", formula)
        page.keyboard.press("Enter")
        expect(feedback(page)).to_contain_text(message)
    assert_accessible(page)
    type_in(page, "Formule explicite", "2×2ⁿ⁻¹ − 1")
    pass_and_go_on(page)

    add_steps(page, "D")
    check(page, "ne parle que d")
    watch_counter_example(page, "pose un disque sur un plus petit", assert_accessible)
    activate(page, button(page, "Retirer l’étape D"))
    add_steps(page, "HJEKCBGA")
    check(page, "pas encore justifiée")
    expect(page.locator(".proof-at-fault .proof-label")).to_have_text("K")
    assert_accessible(page)
    tab_to(page, page.locator(".reorder-grip").nth(4))
    page.keyboard.press("ArrowUp")
    expect(proof_so_far(page)).to_have_text(list("HJECKBGA"))
    expect(feedback(page)).to_be_empty()
    activate(page, page.locator(".workbench-statement .prose summary"))
    type_in(page, "n", "63")
    activate(page, page.locator(".prose details .induction-stages button").nth(1))
    expect(page.locator(".scrubber-step input")).to_have_value(str(2**63))
    pass_and_go_on(page)

    expect(page.locator(".cut-strip")).to_have_accessible_name(re.compile("23 coups.*8, 16"))
    tab_to(page, page.get_by_role("combobox", name="Solution"))
    page.keyboard.press("End")
    tab_to(page, page.get_by_label("Disques", exact=True).first)
    page.keyboard.type("2")
    expect(page.locator(".cut-strip")).to_have_accessible_name(re.compile(r"4 coups.*\s3\."))
    assert_accessible(page)
    add_steps(page, "FBGDJAH")
    pass_and_go_on(page)

    expect(page.locator(".graph")).to_be_visible()
    type_in(page, "Disques", "2")
    expect(page.locator(".graph figcaption")).to_contain_text(re.compile("3 coups.*4 coups"))
    add_steps(page, "KBHFICAE")
    page.keyboard.press("Control+Enter")
    expect(feedback(page)).to_contain_text("toutes les questions")
    expect(page.locator(".help-solution .prose")).to_be_hidden()
    activate(page, page.locator(".help-solution summary"))
    expect(page.locator(".help-solution math").first).to_be_visible()
    assert_accessible(page)

    done = recre("check", download(page, tmp_path / "work.py"), "--json")
    assert [one["status"] for one in json.loads(done.stdout)["questions"]] == ["passed"] * 4


def test_the_lights_out_proof_by_keyboard_alone(page, assert_accessible):
    activate(page, page.get_by_role("link", name=re.compile("Retournement.: les preuves")))
    expect(page.get_by_role("grid")).to_be_visible()
    assert_accessible(page)
    activate(page, page.get_by_role("link", name="Commencer"))

    expect(page.get_by_role("heading", name="Un système linéaire")).to_be_visible()
    tab_to(page, page.locator('[data-cell="0,0"]'))
    for key in ("Enter", "ArrowDown", "Enter", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("figcaption")).to_contain_text(["7 clics", "7 clics", "3 clics"])
    add_steps(page, "JCFIAGD")
    assert_accessible(page)
    pass_and_go_on(page)

    figure = page.locator(".workbench-statement .proof-figure")
    expect(figure).to_contain_text("échoue")
    tab_to(page, page.locator('[data-cell="0,0"]'))
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(figure).to_contain_text("gagne en 15 clics")
    add_steps(page, "CHGEIAD")
    assert_accessible(page)
    pass_and_go_on(page)

    expect(figure).to_contain_text("1 sur 12")
    tab_to(page, page.locator('[data-cell="0,0"]'))
    for key in ("End", "Enter"):
        page.keyboard.press(key)
    expect(figure).to_contain_text("3 sur 12")
    add_steps(page, "FJADHBEI")
    check(page, "condition nécessaire")
    watch_counter_example(page, "1 sur 12", assert_accessible)
    activate(page, button(page, "Retirer l’étape I"))
    check(page, "toutes les questions")


def test_a_proof_is_built_by_touch_and_kept_without_python(open_page, site):
    page = open_page(
        site + "#/activity/hanoi-proof/existence",
        prepare=lambda context: context.route("**/python-*.bin", lambda route: None),
        viewport={"width": 390, "height": 844},
        has_touch=True,
    )
    for label in "JH":
        button(page, f"Ajouter l’étape {label}").tap()
    page.get_by_role("button", name=re.compile("Monter.: étape H")).tap()
    expect(proof_so_far(page)).to_have_text(["H", "J"])
    page.reload()
    expect(proof_so_far(page)).to_have_text(["H", "J"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_file_written_by_hand_opens_in_the_page(page):
    text = """
conjecture = {'minima': (1, 3, None, 15), 'recurrence': "2m(n)+1", "formule": r'2 \\cdot 2^n'}
preuve_existence = "h, c, j"  # ["A"]
"""
    page.goto("#/activity/hanoi-proof/conjecture")
    expect(page.get_by_role("heading", name="Conjecturer")).to_be_visible()
    file = {"name": "work.py", "mimeType": "text/x-python", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    button(page, "Reprendre 2 réponses").click()
    fields = ["1", "3", "", "15", "2m(n)+1", r"2 \cdot 2^n"]
    for index, value in enumerate(fields):
        expect(page.locator(".proof input").nth(index)).to_have_value(value)
    page.goto("#/activity/hanoi-proof/existence")
    expect(proof_so_far(page)).to_have_text(list("HCJ"))


def test_a_teachers_proof_works_as_the_manual_describes(open_page, serve, tmp_path):
    manual = MANUAL.read_text("utf-8").partition("## Writing a proof")[2]
    checks, steps, sheet, mistake, *_ = re.findall(r"(?s)```\w+\n(.*?)```", manual)
    files = {
        "activity.toml": 'id="even"\ntitle="Even"\nview="proof"\n[[questions]]\nname="parity"',
        "checks.py": checks,
        "questions/parity/statement.md": "Prove that $n(n+1)$ is even.",
        "questions/parity/starter.py": "parity = []\n",
        "questions/parity/solution.py": 'parity = ["C", "A"]\n',
        "questions/parity/steps.md": steps,
        "questions/parity/proof.toml": sheet,
        "mistakes/one_example.toml": mistake,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    page = open_page(serve(exercises=tmp_path) + "#/activity/even/parity")
    for label in "AC":
        button(page, f"Ajouter l’étape {label}").click()
    check(page, "the parity of the two factors")
    first, second = page.locator(".reorder-grip").all()
    second.drag_to(first, target_position={"x": 5, "y": 2})
    expect(proof_so_far(page)).to_have_text(["C", "A"])
    check(page, "Réussi")


def test_on_a_small_laptop_the_path_is_traced_in_sight_of_the_tower(open_page, site):
    page = open_page(site, viewport={"width": 1366, "height": 650})
    page.goto("#/activity/hanoi-proof/formule")
    graph = page.locator(".graph svg").first
    expect(graph).to_be_visible()
    page.get_by_role("button", name="Tracer mon chemin").click()
    expect(page.locator(".hanoi-proof-own .tower")).to_be_in_viewport(ratio=1)
    expect(graph).to_be_in_viewport(ratio=0.95)

    typed = page.locator(".hanoi-proof-own textarea")
    typed.fill("a c")
    page.locator(".hanoi-proof-own").get_by_role("toolbar").get_by_role("button").first.focus()
    page.keyboard.type("abac")
    expect(page.locator(".graph-here")).to_have_text("acb")
    expect(typed).to_have_value("a c")
    button(page, "Montrer ma solution écrite").click()
    expect(page.locator(".graph-here")).to_have_text("aac")
