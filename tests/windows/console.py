"""A Windows console. Wine gives one to a program that starts in a terminal."""

import os
import pty
import re
import select
import subprocess
import termios
import time

PATIENCE_SECONDS = 120

_MOVE_RIGHT = re.compile(r"\x1b\[(\d*)C")
_OTHER_CODES = re.compile(r"\x1b\[[?\d;]*[A-Za-z]|\r")


class Console:
    def __init__(self, windows, *words, cwd, **variables):
        self._terminal, self._device = pty.openpty()
        # Enter must reach Windows as a carriage return, and only Windows may echo.
        modes = termios.tcgetattr(self._device)
        modes[0] &= ~termios.ICRNL
        modes[3] &= ~(termios.ECHO | termios.ICANON)
        termios.tcsetattr(self._device, termios.TCSANOW, modes)
        termios.tcsetwinsize(self._device, (200, 200))
        self._shown = b""
        self._process = subprocess.Popen(
            ["setsid", "--ctty", *windows.command(*words)],
            cwd=cwd,
            env=windows.environment | variables,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._device),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._terminal)
        os.close(self._device)

    @property
    def screen(self):
        text = self._shown.decode(errors="replace")
        return _OTHER_CODES.sub("", _MOVE_RIGHT.sub(lambda code: " " * int(code[1] or 1), text))

    def type(self, line):
        os.write(self._terminal, f"{line}\r".encode())

    def interrupt(self):
        """Presses Ctrl+C, and gives the exit status."""
        os.write(self._terminal, b"\x03")
        self.wait_until(lambda: self._process.poll() is not None)
        return self._process.returncode

    def wait_for(self, text):
        self.wait_until(lambda: text in self.screen)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, self.screen
            if select.select([self._terminal], [], [], 0.05)[0]:
                self._shown += os.read(self._terminal, 65536)
