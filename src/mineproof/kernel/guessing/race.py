"""Settling a close call: the rival guesses are played out on the same imagined layouts.

The lookahead's scores are the first estimate, and the playouts outweigh them as they mount up. A
rival leaves the race once it is clearly no better than the leader.
"""

from mineproof.kernel.buffers import floats
from mineproof.kernel.constants import ROWS
from mineproof.kernel.guessing.playout import Playout
from mineproof.kernel.guessing.rounds import Rounds

ENTRANTS = 10
LAP = 24  # layouts between two looks at the standings
LEAST_CHANCE = 0.001
DEVIATIONS = 2.2  # standard deviations that make a lead clear
UNSEEN = 0.2
# As shares of the chance of winning: a lead that is not worth finding, and the typical error of a
# lead in score, which playouts show to grow as the board clears.
TRIFLE = 0.002
EARLY_ERROR = 0.009
LATE_ERROR = 0.016


class Race:
    """Puts the head of the shortlist in a better order. `layouts` were played to do so."""

    def __init__(self, rounds: Rounds, playout: Playout) -> None:
        self.rounds = rounds
        self.shortlist = self.rounds.shortlist
        self.playout = playout
        rows = ROWS + 1
        # By row: the score, and the worth on the last layout and on all of them.
        self.prior, self.last, self.total = floats(rows), floats(rows), floats(rows)
        self.spread = floats(rows * rows)  # by pair of rows: the sum of the squared differences
        self.layouts = 0
        self.chance = self.error = 0.0

    def run(self, steps: int) -> None:
        rounds = self.rounds
        self.enter()
        if rounds.rivals > 1:
            self.playout.start(steps)
        while rounds.rivals > 1 and self.lap():
            self.rank()
            self.thin()

    def enter(self) -> None:
        rounds, order, prior = self.rounds, self.shortlist.order, 1.0
        left = 1.0 * self.shortlist.clues.unknown / self.shortlist.clues.size
        self.error = LATE_ERROR - (LATE_ERROR - EARLY_ERROR) * left * left
        self.layouts = rounds.rivals = 0
        for place in range(min(ENTRANTS, self.shortlist.count)):
            prior = min(prior, rounds.worth[order[place]])
            if 1.0 - prior > DEVIATIONS * self.error:
                break
            self.prior[order[place]], self.total[order[place]] = prior, 0.0
            rounds.rivals += 1
        for pair in range((ROWS + 1) * (ROWS + 1)):
            self.spread[pair] = 0.0

    def lap(self) -> bool:
        """Play every rival on some more layouts. False if the steps run out first."""
        shortlist, playout, order = self.shortlist, self.playout, self.shortlist.order
        for _ in range(LAP):
            if not playout.imagine():
                return False
            for place in range(self.rounds.rivals):
                row, cell = order[place], shortlist.cells[order[place]]
                self.last[row] = playout.worth(cell, shortlist.snapshot.risk[cell])
                self.total[row] += self.last[row]
                for ahead in range(place):
                    gap = self.last[row] - self.last[order[ahead]]
                    self.spread[self.pair(row, order[ahead])] += gap * gap
            if not playout.can_afford():
                return False
        self.layouts += LAP
        return True

    def pair(self, row: int, other: int) -> int:
        return min(row, other) * (ROWS + 1) + max(row, other)

    def rank(self) -> None:
        """Score the rivals again, each by its record against the leader."""
        shortlist, leader = self.shortlist, self.shortlist.order[0]
        self.chance = max(self.total[leader] / self.layouts, LEAST_CHANCE)
        for place in range(self.rounds.rivals):
            row = shortlist.order[place]
            shortlist.score[row] = 1.0 + self.lead(row, leader)
            shortlist.rise(place)
        self.rounds.rate()

    def thin(self) -> None:
        rounds, order = self.rounds, self.shortlist.order
        for place in range(rounds.rivals - 1, 0, -1):
            row = order[place]
            margin = 1.0 - rounds.worth[row] + TRIFLE
            if margin * margin > DEVIATIONS * DEVIATIONS * self.doubt(row, order[0]):
                rounds.rivals -= 1
                for later in range(place, rounds.rivals):
                    order[later] = order[later + 1]
                order[rounds.rivals] = row

    def lead(self, row: int, other: int) -> float:
        """The mean of what the scores and the playouts say, weighted by their precisions."""
        played = (self.total[row] - self.total[other]) / self.layouts / self.chance
        trust = self.doubt(row, other) / (self.error * self.error)
        return trust * (self.prior[row] - self.prior[other]) + (1.0 - trust) * played

    def doubt(self, row: int, other: int) -> float:
        """The variance of `lead`. It allows for a large difference that has not yet been seen."""
        squares = UNSEEN + self.spread[self.pair(row, other)] / (self.chance * self.chance)
        noise = squares / self.layouts / self.layouts
        return 1.0 / (1.0 / noise + 1.0 / (self.error * self.error))
