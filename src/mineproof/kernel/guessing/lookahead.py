"""Scoring a guess by what may follow it: each number that it could show is supposed, and counted.

To look more than one move ahead, a `Lookahead` hands the supposed position to its `inner` one,
which follows the likeliest next move there: the liveliest safe cell, or else the best guess. A line
of play is followed for as long as it is likely enough, and the longer if it is nearly stuck.
"""

from mineproof.kernel.buffers import Floats
from mineproof.kernel.constants import UNKNOWN
from mineproof.kernel.guessing.features import FEATURES, FIRST_AFTER, FIRST_DEEPER
from mineproof.kernel.guessing.position_score import PositionScore
from mineproof.kernel.guessing.shortlist import Shortlist

FEW = 3  # with more live safe cells than this, progress is taken for granted
# A line with `n` live safe cells must be `1 + EASE * n * n` times as likely to be followed.
EASE = 0.5


class Lookahead:
    """After `look`: if the cell is safe, it proves another safe with the chance `progress`.

    It proves `freed` cells safe on average, and the next move is survived with chance `survival`.
    """

    def __init__(
        self, shortlist: Shortlist, after: PositionScore, weights: Floats, inner: "Lookahead | None"
    ) -> None:
        if len(weights) != FEATURES:
            raise ValueError("there is one weight for each feature")
        self.shortlist = shortlist
        self.snapshot = self.shortlist.snapshot
        self.after = after
        self.counter = self.snapshot.counter
        self.clues = self.snapshot.clues
        self.weights = weights
        self.inner = inner
        self.coverage = 1.0
        self.progress = self.survival = self.freed = 0.0

    def score(self, row: int, rarest: float) -> float:
        """Score a row again, following the lines that have at least the `rarest` chance."""
        shortlist = self.shortlist
        self.look(shortlist.cells[row], row * FEATURES, rarest)
        safety = 1.0 - self.snapshot.risk[shortlist.cells[row]]
        return safety * (1.0 + self.weigh(row * FEATURES, 0))

    def weigh(self, at: int, first: int) -> float:
        total = 0.0
        for k in range(first, FEATURES):
            total += self.weights[k] * self.shortlist.features[at + k]
        return total

    def look(self, cell: int, at: int, rarest: float) -> None:
        """Average the features of what follows into the shortlist's row that starts at `at`."""
        clues, snapshot, shortlist = self.clues, self.snapshot, self.shortlist
        safety = 1.0 - snapshot.risk[cell] if clues.state[cell] == UNKNOWN else 1.0
        settled, fewest, seen = clues.settled, clues.mines_around(cell), 0.0
        self.progress = self.survival = self.freed = 0.0
        for k in range(at + FIRST_AFTER, at + FEATURES):
            shortlist.features[k] = 0.0
        for number in range(fewest, fewest + clues.unknown_around(cell) + 1):
            if seen > self.coverage or not snapshot.can_afford():
                break
            clues.show(cell, number)
            if clues.propagate() and self.counter.count() and snapshot.can_afford():
                chance = snapshot.share() / safety
                seen += chance
                self.after.measure(chance, number == fewest)
                self.suppose(chance, at, rarest)
            clues.hide(cell, number)
            clues.undo(settled)
        if seen > 0.0:
            self.progress /= seen
            self.survival /= seen
            self.freed /= seen
            for k in range(at + FIRST_AFTER, at + FEATURES):
                shortlist.features[k] /= seen

    def suppose(self, chance: float, at: int, rarest: float) -> None:
        """Add the position that has just been measured, which comes about with this chance."""
        after, shortlist, worth = self.after, self.shortlist, 0.0
        self.progress += chance if after.safe else 0.0
        self.freed += chance * after.safe
        self.survival += chance if after.safe else chance * (1.0 - after.least_risk)
        for k in range(FIRST_AFTER, FIRST_DEEPER):
            shortlist.features[at + k] += chance * after.features[k - FIRST_AFTER]
            worth += self.weights[k] * after.features[k - FIRST_AFTER]
        inner, rare = self.inner, chance < rarest * (1.0 + EASE * after.live * after.live)
        if inner is None or rare or after.least_risk == 0.0 or after.live > FEW:
            return
        inner.snapshot.take()
        inner.snapshot.deadline = self.snapshot.deadline
        if after.live:
            gain = inner.after_safe_move(after.liveliest, rarest / chance) - worth
            shortlist.features[at + FIRST_DEEPER] += chance * gain
        else:
            gain = inner.after_guess(rarest / chance) - worth
            shortlist.features[at + FIRST_DEEPER + 1] += chance * gain
            shortlist.features[at + FIRST_DEEPER + 2] += chance
        self.snapshot.deadline = inner.snapshot.deadline

    def after_safe_move(self, cell: int, rarest: float) -> float:
        self.look(cell, 0, rarest)
        return self.weigh(0, FIRST_AFTER)

    def after_guess(self, rarest: float) -> float:
        self.shortlist.draw_up(1)
        if self.shortlist.count == 0:
            return 0.0
        return self.score(self.shortlist.order[0], rarest) - 1.0
