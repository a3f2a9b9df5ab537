"""The guesses worth a closer look, each with a row of features, ranked by score."""

from mineproof.kernel.bits import LOWEST
from mineproof.kernel.buffers import Floats, floats, ints
from mineproof.kernel.constants import INTERIOR, ROWS
from mineproof.kernel.guessing.features import FEATURES, FIRST_SETTING
from mineproof.kernel.guessing.quick_score import QuickScore
from mineproof.kernel.guessing.snapshot import CountSnapshot

MARGIN = 0.2  # a cell this much less safe than the safest is not considered


class Shortlist:
    """`order[:count]` are rows, best first. Row `r` is `cells[r]`, with `score[r]` and features."""

    def __init__(self, snapshot: CountSnapshot, quick: QuickScore, weights: Floats) -> None:
        if len(weights) != FEATURES:
            raise ValueError("there is one weight for each feature")
        self.snapshot = snapshot
        self.quick = quick
        self.clues = self.snapshot.clues
        self.weights = weights
        self.doomed, self.spared = floats(self.clues.size), floats(self.clues.size)
        # One row more than is kept, in which the next cell is drafted.
        self.cells, self.order = ints(ROWS + 1), ints(ROWS + 1)
        self.score = floats(ROWS + 1)
        self.features = floats((ROWS + 1) * FEATURES)
        self.count = 0

    def draw_up(self, rows: int) -> None:
        """Rank the snapshot's cells at a glance, and keep the best. The count must still stand."""
        snapshot = self.snapshot
        least_safety = (1.0 - snapshot.least_risk) * (1.0 - MARGIN)
        self.count = 0
        for row in range(ROWS + 1):
            self.order[row] = row
        for k in range(snapshot.count):
            cell = snapshot.cells[k]
            if not 0.0 < snapshot.risk[cell] < 1.0 or 1.0 - snapshot.risk[cell] < least_safety:
                continue
            self.describe(cell, self.order[self.count])
            self.rise(self.count)
            self.count = min(self.count + 1, rows)

    def describe(self, cell: int, row: int) -> None:
        """Fill a row with a cell's own features, and score it by them."""
        clues, quick, risk, at = self.clues, self.quick, self.snapshot.risk[cell], row * FEATURES
        quick.at(cell)
        self.features[at] = risk
        self.features[at + 1] = self.doomed[cell] / (1.0 - risk)
        self.features[at + 2] = 0.0 if quick.dead else quick.promise
        self.features[at + 3] = quick.dead
        self.features[at + 4] = self.snapshot.box[cell] == INTERIOR
        self.features[at + 5] = not self.snapshot.close[cell]
        self.features[at + 6] = (8 - clues.degree(cell)) / 5.0
        self.features[at + 7] = quick.doubtful / 8.0
        self.features[at + 8] = quick.fresh / 8.0
        self.features[at + 9] = clues.mines_around(cell) / 4.0
        self.features[at + 10] = self.least_room(cell) <= 2
        self.features[at + 11] = self.spared[cell]
        self.cells[row] = cell
        total = 1.0
        for k in range(FIRST_SETTING):
            total += self.weights[k] * self.features[at + k]
        self.score[row] = total * (1.0 - risk)

    def least_room(self, cell: int) -> int:
        """For more safe cells, among the numbers that this one touches."""
        clues, least = self.clues, 8
        numbers = clues.numbers[cell]
        while numbers:
            least = min(least, clues.room[clues.rows[8 * cell + LOWEST[numbers]]])
            numbers &= numbers - 1
        return least

    def rise(self, place: int) -> None:
        """Move a row up past those that score less. A tie leaves the earlier row ahead."""
        row = self.order[place]
        while place and self.score[self.order[place - 1]] < self.score[row]:
            self.order[place] = self.order[place - 1]
            place -= 1
        self.order[place] = row

    def contenders(self, most: int, window: float) -> int:
        """How many of the first `most` rows score within `window` of the best."""
        count, most = 1, min(most, self.count)
        cut = self.score[self.order[0]] * (1.0 - window)
        while count < most and self.score[self.order[count]] >= cut:
            count += 1
        return count
