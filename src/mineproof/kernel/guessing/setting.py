"""The features of a guess that do not look ahead, and are too slow to measure for every cell."""

from mineproof.kernel.bits import BIT_COUNT, LOWEST
from mineproof.kernel.constants import INTERIOR
from mineproof.kernel.guessing.features import FEATURES, FIRST_SETTING
from mineproof.kernel.guessing.fifty_fifty import FiftyFifties
from mineproof.kernel.guessing.regions import RegionMap
from mineproof.kernel.guessing.shortlist import Shortlist


class GuessSetting:
    """Reads only what was kept of the count, so the counter may have moved on."""

    def __init__(self, shortlist: Shortlist, tosses: FiftyFifties, regions: RegionMap) -> None:
        self.shortlist = shortlist
        self.tosses = tosses
        self.regions = regions
        self.snapshot = self.shortlist.snapshot
        self.clues = self.snapshot.clues
        self.no_diagonals = True
        for cell in range(self.clues.size):
            if self.clues.degree(cell) > 4:
                self.no_diagonals = False
                break

    def describe(self, row: int) -> None:
        """Fill in a row of the shortlist."""
        cell, at = self.shortlist.cells[row], row * FEATURES + FIRST_SETTING
        self.describe_neighbours(cell, at)
        self.describe_board(at + 9)
        self.describe_tosses(cell, at + 17)
        self.describe_region(cell, at + 21)
        self.describe_cluster(cell, at + 26)
        self.describe_boxes(cell, at + 29)

    def describe_neighbours(self, cell: int, at: int) -> None:
        clues, snapshot, shortlist = self.clues, self.snapshot, self.shortlist
        mines = doubt = doomed = room = riskiest = 0.0
        safest = 1.0
        cells = clues.unknowns[cell]
        while cells:
            near = clues.rows[8 * cell + LOWEST[cells]]
            cells &= cells - 1
            mines += snapshot.risk[near]
            doubt += snapshot.risk[near] * (1.0 - snapshot.risk[near])
            riskiest, safest = max(riskiest, snapshot.risk[near]), min(safest, snapshot.risk[near])
            doomed += shortlist.doomed[near]
            room += BIT_COUNT[clues.unknowns[near]]
        shortlist.features[at] = snapshot.risk[cell] - snapshot.least_risk
        shortlist.features[at + 1] = BIT_COUNT[clues.numbers[cell]] / 4.0
        shortlist.features[at + 2] = mines / 2.0
        shortlist.features[at + 3] = doubt
        shortlist.features[at + 4] = doomed
        shortlist.features[at + 5] = room / (8.0 * max(1, BIT_COUNT[clues.unknowns[cell]]))
        shortlist.features[at + 6] = riskiest
        shortlist.features[at + 7] = min(safest, riskiest)
        shortlist.features[at + 8] = 1.0 / max(1, shortlist.least_room(cell))

    def describe_board(self, at: int) -> None:
        """Counts are squeezed between 0 and 1, so that a huge board is like a large one."""
        clues, snapshot, shortlist = self.clues, self.snapshot, self.shortlist
        shortlist.features[at] = snapshot.least_risk
        shortlist.features[at + 1] = 1.0 * clues.mines / clues.unknown
        shortlist.features[at + 2] = 60.0 / (60.0 + clues.unknown)
        shortlist.features[at + 3] = 15.0 / (15.0 + clues.settled)
        shortlist.features[at + 4] = 6.0 / (6.0 + clues.mines)
        shortlist.features[at + 5] = 10.0 / (10.0 + snapshot.interior)
        shortlist.features[at + 6] = 20.0 / (20.0 + clues.unknown - snapshot.interior)
        shortlist.features[at + 7] = self.no_diagonals

    def describe_tosses(self, cell: int, at: int) -> None:
        shortlist, tosses = self.shortlist, self.tosses
        shortlist.features[at] = tosses.swapped[cell]
        shortlist.features[at + 1] = tosses.squared[cell]
        shortlist.features[at + 2] = tosses.faint[cell]
        shortlist.features[at + 3] = tosses.lost / (1.0 + tosses.lost)

    def describe_region(self, cell: int, at: int) -> None:
        shortlist, regions, region = self.shortlist, self.regions, self.regions.region_of[cell]
        shortlist.features[at] = regions.least_risk[region]
        shortlist.features[at + 1] = self.snapshot.risk[cell] - regions.least_risk[region]
        shortlist.features[at + 2] = 8.0 / (8.0 + regions.size[region])
        shortlist.features[at + 3] = regions.mines[region] / regions.size[region]
        shortlist.features[at + 4] = 1.0 * regions.size[region] / self.clues.unknown

    def describe_cluster(self, cell: int, at: int) -> None:
        shortlist, regions, cluster = self.shortlist, self.regions, self.regions.cluster_of[cell]
        if self.snapshot.box[cell] == INTERIOR:
            shortlist.features[at] = shortlist.features[at + 1] = shortlist.features[at + 2] = 0.0
        else:
            shortlist.features[at] = self.snapshot.risk[cell] - regions.cluster_risk[cluster]
            shortlist.features[at + 1] = 4.0 / (4.0 + regions.cluster_exits[cluster])
            shortlist.features[at + 2] = 1.0 / (1.0 + regions.cluster_doubt[cluster])

    def describe_boxes(self, cell: int, at: int) -> None:
        clues, snapshot, shortlist = self.clues, self.snapshot, self.shortlist
        mates = paired = sides = 0
        cells = clues.unknowns[cell]
        while cells:
            near = clues.rows[8 * cell + LOWEST[cells]]
            cells &= cells - 1
            gap = max(near - cell, cell - near)
            sides += (gap == 1) | (gap == self.tosses.width)
            if snapshot.box[near] != INTERIOR:
                mates += snapshot.box[near] == snapshot.box[cell]
                paired += self.regions.box_size[near] == 2
        shortlist.features[at] = mates / 2.0
        shortlist.features[at + 1] = paired / 2.0
        shortlist.features[at + 2] = sides / 4.0
