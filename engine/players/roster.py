"""Every computer player, by game and name."""

from engine.players.auction.easy import easy
from engine.players.auction.hard import hard
from engine.players.auction.normal import normal
from engine.players.auction.plan import plan
from engine.players.protocol import Choice, Planner, Player, PlayerContext
from engine.players.rusty.easy import easy as rusty_easy
from engine.players.rusty.hard import hard as rusty_hard
from engine.players.rusty.normal import normal as rusty_normal
from engine.protocol import View


def at_random(view: View, context: PlayerContext) -> Choice:
    assert view.seat is not None
    return Choice((context.rng.choice(view.legal_actions(view.seat)),))


PLAYERS: dict[str, dict[str, Player]] = {
    "industria": {"random": at_random, "easy": easy, "normal": normal, "hard": hard},
    "industry": {"random": at_random, "easy": easy, "normal": normal, "hard": hard},
    "rusty": {"random": at_random, "easy": rusty_easy, "normal": rusty_normal, "hard": rusty_hard},
}
PLANNERS: dict[str, Planner] = {"industria": plan, "industry": plan}
