"""Skipping to a late point of a game, for tests and benchmarks that are not about getting there."""

from random import Random

import msgspec

from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS
from engine.table.decoding import decode_table
from engine.table.session import TableSession


def advise(session, rng, level="easy"):
    game = session.game
    seat = next(iter(game.consulted), game.awaited)
    everyone = frozenset(range(game.players))
    return seat, PLAYERS[session.table.game][level](
        game.view(seat), PlayerContext(rng, Effort(0), everyone)
    ).actions


def _move(session, seat, actions):
    session.move(seat, actions, "computer" if session.table.seats[seat].computer else "click")
    session.table.seats[seat].acted = session.table.logged
    session.advance()


def play_until(session, reached, seed=0, level="easy"):
    rng = Random(seed)
    while not reached(session):
        _move(session, *advise(session, rng, level))


async def skip(club, reached, channel=None, seed=0):
    """Computers' advice plays every seat until `reached(session)`. Then the table is posted afresh."""
    async with club.services.tables.change((await club.session(channel)).table.id, None) as session:
        play_until(session, reached, seed)
    await club.slash(club.ada, "game board", channel)


async def skip_to_last_question(club, channel=None, seed=0):
    """Stop where a human is asked something for the last time."""
    stored, rng = await club.session(channel), Random(seed)
    trial = TableSession(decode_table(msgspec.json.encode(stored.table)), stored.cards, 0)
    while trial.game.awaited is not None:
        if trial.table.wait:
            last = trial.table.logged
        _move(trial, *advise(trial, rng))
    await skip(club, lambda session: session.table.logged == last, channel, seed)


async def play_out(club, channel=None, seed=0):
    """The end of the game, and so its results, still come by clicks."""
    await skip_to_last_question(club, channel, seed)
    return await club.finish(channel)
