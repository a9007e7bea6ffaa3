"""Puts finished results in the teacher's folder: all of them or none, and at no other file's cost.

A ledger in the folder holds the digest of each file that we wrote. Such a file may be replaced
or, once out of date, removed. Any other that is in the way is renamed, edited results included.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from recre.classroom.output.files import MARKS, NOTES, PAGES, REPORT, RESULTS, WORKSHEET
from recre.disk.revision import Revision, revising
from recre.disk.sharing import require_closed
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

LEDGER = ".recre-grade.json"
LEDGER_FORMAT = 1

Digests = dict[str, str]


def holds_results(folder: Path) -> bool:
    return (folder / LEDGER).is_file()


def is_the_teachers(out: Path, name: str) -> bool:
    """Whether the folder has a file of that name which we did not write as it now stands."""
    return (out / name).is_file() and not _is_intact(out / name, *_recorded(out).get(name, ()))


def check_destination(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse before the work rather than after it."""
    nearest = next(path for path in (out.absolute(), *out.absolute().parents) if path.exists())
    for folder in (nearest, out / PAGES):
        if folder.exists() and not _takes_files(folder):
            raise Refusal(messages("out.unusable", name=folder))
    ours = {
        (out / name).resolve() for name in ("", PAGES, NOTES, RESULTS, REPORT, WORKSHEET, MARKS)
    }
    for path in inputs:
        if path.resolve() in ours:
            raise Refusal(messages("out.is_input", name=path))
    for name in (NOTES, RESULTS, REPORT, WORKSHEET, MARKS):
        # Marks that the teacher has entered are only read, so they may stay open.
        if not (name == MARKS and is_the_teachers(out, name)):
            require_closed(out / name)


def publish(results: Path, out: Revision | Path) -> list[Message]:
    """Returns a word on each file that had to be renamed.

    Given a revision, `results` must be one of its drafts. Given a folder, it is copied.
    """
    if isinstance(out, Revision):
        return _put_in_place(results, out)
    with revising(out) as revision:
        draft = revision.draft_folder()
        shutil.copytree(results, draft, copy_function=shutil.copyfile, dirs_exist_ok=True)
        return _put_in_place(draft, revision)


def _put_in_place(results: Path, revision: Revision) -> list[Message]:
    files = sorted(path for path in results.rglob("*") if path.is_file())
    fresh = {path.relative_to(results).as_posix(): _digest(path) for path in files}
    out, ours = revision.folder, _untouched_results(revision.folder)
    # Should we be killed on the way, the next run knows the old files as well as the new.
    meanwhile = revision.draft(_ledger(files=fresh, earlier=ours))
    afterwards = revision.draft(_ledger(files=fresh))

    revision.put(meanwhile, LEDGER)
    for name in ours.keys() - fresh.keys():
        revision.remove(name)
    renamed = []
    for name in fresh:
        if os.path.lexists(out / name) and not _is_intact(out / name, ours.get(name), fresh[name]):
            free_name = _free_name(out, name)
            revision.rename(name, free_name)
            renamed.append(messages("out.renamed", old=out / name, new=Path(free_name).name))
        revision.put(results / name, name)
    revision.put(afterwards, LEDGER)
    return renamed


def _takes_files(folder: Path) -> bool:
    """Found by trying: on Windows, `os.access` says yes of any folder, and `tempfile` retries."""
    trial = folder / f".recre-{os.urandom(8).hex()}"
    try:
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError:
        return False
    return True


def _ledger(**digests: Digests) -> bytes:
    return json.dumps({"format": LEDGER_FORMAT, **digests}, indent=0).encode()


def _recorded(out: Path) -> dict[str, tuple[str | None, str | None]]:
    """By name, the digests that a file of ours may have."""
    try:
        ledger = json.loads((out / LEDGER).read_bytes())
        written, earlier = dict(ledger["files"]), dict(ledger.get("earlier", {}))
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    return {name: (written.get(name), earlier.get(name)) for name in (*written, *earlier)}


def _untouched_results(out: Path) -> Digests:
    recorded = _recorded(out)
    paths = {path.relative_to(out).as_posix(): path for path in _files_of(out)}
    found = {name: _digest(paths[name]) for name in sorted(paths.keys() & recorded.keys())}
    return {name: digest for name, digest in found.items() if digest in recorded[name]}


def _files_of(out: Path) -> Iterator[Path]:
    return (path for path in (*out.iterdir(), *out.glob(f"{PAGES}/*")) if path.is_file())


def _is_intact(path: Path, *digests: str | None) -> bool:
    """Read at the last moment, since the teacher may save it at any time."""
    return path.is_file() and _digest(path) in digests


def _free_name(out: Path, name: str) -> str:
    path = PurePosixPath(name)
    names = (str(path.with_stem(f"{path.stem} ({number})")) for number in count(1))
    return next(name for name in names if not os.path.lexists(out / name))


def _digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
