"""Suggested advance orders for a whole round: what the normal level would do in the positions it expects."""

from engine.auction.actions import Auction, Build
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
from engine.auction.position import DONE
from engine.players.auction import bidding, building
from engine.players.auction.normal import bid_limit, reserve_price, usual_valuation
from engine.protocol import AdvanceOrder


def plan(view: AuctionView) -> tuple[AdvanceOrder, ...]:
    seat, state = view.seat, view.state
    assert seat is not None
    lots = _auction_order(view, seat)
    orders: list[AdvanceOrder] = []
    for card in state.offer:
        if may_bid(view, seat, card):
            limit = min(bid_limit(view, card), state.cash[seat])
            top_bid = state.bid if card == state.lot else 0
            orders.append(RaiseTo(card, limit) if limit > top_bid else PassOn(card))
        if may_sell(view, seat, card):
            orders.append(SellAt(card, _selling_price(view, seat, card, lots)))
    if may_choose(view, seat):
        orders.append(AuctionInOrder(lots))
    if cards := may_build(view, seat):
        orders.append(BuildInOrder(view.round, _worth_building(view, seat, cards)))
    return tuple(orders)


def _as_auctioneer(view: AuctionView, seat: int, lots: tuple[int, ...]) -> AuctionView:
    state = view.state.copy()
    state.step, state.turn, state.auctioneer, state.offer = "choose", seat, seat, lots
    state.lot, state.bid, state.bidder = None, 0, None
    return AuctionView(view.edition, view.cards, state, seat)


def _auction_order(view: AuctionView, seat: int) -> tuple[int, ...]:
    left, order = waiting_lots(view), []
    while left:
        imagined = _as_auctioneer(view, seat, tuple(left))
        (chosen,) = bidding.choose_lot(imagined, usual_valuation(imagined))
        assert isinstance(chosen, Auction)
        order.append(chosen.card)
        left.remove(chosen.card)
    return tuple(order)


def _selling_price(view: AuctionView, seat: int, card: int, lots: tuple[int, ...]) -> int:
    """The lowest bid to sell a lot for. A seller stays auctioneer, so it depends on the lots still left."""
    later = lots if card == view.state.lot else lots[lots.index(card) + 1 :]
    # The gavel moves on with about every other lot.
    left = max(0, len(view.state.offer) - 1 - 2 * seats_from_gavel(view, seat))
    return reserve_price(_as_auctioneer(view, seat, (card, *later[:left])), card)


def _worth_building(view: AuctionView, seat: int, cards: list[int]) -> tuple[int, ...]:
    """Those of these cards that are better built than left in hand, the best first."""
    gains = {}
    for card in cards:
        imagined = _as_builder(view, seat, card)
        rated = building.rated_builds(imagined, usual_valuation(imagined).weights)
        stopping = next(worth for worth, move in rated if move == (DONE,))
        ways = [worth for worth, (*_, last) in rated if isinstance(last, Build) and last.card == card]
        # An input that nobody sells yet may be on sale by then.
        gains[card] = max(ways) - stopping if ways else view.points_for(card)
    return tuple(sorted((card for card in cards if gains[card] > 0), key=lambda card: -gains[card]))


def _as_builder(view: AuctionView, seat: int, card: int) -> AuctionView:
    """A made-up view in which it is the seat's turn to build, with only this card and enough cash for it."""
    state = view.state.copy()
    if (state.step, state.turn) != ("build", seat):
        state.step, state.turn, state.builds = "build", seat, ()
    state.offer, state.lot = (), None
    state.hand[seat] = (*view.one_use_cards(seat), card)
    state.owner[card], state.status[card] = seat, "held"
    bought = sum(seat not in state.makers.get(need, ()) for need in view.board[card].needs)
    state.cash[seat] = max(state.cash[seat], view.price(seat, card) + RESOURCE_PRICE * bought)
    return AuctionView(view.edition, view.cards, state, seat)
