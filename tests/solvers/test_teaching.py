"""What all the teaching solvers do alike: the choice of move, guesses, and impossible positions."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import brute
from support.boards import board, played
from support.checker import fits

from mineproof import Game, Position, Rules, solver
from mineproof.model.errors import ImpossiblePositionError, SolverError
from mineproof.model.steps.moves import FirstMove, WrongFlag

TEACHING = ["greedy", "divide", "pairs", "knowledge", "backtrack"]

pytestmark = pytest.mark.parametrize("name", TEACHING)


def test_a_safe_cell_comes_before_a_flag(name):
    decision = solver(name).decide(board("1H1HHH", 2))
    assert (decision.action, decision.cell, decision.certain) == ("reveal", (3, 0), True)
    assert (decision.safe, decision.mined) == ({(3, 0)}, {(1, 0)})


def test_a_flag_comes_before_a_guess(name):
    decision = solver(name).decide(board("1HHH", 2))
    assert (decision.action, decision.cell, decision.certain) == ("flag", (1, 0), True)


def test_a_wrong_flag_is_lifted(name):
    decision = solver(name).decide(board("1H1FHH", 2))
    assert (decision.action, decision.cell) == ("reveal", (3, 0))
    assert isinstance(decision.steps[-1], WrongFlag)


def test_with_no_flag_left_to_plant_it_guesses(name):
    decision = solver(name).decide(board("1HFF", 2, win="flag"))
    assert (decision.action, decision.certain, decision.mined) == ("reveal", False, {(1, 0)})


def test_as_many_cells_as_mines_are_all_mines(name):
    decision = solver(name).decide(board("1FHH", 3, win="flag"))
    assert (decision.action, decision.cell, decision.certain) == ("flag", (2, 0), True)
    assert "mine total" in str(decision.steps[-1])


def test_the_total_proves_nothing_else(name):
    assert not solver(name).decide(board("H1HH", 1)).certain


def test_a_finished_position_has_no_move(name):
    with pytest.raises(SolverError, match="no move left"):
        solver(name).decide(board("1F", 1))


def test_only_a_position_will_do(name):
    with pytest.raises(SolverError, match=r"game\.position"):
        solver(name).decide(Game(Rules(9, 9, 10)))


def test_the_first_click_is_not_called_certain(name):
    decision = solver(name).decide(Game(Rules(9, 9, 10)).position)
    assert (decision.certain, decision.risk) == (False, None)
    assert [type(step) for step in decision.steps] == [FirstMove]


def test_a_random_guess_is_even_ignores_flags_and_avoids_proved_mines(name):
    position = board("1FFHH", 2)
    guesses = Counter(solver(name, seed).decide(position).cell for seed in range(300))
    assert guesses.keys() == {(2, 0), (3, 0), (4, 0)}
    assert all(70 < count < 130 for count in guesses.values())
    decision = solver(name).decide(position)
    assert not decision.certain and "guess" in str(decision.steps[-1])


def test_another_game_does_not_mislead_it(name):
    veteran = solver(name)
    games = zip(played(Rules(9, 9, 15), 1), played(Rules(9, 9, 15), 2), strict=False)
    for first, second in games:
        earlier, fresh = veteran.decide(first), solver(name).decide(first)
        veteran.decide(second)
        assert (earlier.safe, earlier.mined) == (fresh.safe, fresh.mined)
        assert not fresh.certain or list(earlier.steps) == list(fresh.steps)


@pytest.mark.parametrize("rules", [Rules.level("easy"), Rules.level("cross")], ids=str)
def test_it_wins_whole_games_and_only_ever_loses_to_a_guess(name, rules):
    wins = 0
    for seed in range(12):
        game, player = Game(rules, seed), solver(name, seed)
        while game.status == "playing":
            assert game.apply(decision := player.decide(game.position))
        assert game.status == "won" or not decision.certain
        wins += game.status == "won"
    assert wins >= 4


@pytest.mark.parametrize(
    ("rows", "mines", "clues"),
    [
        ("2H0", 1, [(0, 0)]),
        ("10H", 1, [(0, 0)]),
        ("1H0H", 1, [(0, 0), (2, 0)]),
        ("1HH1", 1, []),
        ("0HHH", 3, []),
        ("H1HH", 3, [(1, 0)]),
    ],
)
def test_an_impossible_position_names_its_numbers(name, rows, mines, clues):
    with pytest.raises(ImpossiblePositionError, match="impossible") as error:
        solver(name).decide(board(rows, mines))
    assert list(error.value.clues) == clues


@given(position=brute.positions(), data=st.data())
def test_a_misprinted_number_gives_a_move_or_a_true_complaint(name, position, data):
    faces = bytearray(position.faces)
    faces[data.draw(st.integers(0, len(faces) - 1))] = data.draw(st.integers(0, 4))
    position = Position(position.rules, faces)
    try:
        assert solver(name).decide(position).cell in position.hidden
    except ImpossiblePositionError as error:
        assert not brute.layouts(position)
        assert "mine total" in str(error) or not fits(position, error.clues)
    except SolverError:
        assert position.hidden == position.flags


def test_the_fixed_point_runs_the_length_of_the_board(name):
    row = "1" + "H1" * 126 + "HHH"
    decision = solver(name).decide(board(row, 65))
    assert len(decision.safe) + len(decision.mined) == 127
