"""The parts of a position that can learn nothing from each other, except through the mine total.

Two unknown cells are in one *region* if they touch each other or the same number. No cascade runs
from one region into another, so each will need a guess of its own unless the total settles it.
"""

from mineproof.kernel.bits import LOWEST
from mineproof.kernel.buffers import floats, ints
from mineproof.kernel.constants import INTERIOR, UNKNOWN
from mineproof.kernel.guessing.snapshot import CountSnapshot

ALL_EIGHT = 255


class RegionMap:
    """After `find`: there are `count` regions, and an unknown cell is in `region_of[cell]`.

    A region has a `size` in cells, a `least_risk`, and `mines` on average. It is `sealed` if the
    numbers alone say how many. The `cluster_` arrays hold figures for the frontier's clusters.
    """

    def __init__(self, snapshot: CountSnapshot) -> None:
        self.snapshot = snapshot
        self.counter = self.snapshot.counter
        self.clues = self.snapshot.clues
        size = self.clues.size
        self.region_of, self.link, self.first_cell = ints(size), ints(size), ints(size)
        self.size, self.sealed = ints(size), ints(size)
        self.least_risk, self.mines = floats(size), floats(size)
        self.cluster_of, self.cluster_span, self.cluster_exits = ints(size), ints(size), ints(size)
        self.cluster_risk, self.cluster_doubt = floats(size), floats(size)
        self.box_size = ints(size)
        self.count = 0

    def find(self) -> None:
        """The snapshot's count must still stand."""
        self.link_neighbours()
        self.survey_clusters()
        self.survey()

    def link_neighbours(self) -> None:
        """A union-find, in which a cell's `link` is never a later cell."""
        clues = self.clues
        for cell in range(clues.size):
            cells = clues.unknowns[cell] if clues.state[cell] == UNKNOWN else 0
            if cells == ALL_EIGHT:
                self.link[cell] = self.link[cell - 1]  # the earlier four are linked already
                continue
            self.link[cell] = cell
            while cells and clues.rows[8 * cell + LOWEST[cells]] < cell:
                self.unite(cell, clues.rows[8 * cell + LOWEST[cells]])
                cells &= cells - 1

    def unite(self, one: int, other: int) -> None:
        one, other = self.root(one), self.root(other)
        self.link[max(one, other)] = min(one, other)

    def root(self, cell: int) -> int:
        while self.link[cell] != cell:
            self.link[cell] = self.link[self.link[cell]]
            cell = self.link[cell]
        return cell

    def survey_clusters(self) -> None:
        """Link each one's cells. Find its least risk, its variance, its exits to the interior, and
        by how much its number of mines can vary.
        """
        frontier, graph, snapshot = self.counter.frontier, self.counter.graph, self.snapshot
        for cluster in range(frontier.clusters):
            end = graph.end(cluster)
            self.cluster_span[cluster] = graph.most[end] - graph.fewest[end]
            self.cluster_risk[cluster], self.cluster_doubt[cluster] = 1.0, 0.0
            self.cluster_exits[cluster], self.first_cell[cluster] = 0, -1
        for k in range(frontier.cell_count):
            cell = frontier.cells[k]
            cluster = self.cluster_of[cell] = frontier.cluster_of[frontier.box_of[cell]]
            if self.first_cell[cluster] < 0:
                self.first_cell[cluster] = cell
            self.unite(cell, self.first_cell[cluster])
            self.box_size[cell] = frontier.box_size[frontier.box_of[cell]]
            risk = snapshot.risk[cell]
            self.cluster_risk[cluster] = min(self.cluster_risk[cluster], risk)
            self.cluster_doubt[cluster] += risk * (1.0 - risk)
            cells = self.clues.unknowns[cell]
            while cells:
                near = self.clues.rows[8 * cell + LOWEST[cells]]
                self.cluster_exits[cluster] += snapshot.box[near] == INTERIOR
                cells &= cells - 1

    def survey(self) -> None:
        """Number the regions in reading order, and add up their cells."""
        clues, snapshot, count = self.clues, self.snapshot, 0
        for cell in range(clues.size):
            if clues.state[cell] != UNKNOWN:
                continue
            if self.link[cell] == cell:
                self.region_of[cell], self.size[count], self.sealed[count] = count, 0, True
                self.least_risk[count], self.mines[count] = 1.0, 0.0
                count += 1
            region = self.region_of[cell] = self.region_of[self.link[cell]]
            self.size[region] += 1
            self.least_risk[region] = min(self.least_risk[region], snapshot.risk[cell])
            self.mines[region] += snapshot.risk[cell]
            if snapshot.box[cell] == INTERIOR or self.cluster_span[self.cluster_of[cell]]:
                self.sealed[region] = False
        self.count = count
