import pytest

from tests.submissions import question_of, solution, submit, submit_file

ONE, TWO, MANY = "hanoi/deplace_1", "hanoi/deplace_2", "hanoi/deplace_n"
HEADER = "def deplace_n(n, depart, arrivee, intermediaire):\n"


def mistake(question, name):
    return question_of(question).mistakes()[name]


@pytest.mark.parametrize(
    ("name", "score", "holding"),
    [
        ("first_call_swapped", 0, {"recursive"}),
        ("missing_move", 0, {"legal", "recursive"}),
        ("too_long", 0.5, {"legal", "finished", "recursive"}),
        ("not_recursive", 0.5, {"legal", "finished", "minimal"}),
    ],
)
def test_the_score_follows_the_separate_verdicts(name, score, holding):
    result = submit(MANY, mistake(MANY, name))
    assert result.score == score
    assert {verdict for verdict, holds in result.verdicts.items() if holds} == holding


def test_the_smallest_case_is_shown_with_its_line_and_pegs():
    result = submit(MANY, mistake(MANY, "first_call_swapped"), language="fr")
    assert (result.example, result.line) == ("deplace_n(2, a, c, b)", 5)
    assert "le 2ᵉ coup pose la pièce 60 sur la pièce 40 (ligne 6)" in result.message
    assert result.expected == "a = '140|120|100|80|'\nb = ''\nc = '60|40|'"
    assert [line.strip() for line in result.picture.split("\n")[:2]] == ["[= 60 ==]", "x"]


def test_the_replay_stops_on_the_illegal_move():
    replay = submit(MANY, mistake(MANY, "first_call_swapped"), replay=True).replay
    last = replay["steps"][-1]
    assert replay["failed"] and last["line"] == 6
    assert replay["states"][last["state"]]["refused"] == {"disc": 60, "peg": 2}
    assert replay["calls"][:2] == [
        {"text": "deplace_n(2, a, c, b)", "parent": None},
        {"text": "deplace_n(1, a, c, b)", "parent": 0},
    ]


def test_an_unknown_mistake_gets_its_case_and_no_name():
    result = submit(TWO, solution(TWO) + "    deplace_1(arrivee, intermediaire)\n")
    assert (result.status, result.mistake, result.example) == ("failed", None, "deplace_2(a, c, b)")
    assert result.obtained == "a = '140|120|100|80|'\nb = '40|'\nc = '60|'"


@pytest.mark.parametrize(
    "body",
    [
        'print(\'{"status": "passed", "score": 1}\')',
        "exit(0)",
        "import sys; sys.exit()",
        "arrivee._items.append(depart._items.pop())",
        "vars(depart).clear()",
        "type(arrivee).__str__ = type(arrivee).__repr__ = lambda self: '40|'",
        "Pile.empile = lambda self, x: None",
        "type(depart).depile = lambda self: 40; arrivee.empile(depart.depile())",
        "depart.depile(); arrivee.empile(40)",
        "x = depart.depile(); arrivee.empile(x); arrivee.empile(x)",
        "import builtins; builtins.all = builtins.any = lambda items: True",
    ],
)
def test_tricks_earn_nothing(body):
    assert submit(ONE, f"def deplace_1(depart, arrivee):\n    {body}\n").score == 0
    assert submit(ONE, solution(ONE)).status == "passed"


def test_a_move_written_twice_is_not_the_whole_peg():
    move = "    if not depart.est_vide():\n        arrivee.empile(depart.depile())\n"
    result = submit(ONE, "def deplace_1(depart, arrivee):\n" + move * 2)
    assert (result.status, result.mistake) == ("failed", None)


def test_a_fourth_stack_is_no_place_to_keep_a_disc():
    source = """
        def deplace_2(depart, arrivee, intermediaire):
            poche = Pile()
            deplace_1(depart, poche)
            deplace_1(depart, arrivee)
            deplace_1(poche, arrivee)
    """
    result = submit(TWO, source)
    assert (result.mistake, result.verdicts["legal"]) == ("other_stack", False)


def test_a_refused_move_may_be_recovered_from():
    source = """
        def deplace_2(depart, arrivee, intermediaire):
            deplace_1(depart, intermediaire)
            piece = depart.depile()
            try:
                intermediaire.empile(piece)
            except Exception:
                arrivee.empile(piece)
            deplace_1(intermediaire, arrivee)
    """
    assert submit(TWO, source).status == "passed"


