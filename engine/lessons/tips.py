"""What there is to explain to a beginner in a position. Each topic's line is the message `tip-<topic>`.

Each function gives the topics that apply to the viewer's decision, the most pressing first.
"""

from collections.abc import Iterator

from engine.auction.cards import ONE_USE, PER_ERA
from engine.auction.game import AuctionView
from engine.rusty.game import RustyView

_SETTLED_IN = 3  # The round from which a beginner has attention to spare for shortcuts.


def auction_tips(view: AuctionView) -> Iterator[str]:
    state, seat, board = view.state, view.state.turn, view.board
    hand = [board[card] for card in state.hand[seat]]
    yield "auction-aim"
    if view.round == view.rounds:
        yield "auction-last-round"
    elif "undrawn" not in state.status[: PER_ERA * state.era]:
        if any(card.kind == "technology" for card in hand):
            yield "expiring"
        if any(card.kind == "factory" and card.points and card.era == state.era for card in hand):
            yield "going-late"
    turned_up = PER_ERA - state.status[PER_ERA * (state.era - 1) : PER_ERA * state.era].count("undrawn")
    lots = [board[card] for card in state.offer]
    if lots and view.edition.grant(turned_up == state.draws[state.era - 1], lots):
        yield "extra-taler"
    if state.era > 1:
        yield "new-era"
    if state.step == "bid" and state.cash[seat] <= state.bid:
        yield "subsidy" if view.edition.has_subsidy else "cashing"
    if state.step in ("decide", "build"):
        yield state.step
    if state.lot is not None:
        lot = board[state.lot]
        if lot.kind not in ONE_USE and not view.ways_to_build(seat, state.lot):
            yield "no-input"
        if lot.discount:
            yield "discount"
        if lot.kind != "factory":
            yield lot.kind
    if state.step == "bid" and view.round >= _SETTLED_IN:
        yield "pass-on-all"
        yield "advance-orders"


def rusty_tips(view: RustyView) -> Iterator[str]:
    state, seat = view.state, view.seat
    assert seat is not None
    if seat in view.consulted:
        yield "offer"
    if seat != view.awaited:
        return
    yield "rusty-aim"
    if view.is_last_round or view.may_be_last_round:
        yield "rusty-last-round"
    if state.step != "act":
        yield state.step
        return
    if state.economy[seat] < 0:
        yield "negative-economy"
    if view.filled[seat]:
        yield "secret-orders"
    if view.stalls(seat):
        yield "trade-board"
    if any(view.default_export(seat, exchange) for exchange in view.exchanges(seat)):
        yield "crate"
