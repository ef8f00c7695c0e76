"""The value network: the points that each seat can expect at the end of the game."""

from collections.abc import Sequence

import numpy as np

from engine.auction.position import AuctionPosition
from engine.players.auction.habits import Habits
from engine.players.auction.learned.batch import Array, batch_of, floats
from engine.players.auction.learned.features import Features
from engine.players.auction.learned.network import Network

POINTS_AN_OUTPUT = 4
_POINTS_A_ROUND = 2.5  # The network has only to say how far a seat will be from this pace.


def baseline(features: Features, rows: Array, cash: Array, subsidised: Array) -> tuple[Array, Array]:
    """The points that the network's output is added to, and whether the game goes on, so that any is."""
    scores, goes_on = features.scores(rows, cash, subsidised)
    return scores + floats(_POINTS_A_ROUND * features.batch.rounds_left[rows, None]), goes_on


def expected_points(network: Network, features: Features, *with_cash: Array) -> Array:
    """By position and seat. `with_cash` is rows of the batch, and other cash and subsidies to give them."""
    rows, cash, subsidised = with_cash or features.own_cash()
    sums = network.weigh(features.inputs).take(rows, 0)
    sums += network.weigh(features.with_cash(rows, cash, subsidised), features.inputs.shape[2])
    points, goes_on = baseline(features, rows, cash, subsidised)
    points += POINTS_AN_OUTPUT * network.outputs(sums)[..., 0] * goes_on
    return points


def leads(points: Array, seats: Array, rounds_left: Array, rivalry: float = 1) -> Array:
    """`lead_over_strongest` for one seat of each position. With no `rivalry`, only its own points count."""
    rows, close = np.arange(len(points)), floats(1.5 * np.sqrt(rounds_left + 1))
    own = points[rows, seats]
    threats = np.exp(np.clip((points.T - own) / close, -60, 60))
    threats[seats, rows] = 0
    result: Array = (1 - rivalry) * own - rivalry * close * np.log(threats.sum(0))
    return result


class LearnedEvaluator:
    """Values the positions of a game whose seats have these habits."""

    def __init__(self, network: Network, habits: Sequence[Habits]) -> None:
        self._network, self._habits = network, habits

    def evaluate(self, positions: Sequence[AuctionPosition]) -> Sequence[Sequence[float]]:
        if all(position.awaited is None for position in positions):
            return [[score.total for score in position.scores()] for position in positions]
        points: list[list[float]] = expected_points(
            self._network, Features(batch_of(positions, self._habits))
        ).tolist()
        return points
