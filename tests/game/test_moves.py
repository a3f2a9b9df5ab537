"""What moves do, against a plain model of the rules and in the cases that players report."""

import copy
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.brute import cells_of, view
from support.plain import PlainGame

from mineproof import Decision, Game, MineproofError, Rules
from mineproof.model.face import Face

KINDS = ["reveal", "chord", "chord", "flag", "flag", "question", "solver_reveal", "solver_flag"]


def make(game, kind, cell):
    if kind.startswith("solver_"):
        return game.apply(Decision(kind.removeprefix("solver_"), cell))
    return getattr(game, kind)(cell)


def shown(game):
    return [face if face <= 8 else Face(face).name.lower() for face in game.faces]


def assert_alike(game, plain):
    assert game.status == plain.status
    assert shown(game) == [plain.shows(cell) for cell in cells_of(plain.rules)]
    assert game.position == view(plain.rules, plain.mines, plain.opened, plain.flags)
    left = len(plain.mines) - len(plain.flags)
    assert game.mines_left == (0 if plain.status == "won" else left)


@settings(max_examples=300)
@given(
    st.integers(2, 6),
    st.integers(1, 5),
    st.sampled_from([4, 8]),
    st.sampled_from(["clear", "flag"]),
    st.randoms(use_true_random=True),
)
def test_any_play_follows_the_plain_rules(width, height, neighbours, win, random):
    total = random.randint(1, max(1, width * height // 3))
    rules = Rules(width, height, total, neighbours, win=win)
    cells = cells_of(rules)
    mines = frozenset(random.sample(cells, rules.mines))
    game, past, future = Game.from_layout(rules, mines), [PlainGame(rules, mines)], []
    for _ in range(60):
        plain, luck = past[-1], random.random()
        if luck < (0.1 if plain.status == "playing" else 0.7):
            assert game.undo() == (len(past) > 1)
            future += [past.pop()] if len(past) > 1 else []
        elif luck > 0.9:
            assert game.redo() == bool(future)
            past += [future.pop()] if future else []
        else:
            kind, cell = random.choice(KINDS), random.choice(cells)
            after = getattr(plain, kind)(cell) if plain.status == "playing" else plain
            outcome = make(game, kind, cell)
            assert bool(outcome) == (after != plain)
            assert sorted(outcome.opened) == sorted(after.opened - plain.opened)
            assert set(outcome.hit) == after.hit - plain.hit
            if outcome:
                past, future = [*past, after], []
        assert_alike(game, past[-1])
        assert (len(game.moves), len(game.undone)) == (len(past) - 1, len(future))
    assert_alike(copy.copy(game), past[-1])


@pytest.fixture
def game():
    """Mines in the two top corners of a 3x3 board, with the 2 in its centre open."""
    game = Game.from_layout(Rules(3, 3, 2), [(0, 0), (2, 0)])
    game.reveal((1, 1))
    return game


@pytest.mark.parametrize("mark", ["flag", "question"])
def test_a_marked_mine_does_not_detonate(game, mark):
    make(game, mark, (0, 0))
    assert not game.reveal((0, 0))
    assert game.status == "playing"


@pytest.mark.parametrize("flags", [[], [(0, 0)], [(0, 0), (2, 0), (1, 0)]])
def test_a_chord_needs_exactly_its_number_of_flags(game, flags):
    for cell in flags:
        game.flag(cell)
    game.question((0, 1))
    assert not game.chord((1, 1))


def test_a_wrong_chord_shows_every_mine_that_it_hits(game):
    game.flag((0, 1))
    game.flag((2, 1))
    assert game.chord((1, 1)).hit == ((0, 0), (2, 0))
    assert shown(game)[:6] == ["hit", 2, "hit", "wrong_flag", 2, "wrong_flag"]


def test_a_chord_on_a_zero_opens_what_a_mark_held_back():
    game = Game.from_layout(Rules(5, 1, 1), [(4, 0)])
    game.question((1, 0))
    assert game.reveal((0, 0)).opened == ((0, 0),)
    game.question((1, 0))
    assert game.chord((0, 0)).opened == ((1, 0), (2, 0), (3, 0))


def test_the_largest_flood_is_one_move():
    game = Game.from_layout(Rules(256, 256, 1), [(255, 255)])
    assert len(game.reveal((0, 0)).opened) == 256 * 256 - 1
    assert (game.status, len(game.moves)) == ("won", 1)
    assert game.undo()
    assert len(game.position.hidden) == 256 * 256


def test_flags_alone_win_a_given_board():
    game = Game.from_layout(Rules(3, 3, 1, win="flag"), [(0, 0)])
    game.flag((0, 0))
    assert game.status == "won"


def test_lucky_flags_win_only_once_the_board_is_dealt():
    game = Game(Rules(2, 1, 1, win="flag"), seed=1)
    game.flag((1, 0))
    assert game.status == "playing"
    game.reveal((0, 0))
    assert game.status == copy.copy(game).status == "won"


@pytest.mark.parametrize(
    "help_", [Game.undo, Game.retry, lambda game: game.apply(Decision("reveal", (1, 0)))]
)
def test_help_marks_a_game_as_assisted(game, help_):
    game.flag((0, 0))
    assert not game.assisted
    help_(game)
    assert game.assisted


def test_a_retry_keeps_the_board_and_nothing_else():
    game = Game(Rules(9, 9, 10), seed=3)
    game.reveal((4, 4))
    layout, game.elapsed = game.layout, 12.0
    game.retry()
    assert (game.layout, game.moves, game.undone, game.elapsed) == (layout, (), (), 0)
    assert len(game.position.hidden) == 81


def test_copies_go_their_own_way(game):
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.position == game.position
        twin.reveal((0, 0))
        assert (twin.status, game.status) == ("lost", "playing")


@pytest.mark.parametrize("kind", sorted(set(KINDS)))
@pytest.mark.parametrize(
    "cell", [(-1, 0), (0, 3), (10**5000, 0), (0.0, 1), (1,), (1, 1, 1), "ab", None], ids=type
)
def test_what_is_not_a_cell_is_refused(game, kind, cell):
    with pytest.raises(MineproofError, match=r"off the 3x3 board|two whole numbers"):
        make(game, kind, cell)
    assert len(game.moves) == 1


@pytest.mark.parametrize(
    ("mines", "start"),
    [
        ([(0, 0)], None),
        ([(0, 0), (0, 0)], None),
        ([(0, 0), (3, 0)], None),
        ([(0, 0), (1, 0)], (0, 0)),
    ],
)
def test_a_layout_must_fit_its_rules(mines, start):
    with pytest.raises(MineproofError):
        Game.from_layout(Rules(3, 3, 2), mines, start)
