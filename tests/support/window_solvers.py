"""Outside solvers, most of them faulty, for the window's worker to load."""

import os
import time

from mineproof import Decision
from mineproof.model.steps.guessing import Candidate, Candidates, Endgame


class Slow:
    def __init__(self, seed):
        pass

    def decide(self, position):
        time.sleep(600)


class Broken(Slow):
    def decide(self, position):
        return 1 / 0


class Fatal(Slow):
    def decide(self, position):
        os._exit(1)


class Weighing:
    """Guesses as the planner does, on fixed figures."""

    def __init__(self, seed):
        pass

    def decide(self, position):
        cells = sorted(position.hidden)[:3]
        weighed = [
            Candidate(cell, 0.25, 0.5 - n / 8, 0.7, 1 - n / 50) for n, cell in enumerate(cells)
        ]
        steps = [
            Endgame(cells=(cells[0],), risk=0.25, chance=0.625, layouts=8),
            Candidates(cells=(cells[0],), candidates=tuple(weighed)),
        ]
        return Decision("reveal", cells[0], steps=steps)
