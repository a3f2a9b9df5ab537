"""The parts of a position that are small enough to be played perfectly."""

from mineproof.kernel.constants import INTERIOR, SAFE, UNKNOWN
from mineproof.kernel.guessing.effort import Effort
from mineproof.kernel.guessing.endgame import EndgameSearch
from mineproof.kernel.guessing.layouts import Layouts
from mineproof.kernel.guessing.regions import RegionMap

SEALED_LAYOUTS = 200  # that are allowed for a sealed region, whatever the effort


class Endings:
    """Hands the whole board, or one sealed region, to the `endgame`, while the count stands."""

    def __init__(self, regions: RegionMap, effort: Effort) -> None:
        self.regions = regions
        self.snapshot = self.regions.snapshot
        self.counter = self.snapshot.counter
        self.clues = self.snapshot.clues
        self.layouts = Layouts(self.clues)
        self.endgame = EndgameSearch(self.layouts)
        self.most_layouts, self.search_steps = effort.layouts, effort.search_steps

    def solve_board(self) -> bool:
        clues, frontier, layouts = self.clues, self.counter.frontier, self.layouts
        if self.snapshot.layouts.over(1.0, 0) > self.most_layouts + 0.5:
            return False
        layouts.clear()
        for k in range(frontier.cell_count):
            layouts.add(frontier.cells[k])
        for cell in range(clues.size):
            if clues.state[cell] == UNKNOWN:
                if frontier.box_of[cell] == INTERIOR:
                    layouts.add(cell)
            elif clues.state[cell] == SAFE and clues.unknown_around(cell):
                layouts.add(cell)
        return self.solve(clues.mines, self.most_layouts)

    def solve_sealed_region(self) -> bool:
        """The smallest one. Nothing outside bears on it, so its best play is part of the game's."""
        clues, regions, region = self.clues, self.regions, -1
        for other in range(regions.count):
            if regions.sealed[other] and (region < 0 or regions.size[other] < regions.size[region]):
                region = other
        if region < 0:
            return False
        self.layouts.clear()
        for cell in range(clues.size):
            if clues.state[cell] == UNKNOWN and regions.region_of[cell] == region:
                self.layouts.add(cell)
        mines = int(regions.mines[region] + 0.5)
        return self.solve(mines, max(self.most_layouts, SEALED_LAYOUTS))

    def chance(self) -> float:
        """After a search: how often perfect play wins."""
        return 1.0 * self.endgame.won / self.layouts.count

    def solve(self, mines: int, most_layouts: int) -> bool:
        return self.layouts.list_all(mines, most_layouts) and self.endgame.solve(self.search_steps)

    def best(self) -> int:
        """Where every cell is dead, one layout is won whatever is done: take the safest."""
        best = self.endgame.best
        if best < 0:
            best = self.layouts.cells[0]
            for bit in range(self.layouts.cell_count):
                if self.snapshot.risk[self.layouts.cells[bit]] < self.snapshot.risk[best]:
                    best = self.layouts.cells[bit]
        return best
