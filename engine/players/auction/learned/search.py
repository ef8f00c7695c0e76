"""The expert's search: it solves the lot in hand, and then the likeliest ways for the auction to go on.

Each outcome of a lot is first valued by the network. The likeliest are then replaced by the solution of the
next lot, and so on to the end of the auction, where the network's value stands.
"""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from engine.auction.actions import Auction, Bid, Build, Keep, Sell
from engine.auction.game import AuctionView
from engine.auction.position import AuctionPosition
from engine.players.auction.candidates import after
from engine.players.auction.habits import Habits
from engine.players.auction.learned.auctions import (
    Auctions,
    Networks,
    by_position,
    odds_of,
    without_unlikely_bids,
)
from engine.players.auction.learned.batch import Array, Batch, batch_of, floats
from engine.players.auction.learned.features import Features
from engine.players.auction.learned.network import softmax
from engine.players.auction.learned.rivals import HIGHEST, IMPOSSIBLE, opinions
from engine.players.auction.learned.values import expected_points, leads
from engine.players.auction.normal import usual_valuation
from engine.players.protocol import Effort, Move
from engine.protocol import Action

MOST_FOLLOWED = 48  # Outcomes that are followed further, for each lot ahead. More seldom change the choice.
_LEAST_CHANCE = 0.004  # Of an outcome that is followed.
_UNLIKELY_BID = 0.01
# In points: how much worse a move may seem and still be played in the search, or be looked into.
_SURE, _CURIOUS = 0.05, 0.7
_RICHEST = 40  # Higher bids are not tried, and a higher top bid is treated as this one.


class Search:
    def __init__(
        self, networks: Networks, view: AuctionView, habits: Sequence[Habits], effort: Effort
    ) -> None:
        self._networks, self._view, self._habits, self._effort = networks, view, habits, effort
        self._me, self._valuation = view.state.turn, usual_valuation(view)

    def best(self, moves: Sequence[Move]) -> Move:
        """The best of these moves, or the first of the best. Of a turn to build, only the first step."""
        if self._view.state.step != "build":
            moves = [move for move in moves if not isinstance(move[-1], Bid) or move[-1].amount <= _RICHEST]
            return moves[int(self._auction_leads(moves).round(3).argmax())]
        positions = [after(self._view, move[:-1]) for move in moves]
        batch = batch_of(positions, self._habits, self._me).after_turn()
        points = expected_points(self._networks.values, Features(batch))
        turn = moves[int(leads(points, batch.expert, batch.rounds_left).argmax())]
        return turn[: next((at + 1 for at, action in enumerate(turn) if isinstance(action, Build)), 1)]

    def _auction_leads(self, moves: Sequence[Move]) -> Array:
        view, state = self._view, self._view.state
        # Money that is raised for a bid is raised even if the bid fails, so each way has its own position.
        starts = [
            (move[:-1], move[-1].card if isinstance(move[-1], Auction) else state.lot) for move in moves
        ]
        distinct = list(dict.fromkeys(starts))
        batch = batch_of([after(view, raising) for raising, _ in distinct], self._habits, self._me)
        lots = np.array([lot for _, lot in distinct])
        auctions = self._auctions(batch, np.arange(len(batch)), lots, exact=state.lot is not None)

        stage = 1 if state.lot is None else 1 + ((self._me - state.auctioneer) % view.players or view.players)
        seats, prices = zip(*(self._top_bid(move[-1]) for move in moves), strict=True)
        cells = (
            np.array([distinct.index(start) for start in starts]),
            np.array(seats),
            np.minimum(prices, _RICHEST),
        )
        solution, table = auctions.solve(_CURIOUS), auctions.opening(np.zeros(len(batch)))
        np.add.at(table, cells, softmax(auctions.solve(_SURE).worth[stage][cells] / _CURIOUS))
        self._look_further(auctions, auctions.chances(solution, table, stage), len(state.offer) - 1)
        worth: Array = auctions.solve(_SURE).worth[stage][cells]
        return worth

    def _top_bid(self, action: Action) -> tuple[int, int]:
        """The top bidder, counted from the auctioneer, and the top bid after one of our moves."""
        state, players = self._view.state, self._view.players
        if isinstance(action, Bid):
            return (self._me - state.auctioneer) % players, action.amount
        if isinstance(action, Keep) or state.bidder is None:
            return 0, state.bid
        assert state.step == "bid" or isinstance(action, Sell)
        return (state.bidder - state.auctioneer) % players, state.bid

    def _auctions(self, batch: Batch, rows: Array, lots: Array, exact: bool = False) -> Auctions:
        """With `exact`, no bid is left out as unlikely, since it may have been made."""
        features, opinion = Features(batch), {}
        for row in range(len(batch)):
            position = self._position(batch, row)
            for lot, each in zip(
                position.state.offer, opinions(position, self._valuation, self._habits), strict=True
            ):
                opinion[row, lot] = each
        known = floats([opinion[pair] for pair in zip(rows.tolist(), lots.tolist(), strict=True)])
        odds = odds_of(self._networks.rivals, features, rows, lots, _RICHEST if exact else HIGHEST, known)
        odds = odds if exact else without_unlikely_bids(odds, _UNLIKELY_BID)
        return Auctions(self._networks.values, features, rows, lots, odds)

    def _position(self, batch: Batch, row: int) -> AuctionPosition:
        """A row of a batch from this auction, with as much as the hand-written valuation reads."""
        auctioneer = int(batch.auctioneer[row])
        state = replace(
            self._view.state,
            hand=[tuple(np.flatnonzero(held).tolist()) for held in batch.held[row]],
            cash=batch.cash[row].astype(int).tolist(),
            subsidised=batch.subsidised[row].tolist(),
            offer=tuple(np.flatnonzero(batch.offered[row]).tolist()),
            auctioneer=auctioneer,
            turn=auctioneer,
        )
        return AuctionPosition(self._view.edition, self._view.cards, state)

    def _look_further(self, auctions: Auctions, chances: Array, lots_left: int) -> None:
        """Improve the leads of the likeliest outcomes, by solving the lots that come after them."""
        out_of_time = self._effort.out_of_time
        followed = np.argsort(-chances, kind="stable")[: min(self._effort.iterations, MOST_FOLLOWED)]
        followed = followed[chances[followed] > _LEAST_CHANCE]
        if not lots_left or not len(followed) or (out_of_time and out_of_time()):
            return
        batch = auctions.after(followed)
        rows, lots = np.nonzero(batch.offered)
        later = self._auctions(batch, rows, lots)
        picks = self._picks(later, rows, later.solve(_SURE).worth[1][:, 0, 0], _CURIOUS)
        table = later.opening(picks * chances[followed][rows])
        self._look_further(later, later.chances(later.solve(_CURIOUS), table), lots_left - 1)

        worth = later.solve(_SURE).worth[1][:, 0, 0]
        better = np.bincount(rows, worth * self._picks(later, rows, worth, _SURE))
        # Whatever looking further adds to all outcomes alike must not favour those that were followed.
        auctions.leads += np.average(better - auctions.leads[followed], weights=chances[followed])
        auctions.leads[followed] = better

    def _picks(self, auctions: Auctions, rows: Array, worth: Array, doubt: float) -> Array:
        """The chance that each lot is the one that its position's auctioneer offers next."""
        logits = np.where(auctions.expert == 0, worth / doubt, np.log(auctions.odds.offering))
        lines, places = by_position(rows, logits, float(IMPOSSIBLE))
        return softmax(lines)[places]
