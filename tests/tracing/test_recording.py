"""The recording, played back, must agree with what `sys.settrace` sees of the plain program."""

import ast
import json
import random
import sys
from collections import deque
from functools import partial
from textwrap import dedent

import pytest

from recre.source.parsing import parse
from recre.tracing.instrument import compile_tree
from recre.tracing.interpreter import Interpreter
from recre.tracing.recording import recorder
from recre.tracing.recording.inspection import PORTRAIT, Portrait

PROGRAMS = {
    "sharing": """
        g = [[0] * 3] * 3
        g[0][1] = True
        g[-1] = g[0][:]
        g[2] += [1.0]
        g[0] *= 2
        del g[0][0]
        i = 0
        i, g[1][i] = 2, 7
        del i
    """,
    "library": """
        import heapq, random
        from collections import defaultdict, deque
        t = [5, 3, 8, 1]
        random.Random(1).shuffle(t)
        heapq.heapify(t)
        push = t.append
        push(4)
        t.append(t.pop() + t.pop())
        d = defaultdict(list)
        d["a"].append(t)
        x = d["b"]
        f = deque(t)
        f.appendleft(f.pop())
        s = {1, 2}
        s |= {3}
        y = [t.pop(0) for _ in range(2)]
    """,
    "calls": """
        total = 0
        def fib(n, *rest, memo={}):
            global total
            total += 1
            if n < 2:
                return n
            memo[n] = fib(n - 1) + fib(n - 2)
            return memo[n]
        t = []
        t.append(fib(4))
        t[0] += fib(2)
    """,
    "objects": """
        class Noeud:
            __slots__ = ("valeur", "suivant")
            def __init__(self, valeur, suivant):
                self.valeur = valeur
                self.suivant = suivant
        class Pile:
            def __init__(self):
                self.__contenu = []
            def empile(self, x):
                self.__contenu += [x]
        a = Noeud(1, Noeud(2, None))
        a.suivant.suivant = a
        p = Pile()
        p.empile(a)
        setattr(p, "x", 2 ** 70)
    """,
    "control": """
        def carres(n):
            for i in range(n):
                if i == 1:
                    continue
                yield i * i
        def casse(t):
            t[0] = 1
            return t[5]
        for c in carres(3):
            while (c := c - 3) > 0:
                pass
        t = [0]
        try:
            casse(t)
        except IndexError:
            t.append(2)
        match t:
            case [premier, *reste]:
                fin = premier
    """,
}


def record(source, **options):
    interpreter = Interpreter()
    action = partial(interpreter.execute, parse(dedent(source)).statements)
    outcome = interpreter.run(action, record=True, **options)
    return outcome, json.loads(json.dumps(interpreter.replay(failed=False)["recording"]))


def played(recording):  # noqa: C901
    """Each line about to run, with the variables of its frame."""
    frames, stack, objects = [], [], []

    def unfolded(value, path=()):
        if not isinstance(value, list):
            return value if isinstance(value, str) else repr(value)
        if value[0] in path:
            return path.index(value[0])
        return [unfolded(part, (*path, value[0])) for part in objects[value[0]]]

    for event in recording["events"]:
        match event:
            case int(line) | ["end", line]:
                yield line, {name: unfolded(value) for name, value in stack[-1].items()}
            case ["call", _]:
                frames.append({})
                stack.append(frames[-1])
            case ["resume", frame]:
                stack.append(frames[frame])
            case ["leave"]:
                stack.pop()
            case ["set", name, value, *frame]:
                (frames[frame[0]] if frame else stack[-1])[name] = value
            case ["unset", name, frame]:
                del frames[frame][name]
            case ["new", *_]:
                objects.append([])
            case ["put", number, index, value]:
                objects[number][index] = value
            case ["splice", number, start, removed, values, _]:
                objects[number][start : start + removed] = values


