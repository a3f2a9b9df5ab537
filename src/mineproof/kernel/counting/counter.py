"""The exact counter: every hidden cell's chance of being a mine, given the numbers and the total.

    clues      the one-number rules settle what they can
    frontier   the rest is split into boxes and clusters
    graph      each cluster's layouts become paths through a graph
    sweep      the paths are weighed forwards, by number of mines
    total      the mine total ties the clusters to each other and to the interior
    sweep      and backwards, which gives the odds

Counting is #P-hard, so there is a budget. A cluster that passes it is counted as if it had no
numbers. That only adds layouts, so whatever is still proved is true; its own odds are estimated.
"""

from math import sqrt

from mineproof.kernel.bits import BIT_COUNT
from mineproof.kernel.buffers import Floats, floats, ints
from mineproof.kernel.constants import INTERIOR, MINED, NODES, UNKNOWN
from mineproof.kernel.counting.clues import Clues
from mineproof.kernel.counting.estimate import Estimate
from mineproof.kernel.counting.frontier import Boxes
from mineproof.kernel.counting.graph import Graph
from mineproof.kernel.counting.pairs import PairProofs
from mineproof.kernel.counting.sweep import Sweep
from mineproof.kernel.counting.total import Total
from mineproof.kernel.counting.weights import Weights
from mineproof.model.grid import Grid

WEIGHTS_PER_NODE = 8
NODES_PER_BOX = 40  # a cluster that needs more is worth ordering with care
SMALL_FRONTIER = 150  # cells; 2 ** 150 layouts are far from overflowing
TILTS = 16


