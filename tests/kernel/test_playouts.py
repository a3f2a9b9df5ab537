import collections
from dataclasses import replace
from statistics import fmean, stdev

import pytest
from support import brute
from support.guessing import game_tree, step_of, stuck_positions
from support.interpreted import printed

from mineproof import Position, Rules, analyse, solver
from mineproof.kernel.counting.counter import Counter
from mineproof.kernel.dealing.minefield import Minefield
from mineproof.kernel.guessing.effort import EFFORTS
from mineproof.kernel.guessing.planner import PlanningPlayer
from mineproof.kernel.guessing.playout import Playout
from mineproof.kernel.guessing.sampler import Sampler
from mineproof.kernel.loop import Loop
from mineproof.model.steps.guessing import Candidates


def clues_of(position):
    counter = Counter(position.rules.grid)
    assert counter.clues.load(position.faces, position.rules.mines)
    return counter.clues


def deep(**changes):
    planner = solver("planner", effort="deep")
    planner.effort = replace(planner.effort, **changes)
    return planner


@pytest.mark.parametrize("neighbours", [4, 8])
def test_every_layout_that_fits_is_drawn_equally_often(neighbours):
    for position in stuck_positions(neighbours, 25):
        grid, layouts = position.rules.grid, set(map(frozenset, brute.layouts(position)))
        sampler, drawn = Sampler(clues_of(position), Counter(grid)), collections.Counter()
        for _ in range(40 * len(layouts)):
            assert sampler.draw()
            drawn[frozenset(c for k, c in enumerate(grid.cells) if sampler.mined[k])] += 1
        assert set(drawn) == layouts
        chi_squared = sum((times - 40) ** 2 / 40 for times in drawn.values())
        assert chi_squared < len(layouts) + 5 * (2 * len(layouts)) ** 0.5


def win_rate(position, cell, effort):
    """Of the planner, after this guess, over real games on every layout that fits."""
    rules, grid, won = position.rules, position.rules.grid, []
    for mines in brute.layouts(position):
        field = Minefield(grid)
        field.lay(map(grid.index, mines))
        for opened in set(grid.cells) - position.hidden:
            field.reveal(grid.index(opened))
        loop = Loop(field, PlanningPlayer(Counter(grid), rules.width, effort), rules.mines)
        loop.rewind(field.open_count)
        won.append(loop.play_on(grid.index(cell)))
    return fmean(won)


@pytest.mark.parametrize("endgames", [0, 200])
def test_a_game_in_which_no_guess_is_lost_is_worth_the_true_win_rate(endgames):
    effort = replace(EFFORTS["fast"], layouts=endgames)
    for position in stuck_positions(8, 20):
        grid, odds = position.rules.grid, brute.odds(position)
        cell = min(odds, key=lambda each: (odds[each], each))
        playout = Playout(clues_of(position), PlanningPlayer(Counter(grid), grid.width, effort))
        playout.start(10**9)
        worths = [
            playout.imagine() and playout.worth(grid.index(cell), odds[cell]) for _ in range(1500)
        ]
        error = 4 * stdev(worths) / len(worths) ** 0.5 + 1e-9
        assert fmean(worths) == pytest.approx(win_rate(position, cell, effort), abs=error)


@pytest.mark.parametrize(("top", "mines"), [("1H1HHH", 3), ("1HHH1H", 4)])
@pytest.mark.parametrize("cell", [(1, 1), (5, 5)])
def test_so_it_is_where_a_roomy_interior_leaves_other_clusters_as_they_were(top, mines, cell):
    position = Position.parse(f"{top}\n" + "HHHHHH\n" * 6, mines=mines)
    grid, effort = position.rules.grid, EFFORTS["fast"]
    playout = Playout(clues_of(position), PlanningPlayer(Counter(grid), grid.width, effort))
    playout.start(10**9)
    risk = analyse(position).probability(cell)
    worths = [playout.imagine() and playout.worth(grid.index(cell), risk) for _ in range(3000)]
    error = 4 * stdev(worths) / len(worths) ** 0.5
    assert fmean(worths) == pytest.approx(win_rate(position, cell, effort), abs=error)


def test_playouts_choose_better_than_the_lookahead_alone():
    regret = {0: 0, 200_000: 0}
    for position in stuck_positions(8, 150):
        chances = game_tree(position)
        for steps in regret:
            cell = deep(layouts=0, tosses=False, playout_steps=steps).decide(position).cell
            regret[steps] += max(chances.values()) - chances[cell]
    assert regret[200_000] < regret[0]


def test_a_guess_that_was_played_out_says_so():
    position = Position.parse("8x5x8\n01HHHHHH\n12HHHHHH\nHH2HHHHH\nHHHHHHHH\nHHHHHHHH")
    decision = deep(playout_steps=500_000).decide(position)
    step = step_of(decision, Candidates)
    assert step.candidates[0].cell == decision.cell and not decision.certain
    assert f"played out on {step.playouts:,} layouts" in str(step)
    assert "played out" not in str(step_of(deep(playout_steps=10).decide(position), Candidates))


@pytest.mark.parametrize(("rules", "ones"), [(Rules(30, 16, 99), 1), (Rules(200, 10, 400), 50)])
def test_nothing_is_played_out_at_the_start_or_far_from_the_end(rules, ones):
    faces = bytes([1, 9, 9, 9] * ones).ljust(len(rules.grid), bytes([9]))
    position = Position(rules, faces)
    assert step_of(deep().decide(position), Candidates).playouts == 0


def test_compiled_and_interpreted_play_out_alike():
    script = """
from dataclasses import replace
from mineproof import Position, solver

planner = solver("planner", effort="deep")
planner.effort = replace(planner.effort, rounds=(), layouts=0, playout_steps=200_000)
for rows in "1HHHH HHHHH HHHHH HHHHH", "01HHH 12HHH HH2HH HHHHH":
    step = planner.decide(Position.parse(rows.replace(" ", "\\n"), mines=5)).steps[-1]
    assert step.playouts
    print(repr(step))
"""
    assert printed(script, interpreted=True) == printed(script, interpreted=False)
