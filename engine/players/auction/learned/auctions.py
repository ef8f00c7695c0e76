"""Solving the auction of a lot backwards: the expert takes its best move, and rivals follow their odds.

Many lots are solved at once. Seats are counted from the auctioneer, who is 0. An auction passes through
stages: at stage 1 the first seat bids, and so on; at stage `players` the auctioneer decides; and at the stage
after that the lot has gone. A table by lot, seat and price holds a number for each state of a stage: the top
bidder and the top bid, or at the last stage the winner and the top bid. Seat 0 at price 0 means no bid.
"""

from typing import NamedTuple

import numpy as np

from engine.auction.edition import SUBSIDY
from engine.players.auction.learned.batch import NOBODY, Array, Batch, floats
from engine.players.auction.learned.features import Features
from engine.players.auction.learned.network import Network, sigmoid, softmax
from engine.players.auction.learned.rivals import IMPOSSIBLE, Odds, legal_bids, predict, rival_inputs
from engine.players.auction.learned.values import expected_points, leads


class Networks(NamedTuple):
    values: Network
    rivals: Network


class Solution(NamedTuple):
    """The dictionaries are by stage."""

    worth: dict[int, Array]  # A table of the expert's lead.
    raising: dict[int, Array]  # A table of the chance that the awaited seat bids.
    amounts: dict[int, Array]  # By lot, top bid and amount: the chance of that amount, if it bids.
    selling: Array  # A table of the chance that the auctioneer sells.


def odds_of(
    network: Network,
    features: Features,
    rows: Array,
    lots: Array,
    highest: int,
    opinions: Array | None = None,
) -> Odds:
    """The rivals' odds for one lot of each of these positions, up to the highest price that is possible."""
    seats, money = _seats_and_money(features, rows)
    prices = int(min(highest, money[:, 1:].max())) + 1
    return predict(network, rival_inputs(features, rows, lots, opinions), seats, money, max(prices, 2))


def _seats_and_money(features: Features, rows: Array) -> tuple[Array, Array]:
    seats = features.batch.seats_from(features.batch.auctioneer[rows])
    return seats, np.take_along_axis(features.money(rows, features.batch.cash[rows]), seats, 1)


def without_unlikely_bids(odds: Odds, least: float) -> Odds:
    """These odds, with a pass in place of each amount that a seat would hardly bid whatever the top bid."""
    return odds._replace(bidding=odds.bidding * (odds.bidding.max(2, keepdims=True) >= least))


