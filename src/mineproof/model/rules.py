"""The switches that make one game of Minesweeper differ from another, and the named levels."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from mineproof.model.errors import RulesError
from mineproof.model.grid import Grid, whole

MAX_SIDE = 256

Choice = TypeVar("Choice", bound=StrEnum)


class FirstClick(StrEnum):
    """What the first reveal is promised: no mine, an opening, or a board that needs no guess."""

    SAFE = "safe"
    OPENING = "opening"
    NO_GUESS = "no-guess"


class Win(StrEnum):
    """How a game is won: by opening every safe cell, or by flagging exactly the mines."""

    CLEAR = "clear"
    FLAG = "flag"


@dataclass(frozen=True)
class Rules:
    """A board's size and mine total, and the rule switches. Impossible rules raise `RulesError`."""

    width: int
    height: int
    mines: int
    neighbours: int = 8
    first_click: FirstClick | str = FirstClick.OPENING
    win: Win | str = Win.CLEAR

    def __post_init__(self) -> None:
        width = self._keep("width", _number("the width", self.width, MAX_SIDE))
        height = self._keep("height", _number("the height", self.height, MAX_SIDE))
        if width * height < 2:
            raise RulesError("a 1x1 board can hold no game: it needs a mine and a safe cell")
        what = f"the number of mines on a {width}x{height} board"
        self._keep("mines", _number(what, self.mines, width * height - 1))
        if whole(self.neighbours) not in (4, 8):
            raise RulesError(f"a cell has 4 or 8 neighbours, not {self.neighbours!r:.40}")
        self._keep("neighbours", int(self.neighbours))
        self._keep("first_click", choose("the first click", FirstClick, self.first_click))
        self._keep("win", choose("the way to win", Win, self.win))

    def _keep(self, field: str, value: Any) -> Any:
        object.__setattr__(self, field, value)
        return value

    @staticmethod
    def level(name: str) -> "Rules":
        """`easy`, `medium`, `hard`, `expert`, `master`, `legend` or `cross`."""
        if (rules := LEVELS.get(str(name).strip().lower())) is None:
            raise RulesError(
                f"no level is called {name!r:.40}: choose from {', '.join(LEVELS)} "
                "(the customary three boards are easy, medium and hard)"
            )
        return rules

    @staticmethod
    def square(side: int, density: str = "medium") -> "Rules":
        """A square board of 8 to 20 a side, with `easy`, `medium` or `hard` mine density."""
        if whole(side) not in SQUARE_SIDES:
            raise RulesError(f"a square level has 8 to 20 cells a side, not {side!r:.40}")
        if str(density) not in DENSITIES:
            raise RulesError(f"the density is one of {', '.join(DENSITIES)}, not {density!r:.40}")
        return Rules(side, side, side * side * DENSITIES[density] // 100)

    @property
    def grid(self) -> Grid:
        """Internal: the geometry of the board, its cells and their neighbours."""
        return Grid.of(self.width, self.height, self.neighbours)

    def __str__(self) -> str:
        switches = [
            (self.neighbours != 8, f"{self.neighbours} neighbours"),
            (self.first_click == FirstClick.SAFE, "safe first click"),
            (self.first_click == FirstClick.NO_GUESS, "no-guess"),
            (self.win == Win.FLAG, "win by flags"),
        ]
        board = f"{self.width}x{self.height}/{self.mines}"
        return ", ".join([board, *(words for unusual, words in switches if unusual)])


def _number(what: str, value: Any, most: int) -> int:
    if isinstance(value, bool) or (number := whole(value)) is None:
        raise RulesError(f"{what} must be a whole number, not {value!r:.40}")
    if not 1 <= number <= most:
        given = f", not {number}" if abs(number) < 10**20 else ""
        raise RulesError(f"{what} must be from 1 to {most}{given}")
    return number


def size_from(text: str) -> tuple[int, int]:
    """The width and height in `30x16`. One number alone is a square."""
    if not (size := re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX\u00d7*]\s*(\d{1,9}))?\s*", text)):
        raise RulesError(f"a size is one number for a square, or two as in 30x16, not {text!r:.40}")
    return int(size[1]), int(size[2] or size[1])


def choose(what: str, choices: type[Choice], value: Any) -> Choice:
    """The member of `choices` that `value` names, or a `RulesError` that lists them."""
    try:
        return choices(value)
    except ValueError:
        raise RulesError(f"{what} is one of {', '.join(choices)}, not {value!r:.40}") from None


LEVELS = {
    "easy": Rules(9, 9, 10),
    "medium": Rules(16, 16, 40),
    "hard": Rules(30, 16, 99),
    "expert": Rules(35, 20, 150),
    "master": Rules(40, 24, 220),
    "legend": Rules(50, 30, 300),
    "cross": Rules(8, 8, 8, neighbours=4, first_click=FirstClick.SAFE, win=Win.FLAG),
}
SQUARE_SIDES = range(8, 21)
DENSITIES = {"easy": 12, "medium": 17, "hard": 22}  # per cent of the cells
