"""The levels at which a proof can be asked, from the easiest."""

from typing import Literal, get_args

Level = Literal["order", "complete", "calculate", "write"]
LEVELS: tuple[Level, ...] = get_args(Level)
