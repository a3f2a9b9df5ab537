"""`planner`: `dp`, with a guess that is chosen to win the game and not just the move."""

from mineproof.solvers.dp import DP


class Planner(DP):
    """`effort` is `fast`, `normal` or `deep`."""

    def __init__(self, seed: int = 0, effort: str = "normal") -> None:
        self.effort = effort
