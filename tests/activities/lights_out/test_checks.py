from itertools import product

import pytest

from tests.submissions import activity_of, question_of, solution, submit, submit_file, what_it_calls

GAME = "lights-out/partie"
FUNCTIONS = [question.id for question in activity_of(GAME).questions[:-1]]

# The lab's calls in the lab's order, so with no final drawing and no `ferme_fenetre`.
LOOP = """
cree_fenetre(LARGEUR, HAUTEUR)
jeu = init_plateau(NB_CASES)
while not gagne(jeu):
    dessine_plateau(jeu)
    evenement = attend_ev()
    if type_ev(evenement) == "Quitte":
        break
    if type_ev(evenement) == "ClicGauche":
        visee = pixel_vers_case(abscisse(evenement), ordonnee(evenement))
        for case in voisines(*visee):
            inverse(jeu, *case)
"""


def program(loop=LOOP, **replaced):
    texts = (replaced.get(name.partition("/")[2]) or solution(name) for name in FUNCTIONS)
    return "\n".join([*texts, loop])


def reading(name, index):
    return question_of(f"lights-out/{name}").readings()[index]


def test_the_labs_loop_passes_everything_and_needs_only_a_last_drawing():
    assert submit(GAME, program()).status == "passed"
    results = submit_file("lights-out", program(LOOP + "dessine_plateau(jeu)\n"))
    assert {(result.status, result.remarks) for result in results.values()} == {("passed", ())}


@pytest.mark.parametrize(("neighbours", "flip"), list(product((0, 1), (0, 1))))
def test_readings_pass_alone_and_the_game_says_which_disagree(neighbours, flip):
    source = program(voisines=reading("voisines", neighbours), inverse=reading("inverse", flip))
    *functions, game = submit_file("lights-out", source).values()
    assert {result.status for result in functions} == {"passed"}
    assert (game.status == "passed") == (neighbours == flip == 0)
    assert game.status == "passed" or "`voisines` and `inverse` disagree" in game.message


@pytest.mark.parametrize(("clicks", "drawing"), list(product((0, 1), (0, 1))))
def test_orientation_only_has_to_be_consistent(clicks, drawing):
    source = program(
        pixel_vers_case=reading("pixel_vers_case", clicks),
        dessine_plateau=reading("dessine_plateau", drawing),
    )
    game = submit(GAME, source)
    assert game.mistake == (None if clicks == drawing else "transposed")
    assert (game.status == "passed") == (clicks == drawing)


def test_a_fixed_size_is_only_a_remark_where_the_lab_allows_it():
    result = submit(FUNCTIONS[2], "def pixel_vers_case(x, y):\n    return y // 80, x // 80\n")
    assert result.status == "passed"
    assert "only suits a board of this size" in result.remarks[0]


def test_a_window_of_the_students_own_size_is_played():
    clicks = "LARGEUR = HAUTEUR = 600\ndef pixel_vers_case(x, y):\n    return y // 120, x // 120\n"
    results = submit_file("lights-out", program(pixel_vers_case=clicks))
    assert {result.status for result in results.values()} == {"passed"}


@pytest.mark.parametrize(
    "loop",
    [
        'input("Prêt ?")\n' + LOOP + 'input("Fin")\n',
        LOOP.replace("break", "exit()"),
        LOOP.replace("LARGEUR, HAUTEUR", "LARGEUR, HAUTEUR + 50"),
        LOOP + 'efface_tout()\ntexte(9, 9, "Bravo")\nattend_fermeture()\n',
        "import doctest, time\ndoctest.testmod()\ntime.sleep(3600)\n" + LOOP,
    ],
)
def test_harmless_habits_pass(loop):
    assert submit(GAME, program(loop)).status == "passed"


def test_a_board_outside_the_window_cannot_be_played():
    result = submit(GAME, LOOP.replace("LARGEUR,", "NB_CASES,"), what_it_calls(question_of(GAME)))
    assert (result.status, result.mistake, result.line) == ("failed", "window_too_small", 1)


def test_a_game_that_flips_cells_by_itself_is_not_told_that_it_flips_none():
    loop = LOOP.replace("inverse(jeu, *case)", "jeu[case[0]][case[1]] *= -1")
    result = submit(GAME, program(loop))
    assert (result.status, result.mistake) == ("failed", None)


def test_the_game_is_missing_while_a_function_it_calls_is():
    results = submit_file("lights-out", program(gagne='def gagne(plateau):\n    """Doc."""\n'))
    assert results["gagne"].status == results["partie"].status == "missing"
    assert "`gagne`" in results["partie"].message


def test_tests_of_the_functions_are_no_attempt_at_the_game():
    tests = "cree_fenetre(400, 400)\ndessine_plateau(init_plateau(5))\nattend_ev()\n"
    assert submit(GAME, program(tests)).status == "missing"


def test_reading_the_mirrored_cell_fails():
    source = solution(FUNCTIONS[4]).replace("if plateau[i][j]", "if plateau[j][i]")
    assert submit(FUNCTIONS[4], source).status == "failed"


