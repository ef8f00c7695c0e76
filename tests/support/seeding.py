"""Putting games into a wire club's database, so that a test need not click its way there."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

from engine.games import GAMES
from engine.table import lobby
from engine.table.model import Seat, Table
from engine.table.session import TableSession
from tests.support.discord_server.model import snowflake
from tests.support.shortcut import play_until

_MEMBERS = 200


async def seed_game(club, game="industria", reached=lambda session: True, pace="none", seed=0):
    """A game of four in a new channel, played until `reached(session)`. A bot posts it when it starts."""
    channel = club.new_channel()
    await club.tables.create(await played_session(club, channel, game, reached, pace, seed))
    return channel


async def played_session(club, channel, game, reached, pace="none", seed=0):
    now = club.server.now()
    table = Table(
        id=0,
        game=game,
        guild=club.guild.id,
        channel=channel.id,
        host=club.ada.id,
        seats=[Seat(member.id, member.name) for member in club.members],
        options=dict(GAMES[game].options),
        cards="",
        language="en",
        touched=now,
        pace=pace,
    )
    session = TableSession(table, await club.sets.for_new_game(table.guild, game), now)
    lobby.start(session, club.ada.id, Random(seed))
    play_until(session, reached, seed)
    table.calls = []  # As when all the players have just clicked.
    if table.wait:
        table.wait.mention_at = None
    return session


def may_bid(session):
    """A bid now is followed by another player's, so it changes text only."""
    state = session.game.view(None).state
    following = (state.turn + 1) % len(state.cash)
    asked = state.step == "bid" and following != state.auctioneer
    return asked and min(state.cash[state.turn], state.cash[following]) > state.bid + 1


def _insert(connection, name, row):
    connection.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", tuple(row.values()))


def _renumbered(value, numbers):
    """Discord's ids are long enough to be replaced wherever they stand in a text."""
    if not isinstance(value, str):
        return numbers.get(value, value)
    for old, new in numbers.items():
        value = value.replace(str(old), str(new))
    return value


def copy_game(club, channel, copies, same_members=False):
    """Copies of a game that has been shown, each with a channel, messages and perhaps members of its own.

    The bot must not be running. Returns the channels.
    """
    server, original, made = club.server, club.stored(channel), []
    with closing(sqlite3.connect(club.database.path)) as connection, connection:
        connection.row_factory = sqlite3.Row
        rows = [
            (name, dict(row))
            for name, key in (("tables", "id"), ("deals", "table_id"), ("members", "table_id"))
            for row in connection.execute(f"SELECT * FROM {name} WHERE {key} = ?", (original.id,))
        ]
        (last,) = connection.execute("SELECT max(id) FROM tables").fetchone()
        for table_id in range(last + 1, last + 1 + copies):
            made.append(club.new_channel())
            numbers = {channel.id: made[-1].id} | {old: snowflake() for old in channel.messages}
            if not same_members:
                numbers |= {old.id: server.add_member(club.guild, old.name).id for old in club.members}
            for message in channel.messages.values():
                layout = json.dumps(message.components).replace(f'"{original.id}:', f'"{table_id}:')
                components = json.loads(_renumbered(layout, numbers))
                server.post(replace(message, id=numbers[message.id], channel=made[-1], components=components))
            for name, row in rows:
                copy = {column: _renumbered(value, numbers) for column, value in row.items()}
                _insert(connection, name, copy | {"id" if name == "tables" else "table_id": table_id})
        connection.execute(
            "UPDATE tables SET snapshot = json_set(snapshot, '$.id', id) WHERE id > ?", (last,)
        )
    return made


def add_finished_games(path, games, guild, member):
    """Copies of the first table's row, with results and ratings for `member` and a fixed number of others."""
    rng, users = Random(0), [member, *range(1, _MEMBERS)]
    with closing(sqlite3.connect(path)) as database, database:
        for _ in range(games):
            table = database.execute(
                "INSERT INTO tables"
                " (guild, channel, host, status, cards, format, revision, due, posting, snapshot)"
                " SELECT guild, 0, host, 'finished', cards, format, revision, 1e12, posting, snapshot"
                " FROM tables WHERE id = 1"
            ).lastrowid
            game = rng.choice(list(GAMES))
            database.executemany(
                "INSERT INTO results (table_id, user, guild, game, rated, rank, score)"
                " VALUES (?, ?, ?, ?, 1, ?, ?)",
                [(table, user, guild, game, at, 50 - at) for at, user in enumerate(rng.sample(users, 4), 1)],
            )
        database.executemany(
            "REPLACE INTO ratings (guild, game, user, mu, sigma) VALUES (?, ?, ?, ?, 1)",
            [(guild, game, user, rng.gauss(25, 5)) for game in GAMES for user in users],
        )


def introduce_everyone(path):
    """Make every seated user one who has been offered the lessons, as they are after their first move."""
    with closing(sqlite3.connect(path)) as database, database:
        body = json.dumps({"introduced": list(GAMES)})
        database.execute("INSERT OR IGNORE INTO preferences SELECT user, ? FROM members", (body,))
