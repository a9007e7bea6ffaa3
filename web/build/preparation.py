"""Compiles Python ahead of time. `python.mjs` runs this inside Pyodide."""

import importlib
import io
import py_compile
import re
import sys
import zipfile
from base64 import b64decode
from pathlib import Path

LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))

# Besides what Pyodide itself imports. Any other module still works, and compiles when imported.
OFTEN_IMPORTED = """
    _ast_unparse argparse colorsys csv datetime decimal difflib doctest encodings.cp1252
    encodings.cp437 encodings.utf_16 encodings.utf_8_sig fractions graphlib hashlib html queue
    statistics tomllib
"""
NEVER_IMPORTED = re.compile(r"/(commands|questions|programs)/|/preamble\.py$|/backends/tk")


def compile_library() -> bytes:
    """The standard library's archive, with bytecode in place of the most used sources.

    It is not compressed, so that the pack can store once what it shares with the memory image.
    """
    for name in OFTEN_IMPORTED.split():
        importlib.import_module(name)
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    library = io.BytesIO()
    with zipfile.ZipFile(LIBRARY) as sources, zipfile.ZipFile(library, "w") as compiled:
        for entry in sources.infolist():
            path, data = f"{LIBRARY}/{entry.filename}", sources.read(entry)
            if path in used:
                data = _bytecode(data, path, py_compile.PycInvalidationMode.UNCHECKED_HASH)
                entry = zipfile.ZipInfo(f"{entry.filename}c", entry.date_time)
            compiled.writestr(entry, data, zipfile.ZIP_STORED)
    return library.getvalue()


def our_files(sources: str) -> tuple[dict[str, bytes], str]:
    """What a worker's disk holds of these sources, and their fingerprint."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, sources)
    bundle = importlib.import_module("recre.site.bundle")
    archive = bundle.packages_archive()
    texts = {path: text.encode() for path, text in archive["text"].items()}
    others = {path: b64decode(data) for path, data in archive["base64"].items()}
    return texts | others, bundle.fingerprint(archive)


def compile_ours(files: dict[str, bytes]) -> dict[str, bytes]:
    """Python checks each source's hash, so stale bytecode is harmless."""
    mode = py_compile.PycInvalidationMode.CHECKED_HASH
    return {
        importlib.util.cache_from_source(path): _bytecode(bytes(source), path, mode)
        for path, source in files.items()
        if path.endswith(".py") and not NEVER_IMPORTED.search(path)
    }


def _bytecode(source: bytes, path: str, mode: py_compile.PycInvalidationMode) -> bytes:
    scratch, output = Path("/tmp/source.py"), Path("/tmp/source.pyc")
    scratch.write_bytes(source)
    py_compile.compile(str(scratch), str(output), path, doraise=True, invalidation_mode=mode)
    return output.read_bytes()
