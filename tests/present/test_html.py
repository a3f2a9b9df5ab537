"""What a notebook shows."""

from xml.etree import ElementTree

from mineproof import Game, Position, Rules, analyse


def drawn(thing):
    """The whole text, and each cell's text and tooltip. The markup must be well formed."""
    card = ElementTree.fromstring(thing._repr_html_())
    cells = {
        cell.get("title").split(": ")[0]: (cell.text or "", cell.get("title").split(": ")[1])
        for cell in card.iter("td")
    }
    return " ".join(card.itertext()), cells


def test_a_position_shows_its_numbers_and_flags():
    words, cells = drawn(Position.parse("4x1x1\n01FH"))
    assert "4x1/1" in words
    assert list(cells.values()) == [
        ("", "open"),
        ("1", "open"),
        ("\u2691", "flagged"),
        ("", "covered"),
    ]


def test_a_game_shows_its_mines_only_once_it_is_lost():
    game, twin = (Game.from_layout(Rules(3, 1, 1), [mine]) for mine in [(0, 0), (2, 0)])
    game.reveal((1, 0))
    twin.reveal((1, 0))
    assert game._repr_html_() == twin._repr_html_()
    game.flag((2, 0))
    game.reveal((0, 0))
    words, cells = drawn(game)
    assert "lost, 3 moves" in words
    assert (cells["(0, 0)"][1], cells["(2, 0)"][1]) == ("the mine that went off", "a wrong flag")


def test_an_analysis_has_figures_on_the_frontier_and_gives_the_rest_once():
    words, cells = drawn(analyse(Position.parse("7x1x2\nH1HHHHH")))
    assert [text for text, _ in cells.values()] == ["50", "1", "50", *"\u00b7" * 4]
    assert cells["(6, 0)"][1] == "25 % chance of a mine"
    assert "the chance of a mine is 25 % (4 cells)" in words


def test_a_huge_board_is_cut_and_says_so():
    words, cells = drawn(Game(Rules(256, 256, 1)))
    assert len(cells) == 100 * 100
    assert "only the top left 100x100" in words
