"""A bare board: where the mines are, and nothing of how it was played."""

from collections.abc import Iterable
from dataclasses import dataclass

from mineproof.game.game import Game
from mineproof.model.errors import FormatError
from mineproof.model.grid import Cell
from mineproof.model.rules import FirstClick, Rules


@dataclass(frozen=True)
class Layout:
    """A board that can be played. `start` is a first click that is known to be safe."""

    width: int
    height: int
    mines: frozenset[Cell]
    start: Cell | None = None
    neighbours: int = 8

    def __post_init__(self) -> None:
        grid = self.rules.grid
        for cell in sorted(self.mines):
            if cell not in grid:
                raise FormatError(f"the mine at {cell} is off the {grid.width}x{grid.height} board")
        if self.start is not None and (self.start not in grid or self.start in self.mines):
            where = "on a mine" if self.start in self.mines else "off the board"
            raise FormatError(f"the first click, {self.start}, is {where}")

    @property
    def rules(self) -> Rules:
        return Rules(self.width, self.height, len(self.mines), self.neighbours, FirstClick.SAFE)

    def game(self) -> Game:
        """A game on this board, with the first click made if there is one."""
        game = Game.from_layout(self.rules, self.mines, self.start)
        if self.start is not None:
            game.reveal(self.start)
        return game


def distinct(mines: Iterable[Cell]) -> frozenset[Cell]:
    """The mines of a list in which a repeat means damage."""
    seen: set[Cell] = set()
    for mine in mines:
        if mine in seen:
            raise FormatError(f"the mine at {mine} is listed twice")
        seen.add(mine)
    return frozenset(seen)