class Counter:
    """Counts the position in `clues`. `exact` says whether the budget was enough."""

    def __init__(self, grid: Grid) -> None:
        self.clues = Clues(grid)
        self.pairs = PairProofs(self.clues)
        self.frontier = Boxes(self.clues)
        self.graph = Graph(self.frontier)
        self.weights = Weights()
        self.sweep = Sweep(self.graph, self.weights)
        self.total = Total(self.weights, len(grid))
        self.estimate = Estimate(self.frontier, self.sweep)
        self.layouts = self.weights.scale
        self.swept = ints(len(grid))
        self.budget = NODES
        self.exact = True
        self.interior = self.steps = self.last_steps = 0

    def count(self) -> bool:
        """Find every risk, and the number of `layouts`. False if no layout fits."""
        steps = self.steps
        self.sweep.lean(1.0)
        if not self.fits() or not self.weigh():
            return False
        self.last_steps = self.steps - steps
        self.find_risks()
        if self.weights.faint:
            self.find_tilt()
        if not self.exact:
            self.estimate_the_rest()
        return True

    def fits(self) -> bool:
        """Build the graphs. False if the numbers conflict, whatever the mine total."""
        frontier, graph = self.frontier, self.graph
        frontier.build()
        graph.clear()
        self.steps += 1 + self.clues.size // 16 + frontier.cell_count
        self.exact, self.interior = True, self.clues.unknown
        self.nodes_left, self.weights_left = self.budget, WEIGHTS_PER_NODE * self.budget
        for cluster in range(frontier.clusters):
            self.swept[cluster] = self.add(cluster)
            if not self.swept[cluster]:
                self.exact = False
            elif graph.end(cluster) < 0:
                return False
            else:
                self.interior -= frontier.cells_in(cluster)
        self.steps += self.budget - self.nodes_left
        return True

    def add(self, cluster: int) -> bool:
        """Build a cluster's graph within the budget. A narrow cluster is always afforded."""
        frontier, graph = self.frontier, self.graph
        nodes, edges = graph.nodes, graph.edges
        narrow = NODES_PER_BOX * (frontier.start[cluster + 1] - frontier.start[cluster])
        if not graph.add(cluster, narrow):
            frontier.rearrange(cluster)
            if not graph.add(cluster, max(narrow, self.nodes_left)):
                self.nodes_left //= 2
                return False
        weights = self.sweep.length(nodes)
        self.nodes_left = max(0, self.nodes_left - (graph.nodes - nodes))
        if weights > max(narrow, self.weights_left):
            graph.nodes, graph.edges = nodes, edges
            return False
        self.weights_left -= weights
        return True

    def weigh(self) -> bool:
        """Sweep forwards and apply the total, which gives `layouts`. False if there are none."""
        graph, sweep, total = self.graph, self.sweep, self.total
        self.weights.clear(self.frontier.cell_count > SMALL_FRONTIER or sweep.tilt != 1.0)
        sweep.lay_out()
        total.clear()
        for cluster in range(self.frontier.clusters):
            if self.swept[cluster]:
                sweep.forward(cluster)
                end = graph.end(cluster)
                total.append(sweep.run[end], sweep.run[end + 1] - sweep.run[end], graph.fewest[end])
        total.multiply()
        self.steps += total.effort()
        return total.complete(self.interior, self.clues.mines, sweep.tilt)

    def find_risks(self) -> None:
        self.total.distribute()
        for cluster in range(self.frontier.clusters):
            if self.swept[cluster]:
                self.sweep.backward(cluster)

    def find_tilt(self) -> None:
        """Bisect for a tilt under which no weight that matters is faint. The density is close."""
        low, high = 1e-10, 1e10
        tilt = (self.clues.mines + 0.5) / (self.clues.unknown - self.clues.mines + 0.5)
        for _ in range(TILTS):
            self.sweep.lean(tilt)
            self.weigh()
            if self.total.too_heavy():
                high = tilt
            else:
                low = tilt
            self.find_risks()
            if not self.weights.faint:
                return
            tilt = sqrt(low * high)
        self.exact = False

    def estimate_the_rest(self) -> None:
        """Share out the mines of the unswept cells: first to the tangles, then to the interior."""
        frontier, density = self.frontier, self.total.interior_risk
        cells, mines = self.interior, self.interior * density
        for cluster in range(frontier.clusters):
            if not self.swept[cluster]:
                cells -= frontier.cells_in(cluster)
                mines -= self.estimate.cluster(cluster, density)
        if 0 < cells < self.interior and 0.0 < density < 1.0:
            self.total.interior_risk = self.estimate.doubted(mines / cells)

    def risk(self, cell: int) -> float:
        """After `count`: exactly 0 only if the cell is safe, and exactly 1 only if it is a mine."""
        if self.clues.state[cell] != UNKNOWN:
            return 1.0 if self.clues.state[cell] == MINED else 0.0
        box = self.frontier.box_of[cell]
        return self.total.interior_risk if box == INTERIOR else self.sweep.risk[box]

    def odds(self) -> Floats:
        """After `count`: every cell's risk."""
        odds = floats(self.clues.size)
        self.copy_risks(odds)
        return odds

    def copy_risks(self, odds: Floats) -> None:
        for cell in range(self.clues.size):
            odds[cell] = self.risk(cell)

    def first_safe(self) -> int:
        """After `count`: the first hidden cell in reading order that no layout mines, or -1."""
        frontier, first = self.frontier, self.clues.size
        for k in range(frontier.cell_count):
            if self.sweep.risk[frontier.box_of[frontier.cells[k]]] == 0.0:
                first = min(first, frontier.cells[k])
        if self.interior and self.total.interior_risk == 0.0:
            for cell in range(first):
                if self.clues.state[cell] == UNKNOWN and frontier.box_of[cell] == INTERIOR:
                    return cell
        return first if first < self.clues.size else -1

    def safest(self) -> int:
        """After `count`: the least risky cell, or -1. Fewer neighbours make a zero likelier."""
        clues, frontier, least = self.clues, self.frontier, 1.0
        for box in range(frontier.boxes):
            least = min(least, self.sweep.risk[box])
        inward = clues.unknown > frontier.cell_count and self.total.interior_risk <= least
        if inward:
            least = self.total.interior_risk
        best = 9 * clues.size  # neighbours and cell in one number, to find the least of both
        for k in range(clues.size if inward else frontier.cell_count):
            cell = k if inward else frontier.cells[k]
            rank = BIT_COUNT[clues.unknowns[cell]] * clues.size + cell
            if rank < best and clues.state[cell] == UNKNOWN and self.risk(cell) == least:
                best = rank
        return best % clues.size if least < 1.0 else -1

    def span(self) -> tuple[int, int]:
        """After `fits`: the fewest and the most mines that the swept clusters can hold."""
        fewest = most = 0
        for cluster in range(self.frontier.clusters):
            if self.swept[cluster]:
                fewest += self.graph.fewest[self.graph.end(cluster)]
                most += self.graph.most[self.graph.end(cluster)]
        return fewest, most

    def footprint(self) -> int:
        """Roughly how many bytes the buffers have grown to."""
        return 8 * len(self.weights.at) + 40 * len(self.graph.key)

    def clusters(self) -> list[tuple[list[int], int, float]]:
        """After `fits`: each cluster's cells, nodes and layouts, or no nodes if too tangled."""
        frontier, graph, sweep = self.frontier, self.graph, self.sweep
        cells_of: list[list[int]] = [[] for _ in range(frontier.boxes)]
        for k in range(frontier.cell_count):
            cells_of[frontier.box_of[frontier.cells[k]]].append(frontier.cells[k])
        sweep.lean(1.0)
        self.weights.clear(True)
        sweep.lay_out()
        found = []
        for cluster in range(frontier.clusters):
            first, last = frontier.start[cluster], frontier.start[cluster + 1]
            cells = [cell for k in range(first, last) for cell in cells_of[frontier.order[k]]]
            if self.swept[cluster]:
                nodes = graph.layer[last + cluster + 1] - graph.layer[first + cluster]
                found.append((sorted(cells), nodes, self.layouts_of(cluster)))
            else:
                found.append((sorted(cells), 0, 0.0))
        return found

    def layouts_of(self, cluster: int) -> float:
        end, whole = self.graph.end(cluster), 0.0
        self.layouts.set(1.0, 0)
        self.sweep.forward(cluster)
        for k in range(self.sweep.run[end], self.sweep.run[end + 1]):
            whole += self.weights.at[k]
        return whole * self.layouts.over(1.0, 0)
