"""`mineproof menu`, through the real command. Its wording is fixed, to the character."""

import pytest
from support.terminal import boards, play, printed, refusal, saved

from mineproof import Game, Position, Rules

MENU = """\
- (s)tart game
- (l)oad game
- seed (r)andom
- (q)uit (or ^C or ^D)
*** what would you like to do?
"""
HELP = """\
- <u x y>: uncover a bomb at x, y
- <m x y>: toggle the mark the position at x, y as a known bomb
- <s>: save the current game
- <q> (or ^C or ^D): quit the game
- <?>: help (this message)
"""
WIDTH = "****** enter a width:\n"
HEIGHT = "****** enter a height:\n"
BOMBS = "****** enter the number of bombs:\n"
FILENAME = "****** enter the save filename:\n"
SEED = "****** enter the random seed:\n"
MOVE = "*** [u x y,m x y,s,q,?]\n"
POSITIVE = "!!! must be a positive integer\n"
UNKNOWN = "!!! unknown command\n"


def menu(*moves, arguments=()):
    output = play("menu", *arguments, moves=moves)
    return output, boards(output, pitch=3)


@pytest.fixture
def load(tmp_path):
    """The answers that load a 5x3 board with mines at (0, 0), (2, 0) and (4, 0)."""
    return "l", saved(tmp_path / "Game One.json", "*.*.*", ".....", ".....")


@pytest.mark.parametrize("leave", ["q", " QUIT "])
def test_the_menu_repeats_after_anything_that_it_does_not_know(leave):
    output, _ = menu("start", "", "undo", leave, "s")
    assert output == (MENU + UNKNOWN) * 3 + MENU


def test_each_choice_has_a_long_form():
    output, _ = menu("Seed Random", "1", "load game", "", " start game ")
    assert output == MENU + SEED + MENU + FILENAME + MENU + WIDTH + "\n"


def test_a_new_game_asks_again_after_each_error():
    answers = [
        "x",
        "0",
        "11",
        "9" * 5000,
        "1",
        "-1",
        "1",
        "3",
        "2.5",
        "11",
        "2",
        "0",
        "6",
        "7",
        "5",
    ]
    output, _ = menu("s", *answers, "q")
    too_large = "!!! the board dimension must not be larger than 10\n"
    too_many = "!!! number of bombs exceeds the size of the board\n"
    assert output == "".join(
        [
            MENU + (WIDTH + POSITIVE) * 2 + (WIDTH + too_large) * 2,
            WIDTH + HEIGHT + POSITIVE + HEIGHT + "!!! a 1x1 board can hold no game\n",
            WIDTH + HEIGHT + POSITIVE + HEIGHT + too_large + HEIGHT,
            BOMBS + POSITIVE + (BOMBS + too_many) * 2 + BOMBS,
            "    0  1  2\n  +---------+\n0 | _  _  _ |\n1 | _  _  _ |\n  +---------+\n" + MOVE,
        ]
    )


def test_a_seed_fixes_the_board_whose_first_square_is_a_zero():
    output, seen = menu("r", "0", "-4", "seven", "7", "s", "10", "8", "20", "m 0 0", "u 6 3")
    assert output.startswith(MENU + (SEED + POSITIVE) * 3 + SEED + MENU)
    game = Game(Rules(10, 8, 20), seed=7)
    game.flag((0, 0))
    game.reveal((6, 3))
    assert seen[-1][3][6] == "#"
    assert Position.parse(output, mines=20) == game.position


