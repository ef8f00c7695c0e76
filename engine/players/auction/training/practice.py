"""Games of the expert against the rivals' network, many at once and in step with each other.

The expert plays one seat, and looks one lot ahead. The other seats bid as the rivals' network predicts for
the habits of a table from the example games, and build as the normal level does.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from engine.auction.actions import Auction, Bid, Cash
from engine.auction.cards import PER_ERA
from engine.auction.game import AuctionGame
from engine.auction.position import DONE, PASS, SELL
from engine.players.auction import bidding, building
from engine.players.auction.candidates import after, candidate_moves
from engine.players.auction.learned.auctions import (
    Auctions,
    Networks,
    by_position,
    odds_of,
    without_unlikely_bids,
)
from engine.players.auction.learned.batch import Array, Batch, batch_of
from engine.players.auction.learned.features import Features
from engine.players.auction.learned.rivals import Odds
from engine.players.auction.learned.values import expected_points, leads
from engine.players.auction.weights import WEIGHTS
from engine.players.protocol import Move

_HIGHEST_BID, _UNLIKELY = 7, 0.02
_DOUBT = 0.05
_EXPLORING = 0.05  # The share of auctions that end at random, so that unlikely outcomes are valued too.
_BUILDING_DOUBT = 0.3  # In points. The expert explores its builds too.
_DRAWS = 4  # How many draws of lots a round's end is valued by.


class Step(NamedTuple):
    """A step of each game. Its outcome may be lucky or exploring, and `expected` is free of both."""

    after: Batch
    points: Array  # What the value network makes of the positions after it.
    expected: Array  # What it would make of them on average.


class Practice:
    def __init__(
        self,
        networks: Networks,
        games: Sequence[AuctionGame],
        habits: Array,
        experts: Array,
        rivalry: float,
        rng: np.random.Generator,
    ) -> None:
        """The games are new, and of one length. `habits` is by game, round and seat."""
        self._networks, self._games, self._habits, self._experts = networks, games, habits, experts
        self._rivalry, self._rng = rivalry, rng

    def steps(self) -> Iterator[Step]:
        """Play the games out: each draw of lots, each lot and each turn to build is a step."""
        first = self._games[0]
        batch, points = self._valued(self._games, np.arange(len(self._games)))
        yield Step(batch, points, points)
        while True:
            while first.state.offer:
                yield self._auction()
            for turn in range(first.players):
                for game in self._games if turn else ():
                    game.apply(game.state.turn, DONE)
                yield self._building()
            if first.round == first.rounds:
                return
            yield self._new_round()

    def _batch(self, positions: Sequence[AuctionGame], games: Array) -> Batch:
        return batch_of(positions, self._habits[games, positions[0].round - 1], self._experts[games])

    def _valued(
        self, positions: Sequence[AuctionGame], games: Array, built: bool = False
    ) -> tuple[Batch, Array]:
        batch = self._batch(positions, games).after_turn() if built else self._batch(positions, games)
        return batch, expected_points(self._networks.values, Features(batch))

    def _new_round(self) -> Step:
        games, positions = self._games, list(self._games)
        state, shuffler = games[0].state, Random(int(self._rng.integers(2**32)))
        count = state.draws[state.era - 1]
        # The era's lots that are still to come, or else the next era's. An era's last draw is no gamble.
        open_lots = (len(games[0].deck) - 1) % PER_ERA + 1
        for game in list(games) * (_DRAWS - 1 if open_lots > count else 0):
            positions.append(other := game.copy())
            other.deck = (*shuffler.sample(game.deck[:open_lots], open_lots), *game.deck[open_lots:])
        for position in positions:
            position.apply(position.state.turn, DONE)
        batch, points = self._valued(positions, np.arange(len(positions)) % len(games))
        points = points.reshape(-1, len(games), batch.players)
        return Step(batch.take(np.arange(len(games))), points[0], points.mean(0))

    def _auction(self) -> Step:
        rng, batch = self._rng, self._batch(self._games, np.arange(len(self._games)))
        features, (rows, lots) = Features(batch), np.nonzero(batch.offered)
        odds = odds_of(self._networks.rivals, features, rows, lots, _HIGHEST_BID)
        # A rival picks its lot by its odds. The expert has all of its lots solved.
        solved = np.union1d(
            _drawn(rows, odds.offering, rng), np.flatnonzero((batch.auctioneer == batch.expert)[rows])
        )
        rows, lots = rows[solved], lots[solved]
        odds = without_unlikely_bids(Odds(*(each[solved] for each in odds)), _UNLIKELY)
        auctions = Auctions(self._networks.values, features, rows, lots, odds, self._rivalry)
        solution = auctions.solve(_DOUBT)
        chances = auctions.chances(solution, auctions.opening(np.ones(len(rows))))
        chances *= np.isin(auctions.lot, _best(rows, solution.worth[1][:, 0, 0]))
        games = rows[auctions.lot]
        firsts = np.searchsorted(games, np.arange(len(batch)))
        expected = np.add.reduceat(chances[:, None] * auctions.points, firsts)

        # Exploring favours outcomes that are near the expected one, since those must be told apart.
        distance = np.abs(auctions.points - expected[games]).max(1)
        exploring = (rng.random(len(batch)) < _EXPLORING)[games]
        outcomes = _drawn(games, np.where(exploring, 1 / (2 + distance) ** 2, chances), rng)
        results = (lots[auctions.lot[outcomes]], auctions.winner[outcomes], auctions.price[outcomes])
        for game, lot, winner, price in zip(self._games, *(each.tolist() for each in results), strict=True):
            settle(game, lot, winner, price)
        return Step(auctions.after(outcomes), auctions.points[outcomes], expected)

    def _building(self) -> Step:
        """The awaited seats build, but are not yet done, since the last seat's Done draws the next lots."""
        positions, games, moves = [], [], list[Move]()
        for number, (game, expert) in enumerate(zip(self._games, self._experts.tolist(), strict=True)):
            seat = game.state.turn
            while seat != expert and (step := building.build(game, WEIGHTS[game.edition.name])) != (DONE,):
                for action in step:
                    game.apply(seat, action)
            for turn in candidate_moves(game) if seat == expert else [(DONE,)]:
                positions.append(after(game, turn[:-1]) if turn[:-1] else game)
                games.append(number)
                moves.append(turn[:-1])
        rows, seats = np.array(games), np.full(len(games), seat)
        batch, points = self._valued(positions, rows, built=True)
        worth = leads(points, seats, batch.rounds_left, self._rivalry)
        taken = _best(rows, worth + _BUILDING_DOUBT * self._rng.gumbel(size=len(worth)))
        for game, at in zip(self._games, taken, strict=True):
            for action in moves[at]:
                game.apply(seat, action)
        return Step(batch.take(taken), points[taken], points[_best(rows, worth)])


