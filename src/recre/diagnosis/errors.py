"""Says in plain words what a Python error means, at the student's line and never at ours."""

import builtins
import keyword
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from types import TracebackType
from typing import NamedTuple

from recre.diagnosis.program_files import hidden_module, own_name, own_text
from recre.source.statement import ANSWER, EARLIER
from recre.text import Catalog, Message
from recre.text.spelling import closest
from recre.tracing.budget import OutOfSteps, OutputFlood

messages = Catalog.beside(__file__, "errors.toml")

LONGEST_QUOTE = 200
# All that a student's own special method can end in, while we describe their error.
_CARELESSNESS = (Exception, OutOfSteps, OutputFlood, SystemExit)

# The first row whose type and pattern both match wins. Groups become the message's facts.
_KINDS: list[tuple[type[BaseException], str, str]] = [
    (SyntaxError, "ambiguous tabs", "ambiguous_tabs"),
    (TabError, "", "tabs"),
    (IndentationError, "expected an indented block", "missing_indent"),
    (IndentationError, "unexpected indent", "extra_indent"),
    (IndentationError, "", "uneven_indent"),
    (SyntaxError, "expected ':'", "missing_colon"),
    (SyntaxError, "'(?P<bracket>.)' was never closed", "unclosed_bracket"),
    (SyntaxError, "(?:unmatched|closing parenthesis) '(?P<bracket>.)'", "unmatched_bracket"),
    (SyntaxError, "unterminated", "unclosed_string"),
    (SyntaxError, "meant '=='", "single_equals"),
    (SyntaxError, "cannot assign to", "bad_target"),
    (SyntaxError, "forgot a comma", "missing_comma"),
    (SyntaxError, "Missing parentheses in call to 'print'", "print_statement"),
    (SyntaxError, "'(?P<word>\\w+)' (?:outside|not properly in)", "misplaced_word"),
    (SyntaxError, "invalid .*character .*(?P<code>U\\+\\w+)", "bad_character"),
    (SyntaxError, "invalid decimal literal", "bad_number"),
    (SyntaxError, "", "syntax"),
    (UnboundLocalError, "'(?P<name>\\w+)'", "unbound"),
    (NameError, "'(?P<name>\\w+)'", "name"),
    (AttributeError, "'NoneType' object", "none"),
    (AttributeError, "attribute '(?P<name>\\w+)'", "attribute"),
    (IndexError, "pop from empty", "empty_list"),
    (IndexError, "assignment index", "index_assignment"),
    (IndexError, "", "index"),
    (KeyError, "(?P<name>.*)", "key"),
    (TypeError, "NoneType", "none"),
    (TypeError, "(?P<name>\\w+)\\(\\) missing (?P<count>\\d+)", "too_few_arguments"),
    (TypeError, "(?P<name>\\w+)\\(\\) takes", "too_many_arguments"),
    (TypeError, "indices must be .* not float|'float' object cannot be", "float_index"),
    (TypeError, "indices must be .* not '?(?P<type>\\w+)", "index_type"),
    (TypeError, "'(?P<type>\\w+)' object is not callable", "not_callable"),
    (TypeError, "'(?P<type>\\w+)' object is not subscriptable", "not_indexable"),
    (TypeError, "'(?P<type>\\w+)' object does not support item assignment", "immutable"),
    (TypeError, "(?:'|non-iterable )(?P<type>\\w+)'? object(?: is not iterable|$)", "not_iterable"),
    (TypeError, "'(?P<left>\\w+)' and '(?P<right>\\w+)'", "operands"),
    (TypeError, 'concatenate (?P<left>\\w+) \\(not "(?P<right>\\w+)"', "operands"),
    (TypeError, "(?P<reason>.*)", "type"),
    (UnicodeDecodeError, "'utf-8'", "not_utf8"),
    (ValueError, "values to unpack", "unpack"),
    (ValueError, "invalid literal for int.*: (?P<text>.*)", "not_a_number"),
    (ZeroDivisionError, "", "zero_division"),
    (RecursionError, "", "recursion"),
    (MemoryError, "", "memory"),
    (ModuleNotFoundError, "'(?P<name>[\\w.]+)'", "module"),
    (FileNotFoundError, ": '(?P<name>.*)'", "file"),
    (AssertionError, "(?P<reason>.+)", "assertion_with_reason"),
    (AssertionError, "", "assertion"),
    (EOFError, "", "no_input"),
    (SystemExit, "", "exit"),
]


class Explanation(NamedTuple):
    message: Message
    line: int | None

    @property
    def file(self) -> str | None:
        """The student's module that `line` is in, unless that is the program itself."""
        return str(self.message.facts["file"]) if self.message.key == "at_file_line" else None

    @property
    def line_in_program(self) -> int | None:
        return None if self.file else self.line