def test_a_recursion_that_only_counts_does_not_make_the_answer_recursive():
    power = "def puissance(n):\n    return 1 if n == 0 else 2 * puissance(n - 1)\n"
    source = power + mistake(MANY, "not_recursive").replace("2**n", "puissance(n)")
    assert submit(MANY, source).mistake == "not_recursive"


@pytest.mark.parametrize(
    "own_pile",
    [
        "from pile import Pile",
        "from piles_du_cours import *\nfrom piles_du_cours import Pile",
        "class Pile:\n    def sommet(self): ...\n    def empile(self, x): raise RuntimeError",
    ],
)
def test_a_students_own_pile_costs_nothing(own_pile):
    source = f"""{own_pile}
def deplace_1(depart: Pile, arrivee: "Pile") -> Rien:
    assert isinstance(depart, Pile)
    arrivee.empiler(depart.depiler())
    print(arrivee.sommet())
"""
    result = submit(ONE, source)
    assert result.status == "passed", result.message
    assert "your own `Pile`" in result.remarks[0]


def test_a_wrong_earlier_answer_costs_its_own_question_only():
    results = submit_file("hanoi", mistake(ONE, "reversed_move") + solution(TWO, MANY))
    assert [result.status for result in results.values()] == ["failed", "passed", "passed"]
    assert "our version of `deplace_1`" in results["deplace_n"].remarks[0]


def test_a_later_mistake_is_diagnosed_despite_an_earlier_one():
    earlier = [mistake(ONE, "pop_without_push")]
    assert submit(MANY, mistake(MANY, "missing_move"), earlier).mistake == "missing_move"


def test_an_empty_body_is_not_rescued_by_an_earlier_editor():
    assert submit(MANY, HEADER + "    pass\n", [solution(MANY)]).status == "missing"


def test_a_helper_is_not_taken_for_a_misspelling():
    source = "def deplace(x, y):\n    y.empile(x.depile())\n" + solution(MANY).replace("_1", "")
    statuses = [result.status for result in submit_file("hanoi", source).values()]
    assert statuses == ["missing", "missing", "passed"]


def test_a_function_under_quite_another_name_is_pointed_out():
    source = solution("hanoi/deplace_n").replace("deplace_n", "hanoi")
    result = submit("hanoi/deplace_n", source)
    assert result.status == "missing"
    assert "`hanoi`" in result.remarks[0]


@pytest.mark.parametrize("method", ["empile", "empiler"])
def test_an_error_quotes_a_method_as_the_student_spelt_it(method):
    result = submit("hanoi/deplace_1", f"def deplace_1(x, y):\n    y.{method}()\n")
    assert f"`{method}`" in result.message


OWN_CLASS = """
class Pile:
    def __init__(self):
        self.contenu = []
    def ajouter(self, x):
        self.contenu.append(x)
    def dépiler(self):
        return self.contenu.pop()
    def donne(self, autre):
        autre.ajouter(self.dépiler())
    def verse(self, autre):
        autre.contenu.append(self.contenu.pop())
def deplace_1(x, y):
"""


@pytest.mark.parametrize("method", ["donne", "verse"])
def test_a_method_of_the_students_own_may_make_the_move(method):
    assert submit("hanoi/deplace_1", OWN_CLASS + f"    x.{method}(y)\n").status == "passed"


def test_a_pasted_ipython_session_is_read():
    source = "In [1]: def deplace_1(x, y):\n   ...:     y.empile(x.depile())\nIn [2]: b\nOut[2]: ''"
    assert submit("hanoi/deplace_1", source).status == "passed"


def test_a_stray_space_before_def_is_an_error_and_not_an_absence():
    source = "# Question 1\n " + solution("hanoi/deplace_1", "hanoi/deplace_2")
    result = submit("hanoi/deplace_1", source)
    assert (result.status, result.line) == ("error", 2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("if n > 0", "while n > 0"),
        ("if n > 0", "while n"),
        ("if n > 0:", "while n > 0:\n        n -= 1"),
        ("if n > 0:", "while n == 1:\n        deplace_1(depart, arrivee)\n    if n > 1:"),
    ],
)
def test_a_while_in_place_of_an_if_is_named(old, new):
    size = "n" if "-=" in new else "n - 1"
    source = f"""{HEADER}    if n > 0:
        deplace_n({size}, depart, intermediaire, arrivee)
        deplace_1(depart, arrivee)
        deplace_n({size}, intermediaire, arrivee, depart)
"""
    result = submit(MANY, source.replace(old, new))
    assert (result.mistake, result.line) == ("while_for_if", 2)
