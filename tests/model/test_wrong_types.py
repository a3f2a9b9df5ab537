"""A value of the wrong kind works, if its meaning is plain, or is a `MineproofError`."""

import numpy as np
import pytest

from mineproof import Game, MineproofError, Move, Position, Rules

RULES = Rules(3, 2, 1)
PAIR = np.array([1, 2])


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        *((Position, (RULES, faces)) for faces in [6, None, "HHHHHH", [-1] * 6, [[9] * 2] * 3]),
        (Position, (None, b"")),
        (Rules, (PAIR, 3, 3)),
        (Rules, (3, 3, 3, PAIR)),
        (Rules.square, (8, [1])),
        (Rules.square, (PAIR,)),
        (Game, (RULES, PAIR)),
        (Game.load, (None,)),
        (Game.from_layout, (RULES, None)),
        (Game(RULES).save, (None,)),
        (Game(RULES).play, (("reveal", (1, 1)),)),
        (Game(RULES).play, (Move("boom", (0, 0)),)),
        (Game(RULES).reveal, ({1, 0},)),
    ],
)
def test_it_is_refused(call, arguments):
    with pytest.raises(MineproofError):
        call(*arguments)


def test_a_position_takes_rows_and_arrays():
    rows = [[1, 9, 9], [9, 10, 9]]
    for faces in (rows, np.array(rows), np.array(rows, np.int8).ravel()):
        assert Position(RULES, faces) == Position.parse("3x2x1\n1HH\nHFH")


def test_a_loosely_written_move_is_logged_like_any_other():
    game = Game(RULES)
    game.play(Move("flag", [0, 1]))
    assert (game.moves[0].cell, game.moves[0].action.name) == ((0, 1), "FLAG")
