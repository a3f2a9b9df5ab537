"""A player who never guesses and misses no proof, in sets and dictionaries.

A set of possible mine totals is an integer, with bit `n` set if `n` mines are possible.
"""

from collections import defaultdict
from functools import cache, reduce

from support.brute import cells_of, touching


def clears(rules, mines, start):
    """Whether the numbers and the mine total lead from `start` to every safe cell."""
    around = cache(lambda cell: touching(rules, cell))
    unknown, left = set(cells_of(rules)), len(mines)
    clues = {}  # an open cell: its unknown neighbours, and how many of them are mines
    flagged, proved = set(), {start: False}
    while proved:
        changed = set()
        for cell, mined in proved.items():
            assert (cell in mines) == mined
            unknown.remove(cell)
            if mined:
                flagged.add(cell)
                left -= 1
            else:
                clues[cell] = None
            changed |= around(cell) | {cell}
        proved = {}
        for cell in [cell for cell in changed if cell in clues]:
            cells = frozenset(around(cell) & unknown)
            need = len(around(cell) & mines) - len(around(cell) & flagged)
            clues[cell] = cells, need
            if need in (0, len(cells)):
                proved |= dict.fromkeys(cells, need > 0)
                del clues[cell]
        proved = proved or dict.fromkeys(_safe(set(clues.values()), unknown, left), False)
    return len(unknown) == left


def _safe(clues, unknown, left):
    """The cells that are a mine in no layout."""
    groups = [_totals(order, about) for order, about in _groups(clues)]
    if safe := [cell for _, if_mined in groups for cell in if_mined if not if_mined[cell]]:
        return safe
    inside = unknown.difference(*(if_mined for _, if_mined in groups))
    groups.append(((2 << len(inside)) - 1, dict.fromkeys(inside, (2 << len(inside)) - 2)))
    for group in groups:
        rest = reduce(_sums, (other[0] for other in groups if other is not group), 1)
        fitting = {totals: _sums(totals, rest) >> left & 1 for totals in set(group[1].values())}
        safe += [cell for cell, totals in group[1].items() if not fitting[totals]]
    return safe


def _groups(clues):
    """Each set of cells that clues link, near ones together, and the clues about each cell."""
    about, seen = defaultdict(list), set()
    for clue in clues:
        for cell in clue[0]:
            about[cell].append(clue)
    for first in sorted(about):
        if first not in seen:
            order = [first]
            seen.add(first)
            for cell in order:
                linked = {near for cells, _ in about[cell] for near in cells} - seen
                order += sorted(linked)
                seen |= linked
            yield order, about


def _totals(order, about):
    """The totals that a group can hold, and for each cell those in which it is a mine."""
    place = {cell: i for i, cell in enumerate(order)}

    @cache
    def choices(i, needs):
        """Each value of cell `i` that breaks no clue, with what the begun clues then need."""
        found = []
        for mine in (0, 1):
            after = dict(needs)
            for clue in about[order[i]]:
                after[clue] = after.get(clue, clue[1]) - mine
                later = sum(place[cell] > i for cell in clue[0])
                if not 0 <= after[clue] <= later:
                    break
                if not later:
                    del after[clue]
            else:
                found.append((mine, frozenset(after.items())))
        return found

    before = [{frozenset(): 1}]
    for i in range(len(order)):
        before.append(defaultdict(int))
        for needs, totals in before[i].items():
            for mine, after in choices(i, needs):
                before[i + 1][after] |= totals << mine
    if_mined, onward = dict.fromkeys(order, 0), {frozenset(): 1}
    for i in reversed(range(len(order))):
        earlier = dict.fromkeys(before[i], 0)
        for needs, totals in before[i].items():
            for mine, after in choices(i, needs):
                earlier[needs] |= onward[after] << mine
                if mine:
                    if_mined[order[i]] |= _sums(totals, onward[after] << 1)
        onward = earlier
    return onward[frozenset()], if_mined


def _sums(these, those):
    total = 0
    for n in range(these.bit_length()):
        if these >> n & 1:
            total |= those << n
    return total
