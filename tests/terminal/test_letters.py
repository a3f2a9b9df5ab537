"""`mineproof letters`, through the real command."""

import json
import re

import pytest
from support.terminal import boards, play, printed, refusal, saved

from mineproof import Game, Position, Rules

COVERED = ["...."] * 4


def letters(*arguments, moves=()):
    output = play("letters", *arguments, moves=moves)
    return output, boards(output, pitch=2)


@pytest.fixture
def corners(tmp_path):
    """The arguments that load a board with mines at aa, ca and dd."""
    return "--load", saved(tmp_path / "corners.json", "*.*.", "....", "....", "...*")


def test_the_board_is_square_and_lettered_and_a_fifth_mined():
    output, _ = letters(4, moves=["q", "aa"])
    assert output.splitlines()[:-1] == [
        "    a b c d",
        "  +---------+",
        "a | . . . . | a",
        "b | . . . . | b",
        "c | . . . . | c",
        "d | . . . . | d",
        "  +---------+",
        "    a b c d",
        "3 mines, 0 flagged",
    ]


def test_it_asks_for_a_size_until_it_has_one():
    output, seen = letters(moves=["", "big", "3", "25", "4x5", " 24 "])
    assert output.count("Grid size (4-24):") == 6
    assert seen == [["." * 24] * 24]
    assert "115 mines" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([3], "from 4x4 to 24x24"),
        ([25], "from 4x4 to 24x24"),
        ([4, "--mines", 16], "from 1 to 15"),
        (["--mines", 0], "from 1 to 575"),
        (["--level", "hard"], "square boards"),
        ([5, "--size", "6x6"], "once"),
        ([5, "--load", "game.json"], "its own board"),
        (["--load", "missing.json"], "missing.json: the file does not exist"),
        ([5, "--solver", "oracle"], "choose from greedy"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    assert cause in refusal("letters", *arguments)


def test_the_first_move_opens_all_around_it_and_marks_do_not_count_as_one():
    _, seen = letters(4, "--mines", 7, moves=["#dd", "?da", "dd", "bb"])
    assert seen[-2] == ["...?", "....", "....", "...#"]
    assert seen[-1] == ["  2#", "  3#", "235#", "####"]


def test_a_board_with_no_room_for_an_opening_says_so_once():
    output, _ = letters(4, "--mines", 8, "--seed", 1, moves=["bb", "undo", "bb"])
    assert output.count("no room for an opening") == 1


def test_every_spelling_of_a_cell_names_the_column_first(corners):
    spellings = ["ba", "b,a", "b.a", "b:a", "BA", "  B , a ", "b a"]
    _, seen = letters(*corners, moves=[move for cell in spellings for move in (cell, "undo")])
    assert seen[1::2] == [[".2..", *COVERED[1:]]] * len(spellings)


def test_one_letter_is_a_command_and_two_are_a_cell():
    output, seen = letters(17, moves=["H", "#hh", "?qq", "Q", "#aa"])
    assert output.count("this help") == 1
    assert len(seen) == 3
    assert (seen[-1][7][7], seen[-1][16][16]) == ("#", "?")


def test_marks_cycle_and_toggle(corners):
    moves = ["#aa", "# a,a", "#aa", "?aa", "?aa", "#aa", "?aa"]
    _, seen = letters(*corners, moves=moves)
    assert "".join(board[0][0] for board in seen[1:]) == "#?.?.#?"


def test_both_marks_protect_from_a_move_and_from_a_flood(corners):
    output, seen = letters(*corners, moves=["#aa", "?ca", "aa", "ca", "#ad", "?bd", "ac"])
    assert output.count("is marked") == 2
    assert seen[-1] == ["#.?.", "121.", "  1.", "#?1."]


def test_a_number_with_its_flags_clears_around_it_and_questions_do_not_count(corners):
    moves = ["ba", "#aa", "?ca", "ba", "?ca", "#ca", "?ab", "ba", "ba"]
    output, seen = letters(*corners, moves=moves)
    assert "ba shows 2, but has 1 # flag around it" in output
    assert seen[-1] == ["#2#.", "?21.", "....", "...."]
    assert "nothing left to open around ba" in output


def test_wrong_flags_lose_and_the_last_board_shows_everything(tmp_path):
    path = saved(tmp_path / "game.json", "*.*.", "....", "....", "*.**")
    moves = ["ba", "#ab", "#cb", "#ad", "?cd", "?bd", "ba", "", "h"]
    output, seen = letters("--load", path, moves=moves)
    assert seen[-1] == ["X2X.", "x2x.", "....", "#.**"]
    assert "you lost" in output
    assert "this help" not in output


def test_a_loss_can_be_saved_and_undone_and_the_game_won(corners, tmp_path):
    lost = tmp_path / "lost.json"
    moves = ["aa", f"save {lost}", "undo", "redo", "UNDO", "ac", "ba", "da", "db", "dc", "h"]
    output, seen = letters(*corners, moves=moves)
    assert Game.load(lost).status == "lost"
    assert seen[2] == COVERED
    assert output.count("you lost") == 2
    assert seen[-1] == ["#2#1", "1211", "  11", "  1#"]
    assert output.splitlines()[-1].startswith("You won")


def test_slips_are_explained_and_change_nothing(corners):
    moves = ["ba", "ez", "#ba", "abc", "\x1b[31m[bold]", "", "redo", "save"]
    output, seen = letters(*corners, moves=moves)
    assert len(seen) == 2
    for words in [
        "ez is off",
        "ba is already open",
        "'abc' is not",
        "no move to redo",
        "file name",
    ]:
        assert words in output
    assert r"\x1b[31m[bold]" in output


def test_a_seeded_game_is_the_librarys_and_resumes_from_a_save(tmp_path):
    path, notes = tmp_path / "My Game.json", tmp_path / "notes.txt"
    notes.write_text("keep me")
    moves = ["dc", "?aa", f"save {notes}", f"save {tmp_path}/no/a", f" SAVE  {path} "]
    output, seen = letters(9, "--seed", 5, moves=moves)
    assert output.count("cannot be written") == 2
    assert notes.read_text() == "keep me"
    assert letters("--load", path)[1] == [seen[-1]]

    game = Game(Rules(9, 9, 16), seed=5)
    game.reveal((3, 2))
    assert Position.parse(output) == game.position


def test_a_save_that_it_cannot_show_is_refused_with_the_reason(tmp_path):
    path = saved(tmp_path / "wide.json", "*....", ".....")
    assert "this is 5x2" in refusal("letters", "--load", path)
    game = Game(Rules(9, 9, 10))
    game.sitting = {"mode": "versus"}
    game.save(path)
    assert "Versus" in refusal("letters", "--load", path)
    path.write_text(path.read_text().replace("versus", "solo"))
    assert "corrupted" in refusal("letters", "--load", path)


def test_a_hint_names_cells_in_letters_and_auto_does_what_it_said(corners):
    output, seen = letters(*corners, moves=["ac", "hint", "auto"])
    assert "(" not in output.replace("Move (", "")
    [cell] = [line[-3:-1] for line in output.splitlines() if line.startswith("planner opened")]
    assert cell in output.split("q to quit):")[2]
    x, y = (ord(letter) - ord("a") for letter in cell)
    assert (seen[-2][y][x], seen[-1][y][x].isdigit()) == (".", True)


def test_with_the_first_click_undone_advice_goes_back_to_it():
    output = printed("letters", 9, "--mines", 70, "--seed", 1, typed="hh\nundo\nhint\nundo\nauto")
    assert "To start, open hh." in output
    assert "planner opened hh." in output


def test_the_odds_have_lettered_axes(tmp_path):
    path = saved(tmp_path / "game.json", "*...", "....", "....", "...*", opened=[(1, 0)])
    output, _ = letters("--load", path, moves=["odds"])
    assert "a : 20 1  20 . :" in output
    assert "the chance of a mine is 10 % (10 cells)" in output


@pytest.mark.parametrize("word", ["hint", "odds", "auto", "undo"])
def test_help_marks_the_game_as_assisted(word, tmp_path):
    before, after = tmp_path / "before.json", tmp_path / "after.json"
    printed("letters", 9, "--seed", 1, typed=f"ee\nsave {before}\n{word}\nsave {after}")
    assert (Game.load(before).assisted, Game.load(after).assisted) == (False, True)


def test_cross_is_won_by_flags_with_the_knowledge_solver():
    output, _ = letters("--level", "cross", "--seed", 3, moves=["#aa"] + ["auto"] * 80)
    assert "8 mines, 0 flagged, 4 neighbours, flag them all to win" in output
    assert "knowledge flagged" in output
    assert "You won" in output


def test_flags_run_out_where_flags_win():
    output, _ = letters(4, "--mines", 1, "--win", "flag", moves=["#aa", "#ba"])
    assert "no flags left" in output


def test_auto_never_has_to_guess_on_a_no_guess_board():
    moves = ["ee"] + ["auto"] * 80
    output, _ = letters(
        9, "--first-click", "no-guess", "--seed", 1, "--effort", "fast", moves=moves
    )
    assert not re.search("guessing|is a guess|risk", output)
    assert "You won" in output


def test_a_finished_game_reaches_the_record():
    letters(4, "--mines", 7, moves=["bb"])
    [standing] = json.loads(printed("stats", "--json"))["records"]
    assert (standing["games"], standing["wins"]) == (1, 1)