class Auctions:
    """One lot of each of some positions, with every way in which its auction can end."""

    def __init__(
        self, network: Network, features: Features, rows: Array, lots: Array, odds: Odds, rivalry: float = 1
    ) -> None:
        batch = features.batch
        self.odds, self.players = odds, batch.players
        self._seats, self._money = _seats_and_money(features, rows)
        expert = batch.expert[rows]
        self.expert = np.where(expert == NOBODY, NOBODY, (expert - self._seats[:, 0]) % self.players)

        # An outcome is a lot, its winner and a price. Outcomes that differ in cash alone share a position.
        self.lot, self.winner, self.price = _, winner, price = self._list_outcomes(batch, rows)
        awards, self._award = np.unique(self.lot * self.players + winner, return_inverse=True)
        lot, first = np.divmod(awards, self.players)
        self._awarded = _awarded(batch.take(rows[lot]), lots[lot], self._seats[lot, first])
        self._cash, self._subsidised = self._paid(batch, rows[self.lot], winner, price)
        self.points = expected_points(
            network, Features(self._awarded), self._award, self._cash, self._subsidised
        )
        self.leads = leads(self.points, expert[self.lot], batch.rounds_left[rows[self.lot]], rivalry)

    def _list_outcomes(self, batch: Batch, rows: Array) -> tuple[Array, ...]:
        edition, money, price = batch.cards.edition, self._money, np.arange(self.odds.selling.shape[2])
        self._keep_prices = np.array([edition.keep_price(bid) for bid in range(len(price))])
        subsidy = SUBSIDY * edition.has_subsidy * ~batch.subsidised[rows, self._seats[:, 0]]
        self._can_keep = self._keep_prices <= (money[:, 0] + subsidy)[:, None]
        possible = (price > 0) & (price <= money[..., None])
        possible &= self.odds.bidding.any(2) | (self.expert[:, None] == np.arange(self.players))[..., None]
        # A keep that costs nothing ends as if nobody had bid.
        possible[:, 0] = possible[:, 1:].any(1) & self._can_keep & (self._keep_prices > 0)
        possible[:, 0, 0] = True
        numbers = possible.cumsum().reshape(possible.shape) - 1
        self.outcome = np.where(possible, numbers, numbers[:, :1, :1])  # A table of the outcomes' numbers.
        return np.nonzero(possible)

    def _paid(self, batch: Batch, rows: Array, winner: Array, price: Array) -> tuple[Array, Array]:
        """Each outcome's cash and subsidies, by true seat."""
        each, players, seats = np.arange(len(rows)), self.players, self._seats[self.lot]
        cash, subsidised = batch.cash[rows], batch.subsidised[rows]
        dealt = self._keep_prices[price] * (winner == 0)
        if dealt.any():
            short = dealt > self._money[self.lot, 0]
            subsidised[each, seats[:, 0]] |= short
            cash[each, seats[:, 0]] += SUBSIDY * short - dealt
            cash[each[:, None], seats] += (dealt[:, None] + -np.arange(players) % players) // players
        cash[each, seats[each, winner]] -= price
        cash[each, seats[:, 0]] += price
        return cash, subsidised

    def after(self, outcomes: Array) -> Batch:
        batch = self._awarded.take(self._award[outcomes])
        batch.cash, batch.subsidised = self._cash[outcomes], self._subsidised[outcomes]
        return batch

    def solve(self, doubt: float) -> Solution:
        """The expert sometimes takes a move that seems worse than its best by about `doubt` points."""
        worth, odds, prices = self.leads[self.outcome], self.odds, self.outcome.shape[2]
        solution = Solution({self.players + 1: worth}, {}, {}, odds.selling.copy())
        selling, kept, own = solution.selling, worth[:, :1], self.expert == 0
        selling[own] = sigmoid((worth[own] - kept[own]) / doubt)
        np.maximum(selling, ~self._can_keep[:, None], out=selling)
        solution.worth[self.players] = worth = kept + selling * (worth - kept)
        for seat in range(self.players - 1, 0, -1):
            amounts, own = odds.bidding[:, seat].copy(), self.expert == seat
            amounts[..., 0] = 0
            bids = amounts.sum(2)
            amounts /= bids[..., None] + 1e-30
            legal = legal_bids(self._money[own, seat], prices)
            amounts[own] = softmax(np.where(legal, worth[own, seat, None] / doubt, IMPOSSIBLE))
            gain = np.einsum("lba,la->lb", amounts, worth[:, seat])[:, None] - worth
            raising = np.repeat(bids[:, None], self.players, 1)
            raising[own] = sigmoid(gain[own] / doubt) * legal.max(2)[:, None]
            solution.raising[seat], solution.amounts[seat] = raising, amounts
            solution.worth[seat] = worth = worth + raising * gain
        return solution

    def opening(self, weights: Array) -> Array:
        """A table in which each lot has this weight, and no bid yet."""
        table = np.zeros(self.outcome.shape, np.float32)
        table[:, 0, 0] = weights
        return table

    def chances(self, solution: Solution, table: Array, stage: int = 1) -> Array:
        """The chance of each outcome, given a table of the chances at some stage."""
        for seat in range(stage, self.players):
            raised = table * solution.raising[seat]
            table = table - raised
            table[:, seat] += np.einsum("lb,lba->la", raised.sum(1), solution.amounts[seat])
        if stage <= self.players:
            sold = table * solution.selling
            sold[:, 0] += (table - sold).sum(1)
            table = sold
        return floats(np.bincount(self.outcome.ravel(), table.ravel(), len(self.lot)))


def _awarded(batch: Batch, lots: Array, winners: Array) -> Batch:
    rows = np.arange(len(batch))
    batch.offered[rows, lots], batch.held[rows, winners, lots] = False, True
    batch.auctioneer = (batch.auctioneer + (winners == batch.auctioneer)) % batch.players
    return batch


def by_position(rows: Array, values: Array, missing: float) -> tuple[Array, tuple[Array, Array]]:
    """A number for each lot, set out with a line for each position, and where each lot's is.

    `rows` says whose each lot is. It is sorted, and leaves no position out.
    """
    places = rows, np.arange(len(rows)) - np.searchsorted(rows, rows)
    lines = np.full((rows[-1] + 1, places[1].max() + 1), missing, np.float32)
    lines[places] = values
    return lines, places
