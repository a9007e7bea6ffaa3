import json
import os
import signal
import subprocess
import sys
from ast import literal_eval
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace

import pytest

from recre.checker.runner import ProcessRunner
from recre.isolation.protocol import Limits
from recre.text import Refusal
from tests.processes import eventually, is_running

WAIT_FOREVER = "import threading\nthreading.Event().wait()"


def test_each_job_has_a_fresh_process_and_an_empty_folder(runner, job):
    spoil = "import math\nmath.pi = 3\nopen('mine', 'w').close()\nreturn os.getpid()"
    look = "import math\nreturn math.pi > 3, os.listdir(), os.getpid()"
    earlier = literal_eval(runner(job(spoil))[0].message)
    pi_is_intact, files, process = literal_eval(runner(job(look))[0].message)
    assert (pi_is_intact, files) == (True, [])
    assert process not in (earlier, os.getpid())


def test_two_runners_say_the_same(runner, forks, job):
    changeable = job("return list(set('abcdefgh')), os.getcwd()")
    with ProcessRunner(fork=forks) as other:
        assert other(changeable) == runner(changeable)


def test_the_teachers_environment_stays_outside(forks, job, monkeypatch):
    monkeypatch.setenv("TEACHERS_OWN", "1")
    with ProcessRunner(fork=forks) as runner:
        assert runner(job("return 'TEACHERS_OWN' in os.environ"))[0].message == "False"


def test_printing_a_result_forges_nothing(runner, job):
    forged = json.dumps(["result", {"id": "probe/first", "status": "passed", "message": "forged"}])
    write = f"print({forged!r}, file=sys.__stdout__, flush=True)\nos.write(1, b'noise')\nreturn 1"
    assert [result.message for result in runner(job(write))] == ["1", "'fine'"]


def test_threads_get_their_own_results(runner, job):
    with ThreadPoolExecutor(3) as threads:
        results = threads.map(runner, [job(f"return {number}") for number in range(6)])
    assert [first.message for first, _ in results] == list("012345")


@pytest.mark.parametrize("ending", ["os._exit(0)", "os.abort()", "os.kill(os.getpid(), 9)"])
def test_a_question_that_kills_python_costs_no_other(runner, job, ending):
    first, second = runner(job(ending))
    assert (first.status, first.score) == ("error", 0)
    assert "abruptly" in first.message
    assert second.message == "'fine'"


@pytest.mark.skipif(sys.platform == "win32", reason="there, only the wall clock ends it")
def test_one_endless_operation_runs_out_of_processor_time(forks, job):
    with ProcessRunner(Limits(seconds=0.5, wall_seconds=3600), fork=forks) as runner:
        first, second = runner(job("return sum(range(10**15))"))
    assert (first.status, second.message) == ("timeout", "'fine'")


@pytest.mark.parametrize("program", [WAIT_FOREVER, "sum(range(10**15))"], ids=["wait", "operation"])
def test_what_nothing_else_stops_runs_out_of_wall_time(forks, job, program):
    with ProcessRunner(Limits(seconds=3600, wall_seconds=1), fork=forks) as runner:
        [result] = runner(replace(job(program), questions=["probe/first"]))
    assert result.status == "timeout"


def test_memory_held_by_one_question_is_not_missed_by_the_next(forks, job):
    hoard = "while True:\n    sys.path_hooks.append(bytearray(10**6))"
    with ProcessRunner(Limits(memory=100_000_000), fork=forks) as runner:
        first, second = runner(job(hoard, "return len(bytearray(60_000_000))"))
    assert "memory" in first.message.lower()
    assert second.message == "60000000"


def test_a_refusal_crosses_the_boundary(runner, job):
    with pytest.raises(Refusal, match="no question named `probe/third`"):
        runner(replace(job("return 1"), questions=["probe/third"]))


HOST = """
import json, sys
from recre.checker.runner import ProcessRunner
from recre.isolation.protocol import Limits
from recre.checker.results import Job
with ProcessRunner(Limits(wall_seconds=3600), fork=json.loads(sys.argv[1])) as runner:
    runner(Job(**json.loads(sys.argv[2])))
"""


@pytest.mark.skipif(sys.platform == "darwin", reason="cannot tell which processes run")
@pytest.mark.parametrize("ending", ["killed", "Ctrl+C"] if os.name == "posix" else ["killed"])
def test_no_process_outlives_its_host(forks, job, tmp_path, ending):
    waiting = job(
        f"with open('pids', 'w') as f: f.write(f'{{os.getpid()}} {{os.getppid()}}')\n{WAIT_FOREVER}"
    )
    # On Windows, killing a virtual environment's launcher would kill all that it started.
    python = getattr(sys, "_base_executable", sys.executable)
    command = [python, "-c", HOST, json.dumps(forks), json.dumps(asdict(waiting))]
    environment = {**os.environ, "TMPDIR": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as host:
        pids = eventually(lambda: "".join(p.read_text() for p in tmp_path.glob("*/pids"))).split()
        if ending == "killed":
            host.kill()
        else:
            host.send_signal(signal.SIGINT)
    assert eventually(lambda: not any(map(is_running, pids)))
    assert ending == "killed" or not list(tmp_path.iterdir())
