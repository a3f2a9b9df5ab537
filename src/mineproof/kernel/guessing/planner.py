"""The guess that is likeliest to win the game, which is often not the safest cell.

In this order, the planner
  1. searches the whole game tree, if few layouts are left (`endings`, `endgame`);
  2. plays out a region that nothing outside can shed light on, by the same search (`regions`);
  3. makes a coin toss that cannot be avoided, for the number that it may show (`fifty_fifty`);
  4. ranks the cells at a glance, and the closest rivals again by looking ever further ahead
     (`rounds`, `shortlist`, `lookahead`).
The first three are provably best. The last is as good as its fitted weights (`features`), which is
why a `playout_planner` goes on to test its choice by play.
"""

from mineproof.kernel.constants import MINED, ROWS, Method
from mineproof.kernel.counting.counter import Counter
from mineproof.kernel.guessing import fitted
from mineproof.kernel.guessing.effort import ONE_MOVE, Effort
from mineproof.kernel.guessing.endings import Endings
from mineproof.kernel.guessing.fifty_fifty import FiftyFifties
from mineproof.kernel.guessing.player import Player
from mineproof.kernel.guessing.regions import RegionMap
from mineproof.kernel.guessing.rounds import FeatureWeights, Rounds
from mineproof.kernel.guessing.snapshot import CountSnapshot

FEWEST_COUNTS = 20  # if the steps would not buy this many counts, looking ahead is not begun


class PlanningPlayer(Player):
    """After `guess`, `method` says how the cell was chosen, and the parts hold the details."""

    def __init__(
        self,
        counter: Counter,
        width: int,
        effort: Effort,
        quick_weights: FeatureWeights = fitted.QUICK,
        look_weights: FeatureWeights = fitted.LOOK,
        networks: tuple[str, str] = (fitted.QUICK_NETWORK, fitted.LOOK_NETWORK),
    ) -> None:
        Player.__init__(self, counter)
        self.snapshot = CountSnapshot(counter)
        self.regions = RegionMap(self.snapshot)
        self.endings = Endings(self.regions, effort)
        self.fifty_fifties = FiftyFifties(self.snapshot, width)
        self.rounds = Rounds(
            self.fifty_fifties, self.regions, effort, quick_weights, look_weights, networks
        )
        self.count_steps, self.tosses = effort.count_steps, effort.tosses
        self.method = Method.SAFEST

    def guess(self) -> int:
        safest, settled = self.counter.safest(), self.clues.settled
        self.method = Method.SAFEST
        cell = self.plan() if safest >= 0 and self.prepare() else -1
        self.clues.undo(settled)
        return safest if cell < 0 else cell

    def prepare(self) -> bool:
        """Keep the position's count. False if it is too large or tangled to plan in."""
        counter, clues, frontier = self.counter, self.clues, self.counter.frontier
        if not counter.exact or counter.last_steps * FEWEST_COUNTS > self.count_steps:
            return False
        self.snapshot.deadline = counter.steps + self.count_steps
        # Mines that only counting proves would otherwise be proved again by every count to come.
        settled = clues.settled
        for k in range(frontier.cell_count):
            if counter.risk(frontier.cells[k]) == 1.0:
                clues.settle(frontier.cells[k], MINED)
        if clues.settled > settled:
            clues.propagate()
            counter.count()
        self.snapshot.take()
        return self.snapshot.can_afford()

    def plan(self) -> int:
        if self.endings.solve_board():
            self.method = Method.ENDGAME
            return self.endings.best()
        self.regions.find()
        if self.tosses:
            if self.endings.solve_sealed_region():
                self.method = Method.SEALED
                return self.endings.best()
            steps = self.counter.steps
            if self.fifty_fifties.find() >= 0:
                self.method = Method.TOSS
                return self.fifty_fifties.toss
            if self.counter.steps > steps:
                self.counter.count()  # the shortlist reads the count, which that search replaced
        cell = self.rounds.choose() if self.snapshot.can_afford() else -1
        self.method = Method.SAFEST if cell < 0 else Method.LOOKAHEAD
        return cell

    def search(self) -> bool:
        """After a count: whether the whole game could be searched. `endings` has the result."""
        settled = self.clues.settled
        searched = self.prepare() and self.endings.solve_board()
        self.clues.undo(settled)
        return searched

    def outlook(self, cell: int) -> tuple[float, float, float]:
        """After a count: the lookahead's `progress`, `survival` and `freed` for this guess."""
        look, settled = self.rounds.lookahead, self.clues.settled
        self.check(cell)
        look.progress = look.survival = look.freed = 0.0
        if self.prepare():
            self.rounds.after.start()
            # Figures that are shown leave out no number, however rare.
            coverage, look.coverage = look.coverage, 2.0
            look.look(cell, 0, ONE_MOVE)
            look.coverage = coverage
        self.clues.undo(settled)
        return look.progress, look.survival, look.freed

    def examine(self, cells: list[int], rarest: float = ONE_MOVE) -> list[float]:
        """After a count: these guesses' scores. Their features are the shortlist's first rows."""
        rounds, settled, scores = self.rounds, self.clues.settled, []
        if len(cells) > ROWS:
            raise ValueError("the shortlist has too few rows")
        for cell in cells:
            self.check(cell)
        if self.prepare():
            self.regions.find()
            self.fifty_fifties.find()
            self.counter.count()
            rounds.after.start()
            for row, cell in enumerate(cells):
                rounds.shortlist.describe(cell, row)
                rounds.setting.describe(row)
            scores = [rounds.score(row, rarest) for row in range(len(cells))]
        self.clues.undo(settled)
        return scores if self.snapshot.can_afford() else []

    def check(self, cell: int) -> None:
        if not 0 <= cell < self.clues.size or not 0.0 < self.counter.risk(cell) < 1.0:
            raise ValueError("that cell is no guess")
