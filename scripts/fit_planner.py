"""Fit the planner's weights to played-out guesses, and write them to `kernel/guessing/fitted.py`.

    python scripts/fit_planner.py FILE...

The files come from `label_guesses.py`. The weights are the least-squares answer to

    worth = typical worth here * safety * (1 + weights . features + network(features))

with only the differences between the rivals in one position counted. The plain weights are fitted
first, and the network to what they miss. The weights of the later moves act on each other, so they
are only improved by a step. The score at a glance is fitted last, to the score after one move,
which has no noise and can be had for any cell.
"""

import json
import sys
from itertools import islice
from pathlib import Path

import numpy as np
from fit_network import fit_network, means
from label_guesses import TRAINING_BOARDS, Table

from mineproof.kernel.constants import Method
from mineproof.kernel.guessing import fitted
from mineproof.kernel.guessing.effort import ONE_MOVE, Effort, Round
from mineproof.kernel.guessing.features import AFTER, DEEPER, FEATURES, FINER, NAMES, OWN, SETTING

RAREST = 0.1  # of the lines that the deeper weights are fitted on
UNLIMITED = Effort((Round(1, 0.0, RAREST),), 10**8, 0, 0)
GLANCE = Effort((Round(14, 0.0),), 10**8, 0, 0)
SUMS = fitted.QUICK, fitted.LOOK, ("", "")  # the present networks may lack a new feature
DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))
RIDGE = 0.5
POSITIONS, DEEPER_RIVALS = 150_000, 4  # for the later moves and the glance
LOOK_UNITS, QUICK_UNITS = (48, 16), (16, 8)


class Sample:
    """A row for each guess. Position `p` has the rows from `starts[p]` up to `starts[p + 1]`.

    The `scale` and `target` are weighted by the root of the number of playouts.
    """

    def __init__(self, labels, rarest, most, *weights):
        tables = {name: Table(each, UNLIMITED, *weights) for name, each in TRAINING_BOARDS.items()}
        rows, worths, scores, sizes, playouts = bytearray(), [], [], [], []
        for board, faces, cells, played, layouts in labels:
            table = counted(tables[board], faces)
            if found := table.planner.examine(cells[:most], rarest):
                features = table.planner.rounds.shortlist.features[: len(found) * FEATURES]
                rows += np.asarray(features, "f4").data
                worths += played[:most]
                scores += found
                sizes.append(len(found))
                playouts.append(layouts)
        self.features = np.frombuffer(rows, "f4").reshape(-1, FEATURES)
        self.starts = np.cumsum([0, *sizes])
        worths, safety = np.sqrt(np.repeat(playouts, sizes)) * worths, 1 - self.features[:, 0]
        typical = means(worths, self.starts) / means(safety, self.starts)
        self.scale = (typical * safety).astype("f4")
        self.target = (worths - self.scale).astype("f4")
        self.missed = worths - typical * np.array(scores)  # by the weights that were given

    def columns(self, names):
        return self.features.take([NAMES.index(name) for name in names], axis=1)


def read(paths):
    for path in paths:
        with Path(path).open() as file:
            yield from map(json.loads, file)


def counted(table, faces):
    table.counter.clues.load(faces.encode().translate(DIGITS), table.rules.mines)
    table.counter.count()
    return table


def glanced(labels):
    """The same positions, with the cells that lead at a glance in place of those played out."""
    tables = {name: Table(each, GLANCE, *SUMS) for name, each in TRAINING_BOARDS.items()}
    for board, faces, _, played, _ in labels:
        planner = counted(tables[board], faces).planner
        planner.guess()
        if planner.method == Method.LOOKAHEAD:
            shortlist = planner.rounds.shortlist
            cells = [shortlist.cells[row] for row in shortlist.order[: shortlist.count]]
            yield board, faces, cells, [sum(played) / len(played)] * len(cells), 1


def fit_weights(sample, names, target):
    inputs = sample.columns(names) * sample.scale[:, None]
    inputs = inputs - means(inputs, sample.starts)
    weights = np.linalg.solve(inputs.T @ inputs + RIDGE * np.eye(len(names)), inputs.T @ target)
    return dict(zip(names, weights.round(4).tolist(), strict=True))


def fit_both(sample, summed, read_by_network, target, units):
    """The weights of a sum, and the table of a network for what it misses."""
    weights = fit_weights(sample, summed, target)
    missed = target - sample.scale * (sample.columns(summed) @ [*weights.values()])
    return weights, fit_network(sample, read_by_network, missed, units)


def written(name, comment, weights):
    lines = [f'    "{feature}": {weight:.4f},\n' for feature, weight in weights.items()]
    return f"\n# {comment}\n{name} = {{\n{''.join(lines)}}}\n"


def main(paths):
    sample = Sample(read(paths), ONE_MOVE, None, *SUMS)
    everything = OWN + SETTING + AFTER + FINER
    look, look_network = fit_both(sample, OWN + AFTER, everything, sample.target, LOOK_UNITS)
    look |= {name: fitted.LOOK[name] for name in DEEPER}
    weights = fitted.QUICK, dict(look), ("", look_network)
    sample = Sample(islice(read(paths), POSITIONS), RAREST, DEEPER_RIVALS, *weights)
    for name, step in fit_weights(sample, DEEPER, sample.missed).items():
        look[name] += step
    sample = Sample(glanced(islice(read(paths), POSITIONS)), ONE_MOVE, None, *weights)
    scored = sample.target - sample.missed
    quick, quick_network = fit_both(sample, OWN, OWN + SETTING, scored, QUICK_UNITS)
    text = f'"""{fitted.__doc__}"""\n\n# ruff: noqa: E501\n'
    text += written("QUICK", "For ranking every cell at a glance.", quick)
    text += written("LOOK", "For ranking the best of them again, after looking ahead.", look)
    text += "\n# For correcting each of the two: see `network.py`.\n"
    text += f'QUICK_NETWORK = """{quick_network}"""\n\nLOOK_NETWORK = """{look_network}"""\n'
    Path(fitted.__file__).write_text(text)


if __name__ == "__main__":
    main(sys.argv[1:])
