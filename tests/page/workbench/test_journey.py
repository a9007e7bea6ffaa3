"""The product's main job. `open_page` fails a test if any request leaves the site's origin."""

import pytest
from playwright.sync_api import expect

WINNING_PRESSES = ["00011", "11011", "11100", "01110", "10110"]
RED, WHITE = [255, 0, 0], [255, 255, 255]

# None of them is the reference solution.
HANOI = {
    "deplace_1": "def deplace_1(depart, arrivee):\n    arrivee.empiler(depart.depiler())",
    "deplace_2": """def deplace_2(depart, arrivee, intermediaire):
    for coup in [(depart, intermediaire), (depart, arrivee), (intermediaire, arrivee)]:
        deplace_1(*coup)""",
    "deplace_n": """def deplace_n(n, depart, arrivee, intermediaire):
    if n > 0:
        deplace_n(n - 1, depart, intermediaire, arrivee)
        deplace_1(depart, arrivee)
        deplace_n(n - 1, intermediaire, arrivee, depart)""",
}

LIGHTS_OUT = {
    "init_plateau": "def init_plateau(n):\n    return [n * [0] for ligne in range(n)]",
    "gagne": "def gagne(plateau):\n    return not any(0 in ligne for ligne in plateau)",
    "pixel_vers_case": """def pixel_vers_case(x, y):
    return y * NB_CASES // HAUTEUR, x * NB_CASES // LARGEUR""",
    "voisines": """def voisines(i, j):
    cases = [(k, m) for k in range(NB_CASES) for m in range(NB_CASES)]
    return [(k, m) for k, m in cases if abs(k - i) + abs(m - j) <= 1]""",
    "inverse": "def inverse(plateau, i, j):\n    plateau[i][j] ^= 1",
    "dessine_plateau": """def dessine_plateau(plateau):
    cote = LARGEUR / len(plateau)
    efface_tout()
    for i, ligne in enumerate(plateau):
        for j, case in enumerate(ligne):
            x, y = j * cote, i * cote
            rectangle(x, y, x + cote, y + cote, remplissage=["white", "red"][case])""",
    "partie": """cree_fenetre(LARGEUR, HAUTEUR)
plateau = init_plateau(NB_CASES)
dessine_plateau(plateau)
while not gagne(plateau):
    ev = attend_ev()
    if type_ev(ev) == "Quitte":
        break
    if type_ev(ev) == "ClicGauche":
        for i, j in voisines(*pixel_vers_case(abscisse(ev), ordonnee(ev))):
            inverse(plateau, i, j)
        dessine_plateau(plateau)
print("gagné :", gagne(plateau))
ferme_fenetre()""",
}

# One file, like the lab's, so with no final drawing and no `ferme_fenetre`.
LAB = "\n\n".join(
    [
        "from davistk import *\nLARGEUR = HAUTEUR = 400\nNB_CASES = 5",
        *(answer for name, answer in LIGHTS_OUT.items() if name != "partie"),
        """cree_fenetre(LARGEUR, HAUTEUR)
grille = init_plateau(NB_CASES)
while not gagne(grille):
    dessine_plateau(grille)
    geste = attend_ev()
    if type_ev(geste) == "Quitte":
        break
    if type_ev(geste) == "ClicGauche":
        for case in voisines(*pixel_vers_case(abscisse(geste), ordonnee(geste))):
            inverse(grille, *case)""",
    ]
)


def centre(row, column):
    return 80 * column + 40, 80 * row + 40


def board(colour):
    return {centre(row, column): colour for row in range(5) for column in range(5)}


def win(student):
    student.sees_colours(board(WHITE))
    for row, presses in enumerate(WINNING_PRESSES):
        for column, press in enumerate(presses):
            if press == "1":
                student.click_pixel(*centre(row, column))


def test_a_student_answers_all_ten_questions_and_wins_their_own_game(student):
    page = student.page
    for activity, answers in [("hanoi", HANOI), ("lights-out", LIGHTS_OUT)]:
        student.open(f"{activity}/{next(iter(answers))}")
        for number, answer in enumerate(answers.values(), 1):
            expect(page.get_by_text(f"Question {number} sur {len(answers)}")).to_be_visible()
            assert student.check(answer) == "passed", student.feedback.inner_text()
            if number < len(answers):
                page.get_by_role("link", name="Question suivante").click()
        expect(student.feedback).to_contain_text("Vous avez réussi toutes les questions.")

    student.run()
    win(student)
    expect(student.console).to_contain_text("gagné : True")
    expect(student.stage).to_contain_text("Dernière image")
    student.sees_colours(board(RED))


@pytest.mark.parametrize(("kind", "is_secure"), [("static", True), ("lan", False)])
def test_the_labs_own_program_is_won_on_other_hosts(
    open_page, host, default_site, seat, kind, is_secure
):
    address, _ = host(default_site, kind)
    student = seat(open_page(address))
    assert student.page.evaluate("isSecureContext") == is_secure
    student.open("lights-out/partie")
    student.run(LAB)
    win(student)
    expect(student.console).to_contain_text("Programme terminé.")
    student.enter("gagne(grille)")
    expect(student.console).to_contain_text(">>> gagne(grille)\nTrue")
