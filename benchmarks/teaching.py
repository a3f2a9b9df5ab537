"""How long each teaching solver takes over a whole Legend game, beside `greedy`.

Most of them lose a Legend game early, which would flatter them. So a guess that would hit a mine
is replaced by a safe cell, and every solver plays every board to the end.
"""

import argparse
from time import process_time

from mineproof import Decision, Game, Rules
from mineproof.solvers.registry import solver

TEACHING = ("greedy", "divide", "pairs", "knowledge", "backtrack")


def play(name: str, seed: int) -> list[float]:
    """The seconds that each decision of one whole game took."""
    game, player = Game(Rules.level("legend"), seed), solver(name, seed)
    seconds = []
    while game.status == "playing":
        position, start = game.position, process_time()
        decision = player.decide(position)
        seconds.append(process_time() - start)
        if decision.action == "reveal" and game.layout and decision.cell in game.layout:
            decision = Decision("reveal", min(position.hidden - game.layout))
        game.apply(decision)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    games = parser.parse_args().games
    print(f"{'solver':10} {'s a game':>9} {'x greedy':>9} {'ms a move':>10} {'slowest ms':>11}")
    totals = {}
    for name in TEACHING:
        moves = [seconds for seed in range(1, games + 1) for seconds in play(name, seed)]
        total = totals[name] = sum(moves)
        print(
            f"{name:10} {total / games:9.2f} {total / totals['greedy']:9.1f} "
            f"{1000 * total / len(moves):10.2f} {1000 * max(moves):11.0f}"
        )


if __name__ == "__main__":
    main()
