"""No-guess dealing, beside ms-toollib's `laymine_solvable`; then its worst case over first clicks.

The peer can take very long over one dense board, so it runs in a process that is stopped at a time
limit. A board that it has not finished counts as the limit, which flatters it.
"""

import argparse
import multiprocessing
from statistics import mean, median
from time import process_time

import ms_toollib

from mineproof import Rules
from mineproof.game.dealing import deal

START = (3, 3)


def ours(rules: Rules, seed: int, start: tuple[int, int]) -> float:
    began = process_time()
    deal(rules, seed, start)
    return process_time() - began


def theirs(rules: Rules) -> float:
    began = process_time()
    while not ms_toollib.laymine_solvable(rules.height, rules.width, rules.mines, *START[::-1])[1]:
        pass
    return process_time() - began


def theirs_within(limit: float, rules: Rules, boards: int) -> list[float]:
    seconds: list[float] = []
    while len(seconds) < boards:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pool.apply(theirs, [Rules(9, 9, 10)])  # so that starting up is not held against it
            try:
                while len(seconds) < boards:
                    seconds.append(pool.apply_async(theirs, [rules]).get(limit))
            except multiprocessing.TimeoutError:
                seconds.append(limit)
    return seconds


def no_guess(width: int, height: int, mines: int) -> Rules:
    return Rules(width, height, mines, first_click="no-guess")


def beside_the_peer(dense_boards: int, limit: float) -> None:
    print(
        f"{'ms a board':12} {'median':>8} {'mean':>8} {'peer median':>12} {'peer mean':>10}  ratios"
    )
    for mines, boards in ((99, 200), (130, dense_boards)):
        rules = no_guess(30, 16, mines)
        we = [1000 * ours(rules, seed, START) for seed in range(1000, 1200)]
        they = [1000 * seconds for seconds in theirs_within(limit, rules, boards)]
        print(
            f"{f'30x16/{mines}':12} {median(we):8.2f} {mean(we):8.2f} {median(they):12.1f} "
            f"{mean(they):10.1f}  {median(they) / median(we):.0f}x, {mean(they) / mean(we):.0f}x"
        )


def from_any_click(deals: int) -> None:
    """A third of the first clicks are in corners, a third on edges, and a third anywhere."""
    print(f"\n{'ms a board':14} {'deals':>6} {'median':>8} {'worst':>8}")
    sizes = [(9, 9, 35), (30, 16, 170), (50, 30, 300), (256, 256, 13_500), (256, 256, 23_000)]
    for width, height, mines in sizes:
        rules = no_guess(width, height, mines)
        cells = rules.grid.cells
        kinds = [[cell for cell in cells if len(rules.grid.neighbours(cell)) == n] for n in (3, 5)]
        kinds.append(list(cells))
        times = []
        for seed in range(1000, 1000 + (deals if width < 256 else 6)):
            starts = kinds[seed % 3]
            times.append(1000 * ours(rules, seed, starts[seed * 7919 % len(starts)]))
        name = f"{width}x{height}/{mines}"
        print(f"{name:14} {len(times):6} {median(times):8.1f} {max(times):8.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-boards", type=int, default=5, help="at 130 mines")
    parser.add_argument("--limit", type=float, default=3.0, help="seconds for the peer's board")
    parser.add_argument("--deals", type=int, default=240, help="for each worst case")
    given = parser.parse_args()
    beside_the_peer(given.peer_boards, given.limit)
    from_any_click(given.deals)


if __name__ == "__main__":
    main()
