"""What the planner's score is made of, against brute force and plain arithmetic."""

import random
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from support import brute
from support.guessing import stuck_positions

from mineproof import Rules, analyse
from mineproof.kernel.counting.counter import Counter
from mineproof.kernel.guessing import fitted
from mineproof.kernel.guessing.effort import EFFORTS
from mineproof.kernel.guessing.features import FEATURES, NAMES
from mineproof.kernel.guessing.network import OUTPUT, UNIT
from mineproof.kernel.guessing.planner import PlanningPlayer


def examined(position, **weights):
    """The planner, and each guess with its score and its features by name."""
    grid, counter = position.rules.grid, Counter(position.rules.grid)
    assert counter.clues.load(position.faces, position.rules.mines) and counter.count()
    cells = sorted(cell for cell, risk in brute.odds(position).items() if 0 < risk < 1)
    planner = PlanningPlayer(counter, grid.width, EFFORTS["normal"], **weights)
    scores = planner.examine([grid.index(cell) for cell in cells])
    rows = np.array(planner.rounds.shortlist.features).reshape(-1, FEATURES)
    features = [dict(zip(NAMES, row, strict=True)) for row in rows[: len(cells)]]
    return planner, dict(zip(cells, zip(scores, features, strict=True), strict=True))


def regions_of(position, cells):
    """By merging any two that touch each other or one number."""
    numbers = set(position.rules.grid.cells) - position.hidden
    regions = [{cell} for cell in cells]
    for one, other in combinations(cells, 2):
        near = brute.touching(position.rules, one)
        if other in near or near & numbers & brute.touching(position.rules, other):
            joined = [region for region in regions if region & {one, other}]
            regions = [region for region in regions if region not in joined]
            regions.append(set().union(*joined))
    return regions


def with_two_ends(neighbours, count):
    """Stuck positions that are open down the middle, by one column or more."""
    dice, found = random.Random(neighbours), []
    while len(found) < count:
        rules = Rules(dice.randint(5, 8), 2, dice.randint(2, 5), neighbours)
        cells = brute.cells_of(rules)
        hidden = [(x, y) for x, y in cells if x < 2 or x >= rules.width - dice.randint(1, 3)]
        mines = dice.sample(hidden, rules.mines)
        position = brute.view(rules, mines, set(cells) - set(hidden))
        if len(hidden) < len(cells) and not analyse(position).safe:
            found.append(position)
    return found


def test_a_guess_knows_its_region():
    split = sealed = 0
    for position in with_two_ends(4, 200) + with_two_ends(8, 200):
        (planner, guesses), odds = examined(position), brute.odds(position)
        if planner.counter.clues.unknown != len(guesses):
            continue  # the total alone shows a mine, which stays in its region
        regions = regions_of(position, guesses)
        assert planner.regions.count == len(regions)
        split += len(regions) > 1
        for region in regions:
            risks = [odds[cell] for cell in region]
            for cell in region:
                features = guesses[cell][1]
                assert features["region's risk"] == pytest.approx(min(risks))
                assert features["region's density"] == pytest.approx(sum(risks) / len(risks))
                assert features["region's share"] == pytest.approx(len(region) / len(guesses))
            place = planner.regions.region_of[position.rules.grid.index(min(region))]
            if planner.regions.sealed[place]:
                sealed += 1
                assert len({len(region & mines) for mines in brute.layouts(position)}) == 1
    assert split > 2 and sealed > 2


def twins_in(position):
    """The pairs of layouts that show the same wherever both are safe, by the cells that differ."""
    rules, twins = position.rules, {}
    for one, other in combinations(brute.layouts(position), 2):
        shown = (brute.touching(rules, cell) for cell in position.hidden - one - other)
        if all(len(near & one) == len(near & other) for near in shown):
            twins.setdefault(frozenset(one ^ other), []).append(one)
    return twins


def test_a_guess_spares_what_a_lone_toss_would_have_lost():
    met = 0
    for position in stuck_positions(8, 800):
        layouts, twins = brute.layouts(position), twins_in(position)
        planner, guesses = examined(position)
        if len(twins) != 1 or not 0 < planner.fifty_fifties.lost < 0.5:
            continue
        ((swapped, lost),) = twins.items()
        if any(planner.fifty_fifties.faint):
            continue
        met += 1
        won = 1 - Fraction(len(lost), len(layouts))
        for cell, (_, features) in guesses.items():
            safe = sum(cell not in mines for mines in layouts)
            still_lost = 0 if cell in swapped else sum(cell not in mines for mines in lost)
            assert features["spared"] == pytest.approx((1 - Fraction(still_lost, safe)) / won - 1)
    assert met > 3


def test_the_network_is_the_one_that_its_table_describes():
    layers = [
        {
            name: UNIT * np.array(row.split(), float)
            for name, row in (line.split(":") for line in lines)
        }
        for lines in map(str.splitlines, fitted.LOOK_NETWORK.strip().split("\n\n"))
    ]
    for position in stuck_positions(8, 20):
        plain = examined(position, networks=("", ""))[1]
        for cell, (score, features) in examined(position)[1].items():
            values = features
            for layer in layers:
                sums = sum(row * values.get(name, 1) for name, row in layer.items())
                values = {f"{unit}": max(total, 0) for unit, total in enumerate(sums, 1)}
            correction = (1 - features["risk"]) * OUTPUT * sums[0]
            assert score - plain[cell][0] == pytest.approx(correction, abs=1e-9)
