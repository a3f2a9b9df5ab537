"""95 % confidence intervals that stay honest for few games, and for rates near 0 or 1."""

from math import sqrt
from statistics import NormalDist

Interval = tuple[float, float]

Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> Interval:
    """Wilson's score interval for a win rate."""
    centre = (wins + Z * Z / 2) / (games + Z * Z)
    margin = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return centre - margin if wins else 0.0, centre + margin if wins < games else 1.0


def paired(ours: int, theirs: int, games: int) -> Interval:
    """Our win rate less theirs, from the boards that only we won and that only they won.

    This is Agresti and Min's interval: Wald's, with half a game added to each of the four ways
    that a board can go.
    """
    size = games + 2
    centre = (ours - theirs) / size
    margin = Z * sqrt(((ours + theirs + 1) / size - centre**2) / size)
    return max(-1.0, centre - margin), min(1.0, centre + margin)
