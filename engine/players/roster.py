"""Every computer player, by game and name."""

from engine.games import REGISTERED
from engine.players.protocol import Choice, Player, PlayerContext
from engine.protocol import View


def at_random(view: View, context: PlayerContext) -> Choice:
    assert view.seat is not None
    return Choice((context.rng.choice(view.legal_actions(view.seat)),))


PLAYERS: dict[str, dict[str, Player]] = {
    name: dict([("random", at_random), *game.players.items()]) for name, game in REGISTERED.items()
}
PLANNERS = {name: game.planner for name, game in REGISTERED.items() if game.planner}
