"""The table at each decision of a seeded game, with names of a dozen letters and the clock running."""

from random import Random

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.auction.plan import plan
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
# For each game, the height that nine decisions in ten must keep within, and the height that all must.
USUAL_HEIGHTS = {"industria": 647, "industry": 647, "rusty": 750}
TALLEST = {"industria": 760, "industry": 760, "rusty": 850}


def _take_suggested_plan(session, seat):
    """As a player does who looks at the suggested plan, which counts as a hint, and accepts it."""
    user = session.table.seats[seat].user
    session.note_hint(user)
    if orders := plan(session.game.view(seat)):
        session.instruct(user, orders, ())


def decisions(game, seed, humans=4, level="normal", cards=None, planners=0):
    """The session whenever it waits for a human, and last when it is over. A computer chooses every move.

    The first `planners` humans plan each round when first asked something in it, at a daily table.
    """
    seats = [Seat(at + 1, name) for at, name in enumerate(NAMES)]
    for seat in seats[humans:]:
        seat.robot, seat.user, seat.computer = seat.user - humans, None, level
    pace = "daily" if planners else "live"
    table = Table(1, game, 1, 1, 1, seats, dict(GAMES[game].options), "", "en", touched=0, pace=pace)
    session, rng = TableSession(table, cards or builtin_cards(game), now=0), Random(seed)
    lobby.start(session, 1, rng)
    planning, planned = table.humans[:planners], set()
    while (awaited := session.game.awaited) is not None:
        seat = next(iter(session.game.consulted), awaited)
        actions = PLAYERS[game][level](session.game.view(seat), PlayerContext(rng, Effort(0))).actions
        if table.seats[seat].computer:
            session.play_for_computer(seat, actions)
            continue
        yield session
        if seat in planning and (seat, session.game.round) not in planned:
            planned.add((seat, session.game.round))
            _take_suggested_plan(session, seat)
        else:
            session.play(table.seats[seat].user, table.prompt, actions)
    yield session


def shown(session, language="en"):
    table = table_view(session)
    return live_message(table, context_of(table, Wording(language)), Picture(b"", ""))
