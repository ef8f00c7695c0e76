"""Making a new network, and improving it by backpropagation with Adam."""

from collections.abc import Callable

import numpy as np

from engine.players.auction.learned.batch import Array, floats
from engine.players.auction.learned.network import MIXING_BLOCKS, Network


class Learner:
    def __init__(
        self,
        sizes: tuple[int, int, int, int, int],
        decay: float,
        rng: np.random.Generator,
        ignored: slice = slice(0),
    ) -> None:
        """`sizes` counts the inputs, the units of the three layers, and the outputs, all for one seat.

        The weights of the `ignored` inputs stay at zero.
        """
        inputs, first, second, third, outputs = sizes
        weights = {
            "first": rng.normal(0, 0.07, (inputs, first)),
            "second": rng.normal(0, (2 / first) ** 0.5, (first, second)),
            "third": rng.normal(0, (0.5 / second) ** 0.5, (4, second, third)),
            "output": rng.normal(0, 0.02, (third, outputs)),
            "shortcut": np.zeros((first, outputs)),
        }
        for name, size in zip(("first", "second", "third", "output"), sizes[1:], strict=True):
            weights[f"{name}_bias"] = np.zeros(size)
        weights["first"][ignored] = 0
        self._weights = {name: floats(values) for name, values in weights.items()}
        self._means = {name: np.zeros_like(values) for name, values in self._weights.items()}
        self._squares = {name: np.zeros_like(values) for name, values in self._weights.items()}
        self._decay, self._ignored, self._steps = decay, ignored, 0
        self.network = Network(self._weights)
        # A running mean of recent weights, which is steadier than the latest ones.
        self.averaged = Network({name: values.copy() for name, values in self._weights.items()})

    def gradients(self, inputs: Array, slope_of: Callable[[Array], Array]) -> dict[str, Array]:
        """`slope_of` is given the outputs by position and seat, and returns the loss's gradient for them."""
        weights, network, (count, players, width) = self._weights, self.network, inputs.shape
        first, second, third, outputs = network.activations(network.weigh(inputs))
        at_output = floats(slope_of(outputs.reshape(count, players, -1))).reshape(outputs.shape) / count
        at_third = np.dot(at_output, weights["output"].T) * (third > 0)
        mixed = at_third.reshape(count, -1)
        at_second = (mixed @ network.mixing(players).T).reshape(second.shape) * (second > 0)
        at_first = (at_second @ weights["second"].T + np.dot(at_output, weights["shortcut"].T)) * (first > 0)

        grid = (second.reshape(count, -1).T @ mixed).reshape(players, second.shape[1], players, -1)
        blocks = np.zeros_like(weights["third"])
        for source, target in np.ndindex(players, players):
            blocks[MIXING_BLOCKS[players][(source - target) % players]] += grid[source, :, target]
        return {
            "first": inputs.reshape(-1, width).T @ at_first,
            "second": first.T @ at_second,
            "third": blocks,
            "output": third.T @ at_output,
            "shortcut": first.T @ at_output,
            "first_bias": at_first.sum(0),
            "second_bias": at_second.sum(0),
            "third_bias": at_third.sum(0),
            "output_bias": at_output.sum(0),
        }

    def step(self, inputs: Array, slope_of: Callable[[Array], Array], rate: float) -> None:
        self._steps += 1
        size = rate * (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        recent = max(0.004, 5 / (self._steps + 4))
        for name, gradient in self.gradients(inputs, slope_of).items():
            weights, mean, square = self._weights[name], self._means[name], self._squares[name]
            # The tiny terms keep the numbers of an unused input from becoming subnormal, which is slow.
            mean += 0.1 * (gradient + 1e-20 - mean)
            square += 0.005 * (gradient * gradient + 1e-20 - square)
            weights -= size * mean / (np.sqrt(square) + 1e-7) + rate * self._decay * weights
        self._weights["first"][self._ignored] = 0
        for name, average in self.averaged.weights.items():
            average += recent * (self._weights[name] - average)
