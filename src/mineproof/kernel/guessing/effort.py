"""How hard the planner thinks. Work is counted in steps, so a game is the same on any machine."""

from dataclasses import dataclass
from typing import NamedTuple

ONE_MOVE = 2.0  # no line is this likely, so none is followed


class Round(NamedTuple):
    """The `most` guesses, within `window` of the best's score as a share, are looked ahead from.

    Past the first move, only lines of play with at least the `rarest` chance are followed.
    """

    most: int
    window: float
    rarest: float = ONE_MOVE


@dataclass(frozen=True)
class Effort:
    """The `rounds` may spend `count_steps` of the counter's steps. Once the numbers supposed for a
    cell have the chance `coverage`, the rest are left out.

    Endgames of up to `layouts` layouts are searched, for at most `search_steps`. Close calls are
    played out for at most `playout_steps`.
    """

    rounds: tuple[Round, ...]
    count_steps: int
    layouts: int
    search_steps: int
    playout_steps: int = 0
    tosses: bool = True
    coverage: float = 0.985


EFFORTS = {
    "fast": Effort((Round(3, 0.02),), 400_000, 120, 100_000, coverage=0.85),
    "normal": Effort((Round(12, 0.1), Round(5, 0.02, 0.1)), 2_000_000, 2_000, 3_000_000),
    "deep": Effort(
        (Round(19, 0.15), Round(10, 0.04, 0.1), Round(5, 0.015, 0.02)),
        8_000_000,
        10_000,
        80_000_000,
        playout_steps=12_000_000,
    ),
}
