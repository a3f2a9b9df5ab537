"""Short proofs that a player can check: a comparison of numbers, or a supposition that fails."""

from dataclasses import dataclass

from mineproof.model.grid import Cell
from mineproof.model.steps.base import (
    Namer,
    Step,
    capital,
    counted,
    in_order,
    listed,
    verdict,
)
from mineproof.model.steps.numbers import Clue, unknown_cells


@dataclass(frozen=True, kw_only=True)
class ShortProof(Step):
    """A few numbers prove a cell. Subclasses give the argument.

    If they form a known pattern, or a part of one, `pattern` is its name (such as `1-2-1`) and
    `pattern_clues` are all its numbers. It is `reduced` if it shows only with mines taken off.
    """

    pattern: str | None = None
    pattern_clues: tuple[Cell, ...] = ()
    reduced: bool = False

    def say(self, name: Namer) -> str:
        numbers = listed(map(name, self.clues), most=16)
        result = verdict(name, self.safe, self.mined)
        return f"However the numbers at {numbers} are satisfied, {result}."


@dataclass(frozen=True, kw_only=True)
class Comparison(ShortProof):
    """The numbers `more` need so many more mines than `fewer` allow that their own cells are mines.

    That uses up the mines of `fewer`, whose own cells are then safe. No two numbers on the same
    side share an unknown cell.
    """

    more: tuple[Clue, ...]
    fewer: tuple[Clue, ...]

    def say(self, name: Namer) -> str:
        shared = in_order(unknown_cells(self.more) & unknown_cells(self.fewer))
        among = listed(map(name, shared), most=12)
        more, fewer = _demand(self.more, name), _demand(self.fewer, name)
        allowed = sum(clue.needs for clue in self.fewer)
        if self.mined:
            words = f"{capital(fewer)}, so at most {allowed} can be among {among}. "
            words += f"But {more}, so {verdict(name, mined=self.mined)}"
            words += f", and the shared cells do hold {allowed}." if self.safe else "."
        else:
            words = f"{capital(more)}, which must be among {among}."
        if self.safe:
            words += f" That satisfies {_names(self.fewer, name)}, so {verdict(name, self.safe)}."
        return self._title() + words

    def _title(self) -> str:
        if self.pattern is None:
            return ""
        which = "the" if len(self.pattern_clues) == len(self.clues) else "part of the"
        reduced = ", once the known mines are taken off" if self.reduced else ""
        return f"This is {which} {self.pattern} pattern{reduced}. "


@dataclass(frozen=True)
class Forced:
    """Under a supposition, a number forces these cells to be mines, or to be safe."""

    clue: Clue
    cells: tuple[Cell, ...]
    mined: bool


@dataclass(frozen=True)
class Refutation:
    """Why `cell` cannot be a mine (or cannot be safe, if `mined` is false).

    The `forced` cells follow from supposing so. Then either the number `broken` has too many mines
    (`crowded`) or too few, or else both `cases` of some other cell are refuted in turn.
    """

    cell: Cell
    mined: bool
    forced: tuple[Forced, ...] = ()
    broken: Clue | None = None
    crowded: bool = False
    cases: tuple["Refutation", ...] = ()

    def say(self, name: Namer, opening: str = "Suppose that") -> str:
        words = [f"{opening} {name(self.cell)} is {'a mine' if self.mined else 'safe'}."]
        for link in self.forced:
            cells = listed(map(name, link.cells))
            mines = "mines" if link.cells[1:] else "a mine"
            effect = f"needs {mines} at {cells}" if link.mined else f"makes {cells} safe"
            words.append(f"Then {link.clue.say(name)} {effect}.")
        if self.broken:
            fault = "too many mines" if self.crowded else "too few cells left for its mines"
            words.append(f"But now {self.broken.say(name)} has {fault}.")
        else:
            mined, safe = self.cases
            words.append(f"Try {name(mined.cell)} both ways.")
            words += [mined.say(name, "First say that"), safe.say(name, "So say that")]
        return " ".join(words)


@dataclass(frozen=True, kw_only=True)
class Supposition(ShortProof):
    """A proof by contradiction."""

    refutation: Refutation

    def say(self, name: Namer) -> str:
        return f"{self.refutation.say(name)} So {verdict(name, self.safe, self.mined)}."


def _names(clues: tuple[Clue, ...], name: Namer) -> str:
    return listed(clue.say(name) for clue in clues)


def _demand(clues: tuple[Clue, ...], name: Namer) -> str:
    """`the 2 at a needs 1 more mine`."""
    noun = "more mine" if any(clue.mined for clue in clues) else "mine"
    mines = counted(sum(clue.needs for clue in clues), noun)
    names = _names(clues, name)
    return f"{names} need {mines} between them" if clues[1:] else f"{names} needs {mines}"
