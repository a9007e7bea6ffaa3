import json

import pytest

from recre.source.files import read_source
from recre.source.parsing import parse


def code_of(*cells):
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    return read_source(json.dumps(notebook).encode(), "tp.ipynb").text


@pytest.mark.parametrize(
    "cell",
    [
        "%%html\n<b>l'essai</b>",
        "\n%%bash\nls -l $HOME",
        "deplace_1?",
        "??deplace_1",
        "np.*load*?",
        "%matplotlib inline\n!pip install rien",
        "pip install rien",
        "noms = !ls",
        "for i in range(3):\n    %time f(i)",
    ],
)
def test_what_only_ipython_understands_is_no_syntax_error(cell):
    program = parse(code_of(cell, "def f(x):\n    return x"))
    assert not program.syntax_errors
    assert program.statements[-1].lines[0] == cell.count("\n") + 3


@pytest.mark.parametrize("magic", ["%%time", "%%capture sortie", "%%writefile hanoi.py"])
def test_a_cell_that_holds_python_keeps_it(magic):
    assert parse(code_of(f"{magic}\ndef f():\n    pass")).statements[0].binds == {"f"}


@pytest.mark.parametrize(
    "cell", ['t = """\n%d coups\nPourquoi?\n!x\n"""', "r = (7\n%n)", "r = 7 \\\n%n", "# Pourquoi?"]
)
def test_python_that_looks_like_a_magic_is_left_alone(cell):
    assert code_of(cell) == cell + "\n"
