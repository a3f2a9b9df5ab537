"""The guess that is likeliest to win the game, which is often not the safest cell.

In this order, the planner
  1. searches the whole game tree, if few layouts are left (`endgame`);
  2. plays out a cluster that nothing outside can shed light on, by the same search;
  3. makes a coin toss that cannot be avoided, for the number that it may show (`twins`);
  4. ranks the cells at a glance, and the closest rivals again by looking ever further ahead.
The first three are provably best. The last is as good as its fitted weights (`traits`).
"""

from array import array
from collections.abc import Mapping

from mineproof.kernel import fitted
from mineproof.kernel.buffers import floats, ints
from mineproof.kernel.constants import INTERIOR, MINED, ROWS, SAFE, UNKNOWN, Method
from mineproof.kernel.counter import Counter
from mineproof.kernel.effort import Effort
from mineproof.kernel.endgame import Endgame
from mineproof.kernel.glance import Glance
from mineproof.kernel.layouts import Layouts
from mineproof.kernel.lookahead import Lookahead
from mineproof.kernel.player import Player
from mineproof.kernel.prospect import Prospect
from mineproof.kernel.shortlist import Shortlist
from mineproof.kernel.survey import Survey
from mineproof.kernel.traits import NAMES
from mineproof.kernel.twins import Twins

FEWEST_COUNTS = 20  # if the steps would not buy this many counts, looking ahead is not begun
SEALED_LAYOUTS = 200


