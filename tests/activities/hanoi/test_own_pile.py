"""A student's own `Pile` class, in the shapes that courses give it."""

import pytest

from recre.activities.hanoi.stage import Stage, adopt
from tests.submissions import activity_of, question_of, solution, submit

ONE, MANY = "hanoi/deplace_1", "hanoi/deplace_n"

IN_A_LIST = """
class Pile:
    def __init__(self):
        self.t = []
    def est_vide(self):
        return self.t == []
    def empile(self, x):
        self.t.append(x)
    def depile(self):
        return self.t.pop()
    def dessus(self):
        return self.t[-1]
"""
LINKED = """
class Pile:
    def __init__(self):
        self.tete = None
    def est_vide(self):
        return self.tete is None
    def empiler(self, x):
        self.tete = (x, self.tete)
    def depiler(self):
        x, self.tete = self.tete
        return x
    def dessus(self):
        return self.tete[0]
"""
CLASSES = {
    "list": IN_A_LIST,
    "linked": LINKED,
    "private": IN_A_LIST.replace("self.t", "self.__t"),
    "top first": IN_A_LIST.replace("append(", "insert(0, ")
    .replace("p()", "p(0)")
    .replace("-1", "0"),
    "new list": IN_A_LIST.replace("self.t.append(x)", "self.t = self.t + [x]"),
    "pop returns nothing": IN_A_LIST.replace("return self.t.pop()", "self.t.pop()"),
    "named": IN_A_LIST.replace("__(self):", "__(self, nom):\n        self.nom = nom.upper()"),
    "capacity": IN_A_LIST.replace("__(self):", "__(self, n):\n        self.reste = n - 1"),
    "shared default": IN_A_LIST.replace("__(self):", "__(self, t=[]):").replace("t = []", "t = t"),
    "other names": IN_A_LIST.replace("def empile", "def pose").replace("def depile", "def prend"),
    "peeks by popping": IN_A_LIST.replace(
        "return self.t[-1]", "x = self.depile()\n        self.empile(x)\n        return x"
    ),
}
CAREFUL = """
def deplace_1(depart, arrivee):
    if arrivee.est_vide() or depart.dessus() < arrivee.dessus():
        arrivee.empile(depart.depile())
"""
each_class = pytest.mark.parametrize("own", CLASSES.values(), ids=CLASSES)


@each_class
def test_its_methods_run_on_its_own_state(own):
    for question in (ONE, MANY):
        result = submit(question, own + CAREFUL + solution(MANY))
        assert (result.status, result.remarks) == ("passed", ()), result.message


@each_class
def test_an_illegal_move_is_still_seen(own):
    result = submit(MANY, own + question_of(MANY).mistakes()["first_call_swapped"])
    assert (result.mistake, result.verdicts["legal"]) == ("first_call_swapped", False)
    assert not result.remarks


def test_it_may_come_from_an_earlier_answer():
    assert submit(MANY, solution(MANY), [IN_A_LIST + CAREFUL]).remarks == ()


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("y.t.append(x.t.pop())", None),
        ("import copy; copy.deepcopy(x).depile(); y.empile(x.depile())", None),
        ("y.t.append(x.t[-1])", "push_without_pop"),
        ("x.t.pop()", "pop_without_push"),
        ("y.empile(x.t.pop(0))", "bypasses_methods"),
        ("y.t += [x.t.pop()]", "bypasses_methods"),
        ("y.empile(x.depile()); x.t.clear()", "bypasses_methods"),
    ],
)
def test_its_list_is_watched(body, mistake):
    result = submit(ONE, IN_A_LIST + f"def deplace_1(x, y):\n    {body}\n")
    assert (result.status == "passed", result.mistake) == (not mistake, mistake), result.message


def test_an_error_in_a_method_is_shown_at_its_line():
    source = IN_A_LIST.replace("[-1]", "[99]") + CAREFUL
    result = submit(ONE, source)
    assert "[99]" in source.strip().splitlines()[result.line - 1]


@pytest.mark.parametrize("fault", ["while True: pass", "return 1 / 0"])
def test_a_class_that_does_not_work_costs_nothing(fault):
    result = submit(ONE, IN_A_LIST.replace("return self.t.pop()", fault) + solution(ONE))
    assert result.status == "passed" and "our stacks" in result.remarks[0]


@each_class
def test_a_run_gets_pegs_of_that_class(own):
    variables, marks = {}, []
    exec(activity_of(ONE).preamble("fr"), variables)
    stage = Stage(variables, lambda: marks.append(stage.state()["pegs"][1]))
    exec(own + CAREFUL, variables)
    adopt(variables)
    exec("deplace_1(a, b); deplace_1(a, b)", variables)
    assert stage.state()["pegs"] == [[140, 120, 100, 80, 60], [40], []]
    assert [40] in marks
    assert (variables["b"].dessus(), str(variables["b"])) == (40, "40|")
