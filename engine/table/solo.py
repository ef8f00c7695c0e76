"""A table for one person against computers, which needs no lobby."""

from random import Random

from engine.games import GAMES, LEVELS_OF
from engine.players.protocol import Level
from engine.protocol import Cards
from engine.table import lobby
from engine.table.length import likely_length
from engine.table.model import Seat, Table
from engine.table.places import NO_CHANNEL, NO_SERVER
from engine.table.session import TableSession


def solo_lobby(
    game: str, cards: Cards, user: int, name: str, language: str, now: float, short: bool = False
) -> TableSession:
    """A lobby that holds one user and has no place yet. With `short`, it is the short game, if any."""
    rules = GAMES[game]
    options = {**rules.options, **({rules.short_option: short} if rules.short_option else {})}
    seats: list[Seat] = [Seat(user, name, seen=now)]
    table: Table = Table(0, game, NO_SERVER, NO_CHANNEL, user, seats, options, "", language, touched=now)
    return TableSession(table, cards, now)


def start_against(session: TableSession, level: Level, rng: Random) -> None:
    """Fill the seats with computers and deal. A game that lacks this level takes its strongest."""
    table = session.table
    offered = LEVELS_OF[table.game]
    table.level = level if level in offered else offered[-1]
    assert table.host is not None
    lobby.start(session, table.host, rng, fill=True)


def minutes_alone(game: str, cards: Cards, short: bool) -> int:
    """How long one person is likely to take against computers."""
    return likely_length(solo_lobby(game, cards, 1, "", "", 0, short)).minutes
