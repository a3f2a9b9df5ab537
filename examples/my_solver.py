"""A solver of your own. In this folder: mineproof bench --solver my_solver:MySolver"""

import random

from mineproof import Decision


class MySolver:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def decide(self, position):
        unknown = position.hidden - position.flags
        for cell in sorted(unknown):
            for clue in set(position.neighbours(cell)) - position.hidden:
                around = position.hidden.intersection(position.neighbours(clue))
                if (number := position.number(clue)) in (len(around), len(around - unknown)):
                    action = "flag" if number == len(around) else "reveal"
                    return Decision(action, cell, certain=True)
        return Decision("reveal", self.random.choice(sorted(unknown)))
