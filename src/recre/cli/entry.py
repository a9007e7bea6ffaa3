"""Runs one command, and turns every way of ending into words and an exit status."""

import os
import sys
from collections.abc import Sequence

from recre.cli.arguments import chosen_language, parse
from recre.cli.console import Console
from recre.cli.pipes import is_closed_pipe, speak_utf8
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

UNUSABLE_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    speak_utf8()
    console = Console(chosen_language(words))
    try:
        command, options = parse(words, console.language)
        status = command.run(options, console)
        sys.stdout.flush()
        return status
    except Refusal as refusal:
        console.note(refusal.message)
    except KeyboardInterrupt:
        console.note(messages("interrupted"))
        return INTERRUPTED
    except MemoryError:
        console.note(messages("out_of_memory"))
    except OSError as error:
        if is_closed_pipe(error, sys.stdout):
            # Python flushes once more on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        # Of the two names in a move, the second is the user's.
        name = error.filename2 or error.filename or "-"
        console.note(messages("system_error", name=name, reason=error.strerror))
    except Exception as error:
        if os.environ.get("RECRE_DEBUG"):
            raise
        console.note(messages("internal_error", error=repr(error)))
    return UNUSABLE_INPUT
