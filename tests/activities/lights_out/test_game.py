"""`partie`, written in the many ways that students write it."""

from textwrap import indent

import pytest

from tests.submissions import question_of, submit, what_it_calls

GAME = "lights-out/partie"
FUNCTIONS = what_it_calls(question_of(GAME))

OPEN = "cree_fenetre(400, 400)\n"
ROUND = """\
jeu = init_plateau(5)
while not gagne(jeu):
    dessine_plateau(jeu)
    ev = attend_ev()
    if type_ev(ev) == "Quitte":
        break
    if type_ev(ev) == "ClicGauche":
        i, j = pixel_vers_case(abscisse(ev), ordonnee(ev))
        for k, m in voisines(i, j):
            inverse(jeu, k, m)
dessine_plateau(jeu)
"""
WHOLE = OPEN + ROUND + "ferme_fenetre()\n"
BY_CLICKS = """\
jeu = init_plateau(5)
while not gagne(jeu):
    dessine_plateau(jeu)
    for case in voisines(*pixel_vers_case(*attend_clic_gauche())):
        inverse(jeu, *case)
dessine_plateau(jeu)
"""
ON_ITS_OWN = """\
cree_fenetre(400, 400)
t = [[False] * 5 for _ in range(5)]
while not all(map(all, t)):
    for i in range(5):
        for j in range(5):
            x, y = 80 * j, 80 * i
            rectangle(x, y, x + 80, y + 80, "black", "red" if t[i][j] else "white")
    x, y = attend_clic_gauche()
    i, j = y // 80, x // 80
    for k, m in [(i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
        if 0 <= k < 5 and 0 <= m < 5:
            t[k][m] = not t[k][m]
"""


def forever(text):
    return "while True:\n" + indent(text, "    ")


def play(source):
    return submit(GAME, source, FUNCTIONS)


ASKS_IN_THE_WINDOW = """\
efface_tout()
texte(50, 50, "Rejouer ?")
if type_ev(attend_ev()) == "Quitte":
    break
"""
RIGHT_GAMES = {
    "waits for clicks": OPEN + BY_CLICKS,
    "waits for a last click": OPEN + BY_CLICKS + "attend_clic_gauche()\nferme_fenetre()\n",
    "a click starts another": OPEN + forever(BY_CLICKS + "attend_clic_gauche()\n"),
    "another starts at once": OPEN + forever(BY_CLICKS + "attente(1)\n"),
    "stops unless yes": forever(WHOLE + 'if input("Rejouer ?") != "o":\n    break\n'),
    "stops on no": forever(WHOLE + 'if input("Rejouer ?") == "non":\n    break\n'),
    "wants a number": forever(WHOLE + 'if int(input("Rejouer ?")) == 0:\n    break\n'),
    "insists": forever(WHOLE + 'while input("Rejouer ?") not in "on":\n    pass\n'),
    "keeps its window": OPEN + forever(ROUND + 'if input("Rejouer ?") == "n":\n    break\n'),
    "asks in the window": OPEN + forever(ROUND + ASKS_IN_THE_WINDOW),
    "quits on q": WHOLE.replace(
        '"Quitte":', '"Quitte" or type_ev(ev) == "Touche" and touche(ev) == "q":'
    ),
}


@pytest.mark.parametrize("name", RIGHT_GAMES)
def test_a_right_game_passes(name):
    result = play(RIGHT_GAMES[name])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        (forever(WHOLE), "ignores_quit"),
        (OPEN + forever(ROUND), "ignores_quit"),
        (forever(WHOLE.replace("break", "pass") + "input()\n"), "ignores_quit"),
        (OPEN + BY_CLICKS.replace("not gagne(jeu)", "True"), "plays_on_after_winning"),
    ],
)
def test_a_game_that_cannot_be_left_fails(source, mistake):
    assert play(source).mistake == mistake


@pytest.mark.parametrize(
    ("old", "new", "mistake", "event"),
    [
        ('== "ClicGauche"', '!= "Touche"', "any_event_presses", "right click"),
        ('== "ClicGauche"', '!= "ClicDroit"', "any_event_presses", "key"),
        ('== "Quitte"', 'in ("Quitte", "Touche")', "any_event_quits", "key"),
        ('== "Quitte"', '!= "ClicGauche"', "any_event_quits", "right click"),
        ('== "Quitte"', '== "Quitte" or type_ev(ev) == "Touche" and tuche(ev)', None, "key"),
        ("        for k, m", "    for k, m", None, "right click"),
    ],
)
def test_other_events_must_change_nothing(old, new, mistake, event):
    result = play(WHOLE.replace(old, new))
    assert result.status != "passed" and event in result.message
    assert result.mistake == mistake


@pytest.mark.parametrize(
    ("ending", "is_remarked"),
    [
        ("", True),
        ('texte(9, 9, "Bravo")\nattend_fermeture()\n', True),
        ("dessine_plateau(jeu)\n", False),
        ("dessine_plateau(jeu)\nferme_fenetre()\ncree_fenetre(9, 9)\nattend_ev()\n", False),
        ("dessine_plateau(jeu)\nattente(1)\nefface_tout()\n", False),
    ],
)
def test_a_win_that_is_never_drawn_earns_a_remark(ending, is_remarked):
    result = play(OPEN + ROUND.removesuffix("dessine_plateau(jeu)\n") + ending)
    assert result.status == "passed"
    assert any("redraw" in remark for remark in result.remarks) == is_remarked


BOARD = "[[False] * 5 for _ in range(5)]"
FLIP = "t[k][m] = not t[k][m]"


@pytest.mark.parametrize(
    ("old", "new", "mistake", "code"),
    [
        (BOARD, "[[False] * 5] * 5", "shared_rows", "] * 5] * 5"),
        (BOARD, "5 * [5 * [0]]", "shared_rows", "5 * [5"),
        (f"t = {BOARD}", "r = [0] * 5\nt = [r for _ in r]", "shared_rows", "r for _"),
        ("0 <= k < 5 and 0 <= m", "k < 5 and m", "neighbour_at_minus_one", FLIP),
        ("0 <= m < 5", "-1 <= m < 5", "neighbour_at_minus_one", FLIP),
        (
            f"0 <= m < 5:\n            {FLIP}",
            "1:\n            t[k][m % 5] ^= 1",
            "wraps_around",
            "% 5",
        ),
        ("80", "100", "wrong_drawing_size", "100 * j"),
        ("    x, y = attend", "    efface_tout()\n    x, y = attend", "erased_drawing", "efface"),
        (
            "            x, y =",
            "            efface_tout()\n            x, y =",
            "erased_drawing",
            "efface",
        ),
    ],
)
def test_a_fault_in_the_game_itself_is_named_at_its_line(old, new, mistake, code):
    source = ON_ITS_OWN.replace(old, new)
    result = play(source)
    assert result.mistake == mistake, result.message
    assert code in source.splitlines()[result.line - 1]


@pytest.mark.parametrize(
    ("old", "new"), [("y // 80, x // 80", "x // 80, y // 80"), ("[(i, j), ", "[")]
)
def test_no_function_is_blamed_that_the_game_does_not_call(old, new):
    result = play(ON_ITS_OWN.replace(old, new))
    assert result.mistake
    assert not any(name in result.message for name in ("voisines", "inverse", "_plateau", "_case"))
