"""The normal level: the move that gains the most, judged by points, supply, gold and the time left."""

from collections.abc import Callable, Collection
from operator import attrgetter

from engine.players.protocol import Choice, PlayerContext
from engine.players.rusty import bargains
from engine.players.rusty.appraisal import Appraisal, Weights, appraise
from engine.players.rusty.moves import Move, Moves
from engine.players.rusty.outlook import Outlook, turns_left
from engine.players.rusty.reasons import Hint
from engine.protocol import Reason
from engine.rusty.actions import Discard, Load, Reprice
from engine.rusty.game import RustyView
from engine.rusty.goods import KINDS
from engine.rusty.position import END, READY, RustyPosition

WEIGHTS = Weights()
OFFERS = 2  # In one turn, and no more than one to a seat.

# Chooses among some moves, or passes them all over.
Pick = Callable[[list[Move]], Move | None]


def best(moves: list[Move]) -> Move | None:
    move = max(moves, key=attrgetter("gain"), default=None)
    return move if move is not None and move.gain > 0 else None


def normal(view: RustyView, context: PlayerContext, weights: Weights = WEIGHTS, pick: Pick = best) -> Choice:
    assert view.seat is not None
    move = next_move(view, view.seat, appraise(view.cards, weights), context.undisturbed, pick)
    return Choice(move.actions, move.reason)


def next_move(
    position: RustyPosition, seat: int, appraisal: Appraisal, undisturbed: Collection[int], pick: Pick = best
) -> Move:
    state = position.state
    outlook = Outlook(position, seat, appraisal, turns_left(position, seat, appraisal.weights))
    for offer in state.offers:
        if offer.to == seat:
            return bargains.answer(outlook, offer)
    if state.step == "load":
        return _loading(outlook)
    if state.step == "discard":
        return Move(0.0, (Discard(position.default_discard()),), Reason(Hint.DISCARD))
    moves = Moves(outlook)
    return (
        pick(moves.investments())
        or offer_to_make(outlook, undisturbed)
        or (moves.take_gold() if moves.due else None)
        or pick(moves.disposals())
        or closing(outlook)
    )


def _loading(outlook: Outlook) -> Move:
    position, worth = outlook.position, outlook.appraisal.worth
    recipes = {card: position.working(card) for card in position.default_loading()}
    # Goods that would be discarded cost nothing to load.
    spare = position.excess(outlook.seat) * outlook.appraisal.cheapest
    chosen = tuple(
        card
        for card, recipe in recipes.items()
        if outlook.another * worth(recipe.makes.bundle) > worth(recipe.takes.bundle) - spare
    )
    if chosen:
        return Move(0.0, (Load(chosen), READY), Reason(Hint.LOAD))
    return Move(0.0, (READY,), Reason(Hint.NO_LOAD))


def offer_to_make(outlook: Outlook, undisturbed: Collection[int]) -> Move | None:
    position, seat = outlook.position, outlook.seat
    asked = [to for maker, to in position.state.approaches if maker == seat]
    if len(asked) >= OFFERS or position.state.offers:
        return None
    others = [(seat + step) % position.players for step in range(1, position.players)]
    return bargains.best_offer(outlook, [to for to in others if to not in asked and to not in undisturbed])


def closing(outlook: Outlook) -> Move:
    """Bring the asking prices up to date, then end the turn."""
    state, seat = outlook.position.state, outlook.seat
    for good in KINDS:
        if state.posted[seat][good] and state.asking[seat][good] != outlook.asking(good):
            return Move(0.0, (Reprice(good, outlook.asking(good)),), Reason(Hint.REPRICE, {"good": good}))
    return Move(0.0, (END,), Reason(Hint.END))
