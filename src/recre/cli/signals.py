"""Makes being told to stop, or losing the terminal, tidy up as Ctrl+C does."""

import signal
import sys
from typing import NoReturn

_ENDINGS = [signal.SIGTERM]
if sys.platform == "win32":
    _ENDINGS.append(signal.SIGBREAK)
else:
    _ENDINGS.append(signal.SIGHUP)


def stop_tidily() -> None:
    for ending in _ENDINGS:
        # `nohup` has asked for the command to outlive its terminal.
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, _interrupt)


def _interrupt(*_: object) -> NoReturn:
    # A closing terminal hangs up twice, and the second time would cut the tidying short.
    for ending in _ENDINGS:
        signal.signal(ending, lambda *_: None)
    raise KeyboardInterrupt
