"""`analyse` beside ms-toollib: speed on Expert positions, a huge position, and growth."""

import multiprocessing
import random
import tracemalloc
from functools import partial
from pathlib import Path
from statistics import median
from timeit import repeat

import ms_toollib

from mineproof import Game, Position, Rules, analyse

POSITIONS = Path(__file__).parents[1] / "tests" / "data" / "positions"
PATIENCE = 15  # seconds that the peer gets for the huge position


def seconds(work, number):
    return min(repeat(work, number=number, repeat=5)) / number


def peer(position):
    """A call that gives ms-toollib's odds. The board is converted beforehand, off the clock."""
    width, faces = position.rules.width, [10 if face > 8 else face for face in position.faces]
    rows = [faces[start : start + width] for start in range(0, len(faces), width)]
    return lambda: ms_toollib.cal_probability_onboard(
        ms_toollib.mark_board(rows), position.rules.mines
    )


def ask_peer(position):
    peer(position)()


def expert():
    positions = [Position.parse(path.read_text()) for path in sorted(POSITIONS.glob("hard-*"))]
    ours = [seconds(partial(analyse, position), 200) for position in positions]
    theirs = [seconds(peer(position), 3) for position in positions]
    ratios = [b / a for a, b in zip(ours, theirs, strict=True)]
    print(
        f"{len(positions)} Expert positions: median {median(ours) * 1e6:.0f} us, against "
        f"{median(theirs) * 1e6:.0f} us. {sum(theirs) / sum(ours):.0f} times as fast in all, "
        f"{median(ratios):.0f} at the median and {min(ratios):.0f} at the least."
    )


def huge():
    position = Position.parse((POSITIONS / "huge-1.mine").read_text())
    tracemalloc.start()
    exact = analyse(position).exact
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    time = seconds(partial(analyse, position), 3)
    print(f"{position.rules}: exact={exact}, {time * 1e3:.1f} ms, {peak / 2**20:.0f} MB allocated.")
    child = multiprocessing.get_context("spawn").Process(target=ask_peer, args=(position,))
    child.start()
    child.join(PATIENCE)
    print(f"  ms-toollib: {'an answer' if child.exitcode == 0 else 'no answer'} in {PATIENCE} s.")
    child.kill()


def mid_game(rules, seed):
    """Half of the safe cells open: whatever is proved, and lucky guesses where nothing is."""
    game, dice = Game(rules, seed), random.Random(seed)
    game.reveal((3, 3))
    while len(game.position.hidden) > (rules.width * rules.height + rules.mines) / 2:
        safe = analyse(game.position).safe
        for cell in safe or [dice.choice(sorted(game.position.hidden - game.layout))]:
            game.reveal(cell)
    return game.position


def one_cluster(length, seed):
    """A row of numbers between hidden rows: a frontier that does not split."""
    dice = random.Random(seed)
    mines = [(x, dice.choice([0, 2])) for x in range(length) if dice.random() < 0.6]
    numbers = [sum(abs(x - mine[0]) <= 1 for mine in mines) for x in range(length)]
    hidden = [9] * length
    return Position(Rules(length, 4, len(mines)), bytes(hidden + numbers + hidden + hidden))


def growth(what, small, large):
    lengths, times = [], []
    for positions in (small, large):
        lengths.append(sum(len(analyse(each).frontier) for each in positions) / len(positions))
        times.append(sum(seconds(partial(analyse, each), 20) for each in positions))
    print(
        f"{what}: a frontier {lengths[1] / lengths[0]:.1f} times as long "
        f"({lengths[1]:.0f} cells) takes {times[1] / times[0]:.1f} times as long."
    )


if __name__ == "__main__":
    expert()
    huge()
    sizes = [Rules(30, 16, 99), Rules(96, 50, 990)]
    growth(
        "Mid-game, Expert and ten times it", *([mid_game(r, s) for s in range(12)] for r in sizes)
    )
    growth("One cluster", *([one_cluster(n, seed) for seed in range(12)] for n in (25, 250)))
