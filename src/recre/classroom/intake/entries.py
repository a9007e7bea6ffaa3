"""Lists the files of a folder or an archive, archives within it included, without unpacking."""

import io
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from recre.classroom.intake import names
from recre.source.files import NOTEBOOK_LIMIT, SCRIPT_LIMIT
from recre.text import Catalog, Message, Refusal
from recre.text.files import MEGABYTE, open_input

messages = Catalog.beside(__file__)

CLASS_LIMIT = 1000 * MEGABYTE
INNER_ARCHIVE_LIMIT = 100 * MEGABYTE
MOST_FILES = 100_000
MOST_INNER_FILES = 10_000
DEEPEST_ARCHIVE = 3

_ENCRYPTED_FLAG = 0x1
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A file, or a folder if it cannot be opened. An inner archive counts as a folder."""

    path: tuple[str, ...]
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None
    refusal: Message | None = None

    @property
    def name(self) -> str:
        return "/".join(self.path)

    @property
    def is_folder(self) -> bool:
        return self.open is None and self.refusal is None

    def refused(self, reason: str, **facts: object) -> "Entry":
        return replace(self, refusal=messages(f"refused.{reason}", name=self.name, **facts))

    def read(self) -> bytes:
        if self.refusal or not self.open:
            raise Refusal(self.refusal or messages("refused.damaged", name=self.name))
        try:
            with self.open() as stream:
                # No more than was declared, whatever the data would inflate to.
                return stream.read(self.size + 1)
        except _DAMAGE:
            raise Refusal(messages("refused.damaged", name=self.name)) from None


@contextmanager
def open_entries(path: Path, skip: Callable[[Path], bool]) -> Iterator[list[Entry]]:
    """`skip` names the folders that are no part of the class."""
    if path.is_dir():
        yield _vetted(_in_folder(path, (), skip), path.name)
        return
    with open_input(str(path)) as stream:
        if names.is_script(path.name):
            yield entries_in_memory({path.name: stream.read(NOTEBOOK_LIMIT + 1)})
            return
        yield _in_class_archive(stream if stream.seekable() else _buffered(stream), path.name)


def entries_in_memory(files: Mapping[str, bytes]) -> list[Entry]:
    """What was dropped on the page: one archive, one folder, or files by their paths."""
    (first, data), *others = files.items()
    if not others and "/" not in first and not names.is_script(first):
        return _in_class_archive(io.BytesIO(data), first)
    folder = first.partition("/")[0]
    prefix = f"{folder}/" if all(name.startswith(f"{folder}/") for name in files) else ""
    entries = (
        Entry(
            _split(names.decode_name(name.removeprefix(prefix).encode(errors="surrogateescape"))),
            len(data),
            partial(io.BytesIO, data),
        )
        for name, data in files.items()
    )
    return _vetted(entries, folder)


def members_of(stream: IO[bytes]) -> Iterator[Entry] | None:
    """All that a zip lists, or None if it is no zip."""
    try:
        archive = ZipFile(stream)
    except _DAMAGE:
        return None
    return (_member(info, (), archive.open) for info in archive.infolist())


def _buffered(stream: IO[bytes]) -> IO[bytes]:
    return io.BytesIO(stream.read(CLASS_LIMIT))


def _in_class_archive(stream: IO[bytes], name: str) -> list[Entry]:
    if (members := members_of(stream)) is None:
        raise Refusal(messages("class.not_a_zip", name=name))
    return _vetted(members, name)


def _in_folder(
    folder: Path, prefix: tuple[str, ...], skip: Callable[[Path], bool]
) -> Iterator[Entry]:
    for child in sorted(folder.iterdir()):
        entry = Entry((*prefix, names.decode_name(os.fsencode(child.name))))
        if names.is_litter(child.name):
            continue
        try:
            status = child.lstat()
            if stat.S_ISREG(status.st_mode):
                yield replace(entry, size=status.st_size, open=partial(_open_file, child))
            # On Windows, a junction is a link that passes for a folder.
            elif not stat.S_ISDIR(status.st_mode) or child.resolve().parent != folder.resolve():
                yield entry.refused("link")
            elif not skip(child):
                yield entry
                yield from _in_folder(child, entry.path, skip)
        except OSError:
            yield entry.refused("damaged")


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def _member(
    info: ZipInfo, prefix: tuple[str, ...], open_member: Callable[[ZipInfo], IO[bytes]]
) -> Entry:
    name = names.name_in_zip(info).replace("\\", "/")
    entry = Entry((*prefix, *_split(name)))
    if re.match(r"/|[A-Za-z]:/", name):
        return Entry((*prefix, "", name.lstrip("/"))).refused("outside")
    if ".." in entry.path:
        return entry.refused("outside")
    if stat.S_ISLNK(info.external_attr >> 16):
        return entry.refused("link")
    if name.endswith("/"):
        return entry
    if info.flag_bits & _ENCRYPTED_FLAG:
        return entry.refused("encrypted")
    # The other methods are rare, and `zipfile` cannot bound what they inflate to.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return entry.refused("compression")
    return replace(entry, size=info.file_size, open=partial(open_member, info))


def _split(name: str) -> tuple[str, ...]:
    return tuple(part for part in name.split("/") if part not in ("", "."))


def _vetted(entries: Iterable[Entry], class_name: str) -> list[Entry]:
    """Only what will be read counts towards the limit: one student's video stops nobody."""
    kept: list[Entry] = []
    unpacked = 0
    for entry in _expanded(entries, depth=1):
        kept.append(entry)
        unpacked += entry.size if _is_read(entry) else 0
        if unpacked > CLASS_LIMIT:
            raise Refusal(messages("class.too_large", name=class_name))
        if len(kept) > MOST_FILES:
            raise Refusal(messages("class.too_many_files", name=class_name, limit=MOST_FILES))
    return kept


