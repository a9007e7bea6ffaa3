"""Writes a site to a folder, and touches nothing there but what an earlier export wrote."""

import hashlib
import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from recre.disk.revision import Revision, revising
from recre.site.assembly import INDEX, Site
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

RECEIPT = "recre-export.json"
"""Lists the files that are ours to replace."""
FORMAT = 1

SERVICE_WORKER = "service-worker.js"
SYSTEM_LITTER = ("Thumbs.db", "desktop.ini")


def export(site: Site, folder: Path, tell: Callable[[Message], None] = lambda _: None) -> None:
    if folder.exists() and not folder.is_dir():
        raise Refusal(messages("export.not_a_folder", folder=folder))
    with revising(folder, tell) as revision:
        stale = _replace_site(_for_static_hosts(site), revision)
    for name in stale:
        _remove_empty_parents(folder, name)


def _replace_site(site: Site, revision: Revision) -> set[str]:
    """Returns the names of the files that are gone."""
    folder = revision.folder
    earlier = _earlier_files(folder)
    for name in site:
        if not _stays_inside(folder, name) or (name not in earlier and (folder / name).exists()):
            raise Refusal(messages("export.in_the_way", path=folder / name))

    drafts = {name: revision.draft(data) for name, data in site.items()}
    # Should we be killed on the way, the next export knows the old files as well as the new.
    meanwhile = revision.draft(_receipt(earlier | set(site)))
    afterwards = revision.draft(_receipt(site))
    stale = earlier - set(site)

    revision.put(meanwhile, RECEIPT)
    # The page comes last, so that it never names a file that is not there yet.
    for name in sorted(site, key=lambda name: name in (INDEX, SERVICE_WORKER)):
        revision.put(drafts[name], name)
    for name in stale:
        if (folder / name).is_file():
            revision.remove(name)
    revision.put(afterwards, RECEIPT)
    return stale


def _for_static_hosts(site: Site) -> Site:
    """Switch the service worker on, and tell it what to store."""
    switch = f'  <meta name="service-worker" content="{SERVICE_WORKER}">\n  </head>'
    site = site | {INDEX: site[INDEX].replace(b"</head>", switch.encode())}
    version = hashlib.sha256(b"".join(site.values())).hexdigest()[:20]
    files = [name for name in site if name != SERVICE_WORKER]
    heading = f"const SITE = {json.dumps({'version': version, 'files': files})};\n"
    return site | {SERVICE_WORKER: heading.encode() + site[SERVICE_WORKER]}


def _earlier_files(folder: Path) -> set[str]:
    if (folder / RECEIPT).exists():
        return _read_receipt(folder)
    # Hidden entries do not count, so that a fresh clone of a repository of pages will do.
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and path.name not in SYSTEM_LITTER:
            raise Refusal(messages("export.not_ours", folder=folder, name=path.name))
    return set()


def _read_receipt(folder: Path) -> set[str]:
    with suppress(ValueError):
        match json.loads((folder / RECEIPT).read_bytes() or _lost_receipt(folder)):
            case {"format": version, "files": list(names)} if version == FORMAT:
                return {n for n in names if isinstance(n, str) and _stays_inside(folder, n)}
    raise Refusal(messages("export.bad_receipt", path=folder / RECEIPT))


def _lost_receipt(folder: Path) -> bytes:
    """Récré 0.1 emptied its receipt on a full disk. The service worker lists the same files."""
    with suppress(OSError):
        if listed := re.match(rb"const SITE = (.*);\n", (folder / SERVICE_WORKER).read_bytes()):
            return _receipt([*json.loads(listed[1])["files"], SERVICE_WORKER])
    return _receipt([])


def _receipt(names: Collection[str]) -> bytes:
    return json.dumps({"format": FORMAT, "files": sorted(names)}, indent=1).encode()


def _stays_inside(folder: Path, name: str) -> bool:
    """False for a name that climbs out, or that passes through a link."""
    root = folder.resolve()
    return (root / name).resolve() == root / name and root in (root / name).parents


def _remove_empty_parents(folder: Path, name: str) -> None:
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
