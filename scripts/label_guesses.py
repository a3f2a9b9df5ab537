"""Play rival guesses out, to make the labels that `fit_planner.py` learns from.

    python scripts/label_guesses.py FILE FIRST_BATCH BATCHES

The planner plays on seeds that no reported figure uses. Wherever it must look ahead, its best few
guesses and two others are played to the end on the same few layouts. Each position becomes a line
of JSON at the end of the file. A batch takes some seconds.
"""

import json
import random
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "benchmarks"))

from playout import BOARDS, Table

from mineproof import Rules
from mineproof.kernel.constants import Method
from mineproof.kernel.counting.counter import Counter
from mineproof.kernel.guessing.effort import EFFORTS, Effort, Round
from mineproof.kernel.guessing.planner import PlanningPlayer
from mineproof.kernel.guessing.playout import Playout

TRAINING_SEEDS = 5_000_000_000
# Small crowded boards pose the same problems as large ones, and are quicker to play out.
TRAINING_BOARDS = BOARDS | {"small expert": Rules(16, 16, 53), "small dense": Rules(14, 12, 44)}
GAMES = {  # in a batch
    "classic": 120,
    "modern": 300,
    "beginner": 600,
    "intermediate": 300,
    "legend": 20,
    "dense": 3,
    "cross": 500,
    "small expert": 900,
    "small dense": 40,
}
WIDE = Effort((Round(12, 0.08),), 10**7, 400, 500_000)
BEST, OTHERS = 5, 2
# Near the end, playouts are quick and the rivals differ most.
FEW_UNKNOWN, LAYOUTS, LATE_LAYOUTS = 60, 10, 24
# Playouts from near the start are long and tell little, so only a share of those are made.
FEW_OPEN, MANY_UNKNOWN, EARLY_SHARE = 12, 400, 0.2


def rivals(shortlist, dice):
    """The best guesses, passing over most that score the same as another, and some of the rest."""
    best, rest, last = [], [], None
    for row in shortlist.order[: shortlist.count]:
        differs = shortlist.score[row] != last or dice.random() < 0.3
        (best if differs and len(best) < BEST else rest).append(shortlist.cells[row])
        last = shortlist.score[row]
    return best + dice.sample(rest[:12], min(OTHERS, len(rest)))


def played(playout, planner, cells, layouts):
    """Each guess's mean worth on so many layouts, or `None` if they cannot all be played."""
    risks = [planner.snapshot.risk[cell] for cell in cells]
    worths = [list(map(playout.worth, cells, risks)) for _ in range(layouts) if playout.imagine()]
    if len(worths) < layouts or not playout.can_afford():
        return None
    return np.mean(worths, axis=0).round(4).tolist()


def labels(board, seeds):
    rules = TRAINING_BOARDS[board]
    table = Table(rules, WIDE)
    planner, clues = table.planner, table.counter.clues
    playout = Playout(clues, PlanningPlayer(Counter(rules.grid), rules.width, EFFORTS["fast"]))
    for seed in seeds:
        playing, dice = table.deal(seed), random.Random(seed)
        while playing:
            cell = planner.guess()
            if planner.method == Method.ENDGAME:
                break
            early = table.field.open_count <= FEW_OPEN or clues.unknown > MANY_UNKNOWN
            if planner.method == Method.LOOKAHEAD and not (early and dice.random() > EARLY_SHARE):
                cells = rivals(planner.rounds.shortlist, dice)
                playout.start(10**8, dice.getrandbits(64))
                layouts = LATE_LAYOUTS if clues.unknown <= FEW_UNKNOWN else LAYOUTS
                if len(cells) > 1 and (worths := played(playout, planner, cells, layouts)):
                    yield board, "".join(map(str, table.field.faces)), cells, worths, layouts
            playing = table.advance(cell)


def main(path, first, batches):
    with Path(path).open("a") as file:
        for batch in range(first, first + batches):
            for place, (board, games) in enumerate(GAMES.items()):
                seed = TRAINING_SEEDS + 10_000 * batch + 1000 * place
                for label in labels(board, range(seed, seed + games)):
                    print(json.dumps(label), file=file, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
