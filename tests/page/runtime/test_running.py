"""Careless programs, one after another in the same page."""

import pytest

from tests.canvas.desktop import eventually

SOLUTION = "def deplace_1(depart, arrivee):\n    arrivee.empile(depart.depile())\n"

SPOIL = """
import builtins, json, math, mmap, os, random, sys
math.pi = 3
builtins.leftover = 1
open("notes.txt", "w").write("left behind")
open("/site/recre/__init__.py", "r+").write("spoilt")
with open("/site/recre/activities/hanoi/activity.toml", "r+b") as file:
    with mmap.mmap(file.fileno(), 0) as mapped:
        mapped[:6] = b"spoilt"
        mapped.flush()
os.truncate("/site/fltk/__init__.py", 0)
os.remove("/lib/python314.zip")
os.rename("/site/davistk", "/tmp/davistk")
os.close(1)
os.chdir("/tmp")
sys.setrecursionlimit(70)
answer = math.pi
"""

INSPECT = """
import builtins, calendar, math, os, sys
os.write(1, b"open")
answer = [math.pi > 3.14, hasattr(builtins, "leftover"), os.listdir(), os.listdir("/tmp"),
          open("/site/recre/__init__.py").read(3), os.path.exists("/site/davistk/__init__.py"),
          sys.getrecursionlimit()]
assert "spoilt" not in open("/site/recre/activities/hanoi/activity.toml").read()
assert open("/site/fltk/__init__.py").read()
"""

# Timers are stretched, so that load never makes a worker miss its time to end.
COUNT_KILLS = """() => {
    const later = setTimeout;
    window.setTimeout = (task, milliseconds) => later(task, 100 * milliseconds);
    window.killed = 0;
    Worker.prototype.terminate = () => killed++;
}"""


def answer(page, source):
    return page.evaluate("source => answer(source)", source)


def check(page, source, questions):
    params = {"activity": "hanoi", "source": source, "questions": questions}
    return page.evaluate("params => runtime.check(params)", params)


def test_each_run_starts_clean_and_the_console_does_not(open_bare):
    page = open_bare()
    clean = answer(page, INSPECT)
    assert clean[:6] == [True, False, [], [], '"""', True]
    # More rounds than there are workers, so that a spoilt one is certainly used again.
    for _ in range(7):
        assert answer(page, SPOIL) == 3
        assert answer(page, INSPECT) == clean

    draws = {answer(page, "import random; answer = random.random()") for _ in range(8)}
    assert len(draws) == 8

    answer(page, "x = 41")
    assert check(page, SOLUTION, ["hanoi/deplace_1"])[0]["status"] == "passed"
    assert check(page, "", ["hanoi/deplace_1"])[0]["status"] == "missing"
    follow = "run => run.follow('probe.run', {source: 'answer = x + 1'}).result"
    first = page.evaluate_handle("latest.run")
    assert page.evaluate(follow, first) == 42
    answer(page, "pass")
    assert page.evaluate(follow, first).startswith("NameError")


def test_stop_ends_anything_and_our_own_calls_carry_on(open_bare):
    page = open_bare()
    endless = [
        "while True: pass",
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "import time; time.sleep(1e6)",
    ]
    for program in endless:
        # Far more lines than are sent one by one: the last must not stay in a buffer.
        page.evaluate("s => void begin(s)", f"for i in range(3000): print(i)\n{program}")
        page.wait_for_function("() => latest.output.endsWith('2999\\n')")
        assert page.evaluate("runtime.ask('probe.echo', {value: 1})") == ["fr", 1]
        assert page.evaluate("latest.run.stop(), latest.ending").startswith("Stopped")
        assert answer(page, "answer = 2") == 2

    aborted = """() => ending(runtime.ask("probe.run", {source: "while True: pass"},
                                          AbortSignal.timeout(200)))"""
    assert page.evaluate(aborted).startswith("Stopped")
    page.evaluate("runtime.setLanguage('en')")
    assert "1,000 characters" in page.evaluate("ending(runtime.ask('probe.refuse'))")
    assert "AttributeError" in page.evaluate("ending(runtime.ask('probe.unknown'))")