def settle(game: AuctionGame, lot: int, winner: int, price: int) -> None:
    """Auction a lot so that it goes to this seat, counted from the auctioneer, with this top bid."""
    state, auctioneer = game.state, game.state.auctioneer
    seats = [(auctioneer + place) % game.players for place in range(1, game.players)]
    bidder = seats[winner - 1] if winner else max(seats, key=state.cash.__getitem__)
    game.apply(auctioneer, Auction(lot))
    if price > state.cash[bidder]:
        needed = {need for card in (*state.hand[bidder], lot) for need in game.board[card].needs}
        cards = sorted(game.cashable(bidder), key=lambda card: game.board[card].makes in needed)
        for card in cards[: price - state.cash[bidder]]:
            game.apply(bidder, Cash(card))
    for seat in seats:
        game.apply(seat, Bid(price) if price and seat == bidder else PASS)
    if price:
        for action in (SELL,) if winner else bidding.keep(game):
            game.apply(auctioneer, action)


def _best(rows: Array, values: Array) -> Array:
    """For each position, the index of its greatest value."""
    lines, _ = by_position(rows, values, -np.inf)
    best: Array = np.searchsorted(rows, np.arange(len(lines))) + lines.argmax(1)
    return best


def _drawn(rows: Array, weights: Array, rng: np.random.Generator) -> Array:
    """For each position, one index, drawn by these weights."""
    return _best(rows, np.log(np.maximum(weights, 1e-30)) + rng.gumbel(size=len(rows)))
