"""Checks a solver's steps, each from the numbers that it names and the cells that it is given.

It shares no code with the solvers: it reads a step's fields, and tries every layout.
"""

from collections import Counter
from itertools import combinations

from support.brute import cells_of, touching


def check_decision(position, decision):
    """Every step holds, and the move is certain exactly if the steps prove it."""
    safe, mined = check_steps(position, decision.steps)
    assert decision.cell in position.hidden
    assert decision.certain == (decision.cell in (mined if decision.action == "flag" else safe))


def check_steps(position, steps):
    """The cells that the steps prove, safe and mined. A step that does not hold fails."""
    safe, mined = set(), set()
    for step in steps:
        assert set(step.given_safe) <= safe, f"not yet proved safe: {step}"
        assert set(step.given_mined) <= mined, f"not yet proved a mine: {step}"
        assert set(step.cells) <= position.hidden, step
        assert all(position.number(clue) is not None for clue in step.clues), step
        assert str(step).endswith(".") and str(step)[0].isupper(), step
        if step.safe or step.mined:
            check_conclusion(position, step)
        for kind in type(step).__mro__:
            DETAILS.get(kind.__name__, lambda *_: None)(position, step)
        safe |= set(step.safe)
        mined |= set(step.mined)
    return safe, mined


def check_conclusion(position, step):
    clues = step.clues
    if type(step).__name__ == "LayoutsAgree":
        clues = [cell for cell in cells_of(position.rules) if cell not in position.hidden]
    can_be_safe, can_be_mined = possible(position, clues, givens(step), step.uses_total)
    assert can_be_safe or can_be_mined or givens(step), f"no layout fits: {step}"
    assert not can_be_mined & set(step.safe), f"does not follow: {step}"
    assert not can_be_safe & set(step.mined), f"does not follow: {step}"


def proves(position, clues, cell, mined):
    """Whether these numbers alone settle the cell."""
    return cell not in possible(position, clues, {}, False)[0 if mined else 1]


def fits(position, clues):
    """Whether these numbers alone can all be met."""
    return all(solutions for _, solutions in parts(position, clues, {}))


def givens(step):
    return dict.fromkeys(step.given_safe, 0) | dict.fromkeys(step.given_mined, 1)


def possible(position, clues, given, with_total):
    """The hidden cells that can be safe, and those that can be mines."""
    solved = parts(position, clues, given)
    free = position.hidden - given.keys() - {cell for cells, _ in solved for cell in cells}
    counts = [{len(mines) for mines in solutions} for _, solutions in solved]
    counts.append(set(range(len(free) + 1)))
    if with_total:
        left = position.rules.mines - sum(given.values())
        others = [sums(counts[:i] + counts[i + 1 :]) for i in range(len(counts))]
        counts = [
            {n for n in own if left - n in rest} for own, rest in zip(counts, others, strict=True)
        ]
    can_be_safe = {cell for cell in given if not given[cell]}
    can_be_mined = given.keys() - can_be_safe
    for (cells, solutions), allowed in zip(solved, counts, strict=False):
        for mines in solutions:
            if len(mines) in allowed:
                can_be_safe |= cells - mines
                can_be_mined |= mines
    can_be_safe |= free if counts[-1] - {len(free)} else set()
    can_be_mined |= free if counts[-1] - {0} else set()
    return can_be_safe, can_be_mined


def sums(choices):
    totals = {0}
    for choice in choices:
        totals = {total + n for total in totals for n in choice}
    return totals


def demand(position, clue, given):
    """The number's undecided neighbours, and the mines that it needs among them."""
    near = touching(position.rules, clue) & position.hidden
    return near - given.keys(), position.number(clue) - sum(given.get(cell, 0) for cell in near)


def parts(position, clues, given):
    """The cells of each independent group of these numbers, and every set of mines that fits it."""
    waiting, found = [demand(position, clue, given) for clue in clues], []
    while waiting:
        cells, solutions = set(), [frozenset()]
        linked = waiting[0]
        while linked:
            waiting.remove(linked)
            near, needs = linked
            solutions = [
                mines.union(more)
                for mines in solutions
                if len(mines & near) <= needs
                for more in combinations(near - cells, needs - len(mines & near))
            ]
            cells |= near
            linked = next((each for each in waiting if each[0] & cells), None)
        found.append((cells, solutions))
    return found


def check_number(position, step):
    assert [step.number] == [position.number(clue) for clue in step.clues]


def check_clues(position, clues):
    """Numbers that a step quotes are the board's, with the board's neighbours."""
    for clue in clues:
        assert clue.number == position.number(clue.cell)
        near = touching(position.rules, clue.cell) & position.hidden
        assert sorted([*clue.unknown, *clue.safe, *clue.mined]) == sorted(near)


