"""The player to beat: plain Python, the one-number rules, then the safest cell by ms-toollib.

It shares no code with mineproof, and wastes no work: a number is read again only when a cell
beside it has changed, ms-toollib is told of the known mines, and all that it proves is used.
"""

import random
from functools import cache
from time import process_time

import ms_toollib

COVERED, MINE = 10, 11  # in ms-toollib's boards


@cache
def neighbours(width, height):
    return [
        [
            j * width + i
            for j in range(max(0, y - 1), min(height, y + 2))
            for i in range(max(0, x - 1), min(width, x + 2))
            if (i, j) != (x, y)
        ]
        for y in range(height)
        for x in range(width)
    ]


def play(seed, width=30, height=16, mines=99):
    """One classic game, from a safe first click in a corner. True if it is won."""
    around = neighbours(width, height)
    layout = set(random.Random(seed).sample(range(1, width * height), mines))
    shown = [COVERED] * (width * height)
    unknown, proved, to_read = set(range(width * height)), set(), set()

    def settle(cell):
        unknown.remove(cell)
        to_read.update([near for near in around[cell] if shown[near] < COVERED])

    def flag(cells):
        for cell in cells:
            settle(cell)
            proved.add(cell)
            shown[cell] = MINE

    to_open, left = [0], width * height - mines
    while left:
        if to_open:
            if (cell := to_open.pop()) in layout:
                return False
            if cell in unknown:
                settle(cell)
                shown[cell] = len(layout.intersection(around[cell]))
                to_read.add(cell)
                left -= 1
        elif to_read:
            clue = to_read.pop()
            cells = unknown.intersection(around[clue])
            needs = shown[clue] - len(proved.intersection(around[clue]))
            if needs == 0:
                to_open += cells
            elif needs == len(cells):
                flag(cells)
        else:
            risks = count(shown, unknown, width, mines)
            flag([cell for risk, cell in risks if risk == 1])
            to_open = [cell for risk, cell in risks if risk == 0] or [min(risks)[1]]
    return True


def count(shown, unknown, width, mines):
    """Each unknown cell's chance of a mine, and the cell."""
    rows = [shown[start : start + width] for start in range(0, len(shown), width)]
    odds, _ = ms_toollib.cal_probability_onboard(ms_toollib.mark_board(rows), mines)
    return [(odds[cell // width][cell % width], cell) for cell in unknown]


def measure(games=500):
    """The win rate, and the games per CPU second."""
    started = process_time()
    wins = sum(map(play, range(games)))
    return wins / games, games / (process_time() - started)


if __name__ == "__main__":
    rate, speed = measure(1000)
    print(f"The baseline wins {100 * rate:.1f} % of 1,000 games, at {speed:.0f} a CPU second.")
