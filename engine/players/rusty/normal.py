"""The normal level: the move that gains the most, judged by points, supply, gold and the time left."""

from collections.abc import Callable, Collection
from operator import attrgetter

from engine.players.protocol import Choice, PlayerContext
from engine.players.rusty.appraisal import appraise
from engine.players.rusty.bargains import answer, offer_to_make
from engine.players.rusty.hints import explain
from engine.players.rusty.moves import Moves, RatedMove
from engine.players.rusty.outlook import Outlook
from engine.players.rusty.weights import Weights
from engine.rusty.actions import Discard, Load, Reprice
from engine.rusty.game import RustyView
from engine.rusty.goods import KINDS
from engine.rusty.position import END, READY, TAKE_GOLD

WEIGHTS = Weights()
TAKING_GOLD = RatedMove(0.0, (TAKE_GOLD,))

# Chooses among some moves, or passes them all over.
Pick = Callable[[list[RatedMove]], RatedMove | None]


def best(moves: list[RatedMove]) -> RatedMove | None:
    move = max(moves, key=attrgetter("gain"), default=None)
    return move if move is not None and move.gain > 0 else None


def normal(view: RustyView, context: PlayerContext, weights: Weights = WEIGHTS, pick: Pick = best) -> Choice:
    assert view.seat is not None
    outlook = Outlook(view, view.seat, appraise(view.cards, weights))
    move = next_move(outlook, context.undisturbed, pick)
    return Choice(move.actions, explain(outlook, move.actions))


def next_move(outlook: Outlook, undisturbed: Collection[int], pick: Pick = best) -> RatedMove:
    position = outlook.position
    for offer in position.state.offers:
        if offer.to == outlook.seat:
            return answer(outlook, offer, undisturbed)
    if position.state.step == "load":
        return loading(outlook)
    if position.state.step == "discard":
        return RatedMove(0.0, (Discard(position.default_discard()),))
    moves = Moves(outlook)
    return (
        pick(moves.investments())
        or offer_to_make(outlook, undisturbed)
        or (TAKING_GOLD if moves.due else None)
        or pick(moves.exchanges())
        or pick(moves.clearance())
        or closing(outlook)
    )


def loading(outlook: Outlook) -> RatedMove:
    position, appraisal = outlook.position, outlook.appraisal
    chosen, excess = [], position.excess(outlook.seat)
    for card in position.default_loading() if outlook.another else ():
        recipe = position.working(card)
        # Goods that would be discarded cost nothing to load.
        spare = min(excess, sum(recipe.takes.bundle))
        cost = appraisal.worth(recipe.takes.bundle) - spare * appraisal.cheapest
        if outlook.another * appraisal.worth(recipe.makes.bundle) > cost:
            chosen.append(card)
            excess -= spare
    return RatedMove(0.0, (Load(tuple(chosen)), READY) if chosen else (READY,))


def closing(outlook: Outlook) -> RatedMove:
    """Bring the asking prices up to date, then end the turn."""
    state, seat = outlook.position.state, outlook.seat
    stale = [
        good
        for good in KINDS
        if state.posted[seat][good] and state.asking[seat][good] != outlook.asking(good)
    ]
    return RatedMove(0.0, tuple([Reprice(good, outlook.asking(good)) for good in stale]) or (END,))
