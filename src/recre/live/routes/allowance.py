"""How often someone may ask: a token bucket, which lets a burst through and then a steady rate."""

import time
from collections.abc import Callable


class Allowance:
    def __init__(
        self, burst: float, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left, self._counted = burst, clock()

    @property
    def wait(self) -> float:
        """The seconds until it may be used again; 0 if it may be now."""
        self._refill()
        return max(0, 1 - self._left) / self._per_second

    def spend(self, amount: float = 1) -> None:
        """It may go into debt, since the size of a request is only known afterwards."""
        self._refill()
        self._left = max(self._left - amount, -self._burst)

    def _refill(self) -> None:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
