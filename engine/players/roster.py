"""Every computer player, by game and name."""

from engine.players.protocol import Brief, Choice, Player
from engine.protocol import View


def at_random(view: View, brief: Brief) -> Choice:
    assert view.seat is not None
    return Choice((brief.rng.choice(view.legal_actions(view.seat)),))


PLAYERS: dict[str, dict[str, Player]] = {
    "industria": {"random": at_random},
    "industry": {"random": at_random},
    "rusty": {"random": at_random},
}
