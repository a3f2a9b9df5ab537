"""An imagined layout: one of those that fit a position, each equally likely."""

from mineproof.kernel.buffers import ints
from mineproof.kernel.constants import MINED, SAFE, UNKNOWN
from mineproof.kernel.counting.clues import Clues
from mineproof.kernel.counting.counter import Counter
from mineproof.kernel.rng import IMAGINING, Generator


class Sampler:
    """After `draw`: `mined[cell]` is 1 for each of the layout's mines, and 0 elsewhere."""

    def __init__(self, position: Clues, counter: Counter, seed: int = 0) -> None:
        if position is counter.clues or position.size != counter.clues.size:
            raise ValueError("a sampler needs a counter of its own, on the position's grid")
        self.position = position
        self.counter = counter
        self.clues = self.counter.clues
        self.generator = Generator(seed, IMAGINING)
        self.mined = ints(self.clues.size + 1)  # the last is for the filler in `rows`
        self.interior = ints(self.clues.size + 1)
        self.interior_count = 0

    def draw(self) -> bool:
        """False if the position is too tangled for the counter."""
        self.clues.copy(self.position)
        if not self.decide_frontier():
            return False
        self.scatter()
        return True

    def decide_frontier(self) -> bool:
        """Settle each frontier cell in turn, by its odds given those that are decided."""
        clues, counter = self.clues, self.counter
        for cell in range(clues.size):
            if clues.state[cell] == UNKNOWN and clues.touches_number(cell):
                if not counter.count() or not counter.exact:
                    return False
                is_mine = self.generator.fraction() < counter.risk(cell)
                clues.settle(cell, MINED if is_mine else SAFE)
                clues.propagate()
        return True

    def keep_others(self, cell: int) -> float:
        """Settle all clusters but this cell's as the layout has them. Returns its safety then.

        The counter's frontier must have been built.
        """
        clues, frontier = self.clues, self.counter.frontier
        own = frontier.cluster_of[frontier.box_of[cell]] if clues.touches_number(cell) else -1
        for k in range(frontier.cell_count):
            other = frontier.cells[k]
            if frontier.cluster_of[frontier.box_of[other]] != own:
                clues.settle(other, MINED if self.mined[other] else SAFE)
        clues.propagate()
        self.counter.count()
        return 1.0 - self.counter.risk(cell)

    def clear(self, cell: int) -> bool:
        """Change the layout into one of the counter's position with this cell safe.

        The interior changes by little. False if the position is too tangled.
        """
        clues, settled = self.clues, self.clues.settled
        clues.settle(cell, SAFE)
        clues.propagate()
        drawn = self.decide_frontier()
        if drawn:
            for k in range(settled, clues.settled):
                self.mined[clues.trail[k]] = clues.state[clues.trail[k]] == MINED
            self.restore_total()
        clues.undo(settled)
        return drawn

    def restore_total(self) -> None:
        """Add or remove random mines in the interior. Each way to fill it stays equally likely."""
        missing = self.survey()
        while missing:
            cell = self.interior[self.generator.below(self.interior_count)]
            if self.mined[cell] == (missing < 0):
                self.mined[cell] = missing > 0
                missing += 1 if missing < 0 else -1

    def survey(self) -> int:
        """List the `interior`. Returns how many mines the layout is short of."""
        clues, cells, mines = self.clues, 0, 0
        for cell in range(clues.size):
            unknown = clues.state[cell] == UNKNOWN
            inward = unknown & (clues.numbers[cell] == 0)
            self.interior[cells] = cell
            cells += inward
            mines += unknown & self.mined[cell]
        self.interior_count = cells
        return clues.mines - mines

    def scatter(self) -> None:
        """Spread the mines that are left over the interior."""
        clues = self.clues
        mines, cells = clues.mines, clues.unknown
        for cell in range(clues.size):
            if clues.state[cell] == UNKNOWN:
                self.mined[cell] = self.generator.below(cells) < mines
                mines -= self.mined[cell]
                cells -= 1
            else:
                self.mined[cell] = clues.state[cell] == MINED

    def number(self, cell: int) -> int:
        """What the cell would show."""
        clues, mines = self.clues, 0
        for k in range(8):
            mines += self.mined[clues.rows[8 * cell + k]]
        return mines
