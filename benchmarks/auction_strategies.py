"""Narrow ways to play Industria and Industry. Where its idea says nothing, each plays as normal does."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.auction.actions import Bid
from engine.auction.cards import Card
from engine.auction.game import AuctionView
from engine.auction.position import KEEP, PASS, SELL
from engine.players.auction.normal import best_move, normal, usual_valuation
from engine.players.auction.weights import WEIGHTS
from engine.players.protocol import Choice, Player, PlayerContext

_LEANING = 2  # Points by which a plan overrates its own cards. It underrates the others by half as much.


def _pass_and_keep(view: AuctionView, context: PlayerContext) -> Choice:
    if view.state.step == "bid":
        return Choice((PASS,))
    if view.state.step == "decide":
        return Choice((KEEP if KEEP in view.legal_actions(view.state.turn) else SELL,))
    return normal(view, context)


def _bid_the_most(view: AuctionView, context: PlayerContext) -> Choice:
    state = view.state
    if state.step == "bid" and state.cash[state.turn] > state.bid:
        return Choice((Bid(state.cash[state.turn]),))
    return normal(view, context)


def _only_technologies(view: AuctionView, context: PlayerContext) -> Choice:
    state = view.state
    if state.lot is not None and not _is_technology(view.board[state.lot]):
        return Choice((PASS if state.step == "bid" else SELL,))
    return normal(view, context)


def _leaning_to(favoured: Callable[[Card], bool], view: AuctionView, context: PlayerContext) -> Choice:
    lot = view.state.lot
    noise = _LEANING if lot is not None and favoured(view.board[lot]) else -_LEANING / 2
    return Choice(best_move(view, usual_valuation(view), noise))


def _is_producer(card: Card) -> bool:
    return card.kind == "factory" and card.makes is not None


def _is_technology(card: Card) -> bool:
    return card.kind == "technology"


def _is_on_a_network(card: Card) -> bool:
    return bool(card.networks)


ONE_LINERS: dict[str, Player] = {
    "always pass and keep": _pass_and_keep,
    "always bid the most": _bid_the_most,
    "only technologies": _only_technologies,
}
PLANS: dict[str, Player] = {
    "producers": partial(_leaning_to, _is_producer),
    "technologies": partial(_leaning_to, _is_technology),
    "bonus networks": partial(_leaning_to, _is_on_a_network),
}
# Nothing like these is among the games that the expert is trained on.
UNSEEN_STYLES = {"technologies": PLANS["technologies"], "never bidding": _pass_and_keep}
_OTHER_WEIGHTS: dict[str, dict[str, float]] = {
    "normal": {},
    "cautious bidders": {"margin": 2},
    "high bidders": {"early_bid": 1, "last_bid": 1, "envy": 0},
    "keepers": {"denial": 3},
}


def styles(game: str) -> dict[str, Player]:
    """Rivals who play well enough, each in a way of their own."""
    changed = {name: replace(WEIGHTS[game], **changes) for name, changes in _OTHER_WEIGHTS.items()}
    return {**{name: partial(normal, weights=weights) for name, weights in changed.items()}, **UNSEEN_STYLES}
