"""Erasing a server, whatever tables the schema has gained."""

import sqlite3
from contextlib import closing

import pytest

from data.sqlite.database import Database, migrations
from data.stores.card_sets import CardSets
from data.stores.servers import GRACE, Servers
from data.stores.table_index import Shards
from tests.support.databases import query

# Any other table must have a column named `guild`, or cascade from a table that has.
NOT_A_SERVERS = {"sqlite_sequence", "card_sets", "preferences", "challenges", "erased_tries"}
GONE, STAYING = 111, 222
OURS, ANOTHER = 1, 2
ALL = Shards(1, [0])


@pytest.fixture
async def servers(tmp_path):
    database = Database(tmp_path / "magnate.db")
    await database.open()
    yield Servers(database, CardSets(database))
    await database.close()


async def test_erasing_a_server_clears_its_rows_in_every_table_and_no_others(servers, tmp_path):
    path = tmp_path / "magnate.db"
    tables = set(query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")) - NOT_A_SERVERS
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA ignore_check_constraints = ON")
        for table in tables:
            columns = len(connection.execute(f"PRAGMA table_info({table})").fetchall())
            for guild in (GONE, STAYING):  # The same number in every column satisfies every reference.
                connection.execute(f"INSERT INTO {table} VALUES ({', '.join([str(guild)] * columns)})")

    assert await servers.erase(GONE)
    left = {table: [int(value) for value in query(path, f"SELECT * FROM {table}")] for table in tables}
    assert left == {table: [STAYING] for table in tables}


@pytest.mark.parametrize(
    ("seen", "absent", "erased_by"),
    [
        ([OURS], [(OURS, 5)], OURS),
        ([OURS], [(ANOTHER, 5)], None),
        (
            [OURS, ANOTHER],
            [(ANOTHER, 5), (ANOTHER, 2 * GRACE)],
            None,
        ),  # A wrong token, briefly in the server.
        ([OURS, ANOTHER], [(ANOTHER, GRACE)], ANOTHER),  # A new bot, which served it for a month.
    ],
)
async def test_only_the_removal_of_the_bot_that_served_it_counts(servers, seen, absent, erased_by):
    for bot in seen:
        await servers.mark_present([GONE], bot, 0)
    for bot, time in absent:
        await servers.mark_absent([GONE], bot, time, time)
    for bot in (OURS, ANOTHER):
        assert await servers.past_grace(ALL, bot, 9 * GRACE) == ([GONE] if bot == erased_by else [])


async def test_the_grace_runs_from_when_the_right_token_learns_of_the_removal(servers):
    await servers.mark_present([GONE], OURS, 0)
    await servers.mark_absent([GONE], ANOTHER, 5, 5)
    assert not await servers.past_grace(ALL, OURS, 2 * GRACE)
    await servers.mark_absent([GONE], OURS, 5, 2 * GRACE)
    assert not await servers.past_grace(ALL, OURS, GRACE - 1)
    assert await servers.past_grace(ALL, OURS, 1) == [GONE]


async def test_what_was_stored_for_a_server_never_joined_is_erased_after_the_grace(servers, tmp_path):
    await servers.mark_present([STAYING], OURS, 0)
    with closing(sqlite3.connect(tmp_path / "magnate.db")) as connection, connection:
        connection.executemany("INSERT INTO settings VALUES (?, 'pace', 'live')", [(0,), (GONE,), (STAYING,)])
        connection.execute("INSERT INTO bans VALUES (333, 1)")
        connection.executescript(next(script for script in migrations() if "had never joined" in script))
    await servers.mark_absent(set(await servers.on(ALL)) - {STAYING}, OURS, 5, 5)
    assert sorted(await servers.past_grace(ALL, OURS, 5 + GRACE)) == [GONE, 333]
