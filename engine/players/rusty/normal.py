"""The normal level: the move that gains the most, judged by points, supply, gold and the time left."""

from collections.abc import Callable, Collection
from operator import attrgetter

from engine.players.protocol import Choice, PlayerContext
from engine.players.rusty.bargains import answer, offer_to_make
from engine.players.rusty.card_values import values_of
from engine.players.rusty.hints import explain
from engine.players.rusty.moves import Moves, RatedMove
from engine.players.rusty.valuation import Valuation
from engine.players.rusty.weights import WEIGHTS, Weights
from engine.rusty.actions import Discard, Load, Reprice
from engine.rusty.game import RustyView
from engine.rusty.goods import KINDS
from engine.rusty.position import END, READY, TAKE_GOLD

TAKING_GOLD = RatedMove(0.0, (TAKE_GOLD,))

# Chooses among some moves, or passes them all over.
Pick = Callable[[list[RatedMove]], RatedMove | None]


def best(moves: list[RatedMove]) -> RatedMove | None:
    move = max(moves, key=attrgetter("gain"), default=None)
    return move if move is not None and move.gain > 0 else None


def normal(view: RustyView, context: PlayerContext, weights: Weights = WEIGHTS, pick: Pick = best) -> Choice:
    assert view.seat is not None
    valuation = Valuation(view, view.seat, values_of(view.cards, weights))
    move = next_move(valuation, context.undisturbed, pick)
    return Choice(move.actions, explain(valuation, move.actions))


def next_move(valuation: Valuation, undisturbed: Collection[int], pick: Pick = best) -> RatedMove:
    position = valuation.position
    for offer in position.state.offers:
        if offer.to == valuation.seat:
            return answer(valuation, offer, undisturbed)
    if position.state.step == "load":
        return loading(valuation)
    if position.state.step == "discard":
        return RatedMove(0.0, (Discard(position.default_discard()),))
    moves = Moves(valuation)
    return (
        pick(moves.investments())
        or offer_to_make(valuation, undisturbed)
        or (TAKING_GOLD if moves.due else None)
        or pick(moves.exchanges())
        or pick(moves.clearance())
        or closing(valuation)
    )


def loading(valuation: Valuation) -> RatedMove:
    position, card_values = valuation.position, valuation.card_values
    chosen, excess = [], position.excess(valuation.seat)
    for card in position.default_loading() if valuation.another else ():
        recipe = position.working(card)
        # Goods that would be discarded cost nothing to load.
        spare = min(excess, sum(recipe.takes.bundle))
        cost = card_values.worth(recipe.takes.bundle) - spare * card_values.cheapest
        if valuation.another * card_values.worth(recipe.makes.bundle) > cost:
            chosen.append(card)
            excess -= spare
    return RatedMove(0.0, (Load(tuple(chosen)), READY) if chosen else (READY,))


def closing(valuation: Valuation) -> RatedMove:
    """Bring the asking prices up to date, then end the turn."""
    state, seat = valuation.position.state, valuation.seat
    stale = [
        good
        for good in KINDS
        if state.posted[seat][good] and state.asking[seat][good] != valuation.asking(good)
    ]
    return RatedMove(0.0, tuple([Reprice(good, valuation.asking(good)) for good in stale]) or (END,))
