"""Choosing among ordinary guesses: all at a glance, then ever fewer of them ever further ahead."""

from array import array
from collections.abc import Mapping

from mineproof.kernel.buffers import floats, ints
from mineproof.kernel.constants import ROWS
from mineproof.kernel.guessing.effort import ONE_MOVE, Effort
from mineproof.kernel.guessing.features import FEATURES, FIRST_AFTER, FIRST_DEEPER, NAMES
from mineproof.kernel.guessing.fifty_fifty import FiftyFifties
from mineproof.kernel.guessing.lookahead import Lookahead
from mineproof.kernel.guessing.network import ScoreNetwork
from mineproof.kernel.guessing.position_score import PositionScore
from mineproof.kernel.guessing.quick_score import QuickScore
from mineproof.kernel.guessing.regions import RegionMap
from mineproof.kernel.guessing.setting import GuessSetting
from mineproof.kernel.guessing.shortlist import Shortlist
from mineproof.kernel.guessing.snapshot import CountSnapshot

FeatureWeights = Mapping[str, float]

MOST_MOVES = 6  # that a line is followed for
SPARE_ROWS = 5  # the network ranks this many more than are looked ahead from
LEAST_WORTH = 0.01  # scores are compared as shares, so none may fall to zero


class Rounds:
    """After `choose`: the `shortlist` is in its final order, with `rivals` in the last round.

    Of the `held` rounds, round `r` ranked `entrants[r]` cells. From `r * ROWS` on, `ranked` has
    them best first, and `shares` their worth.
    """

    def __init__(
        self,
        tosses: FiftyFifties,
        regions: RegionMap,
        effort: Effort,
        first: FeatureWeights,
        later: FeatureWeights,
        networks: tuple[str, str],
    ) -> None:
        self.snapshot = tosses.snapshot
        quick = QuickScore(self.snapshot.counter)
        quick_weights = array("d", [first.get(name, 0.0) for name in NAMES])
        look_weights = array("d", [later.get(name, 0.0) for name in NAMES])
        self.after = PositionScore(quick)
        # One lookahead for each move, built from the furthest back to the present.
        inner = None
        follows = any(each.rarest < ONE_MOVE for each in effort.rounds)
        for ahead in reversed(range(MOST_MOVES if follows else 1)):
            snapshot = CountSnapshot(self.snapshot.counter) if ahead else self.snapshot
            self.shortlist = Shortlist(snapshot, quick, quick_weights)
            self.lookahead = inner = Lookahead(self.shortlist, self.after, look_weights, inner)
            self.lookahead.coverage = effort.coverage
        self.shortlist.doomed, self.shortlist.spared = tosses.doomed, tosses.spared
        self.setting = GuessSetting(self.shortlist, tosses, regions)
        self.quick_network = ScoreNetwork(networks[0], FIRST_AFTER)
        self.look_network = ScoreNetwork(networks[1], FIRST_DEEPER)
        self.rows = min(ROWS, SPARE_ROWS + max([1] + [each.most for each in effort.rounds]))
        self.most = array("i", [each.most for each in effort.rounds])
        self.window = array("d", [each.window for each in effort.rounds])
        self.rarest = array("d", [each.rarest for each in effort.rounds])
        self.worth, self.scores = floats(ROWS + 1), floats(ROWS + 1)
        kept = len(effort.rounds) + 1
        self.entrants, self.ranked, self.shares = ints(kept), ints(kept * ROWS), floats(kept * ROWS)
        self.rivals = self.held = 0

    def choose(self) -> int:
        """The best guess, or -1 if the steps run out before one round is done."""
        shortlist = self.shortlist
        self.after.start()
        shortlist.draw_up(self.rows)
        for place in range(shortlist.count):
            row = shortlist.order[place]
            self.setting.describe(row)
            shortlist.score[row] = self.corrected(row, shortlist.score[row], self.quick_network)
            shortlist.rise(place)
        self.rivals, self.held = shortlist.count, 0
        self.end_round()
        for done in range(len(self.most)):
            self.rivals = shortlist.contenders(min(self.most[done], self.rivals), self.window[done])
            if self.rivals == 1:
                break
            if not self.hold(self.rarest[done]):
                return shortlist.cells[shortlist.order[0]] if done else -1
        return shortlist.cells[shortlist.order[0]]

    def hold(self, rarest: float) -> bool:
        """Rank the rivals by looking this far ahead. False, with no change, if steps run out."""
        shortlist = self.shortlist
        for place in range(self.rivals):
            self.scores[place] = self.score(shortlist.order[place], rarest)
        if not self.snapshot.can_afford():
            return False
        for place in range(self.rivals):
            shortlist.score[shortlist.order[place]] = self.scores[place]
            shortlist.rise(place)
        self.end_round()
        return True

    def score(self, row: int, rarest: float) -> float:
        return self.corrected(row, self.lookahead.score(row, rarest), self.look_network)

    def corrected(self, row: int, score: float, network: ScoreNetwork) -> float:
        safety = 1.0 - self.snapshot.risk[self.shortlist.cells[row]]
        score += safety * network.correction(self.shortlist.features, row * FEATURES)
        return max(score, safety * LEAST_WORTH)

    def end_round(self) -> None:
        """Rate the rivals, and keep the result for those who watch."""
        shortlist, at = self.shortlist, self.held * ROWS
        self.rate()
        for place in range(self.rivals):
            self.ranked[at + place] = shortlist.cells[shortlist.order[place]]
            self.shares[at + place] = self.worth[shortlist.order[place]]
        self.entrants[self.held] = self.rivals
        self.held += 1

    def rate(self) -> None:
        """Note each rival's score as a share of the best's, which later rounds leave comparable."""
        shortlist = self.shortlist
        for place in range(self.rivals):
            row = shortlist.order[place]
            self.worth[row] = shortlist.score[row] / shortlist.score[shortlist.order[0]]
