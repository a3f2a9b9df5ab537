"""Minesweeper by trying everything, and small random positions to try it on."""

from fractions import Fraction
from itertools import combinations

from hypothesis import strategies as st

from mineproof import Position, Rules


def cells_of(rules):
    return [(x, y) for y in range(rules.height) for x in range(rules.width)]


def touching(rules, cell):
    x, y = cell
    return {
        (x + dx, y + dy)
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
        if (dx or dy) and (rules.neighbours == 8 or not (dx and dy))
        if 0 <= x + dx < rules.width and 0 <= y + dy < rules.height
    }


def view(rules, mines, opened, flags=()):
    """The position in which exactly these cells are open, and these flagged."""
    mines = set(mines)
    faces = [
        len(touching(rules, cell) & mines) if cell in opened else 10 if cell in flags else 9
        for cell in cells_of(rules)
    ]
    return Position(rules, bytes(faces))


def layouts(position):
    """Every set of mines that fits the numbers and the total."""
    rules = position.rules
    clues = [
        (touching(rules, cell), position.number(cell))
        for cell in cells_of(rules)
        if cell not in position.hidden
    ]
    tried = map(frozenset, combinations(sorted(position.hidden), rules.mines))
    return [mines for mines in tried if all(len(near & mines) == n for near, n in clues)]


def odds(position):
    """Each hidden cell's exact chance of being a mine."""
    fitting = layouts(position)
    return {
        cell: Fraction(sum(cell in mines for mines in fitting), len(fitting))
        for cell in position.hidden
    }


@st.composite
def positions(draw, side=5, most_hidden=13, win=("clear", "flag")):
    """A possible position with a safe cell still hidden, and flags that may well be wrong."""
    width, height = draw(st.integers(2, side)), draw(st.integers(1, side))
    random = draw(st.randoms(use_true_random=True))
    cells = [(x, y) for y in range(height) for x in range(width)]
    hidden = random.sample(cells, random.randint(2, min(most_hidden, len(cells))))
    mines = hidden[: random.randint(1, max(1, 2 * (len(hidden) - 1) // 3))]
    neighbours, way = draw(st.sampled_from([8, 4])), draw(st.sampled_from(win))
    rules = Rules(width, height, len(mines), neighbours, win=way)
    flags = random.sample(hidden, draw(st.integers(0, len(mines))))
    return view(rules, mines, set(cells) - set(hidden), flags)
