"""Advance orders for the lots on show. None of them ever cashes a card or takes the subsidy."""

from engine.auction.actions import Bid
from engine.auction.position import KEEP, PASS, SELL, AuctionPosition
from engine.protocol import Action, AdvanceOrder


class LotOrder(AdvanceOrder, frozen=True):
    card: int

    @property
    def topic(self) -> tuple[str, int]:
        return ("bid", self.card)

    def stands(self, game: AuctionPosition) -> bool:
        return self.card in game.state.offer

    def answer(self, game: AuctionPosition) -> Action | None:
        state = game.state
        return self.against(state.bid) if (state.step, state.lot) == self.topic else None

    def against(self, top_bid: int) -> Action:
        raise NotImplementedError


class PassOn(LotOrder, frozen=True):
    def against(self, top_bid: int) -> Action:
        return PASS


class BidExactly(LotOrder, frozen=True):
    """The rules refuse this if someone has already bid as much, and the player is then asked."""

    amount: int

    def against(self, top_bid: int) -> Action:
        return Bid(self.amount)


class RaiseTo(LotOrder, frozen=True):
    """Make the lowest raise, or pass if that is above the limit."""

    amount: int

    def against(self, top_bid: int) -> Action:
        return Bid(top_bid + 1) if top_bid < self.amount else PASS


class SellAt(LotOrder, frozen=True):
    """As auctioneer, sell for this much or more, and otherwise keep."""

    amount: int

    @property
    def topic(self) -> tuple[str, int]:
        return ("decide", self.card)

    def against(self, top_bid: int) -> Action:
        return SELL if top_bid >= self.amount else KEEP


ORDERS = (PassOn, BidExactly, RaiseTo, SellAt)
