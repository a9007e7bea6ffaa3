"""What `run` and `check` both get from their supervisor."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from recre.isolation.protocol import Exit
from recre.isolation.supervisor import Supervisor
from tests.processes import eventually, is_running
from tests.submissions import solution

OBEDIENT = """
import os, sys, time
from recre.isolation.link import Link

def main():
    link = Link()
    exec(link.receive())
"""
RUN = [sys.executable, "-m", "recre", "run", "--headless", "--lang", "en"]
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

posix_only = pytest.mark.skipif(os.name != "posix", reason="not on Windows")


@pytest.fixture
def replies(tmp_path, monkeypatch):
    (tmp_path / "obedient.py").write_text(OBEDIENT)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)

    def replies(program, patience=60):
        with closing(Supervisor("obedient", "the setup", apart=False)) as supervisor:
            return list(supervisor.ask(program, patience))

    return replies


def test_requests_and_replies_may_be_larger_than_a_pipe(replies):
    text = "é\r\n\x1a" * 100_000
    program = f"link.send('result', [link.setup, sys.prefix, {text!r}]); sys.exit(3)"
    assert replies(program) == [("result", ["the setup", sys.prefix, text]), ("exit", 3)]


def test_a_silent_process_is_killed(replies):
    assert replies("time.sleep(3600)", patience=1) == [("exit", Exit.OUT_OF_TIME)]


def test_a_program_that_is_run_does_not_outlive_a_killed_command(tmp_path):
    (tmp_path / "waits.py").write_text(
        "import os, threading\nprint(os.getpid())\nthreading.Event().wait()"
    )
    # On Windows, killing a virtual environment's launcher would kill all that it started.
    python = [getattr(sys, "_base_executable", sys.executable), *RUN[1:]]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": str(tmp_path)}
    with subprocess.Popen([*python, tmp_path / "waits.py"], env=environment, **PIPES) as command:
        pid = int(command.stdout.readline())
        assert is_running(pid)
        command.kill()
        assert eventually(lambda: not is_running(pid))


def test_a_program_that_is_run_may_not_fill_the_memory(recre):
    program = "hoard = []\nfor _ in range(120): hoard.append(b'x' * 10**7)\nwhile True: pass"
    error = json.loads(recre("run", "-", "--json", "--timeout", 60, stdin=program).stdout)["error"]
    assert "MB of memory" in error


@posix_only
def test_a_fork_that_lives_on_does_not_hold_up_the_run(tmp_path):
    (tmp_path / "forks.py").write_text("import os\nif not os.fork(): os.read(0, 1); os._exit(0)")
    with subprocess.Popen([*RUN, tmp_path / "forks.py"], **PIPES) as command:
        assert command.wait(60) == 0


@posix_only
def test_a_pause_is_not_taken_for_a_hang(tmp_path):
    (tmp_path / "asks.py").write_text("print('ready')\ninput()")
    words = [*RUN, tmp_path / "asks.py", "--timeout", "1"]
    with subprocess.Popen(words, start_new_session=True, **PIPES) as command:
        command.stdout.readline()
        os.killpg(command.pid, signal.SIGSTOP)
        time.sleep(6.5)
        os.killpg(command.pid, signal.SIGCONT)
        command.communicate(b"\n")
    assert command.returncode == 0


@posix_only
def test_a_check_needs_no_standard_input(recre, tmp_path):
    (tmp_path / "right.py").write_text(solution("hanoi/deplace_1"), encoding="utf-8")
    assert recre("check", tmp_path / "right.py", preexec_fn=lambda: os.close(0)).returncode == 0
