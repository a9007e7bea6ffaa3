import errno
import os

import pytest

from recre.cli.pipes import is_closed_pipe

INVALID = OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("has_left", [True, False])
def test_an_invalid_argument_is_a_closed_pipe_only_once_its_reader_has_left(has_left):
    reading, writing = os.pipe()
    with os.fdopen(reading) as reader, os.fdopen(writing, "w") as writer:
        if has_left:
            reader.close()
        assert is_closed_pipe(INVALID, writer) == has_left
        assert not is_closed_pipe(OSError(errno.EIO, "Input/output error"), writer)


def test_a_file_is_never_a_closed_pipe_and_is_left_as_it_is(tmp_path):
    with (tmp_path / "out.txt").open("w") as file:
        assert not is_closed_pipe(INVALID, file)
    assert (tmp_path / "out.txt").read_bytes() == b""
