"""Fitting a small network to the differences between rival guesses, for `fit_planner.py`."""

from itertools import pairwise

import numpy as np

from mineproof.kernel.guessing.network import OUTPUT, UNIT

PASSES, BATCH, RATE, DECAY = 24, 256, 0.004, 0.05


def means(values, starts):
    """For each row, the mean over its position."""
    sizes = np.diff(starts)
    return np.repeat((np.add.reduceat(values, starts[:-1]).T / sizes).T, sizes, axis=0)


def fit_network(sample, names, target, units):
    """The table of a network whose output, times the sample's scale, is near the target."""
    inputs, target = sample.columns(names), target.astype("f4")
    centre, spread = inputs.mean(axis=0, dtype="f8"), inputs.std(axis=0, dtype="f8") + 1e-3
    inputs -= centre.astype("f4")
    inputs /= spread.astype("f4")
    layers = descend(inputs, sample, target, (len(names), *units, 1))
    # The kernel gives the features as they are, not centred and scaled.
    first = layers[0]
    first[1:] = (first[1:] / spread[:, None] / UNIT).round() * UNIT
    first[0] -= centre @ first[1:]
    labels = (names, *(range(1, count + 1) for count in units))
    return "".join(map(paragraph, labels, layers))


def descend(inputs, sample, target, sizes):
    """Adam, with weight decay. A layer's first row is its biases."""
    dice = np.random.default_rng(0)
    shapes = [(before + 1, after) for before, after in pairwise(sizes)]
    layers = [dice.normal(0, 0.5 / shape[0] ** 0.5, shape).astype("f4") for shape in shapes]
    moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in layers]
    batches = list(pairwise(range(0, len(sample.starts), BATCH)))
    order = np.concatenate([dice.permutation(batches) for _ in range(PASSES)])
    for step, (first, last) in enumerate(order, 1):
        starts = sample.starts[first : last + 1]
        rows = slice(starts[0], starts[-1])
        slopes = gradient(layers, inputs[rows], sample.scale[rows], target[rows], starts)
        rate = RATE * min(step / 50, 1, 1.505 - 1.5 * step / len(order))
        for layer, slope, (mean, square) in zip(layers, slopes, moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-9) + DECAY * layer)
    return layers


def gradient(layers, inputs, scale, target, starts):
    values = [inputs]
    for layer in layers[:-1]:
        values.append(np.maximum(values[-1] @ layer[1:] + layer[0], 0))
    error = scale * OUTPUT * (values[-1] @ layers[-1][1:, 0]) - target
    error = (scale * (error - means(error, starts - starts[0]))).astype("f4")[:, None]
    slopes = []
    for layer, value in zip(layers[::-1], values[::-1], strict=True):
        slopes.append(np.vstack([error.sum(axis=0), value.T @ error]))
        if value is not inputs:
            error = (error @ layer[1:].T) * (value > 0)
    # The output's bias is the same for all rivals, so there is nothing to fit it to.
    slopes[0][0] = layers[-1][0] = 0
    return slopes[::-1]


def paragraph(labels, layer):
    rows = zip(("bias", *labels), (layer / UNIT).round().astype(int), strict=True)
    return "\n" + "".join(f"{label}: {' '.join(map(str, row))}\n" for label, row in rows)
