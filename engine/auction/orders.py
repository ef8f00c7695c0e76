"""Advance orders for every question of a round. None of them ever cashes a card or takes the subsidy."""

from engine.auction.actions import Auction, Bid
from engine.auction.build_orders import BuildAll, BuildInOrder, may_build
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


class AuctionInOrder(AdvanceOrder, frozen=True):
    """As auctioneer, put up the first of these lots that is still on show."""

    cards: tuple[int, ...]

    @property
    def topic(self) -> tuple[str, int]:
        return ("choose", 0)

    def stands(self, game: AuctionPosition) -> bool:
        return any(card in game.state.offer for card in self.cards)

    def answer(self, game: AuctionPosition) -> Action | None:
        state = game.state
        if state.step != "choose":
            return None
        return next((Auction(card) for card in self.cards if card in state.offer), None)


ORDERS = (PassOn, BidExactly, RaiseTo, SellAt, AuctionInOrder, BuildAll, BuildInOrder)


# Which questions of this round may still come to a seat.


def still_to_bid(position: AuctionPosition) -> list[int]:
    """The seats yet to speak on the lot under the hammer, in order."""
    state = position.state
    count = (state.auctioneer - state.turn) % position.players
    return [(state.turn + step) % position.players for step in range(count)]


def may_bid(position: AuctionPosition, seat: int, card: int) -> bool:
    state = position.state
    if card == state.lot:
        return seat in still_to_bid(position)
    return state.lot is not None or len(state.offer) > 1 or seat != state.auctioneer


def seats_from_gavel(position: AuctionPosition, seat: int) -> int:
    """The gavel moves one seat at most with each lot, so at least this many lots go before the seat's."""
    return (seat - position.state.auctioneer) % position.players


def may_sell(position: AuctionPosition, seat: int, card: int) -> bool:
    state = position.state
    return seats_from_gavel(position, seat) <= (0 if card == state.lot else len(state.offer) - 1)


def waiting_lots(position: AuctionPosition) -> list[int]:
    return [card for card in position.state.offer if card != position.state.lot]


def may_choose(position: AuctionPosition, seat: int) -> bool:
    """Whether the seat may hold the gavel while there are two lots to choose from."""
    return (
        len(waiting_lots(position)) > 1 and seats_from_gavel(position, seat) <= len(position.state.offer) - 2
    )


def topics_ahead(position: AuctionPosition, seat: int) -> list[tuple[str, int]]:
    """What a plan must cover for the seat not to be asked anything more in this round."""
    lots = position.state.offer
    topics = [("choose", 0)] if may_choose(position, seat) else []
    topics += [("decide", card) for card in lots if may_sell(position, seat, card)]
    topics += [("bid", card) for card in lots if may_bid(position, seat, card)]
    return [*topics, ("build", position.round)] if may_build(position, seat) else topics
