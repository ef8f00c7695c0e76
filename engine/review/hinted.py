"""Recognising the moves that a hint advises, which are those of the normal level."""

from random import Random

from engine.players.protocol import Effort, Move, PlayerContext
from engine.players.roster import PLAYERS
from engine.protocol import Game, View
from engine.review.model import Steps


def normal_move(game_name: str, game: Game, seat: int) -> Move:
    """What the normal level would do for this seat, or nothing if the seat has no question to answer."""
    if seat != game.awaited and seat not in game.consulted:
        return ()
    return PLAYERS[game_name]["normal"](game.view(seat), PlayerContext(Random(0), Effort(0))).actions


def hinted_places(game_name: str, view: View, played: Steps) -> tuple[int, ...]:
    """The places in a decision of the actions that a hint advises. A rival's answer goes with the offer."""
    assert view.seat is not None
    game, seat = view.determinize(Random(0)), view.seat
    places: list[int] = []
    advised_until = 0
    for at, (actor, action) in enumerate(played):
        if actor == seat and at >= advised_until:
            hint = tuple((seat, advised) for advised in normal_move(game_name, game, seat))
            if played[at : at + len(hint)] == hint:
                advised_until = at + len(hint)
        if at < advised_until or (actor != seat and at - 1 in places):
            places.append(at)
        game.apply(actor, action)
    return tuple(places)
