"""Small positions that need a guess, and what each guess there is truly worth."""

import random
from fractions import Fraction
from functools import cache

from mineproof import Position, Rules, analyse
from support import brute


def game_tree(position):
    """Each hidden cell's chance of winning, by trying every order of every cell. No short cuts."""
    rules, everything = position.rules, frozenset(brute.layouts(position))

    @cache
    def wins(layouts, hidden):
        if len(layouts) == 1:
            return 1
        return max(after(cell, layouts, hidden) for cell in hidden)

    def after(cell, layouts, hidden):
        near, shown = brute.touching(rules, cell), {}
        for mines in layouts:
            if cell not in mines:
                shown.setdefault(len(near & mines), set()).add(mines)
        return sum(wins(frozenset(same), hidden - {cell}) for same in shown.values())

    return {
        cell: Fraction(after(cell, everything, position.hidden), len(everything))
        for cell in position.hidden
    }


def step_of(decision, kind):
    return next((step for step in decision.steps if isinstance(step, kind)), None)


def with_mines_flagged(position):
    mined = analyse(position).mined
    cells = zip(position.rules.grid.cells, position.faces, strict=True)
    return Position(position.rules, bytes(10 if c in mined else min(f, 9) for c, f in cells))


def stuck_positions(neighbours, count):
    """Small positions with something open, and no safe cell."""
    dice, found = random.Random(neighbours), []
    while len(found) < count:
        rules = Rules(dice.randint(2, 6), dice.randint(3, 4), dice.randint(3, 4), neighbours)
        cells = brute.cells_of(rules)
        hidden = dice.sample(cells, min(len(cells) - 1, dice.randint(6, 10)))
        position = brute.view(rules, hidden[: rules.mines], set(cells) - set(hidden))
        if not analyse(position).safe:
            found.append(with_mines_flagged(position))
    return found
