"""What all steps of reasoning have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, ClassVar

from mineproof.model.grid import Cell

Namer = Callable[[Cell], str]
"""How a front end spells a cell: `(3, 4)` in one, `de` in another."""

reading_order: Callable[[Cell], tuple[int, int]] = itemgetter(1, 0)


def coordinates(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"


@dataclass(frozen=True, kw_only=True)
class Step(ABC):
    """One step of a solver's reasoning. `str()` gives it as a sentence.

    From the open numbers at `clues`, and from `given_safe` and `given_mined`, which earlier steps
    proved, it proves `safe` and `mined`. `cells` are the hidden cells that it is about. It rests
    on the mine total too if `uses_total` says so.
    """

    uses_total: ClassVar[bool] = False

    clues: tuple[Cell, ...] = ()
    cells: tuple[Cell, ...] = ()
    given_safe: tuple[Cell, ...] = ()
    given_mined: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mined: tuple[Cell, ...] = ()

    @abstractmethod
    def say(self, name: Namer) -> str:
        """The step as a sentence, with each cell spelt by `name`."""

    def __str__(self) -> str:
        return self.say(coordinates)


def in_order(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """The cells in reading order."""
    return tuple(sorted(cells, key=reading_order))


def listed(words: Iterable[str], most: int = 8) -> str:
    """`a`, `a and b`, `a, b and c`; past `most`, the rest are counted."""
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(number: int, noun: str) -> str:
    """`1 mine`, `2 mines`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def proving(cell: Cell, mined: bool) -> dict[str, Any]:
    """The `mined` or `safe` of a step that proves one cell."""
    return {"mined" if mined else "safe": (cell,)}


def verdict(name: Namer, safe: Sequence[Cell] = (), mined: Sequence[Cell] = ()) -> str:
    """`a is a mine, and b and c are safe`."""
    parts = []
    if mined:
        parts.append(f"{listed(map(name, mined))} {'are mines' if mined[1:] else 'is a mine'}")
    if safe:
        parts.append(f"{listed(map(name, safe))} {'are' if safe[1:] else 'is'} safe")
    return ", and ".join(parts)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def percent(chance: float) -> str:
    """A chance in words that never round a doubt up to a certainty."""
    if 0 < chance < 0.001:
        return "under 0.1 %"
    if 0.999 < chance < 1:
        return "over 99.9 %"
    return f"{100 * chance:.1f} %".replace(".0 ", " ")
