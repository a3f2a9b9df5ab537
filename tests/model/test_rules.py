"""Rules, geometry and positions as values."""

import pytest
from support.brute import cells_of, touching

from mineproof import Game, MineproofError, Position, Rules
from mineproof.model.rules import LEVELS


def test_the_levels():
    assert {name: str(Rules.level(name.upper())) for name in LEVELS} == {
        "easy": "9x9/10",
        "medium": "16x16/40",
        "hard": "30x16/99",
        "expert": "35x20/150",
        "master": "40x24/220",
        "legend": "50x30/300",
        "cross": "8x8/8, 4 neighbours, safe first click, win by flags",
    }


@pytest.mark.parametrize(("side", "mines"), [(8, [7, 10, 14]), (20, [48, 68, 88])])
def test_square_boards_round_their_mines_down(side, mines):
    squares = [Rules.square(side, density) for density in ("easy", "medium", "hard")]
    assert squares == [Rules(side, side, total) for total in mines]


def test_the_defaults():
    assert Rules(2, 1, 1) == Rules(2, 1, 1, neighbours=8, first_click="opening", win="clear")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rules(0, 5, 1), "width must be from 1 to 256, not 0"),
        (lambda: Rules(5, 257, 1), "height must be from 1 to 256, not 257"),
        (lambda: Rules(10**5000, 5, 1), "width must be from 1 to 256"),
        (lambda: Rules(1, 1, 1), "1x1 board can hold no game"),
        (lambda: Rules(3, 3, 0), "from 1 to 8, not 0"),
        (lambda: Rules(3, 3, 9), "from 1 to 8, not 9"),
        (lambda: Rules(3.0, 3, 1), "whole number"),
        (lambda: Rules(3, 3, True), "whole number"),
        (lambda: Rules(3, 3, 1, neighbours=6), "4 or 8 neighbours"),
        (lambda: Rules(3, 3, 1, first_click="lucky"), "safe, opening, no-guess"),
        (lambda: Rules(3, 3, 1, win=None), "clear, flag"),
        (lambda: Rules.level("brutal"), "choose from easy"),
        (lambda: Rules.square(21), "8 to 20"),
        (lambda: Rules.square(8, "brutal"), "easy, medium, hard"),
        (lambda: Game((9, 9, 10)), "needs Rules"),
        (lambda: Game(Rules(9, 9, 10), seed="7"), "whole number"),
        (lambda: Position(Rules(2, 2, 1), bytes(3)), "4 cells"),
        (lambda: Position(Rules(2, 1, 1), bytes([9, 11])), "0 to 8"),
    ],
)
def test_what_makes_no_sense_is_refused_with_its_cause(make, cause):
    with pytest.raises(MineproofError, match=cause):
        make()


@pytest.mark.parametrize("neighbours", [4, 8])
@pytest.mark.parametrize("size", [(2, 1), (1, 5), (2, 2), (5, 3)], ids=str)
def test_neighbours_come_in_reading_order(size, neighbours):
    rules = Rules(*size, 1, neighbours)
    position, cells = Game(rules).position, cells_of(rules)
    for cell in cells:
        assert list(position.neighbours(cell)) == sorted(touching(rules, cell), key=cells.index)


def test_a_position_shows_what_the_player_sees_and_no_more():
    def seen(mines):
        game = Game.from_layout(Rules(5, 1, 2), mines)
        game.reveal((1, 0))
        game.flag((2, 0))
        game.question((3, 0))
        return game.position

    position = seen([(0, 0), (3, 0)])
    assert {position} == {seen([(2, 0), (4, 0)])}
    assert position.hidden == {(0, 0), (2, 0), (3, 0), (4, 0)}
    assert position.flags == {(2, 0)}
    assert [position.number((x, 0)) for x in range(3)] == [None, 1, None]
    assert str(position) == "5x1x2\nH1FHH\n"
