"""Positions for testing solvers: drawn in a line, or met in play."""

import random

from mineproof import Game, Position, Rules, analyse
from support import brute


def board(rows, mines, **rules):
    """A position from rows of digits, `H` and `F`, with spaces between the rows."""
    rows = rows.split()
    faces = bytes("012345678HF".index(symbol) for row in rows for symbol in row)
    return Position(Rules(len(rows[0]), len(rows), mines, **rules), faces)


def played(rules, seed):
    """The positions of a lucky game, which opens a few cells a turn and flags at random."""
    game, luck = Game(rules, seed), random.Random(seed)
    game.reveal((rules.width // 2, rules.height // 2))
    while game.status == "playing" and (clear := game.position.hidden - game.layout):
        game.flag(luck.choice(sorted(game.position.hidden)))
        yield game.position
        choices = sorted(analyse(game.position).safe or clear)
        for cell in luck.sample(choices, (len(choices) + 1) // 2):
            if cell in game.position.flags:
                game.flag(cell)
            game.reveal(cell)


def tangle(rules, share=0.4, seed=1):
    """Single cells open all over the board, which tangles the frontier. Also gives the mines."""
    dice = random.Random(seed)
    mines = set(dice.sample(brute.cells_of(rules), rules.mines))
    opened = {c for c in brute.cells_of(rules) if c not in mines and dice.random() < share}
    return brute.view(rules, mines, opened), mines
