"""Each command that we show a user means the same in sh, cmd.exe and PowerShell."""

import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

_COMMAND = re.compile(r"(?:recre|py|python3?|pip) \S.*")
_FENCE = re.compile(r"(?ms)^ *```.*?^ *```")
# Outside quotes, ^ escapes in cmd, and # is no comment there. Windows PowerShell has neither < nor
# &&. The others expand or group in at least one of the three shells.
_UNSAFE_BARE = re.compile(r"[\^#<&;'(){}@*?~\\$%`!]|^\w+=")
# Each of these expands or escapes between double quotes too.
_UNSAFE_QUOTED = re.compile(r"[$%`!]|\\\"")
_POWER = re.compile(r"(?<![\"\d])\d+(\^|\*\*)\d")
# What a message fills in, and what a synopsis leaves to the reader.
_PLACEHOLDER = re.compile(r"\{\w+:argument\}|\[[^]]*\]")


def survives(command):
    command = _PLACEHOLDER.sub("X", command)
    bare = re.sub(r'"[^"]*"', "X", command)
    return not (_UNSAFE_BARE.search(bare) or '"' in bare or _UNSAFE_QUOTED.search(command))


def commands_in(text):
    """Lines of code blocks, and code within a sentence."""
    lines = [line for block in _FENCE.findall(text) for line in block.splitlines()]
    spans = re.findall(r"`([^`]+)`", _FENCE.sub("", text))
    for code in (*lines, *(span.replace("\n", " ").replace("\\|", "|") for span in spans)):
        code = code.strip()
        is_typed = code.startswith("$ ")
        if _COMMAND.fullmatch(code) or (is_typed and "recre " in code):
            yield code.removeprefix("$ ")


def strings_in(table):
    for value in table.values():
        if isinstance(value, dict):
            yield from strings_in(value)
        elif isinstance(value, str):
            yield value


def catalog(path):
    return strings_in(tomllib.loads(path.read_text(encoding="utf-8")))


def shown_commands():
    """Each with the file that shows it."""
    pages = [ROOT / "README.md", *ROOT.glob("web/src/**/words.ts")]
    pages += [path for name in ("docs", "src", "web/src") for path in (ROOT / name).rglob("*.md")]
    texts = [(path, path.read_text(encoding="utf-8")) for path in pages]
    texts += [(path, text) for path in ROOT.glob("src/**/*.toml") for text in catalog(path)]
    return [
        (path.relative_to(ROOT).as_posix(), command)
        for path, text in texts
        for command in commands_in(text)
    ]


@pytest.mark.parametrize(
    "command",
    [
        "recre solve hanoi 64 --move 2^63",
        "recre serve --lan  # for the room",
        "recre verify hanoi 3 - < moves.txt",
        "recre check 'my file.py'",
        'recre check "%HOME%"',
        "RECRE_DEBUG=1 recre check a.py",
        "recre check {path}",
    ],
)
def test_the_rule_refuses_what_a_shell_would_change(command):
    assert not survives(command)


def test_every_command_in_the_docs_the_guides_and_the_messages():
    commands = shown_commands()
    assert len(commands) > 100
    assert [f"{path}: {command}" for path, command in commands if not survives(command)] == []


def test_a_power_given_as_an_options_value_is_quoted():
    texts = [text for path in ROOT.glob("src/**/commands/*.toml") for text in catalog(path)]
    assert [text for text in texts if _POWER.search(text)] == []