class Planner(Player):
    """After `guess`, `method` says how the cell was chosen, and the parts hold the details."""

    def __init__(
        self,
        counter: Counter,
        width: int,
        effort: Effort,
        at_a_glance: Mapping[str, float] = fitted.GLANCE,
        after_a_look: Mapping[str, float] = fitted.LOOK,
    ) -> None:
        Player.__init__(self, counter)
        glance = Glance(counter)
        first = array("d", [at_a_glance.get(name, 0.0) for name in NAMES])
        second = array("d", [after_a_look.get(name, 0.0) for name in NAMES])
        self.prospect = Prospect(glance)
        lookahead = None
        for _ in range(max(1, len(effort.rounds))):
            self.survey = Survey(counter)
            self.shortlist = Shortlist(self.survey, glance, first)
            self.lookahead = lookahead = Lookahead(self.shortlist, self.prospect, second, lookahead)
        self.twins = Twins(self.survey, width)
        self.shortlist.doomed = self.twins.doomed
        self.layouts = Layouts(self.clues)
        self.endgame = Endgame(self.layouts)
        self.leaky = ints(self.clues.size)
        self.worth, self.scores = floats(ROWS + 1), floats(ROWS + 1)
        self.rounds = len(effort.rounds)
        self.most = array("i", [most for most, _ in effort.rounds] + [0])
        self.window = array("d", [window for _, window in effort.rounds] + [0])
        self.count_steps, self.search_steps = effort.count_steps, effort.search_steps
        self.most_layouts, self.tosses = effort.layouts, effort.tosses
        self.method, self.rivals = Method.SAFEST, 0

    def guess(self) -> int:
        safest, settled = self.counter.safest(), self.clues.settled
        self.method = Method.SAFEST
        cell = self.plan() if safest >= 0 and self.prepare() else -1
        self.clues.undo(settled)
        return safest if cell < 0 else cell

    def prepare(self) -> bool:
        """Survey the counted position. False if it is too large or tangled to plan in."""
        counter, clues, frontier = self.counter, self.clues, self.counter.frontier
        if not counter.exact or counter.last_steps * FEWEST_COUNTS > self.count_steps:
            return False
        self.survey.deadline = counter.steps + self.count_steps
        # Mines that only counting proves would otherwise be proved again by every count to come.
        settled = clues.settled
        for k in range(frontier.cell_count):
            if counter.risk(frontier.cells[k]) == 1.0:
                clues.settle(frontier.cells[k], MINED)
        if clues.settled > settled:
            clues.propagate()
            counter.count()
        self.survey.take()
        return self.survey.can_afford()

    def plan(self) -> int:
        if self.solve_board():
            self.method = Method.ENDGAME
            return self.best_of_endgame()
        if self.tosses:
            if self.solve_sealed_cluster():
                self.method = Method.SEALED
                return self.best_of_endgame()
            steps = self.counter.steps
            if self.twins.find() >= 0:
                self.method = Method.TOSS
                return self.twins.toss
            if self.counter.steps > steps:
                self.counter.count()  # the shortlist reads the count, which the twins have replaced
        return self.compare()

    def solve_board(self) -> bool:
        clues, frontier, layouts = self.clues, self.counter.frontier, self.layouts
        if self.survey.layouts.over(1.0, 0) > self.most_layouts + 0.5:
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

    def solve_sealed_cluster(self) -> bool:
        """A cluster with a fixed number of mines, whose cells touch no other unknown cell."""
        frontier, graph = self.counter.frontier, self.counter.graph
        self.find_leaks()
        for cluster in range(frontier.clusters):
            if not self.leaky[cluster]:
                self.layouts.clear()
                for k in range(frontier.cell_count):
                    if frontier.cluster_of[frontier.box_of[frontier.cells[k]]] == cluster:
                        self.layouts.add(frontier.cells[k])
                return self.solve(graph.most[graph.end(cluster)], SEALED_LAYOUTS)
        return False

    def find_leaks(self) -> None:
        clues, frontier, graph = self.clues, self.counter.frontier, self.counter.graph
        for cluster in range(frontier.clusters):
            self.leaky[cluster] = graph.fewest[graph.end(cluster)] < graph.most[graph.end(cluster)]
        for i in range(frontier.cell_count):
            cell = frontier.cells[i]
            cluster = frontier.cluster_of[frontier.box_of[cell]]
            for k in range(clues.first[cell], clues.first[cell + 1]):
                if self.leaky[cluster]:
                    break
                if clues.state[clues.near[k]] == UNKNOWN:
                    box = frontier.box_of[clues.near[k]]
                    self.leaky[cluster] = box == INTERIOR or frontier.cluster_of[box] != cluster

    def solve(self, mines: int, most_layouts: int) -> bool:
        return self.layouts.list_all(mines, most_layouts) and self.endgame.solve(self.search_steps)

    def best_of_endgame(self) -> int:
        """Where every cell is dead, one layout is won whatever is done: take the safest."""
        best = self.endgame.best
        if best < 0:
            best = self.layouts.cells[0]
            for bit in range(self.layouts.cell_count):
                if self.survey.risk[self.layouts.cells[bit]] < self.survey.risk[best]:
                    best = self.layouts.cells[bit]
        return best

    def compare(self) -> int:
        """Each round looks a move further ahead, at fewer rivals. An unfinished one is dropped."""
        shortlist = self.shortlist
        if not self.survey.can_afford():
            return -1
        self.prospect.start()
        shortlist.draw_up(ROWS)
        self.rivals = shortlist.count
        self.rate()
        for moves in range(1, self.rounds + 1):
            most = min(self.most[moves - 1], self.rivals)
            self.rivals = shortlist.contenders(most, self.window[moves - 1])
            if self.rivals == 1:
                break
            for place in range(self.rivals):
                self.scores[place] = self.lookahead.score(shortlist.order[place], moves)
            if not self.survey.can_afford():
                if moves == 1:
                    return -1
                break
            for place in range(self.rivals):
                shortlist.score[shortlist.order[place]] = self.scores[place]
                shortlist.rise(place)
            self.rate()
        self.method = Method.LOOKAHEAD
        return shortlist.cells[shortlist.order[0]]

    def rate(self) -> None:
        """Note each rival's score as a share of the best's, which later rounds leave comparable."""
        shortlist = self.shortlist
        for place in range(self.rivals):
            row = shortlist.order[place]
            self.worth[row] = shortlist.score[row] / shortlist.score[shortlist.order[0]]

    def search(self) -> bool:
        """After a count: whether the whole game could be searched. `endgame` has the result."""
        settled = self.clues.settled
        searched = self.prepare() and self.solve_board()
        self.clues.undo(settled)
        return searched

    def outlook(self, cell: int) -> tuple[float, float, float]:
        """After a count: the lookahead's `progress`, `survival` and `freed` for this guess."""
        look, settled = self.lookahead, self.clues.settled
        if not 0 <= cell < self.clues.size or not 0.0 < self.counter.risk(cell) < 1.0:
            raise ValueError("that cell is no guess")
        look.progress = look.survival = look.freed = 0.0
        if self.prepare():
            self.prospect.start()
            look.thorough = True  # figures that are shown leave out no number, however rare
            look.look(cell, 0, 1)
            look.thorough = False
        self.clues.undo(settled)
        return look.progress, look.survival, look.freed
