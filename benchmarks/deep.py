"""What `deep` gains over `normal`, its slowest guess, and the memory that it needs.

    python benchmarks/deep.py [GAMES]

`deep` plays Expert, classic and modern by turns. Wherever `normal` would have guessed another
cell, both cells are played out by `normal` on many layouts that fit the position. The sum of those
differences over a game is an unbiased estimate of the difference in win rate.
"""

import random
import sys
from time import process_time

import numpy as np
import psutil
from playout import CLASSIC, MODERN, Table, interval

from mineproof import Face
from mineproof.kernel.constants import BLANK, Method
from mineproof.kernel.counter import Counter
from mineproof.kernel.effort import EFFORTS

LAYOUTS = 24


def sample(counter, rules, faces, dice):
    """A layout that fits, each equally likely: the frontier cell by cell, then the rest at once."""
    faces, around = bytearray(faces), rules.grid.around
    hidden = [cell for cell, face in enumerate(faces) if face > 8]
    frontier = [cell for cell in hidden if any(faces[near] <= 8 for near in around[cell])]
    odds = None
    for cell in frontier:
        if odds is None:
            assert counter.clues.load(faces, rules.mines) and counter.count()
            odds = counter.odds()
        faces[cell] = Face.MINE if dice.random() < odds[cell] else BLANK
        odds = None if 0 < odds[cell] < 1 else odds
    mines = [cell for cell in frontier if faces[cell] == Face.MINE]
    interior = [cell for cell in hidden if faces[cell] == Face.HIDDEN]
    return mines + dice.sample(interior, rules.mines - len(mines))


def advantage(table, cells, sampler, dice):
    """How much more often the first cell wins than the second."""
    real, odds, total = table.field.mines(), table.planner.survey.risk, 0.0
    risks, faces = [odds[cell] for cell in cells], bytes(table.field.faces)
    for _ in range(LAYOUTS):
        table.lay(sample(sampler, table.rules, faces, dice))
        ours, theirs = map(table.try_out, cells, risks)
        total += ours - theirs
    table.lay(real)
    return total / LAYOUTS


def main(games):
    tables = [Table(rules, EFFORTS["normal"]) for rules in (CLASSIC, MODERN)]
    deeps = [table.seat(EFFORTS["deep"]) for table in tables]
    sampler, dice = Counter(CLASSIC.grid), random.Random(1)
    gains, times, disagreements = np.zeros(games), [], 0
    for game in range(games):
        table, deep = tables[game % 2], deeps[game % 2]
        playing = table.deal(game + 1)
        while playing:
            usual = table.planner.guess()
            if table.planner.method == Method.ENDGAME:
                break  # both play perfectly from here
            table.counter.count()
            started = process_time()
            cell = deep.guess()
            times.append(process_time() - started)
            if cell != usual:
                disagreements += 1
                gains[game] += advantage(table, (cell, usual), sampler, dice)
            playing = table.advance(cell)
    print(f"{games:,} games, {len(times):,} guesses, {disagreements:,} disagreements.")
    print(f"deep gains {interval(gains)} points: classic {interval(gains[::2])},", end=" ")
    print(f"modern {interval(gains[1::2])}.")
    print(
        f"A guess takes {1e3 * np.mean(times):.1f} ms on average, and {max(times):.2f} s at most."
    )
    print(f"The process holds {psutil.Process().memory_info().rss / 2**20:.0f} MB.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000)