def _is_read(entry: Entry) -> bool:
    name = entry.path[-1]
    if name.lower().endswith(".zip"):
        # Even one that is then refused has been inflated to look inside.
        return entry.size <= INNER_ARCHIVE_LIMIT
    return not entry.refusal and names.may_be_script(name)


def _expanded(entries: Iterable[Entry], depth: int) -> Iterator[Entry]:
    for entry in entries:
        escapes = ".." in entry.path
        if not entry.path or (any(map(names.is_litter, entry.path)) and not escapes):
            continue
        name = entry.path[-1].lower()
        limit = NOTEBOOK_LIMIT if ".ipynb" in name else SCRIPT_LIMIT
        if entry.refusal or entry.is_folder:
            yield entry
        elif name.endswith(".zip"):
            yield from _in_inner_archive(entry, depth)
        elif names.may_be_script(name) and entry.size > limit:
            yield entry.refused("too_large", megabytes=limit // MEGABYTE)
        else:
            yield entry


def _in_inner_archive(entry: Entry, depth: int) -> Iterable[Entry]:
    if depth >= DEEPEST_ARCHIVE:
        return [entry.refused("too_deep")]
    too_large = entry.refused("too_large", megabytes=INNER_ARCHIVE_LIMIT // MEGABYTE)
    if entry.size > INNER_ARCHIVE_LIMIT:
        return [too_large]
    archive = partial(_opened, entry.read)
    try:
        members = archive().infolist()
    except (Refusal, *_DAMAGE):
        return [entry.refused("damaged")]
    if sum(info.file_size for info in members) > INNER_ARCHIVE_LIMIT:
        return [too_large]
    if len(members) > MOST_INNER_FILES:
        return [entry.refused("too_many_files", limit=MOST_INNER_FILES)]
    inside = (_member(info, entry.path, lambda info: archive().open(info)) for info in members)
    return chain([replace(entry, open=None)], _expanded(inside, depth + 1))


@lru_cache(maxsize=DEEPEST_ARCHIVE)
def _opened(read: Callable[[], bytes]) -> ZipFile:
    """Only the latest few inner archives stay in memory."""
    return ZipFile(io.BytesIO(read()))
