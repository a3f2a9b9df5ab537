"""Coin tosses: pairs of layouts that no number will ever tell apart.

Take some cells, half of them mines, and swap the mines with the safe ones. The cells around whose
numbers would change are the swap's *witnesses*. If every witness is a mine, the two layouts are
twins, and at most one of them can be won. Three shapes of swap are looked for: two cells side by
side, the diagonals of a square, and a chain of numbers that each need one mine of two cells.

A cell that is a mine only in such twins is the best guess there is: the toss has to be made some
time, and made now it may show a useful number. Short of that, a guess on a swap's cell or witness
risks layouts that were half lost already, and so is cheaper than it looks.
"""

from mineproof.kernel.bits import BIT_COUNT
from mineproof.kernel.buffers import floats, ints
from mineproof.kernel.constants import INTERIOR, MINED, SAFE, SILENT, UNKNOWN
from mineproof.kernel.guessing.snapshot import CountSnapshot

WORTH_COUNTING = 0.01  # a less likely swap keeps its rough estimate
LONGEST_CHAIN = 32
ROUNDING = 1e-9  # this only ever chooses among guesses: it proves nothing


class FiftyFifties:
    """Shares of all layouts: `lost` to tosses in all, and `doomed[cell]` to those that involve it.

    `swapped` is the part of `doomed` in which the cell is itself swapped, and `squared` the part of
    that in a square. `faint` is for the swaps too unlikely to count. `spared[cell]` is the share of
    wins that is gained by knowing the cell safe: less than none, if that makes a toss likelier.
    """

    def __init__(self, snapshot: CountSnapshot, width: int) -> None:
        self.snapshot = snapshot
        self.counter = self.snapshot.counter
        self.clues = self.snapshot.clues
        if width < 1 or self.clues.size % width:
            raise ValueError("that is not the grid's width")
        self.width = width
        self.doomed = floats(self.clues.size)
        self.spared, self.swapped = floats(self.clues.size), floats(self.clues.size)
        self.squared, self.faint = floats(self.clues.size), floats(self.clues.size)
        self.lost = 0.0
        self.balance = ints(self.clues.size)
        self.clue_sums = ints(self.clues.size)  # by box, kept while the counter moves on
        self.side = ints(self.clues.size)
        self.chained = ints(self.clues.size)
        self.members = ints(LONGEST_CHAIN + 8)
        self.witnesses = ints(8 * len(self.members))
        self.member_count = self.witness_count = 0
        self.toss = -1

    def find(self) -> int:
        """Fill in the shares. Returns a cell to guess at once, with `members` its swap, or -1."""
        snapshot = self.snapshot
        self.toss, self.lost = -1, 0.0
        for box in range(self.counter.frontier.boxes):
            self.clue_sums[box] = self.counter.frontier.clue_sum[box]
        for cell in range(self.clues.size):
            self.doomed[cell] = self.spared[cell] = 0.0
        for cell in range(self.clues.size):
            self.swapped[cell] = self.squared[cell] = self.faint[cell] = 0.0
        for k in range(snapshot.count):
            self.chained[snapshot.cells[k]] = 0
        for k in range(snapshot.count):
            cell = snapshot.cells[k]
            if -ROUNDING < snapshot.risk[cell] - 0.5 < ROUNDING and not self.chained[cell]:
                self.try_chain(cell)
            if self.toss < 0:
                self.try_shapes(cell)
            if self.toss >= 0:
                break
        return self.toss

    def try_shapes(self, cell: int) -> None:
        """The pairs and the square of which this is the top left cell."""
        right, below = cell + 1, cell + self.width
        has_right = right % self.width != 0 and self.clues.state[right] == UNKNOWN
        has_below = below < self.clues.size and self.clues.state[below] == UNKNOWN
        if has_right:
            self.try_pair(cell, right)
        if has_below and self.toss < 0:
            self.try_pair(cell, below)
        if has_right and has_below and self.toss < 0 and self.clues.state[below + 1] == UNKNOWN:
            self.try_square(cell, right, below, below + 1)

    def try_pair(self, one: int, other: int) -> None:
        if self.snapshot.box[one] == self.snapshot.box[other] and self.is_hemmed(one):
            self.member_count = 0
            self.join(one, 1)
            self.join(other, -1)
            self.weigh(False)

    def try_square(self, one: int, other: int, opposite: int, last: int) -> None:
        # Nearly always, an open number tells the diagonals apart.
        diagonal = self.clue_sum(one) + self.clue_sum(last)
        if diagonal == self.clue_sum(other) + self.clue_sum(opposite):
            hemmed_above = self.is_hemmed(one) or self.is_hemmed(other)
            if hemmed_above or self.is_hemmed(opposite) or self.is_hemmed(last):
                self.member_count = 0
                self.join(one, 1)
                self.join(other, -1)
                self.join(opposite, -1)
                self.join(last, 1)
                self.weigh(False)

    def is_hemmed(self, cell: int) -> bool:
        """In open country a swap has too many witnesses to be worth a look."""
        clues = self.clues
        if self.snapshot.box[cell] != INTERIOR:
            return True
        near_something = self.snapshot.close[cell] > 0 or clues.need[cell] < SILENT
        return BIT_COUNT[clues.unknowns[cell]] <= 4 and near_something

    def clue_sum(self, cell: int) -> int:
        box = self.snapshot.box[cell]
        return 0 if box == INTERIOR else self.clue_sums[box]

    def try_chain(self, cell: int) -> None:
        clues, followed = self.clues, 0
        self.member_count = 0
        self.join(cell, 1)
        while followed < self.member_count <= LONGEST_CHAIN:
            cell = self.members[followed]
            followed += 1
            self.chained[cell] = 1
            for k in range(clues.first[cell], clues.first[cell + 1]):
                if clues.need[clues.near[k]] == 1 and clues.room[clues.near[k]] == 1:
                    self.follow(clues.near[k], -self.side[cell])
        self.weigh(True)

    def follow(self, clue: int, side: int) -> None:
        clues = self.clues
        for k in range(clues.first[clue], clues.first[clue + 1]):
            if clues.state[clues.near[k]] == UNKNOWN and not self.side[clues.near[k]]:
                self.join(clues.near[k], side)

    def join(self, cell: int, side: int) -> None:
        self.members[self.member_count] = cell
        self.member_count += 1
        self.side[cell] = side

    def weigh(self, chain: bool) -> None:
        """Credit the swap in `members` to the cells that it dooms."""
        if self.find_witnesses():
            if not chain:
                self.credit()
            elif self.witness_count == 0:
                self.toss = self.members[0]
        for k in range(self.member_count):
            self.side[self.members[k]] = 0

    def find_witnesses(self) -> bool:
        """List the unknown witnesses. False if one is open, or the total could tell."""
        clues, mines = self.clues, 0
        for i in range(self.member_count):
            cell = self.members[i]
            mines += self.side[cell]
            for k in range(clues.first[cell], clues.first[cell + 1]):
                self.balance[clues.near[k]] += self.side[cell]
        self.witness_count, blind = 0, mines == 0
        for i in range(self.member_count):
            for k in range(clues.first[self.members[i]], clues.first[self.members[i] + 1]):
                cell = clues.near[k]
                if self.balance[cell] and not self.side[cell] and clues.state[cell] != MINED:
                    blind = blind and clues.state[cell] == UNKNOWN
                    self.witnesses[self.witness_count] = cell
                    self.witness_count += 1
                self.balance[cell] = 0
        return blind

    def credit(self) -> None:
        share = self.estimated()
        faint = self.witness_count > 0 and share < WORTH_COUNTING
        if not faint:
            share = self.counted()
        self.lost += share
        for k in range(self.witness_count):
            if faint:
                self.faint[self.witnesses[k]] += share
            else:
                self.doomed[self.witnesses[k]] += share
        for k in range(self.member_count):
            cell = self.members[k]
            self.doomed[cell] += share
            self.swapped[cell] += share
            if self.member_count == 4:
                self.squared[cell] += share
            if faint:
                self.faint[cell] += share
            if self.witness_count == 0 and share > self.snapshot.risk[cell] * (1.0 - ROUNDING):
                self.toss = cell

    def estimated(self) -> float:
        """The chance of one twin, as if cells were independent: right only off the frontier."""
        snapshot, share = self.snapshot, 1.0
        for k in range(self.witness_count):
            share *= snapshot.risk[self.witnesses[k]]
        for k in range(self.member_count):
            cell = self.members[k]
            if self.side[cell] > 0:
                share *= snapshot.risk[cell]
            elif snapshot.box[cell] == INTERIOR:
                share *= 1.0 - snapshot.risk[cell]
        return share

    def counted(self) -> float:
        """The chance of one twin: every witness a mine, and one side of the swap too."""
        clues, settled, share = self.clues, self.clues.settled, 0.0
        for k in range(self.witness_count):
            clues.settle(self.witnesses[k], MINED)
        for k in range(self.member_count):
            clues.settle(self.members[k], MINED if self.side[self.members[k]] > 0 else SAFE)
        if self.snapshot.can_afford() and clues.propagate() and self.counter.count():
            share = self.snapshot.share()
            self.spare(share / (1.0 - min(share, 0.5)))
        clues.undo(settled)
        return share

    def spare(self, loss: float) -> None:
        """With a twin just counted: a guess spares its loss as far as it would hit a mine there."""
        snapshot = self.snapshot
        for k in range(snapshot.count):
            cell = snapshot.cells[k]
            risk = snapshot.risk[cell]
            if risk < 1.0:
                in_twin = 1.0 if self.side[cell] else self.counter.risk(cell)
                self.spared[cell] += loss * (in_twin - risk) / (1.0 - risk)