def test_a_value_that_claims_to_equal_anything_earns_nothing():
    source = """
        class Oui:
            def __eq__(self, other):
                return True
        def gagne(plateau):
            return Oui()
    """
    assert submit(FUNCTIONS[1], source).status == "failed"


def test_the_replay_ends_on_the_stray_cell():
    source = question_of(FUNCTIONS[3]).mistakes()["neighbour_at_minus_one"]
    replay = submit(FUNCTIONS[3], source, replay=True).replay
    assert [-1, 0] in replay["states"][replay["steps"][-1]["state"]]["marks"]


@pytest.mark.parametrize("background", ["white", "navy"])
def test_a_title_screen_is_clicked_away(background):
    title = f'rectangle(0, 0, 400, 400, remplissage="{background}")\ntexte(9, 9, "Jouer")\n'
    loop = LOOP.replace("jeu = init", title + "attend_ev()\nefface_tout()\njeu = init")
    assert submit(GAME, program(loop)).status == "passed"
    assert submit(GAME, program(loop.replace("break", "pass"))).mistake == "ignores_quit"


def test_a_score_is_not_taken_for_a_title_screen():
    loop = LOOP.replace("    evenement =", '    texte(2, 2, "0", taille=8)\n    evenement =')
    assert submit(GAME, program(loop.replace("*visee", "*visee[::-1]"))).mistake == "transposed"


@pytest.mark.parametrize("ending", ["", "print(1)", "if __name__ == '__main__':\n    pass"])
def test_a_game_that_is_never_started_is_told_so(ending):
    result = submit(GAME, program("def jouer():" + LOOP.replace("\n", "\n    ") + "\n" + ending))
    assert result.status == "missing"
    assert "`jouer`" in result.message


@pytest.mark.parametrize(
    ("name", "mistake", "code"),
    [
        ("partie", "ignores_quit", "while "),
        ("partie", "never_redraws", "while "),
        ("partie", "transposed", "pixel_vers_case("),
        ("partie", "neighbours_flipped_twice", "inverse("),
        ("gagne", "one_row", "plateau[0]"),
        ("inverse", "flips_a_copy", " = "),
        ("inverse", "comparison_for_assignment", "== 1"),
        ("dessine_plateau", "colours_swapped", '"white"'),
    ],
)
def test_a_mistake_points_at_its_line(name, mistake, code):
    question = question_of(f"lights-out/{name}")
    source = question.mistakes()[mistake]
    result = submit(question.id, source, what_it_calls(question))
    assert code in source.splitlines()[result.line - 1]


def test_a_test_drawing_left_before_the_game_costs_nothing():
    test = "cree_fenetre(400, 400)\ndessine_plateau([[1] * 5] * 5)\nattend_ev()\nferme_fenetre()\n"
    assert submit(GAME, program(test + LOOP)).status == "passed"


def test_a_function_that_the_program_overwrites_is_still_checked():
    loop = LOOP.replace("while not gagne(jeu)", "gagne = gagne(jeu)\nwhile not gagne")
    results = submit_file("lights-out", program(loop))
    assert results["gagne"].status == "passed"
    assert results["partie"].mistake == "plays_on_after_winning"


@pytest.mark.parametrize(
    "body", ["return object()", "return [[object()]]", "return gagne", "raise OSError(object())"]
)
def test_no_result_holds_an_address_that_would_differ_next_time(body):
    for question in FUNCTIONS[:2]:
        name = question.partition("/")[2]
        result = submit(question, f"def {name}(n):\n    {body.replace('gagne', name)}")
        assert result.status != "passed"
        assert "0x" not in str(result)


STRAY_CELLS = {
    "neighbour_at_minus_one": """
        def voisines(i, j):
            liste = [[i, j]]
            if i >= 0:
                liste.append([i - 1, j])  # here
            if j > 0:
                liste.append([i, j - 1])
            return sorted(liste + [])
    """,
    "neighbour_at_n": """
        def voisines(i, j):
            toutes = [(i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
            vraies = [(k, m) for k, m in toutes if 0 <= k <= 5 and 0 <= m < 5]  # here
            print(vraies)
            return vraies
    """,
    "diagonals": """
        def voisines(i, j):
            toutes = [(k, m) for k in range(5) for m in range(5)]
            return [(k, m) for k, m in toutes if abs(k - i) < 2 and abs(m - j) < 2]  # here
    """,
    "wraps_around": """
        def inverse(plateau, i, j):
            plateau[i][j] ^= 1
            for k, m in [(i - 1, j), (i, j - 1), (i, j + 1)]:
                if 0 <= k and 0 <= m < 5:
                    plateau[k][m] ^= 1
            plateau[(i + 1) % 5][j] ^= 1  # here
    """,
}


@pytest.mark.parametrize("mistake", STRAY_CELLS)
def test_a_stray_cell_is_traced_to_its_line(mistake):
    lines = STRAY_CELLS[mistake].strip("\n").split("\n")
    result = submit(FUNCTIONS[3 if "voisines" in lines[0] else 4], STRAY_CELLS[mistake])
    assert result.mistake == mistake
    assert lines[result.line - 1].endswith("# here")
