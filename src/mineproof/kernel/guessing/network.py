"""A network with two layers of rectified units, which corrects the score of a guess."""

from array import array
from functools import lru_cache

from mineproof.kernel.buffers import Floats, floats
from mineproof.kernel.guessing.features import NAMES

UNIT = 0.001  # the weights are written as whole numbers of this
OUTPUT = 0.03  # the output is in these, which are about the size of a correction


@lru_cache(maxsize=4)
def weights_in(table: str, inputs: int) -> tuple[Floats, int, int]:
    """A table's weights, and how many units each layer has.

    It has a paragraph for each layer and one for the output. Each of those has a column for each
    unit, a row of biases, and a row for each input. The first layer's are found by their names.
    """
    if not table:
        return floats(1), 0, 0
    first, second, last = (
        dict(line.split(":") for line in part.splitlines()) for part in table.strip().split("\n\n")
    )
    rows = [first[name] for name in ("bias", *NAMES[:inputs])] + [*second.values()]
    weights = array("d", [UNIT * int(weight) for row in rows for weight in row.split()])
    weights.extend(OUTPUT * UNIT * int(weight) for weight in last.values())
    return weights, len(second) - 1, len(last) - 1


class ScoreNetwork:
    """It reads the first `inputs` features. With an empty table, it corrects nothing."""

    def __init__(self, table: str, inputs: int) -> None:
        self.inputs = inputs
        self.weights, self.wide, self.narrow = weights_in(table, inputs)
        self.sums = floats(inputs + self.wide + self.narrow + 1)

    def correction(self, features: Floats, at: int) -> float:
        """For the row of features that starts at `at`."""
        inputs, wide, narrow = self.inputs, self.wide, self.narrow
        for k in range(inputs):
            self.sums[k] = features[at + k]
        weight = self.layer(0, 0, inputs, wide)
        self.rectify(inputs, wide)
        weight = self.layer(weight, inputs, wide, narrow)
        self.rectify(inputs + wide, narrow)
        self.layer(weight, inputs + wide, narrow, 1)
        return self.sums[inputs + wide + narrow]

    def layer(self, weight: int, first: int, inputs: int, units: int) -> int:
        """Weigh the sums from `first` on into those after them. Returns the next layer's weight."""
        out = first + inputs
        for unit in range(units):
            self.sums[out + unit] = self.weights[weight + unit]
        weight += units
        # Four inputs to a pass, so that each sum is loaded and stored less often.
        while first + 4 <= out:
            a, b = self.sums[first], self.sums[first + 1]
            c, d = self.sums[first + 2], self.sums[first + 3]
            for unit in range(units):
                at = weight + unit
                front = a * self.weights[at] + b * self.weights[at + units]
                back = c * self.weights[at + 2 * units] + d * self.weights[at + 3 * units]
                self.sums[out + unit] += front + back
            first, weight = first + 4, weight + 4 * units
        for k in range(first, out):
            for unit in range(units):
                self.sums[out + unit] += self.sums[k] * self.weights[weight + unit]
            weight += units
        return weight

    def rectify(self, first: int, units: int) -> None:
        for k in range(first, first + units):
            self.sums[k] = max(self.sums[k], 0.0)
