"""Reads a board's file a line at a time: the largest is hundreds of megabytes."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from recre.puzzles.lights_out import Board, parse_board
from recre.puzzles.lights_out.doubts import Note
from recre.text import Catalog, Refusal
from recre.text.decoding import guess_encoding
from recre.text.files import MEGABYTE, open_input, refuse_past_limit
from recre.text.terminal import Progress

messages = Catalog.beside(__file__)

CHUNK_BYTES = MEGABYTE
MAX_FILE_BYTES = 2000 * MEGABYTE
"""Room for the largest board, written as Python prints a list of lists."""


def read_board(name: str, torus: bool, progress: Progress, note: Note) -> Board:
    with open_input(name) as stream:
        size = 0 if name == "-" else Path(name).stat().st_size
        refuse_past_limit(name, size, MAX_FILE_BYTES)
        return parse_board(_lines(_text(name, stream, size, progress)), torus, note)


def _text(name: str, stream: BinaryIO, size: int, progress: Progress) -> Iterator[str]:
    chunk = stream.read(CHUNK_BYTES)
    characters = codecs.getincrementaldecoder(guess_encoding(chunk))(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    done = 0
    while chunk:
        done += len(chunk)
        refuse_past_limit(name, done, MAX_FILE_BYTES)
        progress(done / size if size else 0)
        text = decoder.decode(chunk)
        if "\0" in text:
            raise Refusal(messages("file.not_text", name=name))
        yield text
        chunk = stream.read(CHUNK_BYTES)
    yield decoder.decode(b"", final=True)


def _lines(text: Iterator[str]) -> Iterator[str]:
    unfinished: list[str] = []
    for chunk in text:
        *ends, rest = chunk.split("\n")
        for end in ends:
            yield "".join([*unfinished, end])
            unfinished.clear()
        unfinished.append(rest)
    yield "".join(unfinished)
