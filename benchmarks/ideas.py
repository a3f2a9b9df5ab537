"""What each of the planner's ideas gains and costs on classic Expert, added one after another.

python benchmarks/ideas.py [GAMES]
"""

import sys
from dataclasses import replace
from time import process_time

import numpy as np
from playout import CLASSIC, FIRST_SEED, Table, interval

from mineproof.kernel.guessing.effort import EFFORTS
from mineproof.kernel.guessing.fitted import LOOK, QUICK

FAST, NORMAL = EFFORTS["fast"], EFFORTS["normal"]
NOTHING = replace(FAST, rounds=(), layouts=0, tosses=False)
TIES = {"doubtful neighbours": -1e-9}  # as `dp` breaks them
NO_NETWORKS = ("", "")
SUMS, WHOLE = (QUICK, LOOK, NO_NETWORKS), ()
IDEAS = [
    ("The safest cell", NOTHING, (TIES, LOOK, NO_NETWORKS)),
    ("Avoid dead cells", NOTHING, (TIES | {"dead": QUICK["dead"]}, LOOK, NO_NETWORKS)),
    ("A weighted sum, at a glance", NOTHING, SUMS),
    ("Coin tosses", replace(NOTHING, tosses=True), SUMS),
    ("One move ahead, 3 guesses", replace(FAST, layouts=0), SUMS),
    ("Endgames of 120 layouts", FAST, SUMS),
    ("The networks (fast)", FAST, WHOLE),
    ("12 guesses, and 2,000 layouts", replace(NORMAL, rounds=NORMAL.rounds[:1]), WHOLE),
    ("Likely lines followed (normal)", NORMAL, WHOLE),
]


def play(effort, weights, games):
    """Each game's worth, and the CPU seconds that all took."""
    table, started = Table(CLASSIC, effort, *weights), process_time()
    worths = [table.worth() if table.deal(FIRST_SEED + game) else 1.0 for game in range(games)]
    return np.array(worths), process_time() - started


def main(games):
    before = first_seconds = None
    for idea, effort, weights in IDEAS:
        worths, seconds = play(effort, weights, games)
        first_seconds = first_seconds or seconds
        gain = "" if before is None else f"gains {interval(worths - before)}"
        print(f"{idea:32} {interval(worths)} %  {seconds / first_seconds:4.1f} times  {gain}")
        before = worths


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