def explain(error: BaseException, source: str = "", filename: str = ANSWER) -> Explanation:
    """`source` is the student's text, and `filename` the name that it was compiled under."""
    if hidden := hidden_module(error):
        return Explanation(messages("error.hidden_module", name=hidden[0], file=hidden[1]), None)
    place = _place_at_fault(error, filename)
    line, origin = (place.tb_lineno, _origin(place)) if place else (None, filename)
    if isinstance(error, SyntaxError) and _is_theirs(error.filename or "", filename):
        line, origin = error.lineno, error.filename or ""
    elif isinstance(error, OutOfSteps) and error.looping_line:
        line, origin = error.looping_line, filename

    if place and _origin(place) != filename:
        source = own_text(_origin(place))
    message = _meaning(error, _quote(place, source), place)
    if function := _earlier_function_called(error):
        message = messages("during_call", message=message, name=function)
    return located(message, line, own_name(origin) if origin != filename else None)


def located(message: Message, line: int | None, file: str | None = None) -> Explanation:
    if line:
        place = {"line": line, "file": file} if file else {"line": line}
        message = messages("at_file_line" if file else "at_line", message=message, **place)
    return Explanation(message, line)


def text_of(error: BaseException) -> str:
    """What an exception says. A student's own `__str__` may fail, or run out of steps."""
    try:
        return str(error.msg if isinstance(error, SyntaxError) else error)
    except _CARELESSNESS:
        return ""


def quotable(text: str) -> str:
    """Fit to stand between a message's backticks."""
    return text[:LONGEST_QUOTE].replace("`", "'")


def _meaning(error: BaseException, quote: Message, place: TracebackType | None) -> Message:
    if own := _own_message(error):
        return own
    if isinstance(error, OutOfSteps):
        return messages("error.endless_loop" if error.looping_line else "error.too_slow")
    text = text_of(error)[:LONGEST_QUOTE]
    for kind, pattern, key in _KINDS:
        if isinstance(error, kind) and (match := re.search(pattern, text)):
            message = messages(f"error.{key}", quote=quote, **match.groupdict())
            if key in ("name", "attribute"):
                likely = closest(match["name"], _names_in_reach(error, place))
                return messages("did_you_mean", message=message, name=likely) if likely else message
            return message
    name = type(error).__name__
    return messages("error.other", error=f"{name}: {text}" if text else name)


def _places(traceback: TracebackType | None) -> Iterable[TracebackType]:
    while traceback:
        yield traceback
        traceback = traceback.tb_next


def _origin(place: TracebackType) -> str:
    return place.tb_frame.f_code.co_filename


def _is_theirs(origin: str, program: str) -> bool:
    return origin == program or own_name(origin) is not None


def _place_at_fault(error: BaseException, filename: str) -> TracebackType | None:
    """The innermost, except that a recursion runs out at any line: blame the call that repeats."""
    places = [p for p in _places(error.__traceback__) if _is_theirs(_origin(p), filename)]
    if isinstance(error, RecursionError):
        visits = Counter(place.tb_lineno for place in places)
        places.sort(key=lambda place: visits[place.tb_lineno])
    return places[-1] if places else None


def _earlier_function_called(error: BaseException) -> str | None:
    """The earlier answer within which Python itself raised. That need not be where the fault is."""
    if isinstance(error, OutOfSteps) or _own_message(error):
        return None
    entered = None
    for place in _places(error.__traceback__):
        code = place.tb_frame.f_code
        if code.co_filename == ANSWER:
            entered = None
        elif code.co_filename == EARLIER and code.co_name.isidentifier():
            entered = entered or code.co_name
    return entered


def _own_message(error: BaseException) -> Message | None:
    """Our errors carry one."""
    try:
        message = getattr(error, "message", None)
    except _CARELESSNESS:
        return None
    return message if isinstance(message, Message) else None


def _names_in_reach(error: BaseException, place: TracebackType | None) -> list[str]:
    if isinstance(error, AttributeError):
        names = _attributes_of(error.obj)
    else:
        own = [*place.tb_frame.f_locals, *place.tb_frame.f_globals] if place else []
        names = [*keyword.kwlist, *vars(builtins), *own]
    return [name for name in names if name.isidentifier() and not name.startswith("_")]


def _attributes_of(value: object) -> list[str]:
    try:
        return dir(value)
    except _CARELESSNESS:
        return []


def _quote(place: TracebackType | None, source: str) -> Message:
    """The expression that failed, with the numbers that its variables held."""
    lines = source.split("\n")
    if place is None or place.tb_lineno > len(lines):
        return messages("quote.none")
    positions = place.tb_frame.f_code.co_positions()
    first, last, start, end = next(islice(positions, place.tb_lasti // 2, None))
    code = lines[place.tb_lineno - 1]
    # Columns count bytes, and are off where tabs were widened.
    if first == last and start is not None and "\t" not in code:
        code = code.encode()[start:end].decode(errors="ignore")
    code = quotable(code.strip())
    variables = {**place.tb_frame.f_globals, **place.tb_frame.f_locals}
    values = [
        f"`{name} = {value}`"
        for name in dict.fromkeys(re.findall(r"\w+", code))
        if type(value := variables.get(name, "")) in (int, float, bool) and abs(value) < 1e12
    ]
    if values:
        return messages("quote.with_values", code=code, values=", ".join(values))
    return messages("quote.code", code=code) if code else messages("quote.none")
