"""The Python in a Jupyter notebook. What only IPython understands becomes a comment."""

import json
import re

from recre.source.pieces import LONG_STRING, SHORT_STRING
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__, "files.toml")

_START = re.compile(r'\s*\{\s*"(cells|metadata|nbformat\w*)"\s*:')
_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_RUNNING_PYTHON = ("time", "timeit", "capture", "prun", "debug", "python", "python3", "tutor")
_LINE_MAGIC = r"""
    (?:[\w,][\w, ]*+=[ ]*+)? (?:%[a-z]|![\w./~$]) .*
    | \?{1,2}[\w.*]*+ [ ]*+$ | [\w.*]++\?{1,2} [ ]*+$
    | (?:pip3?|conda) [ ]++ (?:install|list|show|uninstall) \b.*
"""
_TOKEN = re.compile(
    rf"""(?m:^(?<!\\\n)(?P<indent>[ \t]*+)(?P<magic>{_LINE_MAGIC}))
    | \#.* | \\[\s\S] | {LONG_STRING} | {SHORT_STRING}
    | (?P<opening>[(\[{{]) | (?P<closing>[)\]}}])""",
    re.VERBOSE,
)


def is_notebook(text: str) -> bool:
    return _START.match(text) is not None


def notebook_code(text: str, name: str) -> str:
    """Its code cells, end to end."""
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]).replace("\r\n", "\n").rstrip() for cell in cells]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Refusal(messages("source.damaged_notebook", name=name)) from None
    return "\n\n".join(map(_python_of, sources)) + "\n"


def _python_of(cell: str) -> str:
    """Every line keeps its number."""
    if not (magic := _CELL_MAGIC.match(cell)):
        return _without_line_magics(cell)
    holds_python = magic[1] in _RUNNING_PYTHON or magic[2].rstrip().endswith(".py")
    end = magic.end() if holds_python else len(cell)
    return re.sub(r"(?m)^(?=.)", "# ", cell[:end]) + _without_line_magics(cell[end:])


def _without_line_magics(cell: str) -> str:
    depth = 0

    def as_python(token: re.Match[str]) -> str:
        nonlocal depth
        depth += (token.lastgroup == "opening") - (token.lastgroup == "closing")
        # Within brackets, a line that starts with `%` goes on with a calculation.
        if not token["magic"] or depth > 0:
            return token[0]
        return f"{token['indent']}pass  # {token['magic']}" if token["indent"] else f"# {token[0]}"

    return _TOKEN.sub(as_python, cell)
