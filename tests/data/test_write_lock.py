"""No commit meets another connection's checkpoint, which SQLite before 3.51.3 may not survive."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from data.sqlite import database
from data.sqlite.backups import back_up
from data.sqlite.database import Database, UnusableDatabase, migrate
from data.sqlite.write_lock import WriteLock
from tests.support.databases import query
from tests.support.discord_server.process import ROOT

INSERT = "INSERT INTO settings VALUES (?, 'pace', 'live')"
HOLD_THE_LOCK = """
import pathlib, sys
from data.sqlite.write_lock import WriteLock
with WriteLock(pathlib.Path(sys.argv[1]), 1):
    print(flush=True)
    input()
"""


@pytest.fixture
async def store(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    monkeypatch.setattr(database, "_MIGRATION_PATIENCE", 0.01)
    store = Database(tmp_path / "magnate.db")
    await store.open()
    yield store
    await store.close()


def ways_to_write(store):
    async def transaction():
        async with store.transaction() as opened:
            await opened.run(INSERT, (4,))

    return [
        lambda: store.write(INSERT, (1,)),
        lambda: store.write_unsynced(INSERT, (2,)),
        lambda: store.write_guarded([(INSERT, (3,))]),
        transaction,
        store.empty_log,
    ]


def is_free(path):
    try:
        with closing(WriteLock(path, 0)) as lock, lock:
            return True
    except sqlite3.OperationalError:
        return False


async def test_while_another_process_has_the_lock_nothing_is_written_but_reads_and_backups_go_on(store):
    command = (sys.executable, "-c", HOLD_THE_LOCK, store.path)
    other = await asyncio.create_subprocess_exec(
        *command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    try:
        assert await other.stdout.readline()
        for write in ways_to_write(store):
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                await write()
        with pytest.raises(UnusableDatabase, match="locked"):
            migrate(store.path)
        assert await store.read("SELECT * FROM settings") == []
        back_up(store.path, store.path.with_name("copy.db"))
    finally:
        other.kill()
        await other.wait()
    for write in ways_to_write(store):
        await write()
    assert query(store.path, "SELECT guild FROM settings") == [1, 2, 3, 4]


async def test_the_lock_is_held_from_the_first_statement_to_the_commit_and_then_freed(store):
    free = {}
    for connection in (store._writer, store._unsynced_writer):
        await store._writing.run(
            connection.set_trace_callback, lambda sql: free.update({sql: is_free(store.path)})
        )
    for write in ways_to_write(store):
        await write()
        assert is_free(store.path)
    assert "COMMIT" in free and not any(free.values())


async def test_a_transaction_that_is_cancelled_frees_the_lock(store):
    async def hold():
        async with store.transaction() as transaction:
            await transaction.run(INSERT, (1,))
            begun.set()
            await asyncio.Event().wait()

    begun, task = asyncio.Event(), asyncio.create_task(hold())
    await begun.wait()
    for _ in range(2):  # The second falls on the rollback.
        task.cancel()
        await asyncio.sleep(0)
    await store.write(INSERT, (2,))
    assert is_free(store.path) and query(store.path, "SELECT guild FROM settings") == [2]
