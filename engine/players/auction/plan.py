"""Suggested advance orders for a whole round.

Each order comes from putting its question in a made-up position, and seeing which move is preferred there.
"""

from msgspec.structs import replace

from engine.auction.actions import Auction, Bid, Sell
from engine.auction.build_orders import BuildInOrder, may_build
from engine.auction.edition import RESOURCE_PRICE
from engine.auction.game import AuctionView
from engine.auction.orders import (
    AuctionInOrder,
    PassOn,
    RaiseTo,
    SellAt,
    may_bid,
    may_choose,
    may_sell,
    seats_from_gavel,
    waiting_lots,
)
from engine.auction.position import DONE, AuctionPosition
from engine.players.auction.candidates import after, preferred_move
from engine.players.auction.evaluators import HAND_WRITTEN
from engine.protocol import AdvanceOrder


def plan(view: AuctionView) -> tuple[AdvanceOrder, ...]:
    seat, state = view.seat, view.state
    assert seat is not None
    lots = _auction_order(view, seat)
    orders: list[AdvanceOrder] = []
    for card in state.offer:
        if may_bid(view, seat, card):
            limit = _bid_limit(view, seat, card)
            top_bid = state.bid if card == state.lot else 0
            orders.append(RaiseTo(card, limit) if limit > top_bid else PassOn(card))
        if may_sell(view, seat, card):
            orders.append(SellAt(card, _selling_price(view, seat, card, lots)))
    if may_choose(view, seat):
        orders.append(AuctionInOrder(lots))
    if cards := may_build(view, seat):
        orders.append(BuildInOrder(view.round, _worth_building(view, seat, cards)))
    return tuple(orders)


def _imagined(view: AuctionView, seat: int, **changes: object) -> AuctionPosition:
    """A made-up position in which this seat is awaited."""
    return AuctionPosition(view.edition, view.cards, replace(view.state.copy(), turn=seat, **changes))


def _bid_limit(view: AuctionView, seat: int, card: int) -> int:
    """The first top bid that the seat would not raise, or else all its cash."""
    cash = view.state.cash[seat]
    for top_bid in range(cash):
        bidding = _imagined(view, seat, step="bid", lot=card, bid=top_bid)
        if not isinstance(preferred_move(bidding)[-1], Bid):
            return top_bid
    return cash


def _auction_order(view: AuctionView, seat: int) -> tuple[int, ...]:
    left, order = waiting_lots(view), []
    while left:
        choosing = _imagined(view, seat, step="choose", auctioneer=seat, offer=tuple(left), lot=None)
        (chosen,) = preferred_move(choosing)
        assert isinstance(chosen, Auction)
        order.append(chosen.card)
        left.remove(chosen.card)
    return tuple(order)


def _selling_price(view: AuctionView, seat: int, card: int, lots: tuple[int, ...]) -> int:
    """The lowest bid to sell a lot for, or more than any rival has if no bid will do.

    A seller stays auctioneer, so the price depends on the lots that are still left.
    """
    later = lots if card == view.state.lot else lots[lots.index(card) + 1 :]
    # The gavel moves on with about every other lot.
    left = max(0, len(view.state.offer) - 1 - 2 * seats_from_gavel(view, seat))
    offer = card, *later[:left]
    richest = max(view.means(rival) for rival in range(view.players) if rival != seat)
    for bid in range(1, richest + 1):
        deciding = _imagined(view, seat, step="decide", auctioneer=seat, offer=offer, lot=card, bid=bid)
        if isinstance(preferred_move(deciding)[-1], Sell):
            return bid
    return richest + 1


def _worth_building(view: AuctionView, seat: int, cards: list[int]) -> tuple[int, ...]:
    """Those of these cards that are better built than left in hand, the best first."""
    gains: dict[int, float] = {}
    for card in cards:
        building = _as_builder(view, seat, card)
        if not building.ways_to_build(seat, card):
            # An input that nobody sells yet may be on sale by then.
            if points := view.points_for(card):
                gains[card] = points
        elif (move := preferred_move(building)) != (DONE,):
            built = after(building, move)
            building.state.hand[seat] = building.state.hand[seat][:-1]
            with_card, without = HAND_WRITTEN.evaluate([built, building])
            gains[card] = with_card[seat] - without[seat]
    return tuple(sorted(gains, key=lambda card: -gains[card]))


def _as_builder(view: AuctionView, seat: int, card: int) -> AuctionPosition:
    """A made-up turn to build, in which the seat has only this card to build, and enough cash for it."""
    is_building = (view.state.step, view.state.turn) == ("build", seat)
    builds = view.state.builds if is_building else ()
    position = _imagined(view, seat, step="build", builds=builds, offer=(), lot=None)
    state = position.state
    state.hand[seat] = (*view.one_use_cards(seat), card)
    state.owner[card], state.status[card] = seat, "held"
    bought = sum(seat not in state.makers.get(need, ()) for need in view.board[card].needs)
    state.cash[seat] = max(state.cash[seat], view.price(seat, card) + RESOURCE_PRICE * bought)
    return position
