import errno
import os
import signal
import subprocess
import sys

import pytest

from recre.disk.revision import revising

posix_only = pytest.mark.skipif(os.name != "posix", reason="not on Windows")

ADD_ONE = """
import sys
from pathlib import Path
from recre.disk.revision import revising

folder = Path(sys.argv[1])
for _ in range(20):
    with revising(folder) as revision:
        count = int((folder / "count").read_text())
        revision.put(revision.draft(b"%d" % (count + 1)), "count")
"""
HOLD = """
import sys
from pathlib import Path
from recre.cli.signals import stop_tidily
from recre.disk.revision import revising

stop_tidily()
with revising(Path(sys.argv[1])) as revision:
    revision.put(revision.draft(b"new"), "file")
    print(flush=True)
    sys.stdin.read()
"""


def files(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def holding(folder):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen([sys.executable, "-c", HOLD, folder], **pipes)
    process.stdout.readline()
    return process


def test_processes_take_turns(tmp_path):
    (tmp_path / "count").write_text("0")
    processes = [subprocess.Popen([sys.executable, "-c", ADD_ONE, tmp_path]) for _ in range(4)]
    assert [process.wait() for process in processes] == [0] * 4
    assert files(tmp_path) == {"count": b"80"}


def test_a_killed_holder_lets_the_next_one_in_who_tidies_up(tmp_path):
    with holding(tmp_path) as holder, revising(tmp_path, lambda _: holder.kill()):
        assert holder.wait() != 0
    assert files(tmp_path) == {"file": b"new"}


@posix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_being_told_to_stop_undoes_everything(tmp_path, name):
    ending = signal.Signals[name]
    inherited = signal.signal(ending, signal.SIG_DFL)
    with holding(tmp_path / "new" / "folder") as holder:
        signal.signal(ending, inherited)
        holder.send_signal(ending)
        holder.wait()
    assert files(tmp_path) == {}


def test_a_disk_with_no_hard_links_is_restored_too(tmp_path, monkeypatch):
    def link(*_):
        raise OSError(errno.EPERM, "")

    monkeypatch.setattr(os, "link", link)
    for name in "abc":
        (tmp_path / name).write_text(name)
    with pytest.raises(PermissionError), revising(tmp_path) as revision:
        revision.put(revision.draft(b"new"), "a")
        revision.put(revision.draft(b"new"), "folder/d")
        revision.rename("b", "e")
        revision.remove("c")
        raise PermissionError
    assert files(tmp_path) == {"a": b"a", "b": b"b", "c": b"c"}


@posix_only
def test_new_leaves_nothing_when_room_runs_out_and_takes_an_empty_file(recre, tmp_path):
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = recre("new", "hanoi", cwd=tmp_path, preexec_fn=little_room, env=quiet)
    assert (done.returncode, files(tmp_path)) == (2, {})
    assert "run out of room" in done.stderr
    (tmp_path / "hanoi.py").touch()
    assert recre("new", "hanoi", cwd=tmp_path).returncode == 0
    assert b"deplace_n" in files(tmp_path)["hanoi.py"]
