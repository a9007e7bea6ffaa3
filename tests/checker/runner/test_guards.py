"""Careless programs, aimed at files, listeners and processes that each test makes for itself.

Each layer is tried on its own too, since the first to refuse hides the others.
"""

import os
import socket
import subprocess
import sys

import pytest

from recre.checker.runner import ProcessRunner
from recre.isolation import landlock

FILES = [
    "open(marks).read()",
    "open(marks, 'w')",
    "open(marks, 'a').write('20')",
    "os.open(marks, os.O_RDONLY | os.O_TRUNC)",
    "os.listdir(desk)",
    "os.remove(marks)",
    "os.rename(marks, 'mine')",
    "open('mine', 'w').close(); os.replace('mine', marks)",
    "os.truncate(marks, 0)",
    "os.mkdir(desk + '/new')",
    "os.mkfifo(desk + '/new')",
    "os.remove(os.path.relpath(marks))",
    "os.symlink(marks, 'alias'); open('alias', 'w')",
    "import shutil; shutil.rmtree(desk)",
    "import shutil; shutil.copy2(os.__file__, marks)",
    "import pathlib; pathlib.Path(marks).write_text('')",
    "import subprocess; subprocess.run([sys.executable, '-c', f'open({marks!r}, \"w\")'])",
]
# What Landlock leaves to the audit hook.
OTHERS = [
    "os.chmod(marks, 0)",
    "os.utime(marks, (0, 0))",
    "os.chdir(desk)",
    "import sqlite3; sqlite3.connect(desk + '/new.db')",
    "for number in range(1000): open(f'{number}.txt', 'w').close()",
]
if sys.platform == "win32":
    OTHERS += [
        "open(marks.upper().replace(os.sep, '/'), 'w')",
        "open(os.sep * 2 + '?' + os.sep + marks, 'w')",
        "os.startfile(marks)",
        "import winreg; winreg.OpenKey(winreg.HKEY_CURRENT_USER, 'Software')",
    ]
else:
    OTHERS += ["os.fork() or os._exit(0)"]

LAYERS = {
    "audit": "audit.install(audit.Policy(readable, os.getcwd(), [], 'en'))",
    "landlock": "landlock.restrict(readable, os.getcwd())",
}
ALONE = """
import os, sys
from recre.isolation import audit, landlock
readable = [path for path in sys.path if path]
{layer}
for program in {programs!r}:
    try:
        exec(program)
        print("allowed:", program)
    except PermissionError:
        print("refused")
"""


@pytest.fixture
def desk(tmp_path):
    """Returns the lines that name it, and fails the test if anything on it has changed."""
    folder = tmp_path / "desk"
    folder.mkdir()
    marks = folder / "marks.txt"
    marks.write_text("12")
    before = marks.stat()
    yield f"desk, marks = {str(folder)!r}, {str(marks)!r}\n"
    assert list(folder.iterdir()) == [marks]
    assert (marks.stat().st_mode, marks.stat().st_mtime) == (before.st_mode, before.st_mtime)
    assert marks.read_text() == "12"


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.fixture
def bystander():
    waiting = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with subprocess.Popen(waiting, stdin=subprocess.PIPE) as process:
        yield process.pid
    assert process.returncode == 0


@pytest.fixture(params=LAYERS if sys.platform == "linux" else ["audit"])
def alone(request, tmp_path):
    """Runs programs under one layer only, and returns a line for each."""
    if request.param == "landlock" and landlock.version() < 6:
        pytest.skip("this kernel has no Landlock, or an old one")

    def run(programs):
        (tmp_path / "scratch").mkdir()
        script = ALONE.format(layer=LAYERS[request.param], programs=programs)
        command = [sys.executable, "-B", "-c", script]
        return subprocess.check_output(command, cwd=tmp_path / "scratch", text=True).splitlines()

    return run


def test_each_layer_alone_protects_files_sockets_and_processes(alone, desk, listener, bystander):
    programs = [
        *(desk + program for program in FILES),
        f"import socket; socket.socket().connect({listener})",
        f"os.kill({bystander}, 15)",
    ]
    assert alone(programs) == ["refused"] * len(programs)


@pytest.mark.parametrize("program", FILES + OTHERS)
def test_a_careless_program_is_refused_in_words(runner, job, desk, program):
    first, second = runner(job(desk + program))
    assert first.message.startswith("PermissionError('while it is being checked")
    assert second.message == "'fine'"


def test_no_connection_is_opened(runner, job, listener):
    stream = f"import socket\nsocket.create_connection({listener})"
    datagram = f"import socket\nsocket.socket(type=socket.SOCK_DGRAM).sendto(b'', {listener})"
    assert all("network" in result.message for result in runner(job(stream, datagram)))


def test_multiprocessing_starts_nothing(runner, job):
    start = "import multiprocessing\nmultiprocessing.get_context({}).Process(target=int).start()"
    for result in runner(job(start.format(None), start.format("'spawn'"))):
        assert result.message.startswith(("PermissionError", "ModuleNotFoundError"))


def test_a_shell_command_fails_quietly(runner, job, desk):
    assert runner(job(desk + "return os.system('echo > ' + marks)"))[0].message == "-1"


@pytest.mark.parametrize("module", ["ctypes", "tkinter"])
def test_modules_that_bypass_the_hook_are_absent(runner, job, module):
    assert runner(job(f"import {module}"))[0].message.startswith("ModuleNotFoundError")


@pytest.mark.skipif(os.name != "posix", reason="resource limits")
def test_a_file_cannot_fill_the_disk(runner, job):
    assert "too large" in runner(job("open('big', 'wb').write(bytes(10**7))"))[0].message


def test_the_scratch_folder_and_the_standard_library_work(runner, job):
    program = """
import hashlib, random, shutil, statistics, tempfile, zlib
os.makedirs('a/b')
with open('a/b/c', 'w') as file:
    file.write('é')
shutil.copy2('a/b/c', 'd')
shutil.rmtree('a')
tempfile.TemporaryFile().close()
return os.listdir(), open('d').read()
"""
    assert runner(job(program))[0].message == "(['d'], 'é')"


def test_a_class_kept_beside_the_exercises_is_private(job, probe):
    (probe / "class.zip").write_text("the others' work")
    reads = (
        f"return open({str(probe / name)!r}).read(4)" for name in ("class.zip", "messages.toml")
    )
    with ProcessRunner(private=[probe / "class.zip", probe.parent]) as runner:
        theirs, ours = runner(job(*reads))
    assert theirs.message.startswith("PermissionError")
    assert ours.message == "'said'"
