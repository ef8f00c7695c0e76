"""Skipping to a late point of a game, for tests and benchmarks that are not about getting there."""

from random import Random

import msgspec

from engine.players.protocol import Brief, Effort
from engine.players.roster import PLAYERS
from engine.table.sitting import Sitting


def advise(sitting, rng, level="easy"):
    game = sitting.game
    seat = next(iter(game.consulted), game.awaited)
    everyone = frozenset(range(game.players))
    return seat, PLAYERS[sitting.table.game][level](game.view(seat), Brief(rng, Effort(0), everyone)).actions


def _move(sitting, seat, actions):
    sitting.move(seat, actions, "computer" if sitting.table.seats[seat].computer else "click")
    sitting.table.seats[seat].acted = sitting.table.logged
    sitting.run_on()


async def skip(club, reached, channel=None, seed=0):
    """Computers' advice plays every seat until `reached(sitting)`. Then the table is posted afresh."""
    rng = Random(seed)
    async with club.house.referee.sitting((await club.sitting(channel)).table.id) as sitting:
        while not reached(sitting):
            _move(sitting, *advise(sitting, rng))
    await club.slash(club.ada, "game board", channel)


async def skip_to_last_question(club, channel=None, seed=0):
    """Stop where a human is asked something for the last time."""
    stored, rng = await club.sitting(channel), Random(seed)
    trial = Sitting(
        msgspec.json.decode(msgspec.json.encode(stored.table), type=type(stored.table)), stored.cards, 0
    )
    while trial.game.awaited is not None:
        if trial.table.wait:
            last = trial.table.logged
        _move(trial, *advise(trial, rng))
    await skip(club, lambda sitting: sitting.table.logged == last, channel, seed)


async def play_out(club, channel=None, seed=0):
    """The end of the game, and so its results, still come by clicks."""
    await skip_to_last_question(club, channel, seed)
    return await club.finish(channel)
