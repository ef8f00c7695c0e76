"""Narrow ways to play Rusty Industry. Where its idea says nothing, each plays as normal does."""

from functools import partial

from msgspec.structs import replace

from engine.players.protocol import Choice, Player, PlayerContext
from engine.players.rusty.moves import RatedMove
from engine.players.rusty.normal import best, normal
from engine.players.rusty.weights import WEIGHTS
from engine.protocol import Action
from engine.rusty.actions import Build, Export, Fill, Post, Propose, Reprice
from engine.rusty.game import RustyView
from engine.rusty.goods import KINDS, NOTHING, ONE
from engine.rusty.position import END

_LEANING = 1.4  # How much a plan overrates its own source of points.
_MARKUPS = (2, 1.5, 1)  # Times what the Royal Warehouse charges.


def _junk_dear(view: RustyView, context: PlayerContext) -> Choice:
    """Try its cheapest good on each rival at falling prices, and ask as much on the trade board."""
    state, seat, prices = view.state, view.state.turn, view.cards.buy_prices
    if state.step == "act" and view.seat == seat and not state.offers:
        markup, rival = divmod(len(state.approaches), view.players - 1)
        held = [good for good in KINDS if view.tradable(seat)[good]]
        if held and markup < len(_MARKUPS):
            junk, to = min(held, key=prices.__getitem__), (seat + 1 + rival) % view.players
            price = min(round(prices[junk] * _MARKUPS[markup]), state.gold[to])
            return Choice((Propose(view.next_offer(seat), to, ONE[junk], NOTHING, -price),))
    choice = normal(view, context)
    match choice.actions:
        case (Post(good, count),):
            return Choice((Post(good, count, prices[good]),))
        case (Reprice(),):
            return Choice((END,))
    return choice


def _never(kind: type[Action], view: RustyView, context: PlayerContext) -> Choice:
    def pick(moves: list[RatedMove]) -> RatedMove | None:
        return best([move for move in moves if not any(isinstance(action, kind) for action in move.actions)])

    return normal(view, context, pick=pick)


ONE_LINERS: dict[str, Player] = {
    "sell junk dear": _junk_dear,
    "only orders": partial(_never, Export),
    "only crates": partial(_never, Fill),
    "always take the gold": partial(_never, Build),
}
PLANS: dict[str, Player] = {
    "orders": partial(normal, weights=replace(WEIGHTS, order=WEIGHTS.order * _LEANING)),
    "crates": partial(normal, weights=replace(WEIGHTS, crate=WEIGHTS.crate * _LEANING)),
    "trade": partial(normal, weights=replace(WEIGHTS, economy=WEIGHTS.economy * _LEANING)),
}
