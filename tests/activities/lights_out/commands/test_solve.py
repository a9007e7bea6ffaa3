import json
import signal
import subprocess
import sys

import pytest

from recre.activities.lights_out.commands import board_files
from recre.puzzles.lights_out import Board, format_rows, parse_board, press_all, random_board

CORNER = "10000\n00000\n00000\n00000\n00000\n"


def test_the_presses_go_to_standard_output_and_the_words_do_not(recre):
    result = recre("solve", "lights-out", 3)
    assert (result.returncode, result.stdout) == (0, "101\n010\n101\n")
    assert "5 presses, the fewest possible" in result.stderr
    assert "nullity is 0" in result.stderr


def test_json_of_a_solvable_board(recre):
    record = json.loads(recre("solve", "lights-out", 5, "--json").stdout)
    presses = parse_board(record["presses"])
    assert press_all(Board.off(5, 5), presses).count == 25
    assert record == {
        "format": 1,
        "solvable": True,
        "presses": format_rows(presses),
        "count": 15,
        "minimal": True,
        "nullity": 2,
        "certificate": None,
    }


def test_an_unsolvable_board_gets_a_certificate_and_status_1(recre):
    result = recre("solve", "lights-out", "-", "--goal", "off", stdin=CORNER)
    assert (result.returncode, result.stdout.count("1"), result.stdout[0]) == (1, 12, "1")
    assert "The 12 cells marked 1 prove it" in result.stderr
    assert "1 of them is on" in result.stderr

    as_json = recre("solve", "lights-out", "-", "--goal", "off", "--json", stdin=CORNER)
    assert as_json.returncode == 1
    assert json.loads(as_json.stdout) == {
        "format": 1,
        "solvable": False,
        "presses": None,
        "count": None,
        "minimal": False,
        "nullity": 2,
        "certificate": result.stdout.split(),
    }


def test_a_random_board_is_the_one_that_gets_solved(recre):
    command = ("solve", "lights-out", "6x9", "--random", 7, "--torus", "--goal", "off")
    board = parse_board(recre(*command, "--board").stdout, torus=True)
    assert board == random_board(6, 9, 7, torus=True, goal="off")
    assert press_all(board, parse_board(recre(*command).stdout)).count == 0


def test_a_minimum_is_claimed_only_when_the_effort_proves_it(recre):
    assert "not looked for" in recre("solve", "lights-out", 39, "--any").stderr
    assert "not proven" in recre("solve", "lights-out", 39, "--effort", "0,1").stderr
    assert "561 presses, the fewest" in recre("solve", "lights-out", 39, "--effort", 1).stderr


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["20001"], "", "from 1 to 20,000"),
        (["4x"], "", "neither an existing file nor a size"),
        (["-", "--random", "1"], "", "give a size"),
        (["-"], "011\n01\n", "Line 2 has 2 cells"),
        (["-"], "PK\x03\x04\x14\0 and so on", "not a text file"),
        (["5", "--effort", "-1"], "", "--effort"),
    ],
)
def test_unusable_input_is_named(recre, arguments, stdin, message):
    result = recre("solve", "lights-out", *arguments, stdin=stdin)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_are_read_across_chunks_however_they_were_saved(
    tmp_path, monkeypatch, encoding, newline
):
    monkeypatch.setattr(board_files, "CHUNK_BYTES", 7)
    board, path = random_board(9, 20, seed=0), tmp_path / "board.txt"
    path.write_bytes(newline.join(["Écran éteint", *format_rows(board)]).encode(encoding))
    shares = []
    assert board_files.read_board(str(path), False, shares.append, pytest.fail) == board
    assert shares[-1] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
def test_a_long_search_says_so_and_ends_cleanly_on_ctrl_c():
    arguments = ["solve", "lights-out", "31", "--torus", "--effort", "1e7", "--lang", "en"]
    with subprocess.Popen(
        [sys.executable, "-m", "recre", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        first_line = process.stderr.readline()
        process.send_signal(signal.SIGINT)
        output, rest = process.communicate()
    assert first_line.startswith("Looking for the fewest presses")
    assert (process.returncode, output, rest) == (130, "", "Interrupted.\n")
