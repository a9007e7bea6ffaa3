"""Writes a long stream of moves in large batches."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO

PIPE_BYTES = 1 << 20
BATCH_BYTES = 1 << 18
"""A classic tower's blocks add up to exactly this, and whole pages are the quickest to copy."""


def batches(blocks: Iterable[bytes]) -> Iterator[tuple[list[bytes], int]]:
    """Runs of blocks, each with its size. They are not joined, which would copy them."""
    batch: list[bytes] = []
    size = 0
    for block in blocks:
        batch.append(block)
        size += len(block)
        if size >= BATCH_BYTES:
            yield batch, size
            batch, size = [], 0
    yield batch, size


def widen_if_pipe(output: BinaryIO) -> None:
    """With the usual 64 kB, most of the time goes into taking turns with the reader."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(output, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
