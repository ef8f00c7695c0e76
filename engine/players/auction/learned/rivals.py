"""The rivals' network: how likely a seat with known habits is to offer a lot, to bid on it and to sell it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.auction.position import AuctionPosition
from engine.players.auction import bidding
from engine.players.auction.habits import Habits
from engine.players.auction.learned.batch import Array, floats
from engine.players.auction.learned.features import NAMING, Features, at_least, columns
from engine.players.auction.learned.network import Network, sigmoid, softmax
from engine.players.auction.valuation import Valuation

HIGHEST = 10  # Higher prices share this price's outputs.
_PRICES = HIGHEST + 1
# Where each kind of output starts. The first three kinds have one for each price. All make up logits.
AMOUNT, PASSING, SELLING = range(0, 3 * _PRICES, _PRICES)
LEAST_RAISE, SELLING_TO, OFFERING, OUTPUTS = range(3 * _PRICES, 3 * _PRICES + 4)
IMPOSSIBLE = np.float32(-1e9)
_OPINION_PRICES = range(1, 7)
OPINION_INPUTS = 41  # How many `_opinion_inputs` makes.


def opinions(position: AuctionPosition, valuation: Valuation, habits: Sequence[Habits]) -> list[Array]:
    """For each lot on offer, what the hand-written valuation and its habits make each seat think of it.

    A seat's row has its gain from the lot, two numbers that say what it would do, and its margin at each
    price. The position must be awaiting the auctioneer's choice.
    """
    lots = position.state.offer
    merits = [max(bidding.offer_merits(position, valuation, lot)) for lot in lots] if lots[1:] else [0.0]
    return [
        floats(
            [
                _opinion(position, valuation, seat, own, lot, merit - max(merits))
                for seat, own in enumerate(habits)
            ]
        )
        for lot, merit in zip(lots, merits, strict=True)
    ]


def _opinion(
    position: AuctionPosition, valuation: Valuation, seat: int, habits: Habits, lot: int, behind_best: float
) -> list[float]:
    gain = bidding.gain(position, valuation, seat, lot)
    if seat == position.state.auctioneer:
        margins = [bidding.keep_margin(position, valuation, seat, lot, price) for price in _OPINION_PRICES]
        return [gain, behind_best, 0, *(margin + habits.keep_bias for margin in margins)]
    most = bidding.limit(position, valuation, seat, lot, habits.bid_bias)
    amount = min(most, round(most * (bidding.share_to_bid(position, valuation, seat) + habits.boldness)))
    margins = [-9.0] * len(_OPINION_PRICES)
    for price in _OPINION_PRICES[: max(0, min(most + 2, position.means(seat, with_subsidy=False)))]:
        margins[price - 1] = bidding.bid_margin(position, valuation, seat, lot, price) + habits.bid_bias
    return [gain, most, amount, *margins]


def _opinion_inputs(opinions: Array, distances: Array) -> Array:
    gain, first, second, *margins = np.moveaxis(opinions, 2, 0)
    sells, bids = distances == 0, distances > 0
    limits, rows = first * bids, np.arange(len(opinions))
    later = (limits[:, None] * (distances[:, None] > distances[..., None])).max(2)
    keeps = [np.broadcast_to(margin[rows, distances.argmin(1), None], gain.shape) for margin in margins]
    return columns(
        [
            *(np.ones_like(gain), gain / 4, sells * np.tanh(first), sells * (first == 0)),
            *(bids * np.tanh(margin / 2) for margin in margins),
            *(np.tanh(margin / 2) for margin in keeps),
            *(margin > 0 for margin in keeps),
            *at_least(limits, 1, 2, 3, 4, 5, 6, 8),
            *at_least(second, 2, 3, 4, 5, 6, 7, 8),
            *at_least(later, 1, 2, 3, 4, 6),
        ]
    )


def rival_inputs(features: Features, rows: Array, lots: Array, opinions: Array | None) -> Array:
    """The inputs for one lot of each of these positions. The opinions come last, and may be left out."""
    batch = features.batch
    parts = [
        features.inputs[rows, :, NAMING:],
        features.with_cash(rows, batch.cash[rows], batch.subsidised[rows]),
        features.of_lots(rows, lots),
    ]
    if opinions is not None:
        parts.append(_opinion_inputs(opinions, batch.distances(batch.auctioneer)[rows]))
    return np.concatenate(parts, axis=2)


class Odds(NamedTuple):
    """What the seats would do about each of some lots. Seats are counted from the auctioneer."""

    offering: Array  # By lot: how readily the auctioneer picks it, to compare with the other lots.
    bidding: Array  # By lot, seat, top bid so far and amount: the chance. An amount of 0 is a pass.
    selling: Array  # By lot, top bidder and top bid: the chance that the auctioneer sells.


def legal_bids(money: Array, prices: int) -> Array:
    """For seats with this money, by top bid and amount: whether that is a raise that the seat can pay."""
    price = np.arange(prices)
    legal: Array = (price > price[:, None]) & (price <= money[..., None, None])
    return legal


def rising(outputs: Array, kind: int) -> Array:
    """Logits by price that can only rise: the first output, and then a positive step for each Taler.

    Training sees few high bids for poor lots. Were each price's logit free, the network might expect an
    auctioneer to turn such a bid down, and the expert would make it.
    """
    steps: Array = np.logaddexp(0, outputs[..., kind : kind + _PRICES])
    steps[..., 0] = outputs[..., kind]
    return steps.cumsum(-1)


def predict(network: Network, inputs: Array, seats: Array, money: Array, prices: int) -> Odds:
    """The odds for prices below `prices`. `seats` lists each lot's seats from its auctioneer on."""
    outputs = network.outputs(network.weigh(inputs))[np.arange(len(seats))[:, None], seats]
    price = np.arange(prices)
    column = np.minimum(price, HIGHEST)
    beyond = floats(price - column)
    logits = (outputs[..., AMOUNT + column] - 0.7 * beyond)[:, :, None] + (
        outputs[..., LEAST_RAISE, None, None] * np.eye(prices, k=1, dtype=np.float32)
    )
    logits = np.where(legal_bids(money, prices), logits, IMPOSSIBLE)
    logits[..., 0] = rising(outputs, PASSING)[..., column]
    selling = rising(outputs[:, :1], SELLING)[..., column] + outputs[..., SELLING_TO, None] + 0.5 * beyond
    return Odds(sigmoid(outputs[:, 0, OFFERING]) + 1e-6, softmax(logits), sigmoid(selling))