def traced(source):
    seen = []

    def unfolded(value, path=()):
        if id(value) in path:
            return path.index(id(value))
        if isinstance(value, dict):
            parts = [part for pair in value.items() for part in pair]
        elif isinstance(value, list | tuple | set | deque):
            parts = value
        elif type(value).__module__ == "__main__":
            names = getattr(value, "__slots__", None) or vars(value)
            parts = [p for n in names if hasattr(value, n) for p in (n, getattr(value, n))]
        else:
            return repr(value)
        return [unfolded(part, (*path, id(value))) for part in parts]

    def data(variables):
        kept = (n for n, v in variables.items() if not (callable(v) or type(v) is type(sys)))
        return {n: unfolded(variables[n]) for n in kept if not n.startswith(("__", "."))}

    def trace(frame, event, _):
        if frame.f_code.co_filename != "plain":
            return None
        if event == "line":
            seen.append((frame.f_lineno, data(frame.f_locals)))
        return trace

    variables, before = {"__name__": "__main__"}, sys.gettrace()
    sys.settrace(trace)
    try:
        exec(compile(dedent(source), "plain", "exec"), variables)
    finally:
        sys.settrace(before)
    return [*seen, (None, data(variables))]


def assert_agrees(source):
    outcome, recording = record(source)
    assert outcome.error is None
    lines, truth = dedent(source).split("\n"), iter(traced(source))
    for line, variables in played(recording):
        variables.pop("push", None)
        if not (line and lines[line - 1].lstrip().startswith("def ")):
            assert (line, variables) in truth


@pytest.mark.parametrize("name", PROGRAMS)
def test_every_step_shows_what_python_holds(name):
    assert_agrees(PROGRAMS[name])


@pytest.mark.parametrize("seed", range(30))
def test_so_it_does_for_any_mix_of_changes(seed):
    changes = [
        "{a}.append({n})",
        "{a}.insert(1, {n})",
        "{a}[{n} % len({a})] = {n}.0",
        "{a}[-1], {b}[0] = {b}[0], {a}[-1]",
        "{a}[1:3] = [{n}] * 3",
        "{a} = {b}",
        "{a} = {b}[::-1]",
        "{a} += [{n}]",
        "{a}.extend([{b}.pop(), {n}])",
        "{a}.append(grow({b}))",
        "{a}.sort(key=lambda x: -x)",
        "d[{n}] = {a}",
        "d.pop({n}, None)",
        "d.setdefault({n}, {a})[0] += 1",
    ]
    draw = random.Random(seed)
    lines = ["def grow(t):\n    t.append(0)\n    return 1", "a, b, d = [1] * 30, [2] * 30, {}"]
    for change in draw.choices(changes, k=25):
        lines.append(change.format(a=draw.choice("ab"), b=draw.choice("ab"), n=draw.randrange(5)))
    assert_agrees("\n".join(lines))


def test_describing_a_value_runs_none_of_its_code():
    outcome, _ = record("""
        def tell(*_):
            print("ran")
        names = "repr str eq len iter getattribute getattr bool".split()
        spies = {f"__{name}__": tell for name in names}
        Meta = type("Meta", (type,), {**spies, "__hash__": tell})
        spies["__class__"] = spies["__dict__"] = property(tell)
        t = [Meta("Spy", bases, spies)() for bases in [(), (list,), (dict,), (int,), (str,)]]
        t.reverse()
        exec("t[0] = t[1]")
    """)
    assert (outcome.error, outcome.printed) == (None, "")


def test_functions_loaded_earlier_are_recorded_with_the_globals_that_they_name():
    interpreter = Interpreter()
    interpreter.execute(parse("N, secret = 2, 9\ndef f(x):\n    return x * N").statements)
    interpreter.run(lambda: interpreter.variables["f"](4), record=True)
    recording = interpreter.replay(failed=True)["recording"]
    assert list(played(recording))[1:] == [(3, {"x": "4"}), (None, {"N": "2"})]
    assert ("return", 8) in recording["events"]


