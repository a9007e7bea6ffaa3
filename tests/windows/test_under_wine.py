"""Has Windows's Python run its tests, and tries what can only be set up from outside Wine."""

import os
import shutil
import zipfile
from functools import partial

import pytest

from recre.isolation.protocol import Exit
from tests.submissions import solution
from tests.windows.console import Console
from tests.windows.test_shell_examples import shown_commands
from tests.windows.wine import PROGRAMS, ROOT, booted, python

# Each is skipped on Windows, and a skip fails in CI.
NOT_ON_WINDOWS = [
    "a_check_needs_no_standard_input",
    "a_file_cannot_fill_the_disk",
    "a_fork_that_lives_on",
    "a_pause_is_not_taken_for_a_hang",
    "after_ctrl_c_the_command",
    "being_told_to_stop",
    "one_endless_operation",
    "room_runs_out",
]

# With no wall clock to end the waiting answer, only Ctrl+C can.
PATIENT_RECRE = """
from recre.cli import main
from recre.isolation.protocol import Limits
Limits.__new__.__defaults__ = Limits(wall_seconds=3600)
raise SystemExit(main())
"""
WAITING_ANSWER = """
import threading
def deplace_1(depart, arrivee):
    open("started", "w").close()
    threading.Event().wait()
"""


@pytest.fixture(scope="module")
def windows(wheel):
    """Asking for the wheel keeps all these tests on one worker, so that none waits for Wine."""
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"Windows's Python needs: {', '.join(missing)}")
    with booted() as windows:
        yield windows


@pytest.fixture(scope="module")
def scripts(windows, wheel):
    """The folder of `recre.exe` and `python.exe`. Its path has accents and spaces."""
    return windows.install(wheel, os.environ.get("RECRE_WINDOWS_PYTHON", "3.11"))


@pytest.fixture(scope="module")
def project(windows):
    """The tests without the sources, so that they can only import what is installed."""
    folder = windows.home / "projet"
    left_out = shutil.ignore_patterns("__pycache__", "transcripts")
    shutil.copytree(ROOT / "tests", folder / "tests", ignore=left_out)
    for name in ("pyproject.toml", "start.py"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def desk(windows, request):
    folder = windows.home / request.node.originalname[:40]
    (folder / "classe").mkdir(parents=True)
    (folder / "classe/Zoé.py").write_text(solution("hanoi/deplace_1"), encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    "paths",
    [
        "tests/isolation tests/checker/runner",
        "tests/windows/native tests/disk tests/cli/test_pipes.py tests/test_start.py",
    ],
    ids=["isolation", "commands"],
)
def test_with_windows_python(windows, scripts, project, paths):
    pytest = [scripts / "python.exe", "-m", "pytest", "-q", "--tb=short", "--timeout=300"]
    chosen = ["-k", f"not ({' or '.join(NOT_ON_WINDOWS)})", *paths.split()]
    print(windows.output(*pytest, *chosen, cwd=project, timeout=850, CI="true"))


def test_a_read_only_folder_is_refused_before_grading(windows, scripts, desk):
    (desk / "protégé").mkdir(mode=0o555)
    for out in ("protégé", "protégé/notes"):
        words = ["grade", "classe", "--out", out, "--lang", "en"]
        ended = windows.run(scripts / "recre.exe", *words, cwd=desk, timeout=120)
        assert ended.returncode == 2
        assert ended.stdout.startswith("Cannot write the results in")


@pytest.fixture(scope="module")
def recent_python(windows, wheel):
    """Runs a program with Python 3.14, and with Récré but none of its dependencies."""
    folder = windows.home / "paquets"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder, [name for name in archive.namelist() if "static/" not in name])
    return partial(windows.run, python("3.14"), "-c", PYTHONPATH=windows.name(folder))


def test_the_audit_hook_leaves_the_watchdog_running(recent_python):
    """From Python 3.14, the hook is told of each call by which the watchdog measures memory."""
    program = """
import time
from recre.isolation import audit, limits, protocol
limits.Watchdog(protocol.Limits(memory=20_000_000), on_tick=lambda: None)
audit.install(audit.Policy([], ".", [], "en"))
hoard = b"x" * 50_000_000
time.sleep(60)
"""
    assert recent_python(program).returncode == Exit.OUT_OF_MEMORY


def test_results_never_pass_through_a_folder_that_is_for_its_owner_only(recent_python, desk):
    """From Python 3.12.4, `mkdir` with the mode 0o700 gives such a folder. `mkdtemp` uses it."""
    program = """
import os, sys
from recre.cli import main
private = []

def watch(event, arguments):
    if event == "os.mkdir" and arguments[1] == 0o700:
        private.append(os.path.abspath(arguments[0]))
    if event in ("os.rename", "os.link"):
        assert not os.path.abspath(arguments[0]).startswith(tuple(private)), arguments

sys.addaudithook(watch)
sys.exit(main(["grade", "classe", "--out", "notes"]) or main(["new", "hanoi"]))
"""
    ended = recent_python(program, cwd=desk)
    assert ended.returncode == 0, ended.stdout
    assert (desk / "notes/notes.csv").exists()


def test_cmd_hands_over_each_example_as_it_is_written(windows, desk):
    lines = {command.partition(" ")[2] for _, command in shown_commands() if "|" not in command}
    # cmd.exe reads a script in the console's code page.
    lines = sorted(line for line in lines if line.isascii() and ">" not in line)
    (desk / "examples.bat").write_text("".join(f"@echo [{line}]\n" for line in lines))
    printed = windows.output("cmd", "/c", "examples.bat", cwd=desk)
    assert printed.splitlines() == [f"[{line}]" for line in lines]


def test_a_console_in_a_french_code_page_shows_and_reads_any_letter(windows, scripts, desk):
    program = "print(ascii(input('Prénom ? ')), '→')"
    (desk / "salut.py").write_text(program, encoding="utf-8")
    with Console(windows, "cmd", cwd=desk, WINEPATH=windows.name(scripts)) as console:
        console.wait_for(">")
        console.type("chcp 850 & recre check classe/Zoé.py --lang fr & recre run salut.py")
        console.wait_for("✓ hanoi/deplace_1  réussi")
        console.wait_for("Prénom ?")
        console.type("Zoé")
        console.wait_for("'Zo\\xe9' →")


def test_ctrl_c_leaves_a_class_as_one_file(windows, scripts, desk):
    words = ["serve", "--class=nsi.recre", "--port=0", "--no-browser", "--activities=hanoi"]
    with Console(windows, scripts / "recre.exe", *words, cwd=desk) as console:
        console.wait_for("Ctrl+C")
        assert console.interrupt() == 0
    assert {path.name for path in desk.iterdir()} == {"classe", "nsi.recre"}


def test_ctrl_c_ends_a_grading_at_once_and_leaves_nothing(windows, scripts, desk):
    (desk / "classe/Zoé.py").write_text(WAITING_ANSWER)
    words = [scripts / "python.exe", "-c", PATIENT_RECRE, "grade", "classe", "--out=a", "--jobs=2"]
    with Console(windows, *words, cwd=desk) as console:
        console.wait_until(lambda: any(windows.temporary.glob("*/started")))
        assert console.interrupt() == 130
    assert {path.name for path in desk.rglob("*")} == {"classe", "Zoé.py"}
    assert not any(windows.temporary.glob("*/started"))
