from pathlib import Path

import pytest


@pytest.mark.parametrize("words", [("solve", "hanoi", 64), ("run", "talks.py", "--headless")])
def test_a_reader_who_leaves_ends_the_command_quietly(start, words):
    Path("talks.py").write_text("while True: print('a c')")
    command = start(*words)
    assert command.stdout.readline().startswith(b"a ")
    command.stdout.close()
    assert (command.stderr.read(), command.wait()) == (b"", 0)