def test_steps_are_counted_alike_however_a_run_is_followed():
    def steps(record, counting_only):
        interpreter = Interpreter(counting_only)
        action = partial(interpreter.execute, parse(dedent(PROGRAMS["control"])).statements)
        return interpreter.run(action, record=record).steps

    assert steps(True, False) == steps(False, False) == steps(False, True) > 20


def test_an_error_ends_the_recording_in_its_frame():
    _, recording = record("def f(x):\n    return 1 / x\ndef g():\n    f(0)\ng()")
    assert list(played(recording))[-1][1] == {"x": "0"}


def test_endless_recursion_is_still_the_students_error():
    interpreter = Interpreter()
    tree = ast.parse("def f(t):\n    return f(t + [[1]][:0])\nf([])")
    run = interpreter.start_recording()
    with pytest.raises(RecursionError):
        exec(compile_tree(tree, "<answer>", traced=False, recorded=True), interpreter.variables)
    assert list(played(json.loads(json.dumps(run.finish(2)))))[-1] == (2, {"t": []})


def test_a_long_run_finishes_after_its_recording_stops(monkeypatch):
    monkeypatch.setattr(recorder, "MOST_STEPS", 50)
    outcome, recording = record("def f(i):\n    return i\nprint(sum(f(i) for i in range(100)))")
    assert (outcome.printed, recording["stopped"]) == ("4950\n", "steps")


def test_a_recording_grows_with_what_changes():
    loop = "\nfor i in range(300):\n    t[i] = -i\n    t.insert(0, t.pop(5))"
    small, large = (len(str(record(f"t = [0] * {n}{loop}")[1])) for n in (300, 1300))
    assert large - small < 1000 * 10


def test_a_stand_in_is_drawn_from_its_portrait():
    discs = [60]
    members = {PORTRAIT: Portrait("Pile a", lambda: {"discs": discs}), "pop": discs.pop}
    interpreter = Interpreter()
    interpreter.variables["a"] = type("Hidden", (), members)()
    interpreter.run(partial(interpreter.execute, parse("a.pop()").statements), record=True)
    recording = json.loads(json.dumps(interpreter.replay(failed=False)["recording"]))
    assert [seen["a"] for _, seen in played(recording)] == [["'discs'", ["60"]], ["'discs'", []]]


def test_a_step_names_its_file():
    interpreter, tools = Interpreter(), {}
    tree = ast.parse("n = 1\ndef f():\n    global n\n    n += 1")

    def load():
        tools["__builtins__"] = interpreter.variables["__builtins__"]
        with interpreter.recorder.importing("outils.py", tools):
            exec(compile_tree(tree, "outils.py", recorded=True), tools)
        return tools["f"]

    interpreter.variables["load"] = load
    interpreter.run(partial(interpreter.execute, parse("n = 7\nload()()").statements), record=True)
    recording = json.loads(json.dumps(interpreter.replay(failed=False)["recording"]))
    places = [(scope["file"], scope["name"]) for scope in recording["scopes"]]
    assert places == [(None, None), ("outils.py", None), ("outils.py", "f")]
    assert ["set", "n", 2, 1] in recording["events"]
    assert list(played(recording))[-1] == (None, {"n": "7"})


def test_generators_closures_and_caught_errors_leave_the_stack_right():
    outcome, recording = record("""
        def compteur():
            n = 0
            def suivant():
                nonlocal n
                n += 1
            suivant()
            try:
                yield n
            except KeyError as erreur:
                yield -n
        def sans_erreur():
            try:
                (lambda: [][0])()
            except IndexError:
                return 3
        g = compteur()
        a = next(g)
        b = g.throw(KeyError())
        g.close()
        c = sans_erreur()
    """)
    assert outcome.error is None
    assert (9, {"n": "1"}) in played(recording)
    assert list(played(recording))[-1][1] == {"g": "<generator>", "a": "1", "b": "-1", "c": "3"}
    assert "GeneratorExit" not in str(recording)
