"""A small neural network that gives a row of outputs for each seat of a table.

Two layers read each seat's inputs alone. A third mixes each seat with the others, by where they sit from it,
so the network treats all seats alike and serves three or four players.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from engine.players.auction.learned.batch import Array

# For each number of players, which block of the mixing weights reads the seat so many places on.
MIXING_BLOCKS = {3: (0, 1, 3), 4: (0, 1, 2, 3)}


class Activations(NamedTuple):
    """Each has a row for each seat of each position."""

    first: Array
    second: Array
    third: Array
    outputs: Array


class Network:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = weights

    def weigh(self, inputs: Array, start: int = 0) -> Array:
        """What the inputs from number `start` on add to the first layer."""
        count, players, width = inputs.shape
        sums: Array = inputs.reshape(-1, width) @ self.weights["first"][start : start + width]
        return sums.reshape(count, players, -1)

    def mixing(self, players: int) -> Array:
        """The third layer's weights, from all the seats to all the seats."""
        blocks, seats = self.weights["third"], np.arange(players)
        grid: Array = blocks[np.array(MIXING_BLOCKS[players])[(seats[:, None] - seats) % players]]
        return grid.transpose(0, 2, 1, 3).reshape(players * blocks.shape[1], -1)

    def activations(self, sums: Array) -> Activations:
        """Run the network on the total of `weigh` over all inputs, which is overwritten."""
        weights, (count, players, width) = self.weights, sums.shape
        first = _rectified(sums.reshape(-1, width), weights["first_bias"])
        second = _rectified(first @ weights["second"], weights["second_bias"])
        mixed = second.reshape(count, -1) @ self.mixing(players)
        third = _rectified(mixed.reshape(count * players, -1), weights["third_bias"])
        outputs = third @ weights["output"] + first @ weights["shortcut"] + weights["output_bias"]
        return Activations(first, second, third, outputs)

    def outputs(self, sums: Array) -> Array:
        return self.activations(sums).outputs.reshape(*sums.shape[:2], -1)


def _rectified(sums: Array, bias: Array) -> Array:
    sums += bias
    return np.maximum(sums, 0, out=sums)


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


def softmax(logits: Array) -> Array:
    """Along the last axis."""
    weights: Array = np.exp(np.maximum(logits - logits.max(-1, keepdims=True), -50))
    weights /= weights.sum(-1, keepdims=True)
    return weights