@pytest.mark.parametrize(
    ("kind", "jspi", "endless"),
    [
        ("localhost", True, "while True: pass"),
        ("localhost", True, "time.sleep(1e6)"),
        ("lan", True, "time.sleep(1e6)"),
        ("lan", False, "time.sleep(1e6)"),
    ],
)
def test_stop_spares_the_worker_of_a_program_that_lets_it(open_bare, kind, jspi, endless):
    page = open_bare(kind, jspi)
    page.evaluate(COUNT_KILLS)
    for _ in range(7):
        spoil = "import math, time; print(math.pi > 3); math.pi = 3"
        page.evaluate(
            "s => void begin(s)", f"{spoil}\ntry: exec('{endless}')\nfinally: print('late')"
        )
        page.wait_for_function("() => latest.output.endsWith('\\n')")
        stopped = page.evaluate_handle("latest.run.stop(), latest")
        # This waits for the stopped call to end, and must not find what it left.
        follow = "({run}) => run.follow('probe.run', {source: 'answer = dir()'}).result"
        assert "math" not in page.evaluate(follow, stopped)
        assert page.evaluate("({output}) => output", stopped) == "True\n"
    assert page.evaluate("killed") == 0


def test_floods_and_crashes_cost_one_run_only(open_bare):
    page = open_bare()
    assert answer(page, "for i in range(60_000): print('abc')\nanswer = 'done'") == "done"
    output = page.evaluate("latest.output")
    assert output.startswith("abc\n" * 25_000)
    assert output.endswith("n'est pas affichée.]\n")

    assert answer(page, "x = []\nwhile True: x.append(bytes(10**7))").startswith("MemoryError")
    fill_disk = "f = open('big', 'wb')\nwhile True: f.write(bytes(10**6))"
    assert "No space left" in answer(page, fill_disk)
    assert answer(page, "import os; os._exit(1)").startswith("Crashed")
    assert answer(page, "answer = open('small', 'w').write('ok')") == 2


def test_a_question_that_hangs_or_kills_python_spares_the_others(open_bare):
    source = """
def deplace_1(depart, arrivee):
    import itertools
    sum(itertools.repeat(0))

def deplace_2(depart, arrivee, intermediaire):
    import os
    os._exit(1)

def deplace_n(n, depart, arrivee, intermediaire):
    if n > 0:
        deplace_n(n - 1, depart, intermediaire, arrivee)
        arrivee.empile(depart.depile())
        deplace_n(n - 1, intermediaire, arrivee, depart)
"""
    questions = ["hanoi/deplace_1", "hanoi/deplace_2", "hanoi/deplace_n"]
    results = check(open_bare(), source, questions)
    assert [result["id"] for result in results] == questions
    assert [result["status"] for result in results] == ["timeout", "error", "passed"]


def test_a_worker_that_must_be_killed_stops_computing_at_once(open_bare):
    """Chromium would let it go on for two seconds. Here it is never terminated at all."""
    count = "Object.defineProperty(Function.prototype, 'tick', {value: () => turns[0]++});"
    share = "const turns = new Int32Array(new SharedArrayBuffer(4)); postMessage({turns});"
    page = open_bare(worker_prefix=share + count)
    page.evaluate("""() => {
        window.counters = [];
        window.Worker = class extends Worker {
            constructor(script) {
                super(script);
                const keep = ({data}) => data.turns && counters.push(data.turns);
                this.addEventListener("message", keep);
            }
            terminate() {}
        };
    }""")
    stubborn = """from recre.browser import channel
try:
    while True: channel.current.post.tick()
finally:
    while True: channel.current.post.tick()"""
    page.evaluate("source => void begin(source)", stubborn)
    page.wait_for_function("() => counters[0]?.[0] > 0")
    page.evaluate("latest.run.stop()")
    is_still = """async () => {
        const before = counters[0][0];
        await new Promise((resolve) => setTimeout(resolve, 1000));
        return counters[0][0] === before;
    }"""
    eventually(lambda: page.evaluate(is_still))