def test_a_seed_may_have_any_length():
    output, _ = menu("r", "7" * 5000, "s", "9", "9", "10", "u 4 4")
    game = Game(Rules(9, 9, 10), seed=(10**5000 - 1) // 9 * 7)
    game.reveal((4, 4))
    assert Position.parse(output, mines=10) == game.position


def test_a_zero_floods_and_a_mark_toggles(load):
    _, seen = menu(*load, "m 2 0", " U  4 2 ", "M 2 0")
    assert seen[1:] == [
        ["__F__", "_____", "_____"],
        ["__F__", "12121", "#####"],
        ["_____", "12121", "#####"],
    ]


def test_an_error_in_play_is_followed_by_the_help_and_the_prompt(load):
    errors = {
        "not enough arguments for command": ["u", "m 1"],
        "the position is already uncovered": ["u 0 1", "m 0 2"],
        "the position is off the board": ["u 5 0", "m 0 3", "u -1 0", f"u 0 {'9' * 5000}"],
        "the position is marked": ["u 0 0"],
        "unknown command": ["", "x 1 1", "u a b", "u 1 0 0", "s now"],
    }
    slips = [slip for slips in errors.values() for slip in slips]
    output, _ = menu(*load, "u 0 2", "m 0 0", *slips, "?", "q", "s")
    answers = [f"!!! {message}\n{HELP}" for message, slips in errors.items() for _ in slips]
    assert output.split(MOVE)[3:] == [*answers, HELP, ""]


def test_a_loss_shows_every_square_and_can_be_undone_at_the_menu(load):
    output, seen = menu(*load, "m 0 0", "m 1 1", "u 2 0", "undo")
    assert seen[-2] == ["F2*2B", "1X121", "#####"]
    assert "+\nyou lost\n" + MENU in output
    assert seen[-1] == seen[-3]


def test_a_win_shows_every_mine_as_a_flag(load):
    output, seen = menu(*load, "u 0 2", "u 1 0", "u 3 0", "undo", "q")
    assert seen[-1] == ["F2F2F", "12121", "#####"]
    assert output.endswith("+\nyou won\n" + MENU + UNKNOWN + MENU)


def test_a_save_restores_this_game_and_the_next(tmp_path):
    def rest(*interruption):
        start = ["r", "3", "s", "9", "9", "30", "u 4 4", "m 0 0"]
        every_square = [f"u {x} {y}" for y in range(9) for x in range(9)]
        # Once the game is lost, the menu ignores the squares that are left.
        return menu(*start, *interruption, *every_square, "s", "9", "9", "30", "u 4 4")

    path = tmp_path / "Saved.json"
    _, straight = rest()
    output, resumed = rest("s", path, "r", "99", "l", path)
    assert MOVE + FILENAME + MENU in output
    assert resumed[3:] == straight[2:]
    assert straight[-1] != straight[1]


def test_a_failed_save_asks_again_and_spares_other_files(load, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("keep me")
    output, _ = menu(*load, "m 1 1", "s", notes, tmp_path / "no" / "a", "", "m 2 2", "s", load[1])
    assert output.count("cannot be written") == 2
    assert FILENAME + MOVE in output
    assert notes.read_text() == "keep me"
    assert Game.load(load[1]).position.flags == {(1, 1), (2, 2)}


def test_loading_says_what_is_wrong_and_asks_again(load, tmp_path):
    text = load[1].read_text()
    damaged, newer = tmp_path / "damaged", tmp_path / "newer"
    damaged.write_text(text[:-20])
    newer.write_text(text.replace('"version":1', '"version":9'))
    wide = saved(tmp_path / "wide", "*" + "." * 10)
    output, seen = menu("l", tmp_path / "missing", damaged, newer, wide, tmp_path, load[1])
    answers = output.split(FILENAME)[1:]
    assert answers[:2] == ["!!! the save file does not exist\n", "!!! the save file is corrupted\n"]
    causes = ["newer mineproof", "this is 11x1", "cannot be read"]
    assert all(cause in answer for cause, answer in zip(causes, answers[2:5], strict=True))
    assert len(seen) == 1
    assert damaged.read_text() == text[:-20]


def test_the_secret_commands_work_and_only_the_manual_lists_them(load):
    output, seen = menu(*load, "cheat", "u 0 2", "m 1 0", "hint", "odds", "auto", "undo", "?")
    assert seen[1] == ["B_B_B", "_____", "_____"]
    assert "The flag on (1 0) is wrong" in output
    assert "0 : *  X  *  S  * :" in output
    assert [board[0] for board in seen[-2:]] == ["_2___", "_F___"]
    assert output.endswith(HELP + MOVE + "\n")
    manual = printed("menu", "--help")
    assert all(f"  {word} " in manual for word in ["hint", "auto", "odds", "undo", "cheat"])


def test_options_answer_the_questions():
    output, seen = menu("s", "cheat", "auto", arguments=["--level", "easy", "--solver", "pairs"])
    assert "******" not in output
    assert seen[0] == ["_" * 9] * 9
    assert "no bombs yet" in output
    assert "pairs opened" in output
    output, seen = menu("s", "2", "2", "1", arguments=["--mines", 4])
    assert HEIGHT + "!!! number of bombs exceeds the size of the board\n" + BOMBS in output
    assert "this is 16x16" in refusal("menu", "--level", "medium")


def test_play_goes_on_when_no_board_without_a_guess_can_be_dealt():
    arguments = ["--size", "2x2", "--first-click", "no-guess"]
    output, seen = menu("s", "1", "u 0 0", "m 1 1", arguments=arguments)
    assert "guess" in output.split(MOVE)[1]
    assert seen[-1] == ["__", "_F"]
