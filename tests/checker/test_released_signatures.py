"""Each call that the first release accepted is still accepted, unless its line says otherwise."""

import inspect
import pkgutil
from pathlib import Path

import recre.checker  # noqa: F401 (it makes the old paths importable)

LISTING = Path(__file__).with_name("released_signatures.txt")


def released():
    """Each name, its parameters, and whether it is known to be broken."""
    for line in LISTING.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            module = line.strip("[]")
        elif line and not line.startswith("#"):
            name, _, parameters = line.removeprefix("! ").rstrip(")").partition("(")
            yield f"{module}:{name}", parameters.split(), line[0] == "!"


def accepts(function, parameters):
    by_position = parameters[: parameters.index("*")] if "*" in parameters else parameters
    by_name = parameters[len(by_position) + 1 :]
    signature = inspect.signature(function)
    for is_passed in (lambda _: True, lambda parameter: not parameter.endswith("=")):
        values = [parameter.rstrip("=") for parameter in by_position if is_passed(parameter)]
        named = {parameter.rstrip("="): None for parameter in by_name if is_passed(parameter)}
        signature.bind(*values, **named)
    names = [parameter.rstrip("=") for parameter in by_position]
    return list(signature.parameters)[: len(names)] == names


def is_kept(name, parameters):
    try:
        return accepts(pkgutil.resolve_name(name), parameters)
    except (ImportError, AttributeError, TypeError):
        return False


def test_only_the_listed_names_are_broken():
    names = list(released())
    broken = {name for name, parameters, _ in names if not is_kept(name, parameters)}
    assert broken == {name for name, _, is_listed in names if is_listed}
    assert len(names) > 500
