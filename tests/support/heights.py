"""The table at each decision of a seeded game, with names of a dozen letters and the clock running."""

from random import Random

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS
from engine.table import lobby
from engine.table.model import Seat, Table
from engine.table.session import TableSession
from engine.table.view import table_view
from render.panel import Picture
from render.table.contexts import context_of
from render.table.live import live_message
from render.wording import Wording

NAMES = ("Maximilienne", "Bartholomeus", "Christabella", "Konstantinos")
# For each game, the height that nine decisions in ten must keep within.
USUAL_HEIGHTS = {"industria": 647, "industry": 647, "rusty": 750}


def decisions(game, seed, humans=4, level="normal", cards=None):
    """The session whenever it waits for a human, and last when it is over. A computer makes every move."""
    seats = [Seat(at + 1, name) for at, name in enumerate(NAMES)]
    for seat in seats[humans:]:
        seat.robot, seat.user, seat.computer = seat.user - humans, None, level
    table = Table(1, game, 1, 1, 1, seats, dict(GAMES[game].options), "", "en", touched=0, pace="live")
    session, rng = TableSession(table, cards or builtin_cards(game), now=0), Random(seed)
    lobby.start(session, 1, rng)
    while (awaited := session.game.awaited) is not None:
        seat = next(iter(session.game.consulted), awaited)
        actions = PLAYERS[game][level](session.game.view(seat), PlayerContext(rng, Effort(0))).actions
        if table.seats[seat].computer:
            session.play_for_computer(seat, actions)
        else:
            yield session
            session.play(table.seats[seat].user, table.prompt, actions)
    yield session


def shown(session, language="en"):
    table = table_view(session)
    return live_message(table, context_of(table, Wording(language)), Picture(b"", ""))
