"""What a cell shows. A board is one of these per cell, as bytes, in reading order."""

from enum import IntEnum


class Face(IntEnum):
    """The faces that are not numbers: an open cell shows its number, 0 to 8."""

    HIDDEN = 9
    FLAG = 10
    QUESTION = 11
    # Shown only once the game is lost:
    MINE = 12
    HIT = 13
    WRONG_FLAG = 14