def check_side(position, step, clues, disjoint=True):
    """The cells and mines of numbers that a step adds up, which must rest on its givens alone."""
    check_clues(position, clues)
    for clue in clues:
        assert (clue.unknown, clue.needs) == demand(position, clue.cell, givens(step))
    cells = Counter(cell for clue in clues for cell in clue.unknown)
    assert not disjoint or set(cells.values()) <= {1}
    return cells, sum(clue.needs for clue in clues)


def check_pair_rule(position, step):
    check_clues(position, filter(None, [step.a, step.b]))
    assert step.clues == ((step.a.cell, step.b.cell) if step.rule > 2 else (step.a.cell,))
    assert bool(step.safe) == (step.rule in (1, 3)) != bool(step.mined)


def check_clusters(position, step):
    cells = [cell for cluster in step.clusters for cell in (*cluster.cells, *cluster.clues)]
    assert len(cells) == len(set(cells))
    for cluster in step.clusters:
        near = {(clue, cell) for clue in cluster.clues for cell in touching(position.rules, clue)}
        assert set(cluster.edges) == {edge for edge in near if edge[1] in step.cells}
        reached = {cluster.clues[0]}
        for _ in cluster.clues:
            reached |= {cell for clue, cell in cluster.edges if clue in reached}
            reached |= {clue for clue, cell in cluster.edges if cell in reached}
        assert reached == {*cluster.clues, *cluster.cells}


def check_search(position, step):
    [(cells, solutions)] = parts(position, step.clues, givens(step))
    tally = Counter(cell for mines in solutions for cell in mines)
    assert (cells, len(solutions)) == (set(step.cells), step.solutions)
    assert step.tally == tuple(tally[cell] for cell in step.cells)


def check_regions(position, step):
    for region in step.regions:
        check_search(position, region)


def check_sentence(position, step):
    cells, solved = step.sentence.cells, parts(position, step.clues, givens(step))
    assert cells <= {cell for part, _ in solved for cell in part}
    counts = [{len(mines & cells) for mines in solutions} for _, solutions in solved]
    assert sums(counts) == {step.sentence.count}, step


def check_comparison(position, step):
    theirs, more = check_side(position, step, step.more)
    others, fewer = check_side(position, step, step.fewer, disjoint=False)
    assert (set(step.mined), set(step.safe)) == (set(theirs - others), set(others - theirs))
    assert more - fewer == len(step.mined)


def check_supposition(position, step):
    def follow(refutation, supposed):
        supposed = supposed | {refutation.cell: int(refutation.mined)}
        for link in refutation.forced:
            cells, needs = demand(position, link.clue.cell, supposed)
            assert set(link.cells) <= cells and link.clue.cell in step.clues
            # A number is satisfied by the mines supposed so far, or full given the safe cells.
            assert needs == (len(cells) if link.mined else 0), step
            supposed |= dict.fromkeys(link.cells, int(link.mined))
        if refutation.broken:
            cells, needs = demand(position, refutation.broken.cell, supposed)
            assert needs < 0 if refutation.crowded else needs > len(cells), step
        else:
            first, second = refutation.cases
            assert first.cell == second.cell and first.mined != second.mined
            follow(first, supposed)
            follow(second, supposed)

    assert (step.safe if step.refutation.mined else step.mined) == (step.refutation.cell,)
    follow(step.refutation, givens(step))


def check_total(position, step):
    assert step.total == position.rules.mines


def check_no_mines_to_spare(position, step):
    assert check_side(position, step, step.group)[1] == step.left


def check_no_room_to_spare(position, step):
    cells, taken = check_side(position, step, step.group)
    assert len(position.hidden - givens(step).keys() - set(cells)) == step.left - taken


def check_out_of_range(position, step):
    given = givens(step) | dict.fromkeys(step.safe, 1) | dict.fromkeys(step.mined, 0)
    solved = parts(position, step.clues, given)
    free = position.hidden - given.keys() - {cell for cells, _ in solved for cell in cells}
    counts = [{len(mines) for mines in solutions} for _, solutions in solved]
    totals = sums([*counts, {0, len(free)}, {sum(given.values())}])
    assert step.bound == (min(totals) if step.bound > step.total else max(totals))


def check_wrong_flag(position, step):
    assert set(step.cells) <= position.flags & set(step.given_safe)


DETAILS = {
    "OneNumber": check_number,
    "Told": check_number,
    "PairRule": check_pair_rule,
    "Clusters": check_clusters,
    "Searched": check_search,
    "Regions": check_regions,
    "Learnt": check_sentence,
    "Comparison": check_comparison,
    "Supposition": check_supposition,
    "MineTotal": check_total,
    "NoMinesToSpare": check_no_mines_to_spare,
    "NoRoomToSpare": check_no_room_to_spare,
    "OutOfRange": check_out_of_range,
    "WrongFlag": check_wrong_flag,
}
