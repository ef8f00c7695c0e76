import sqlite3
from contextlib import closing

import pytest

from data.sqlite import database
from data.sqlite.database import UnusableDatabase, migrate


def inspect(path):
    with closing(sqlite3.connect(path)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        return connection.execute("PRAGMA user_version").fetchone()[0], names


def test_a_new_database_has_every_migration_and_a_write_ahead_log(tmp_path):
    path = tmp_path / "new folder" / "magnate.db"
    migrate(path)
    assert inspect(path)[0] == len(database.migrations())
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_migration_happens_whole_or_not_at_all(tmp_path, monkeypatch):
    path, known = tmp_path / "magnate.db", database.migrations()
    migrate(path)
    version, names = inspect(path)

    monkeypatch.setattr(database, "migrations", lambda: [*known, "CREATE TABLE later (a); SELECT nonsense;"])
    with pytest.raises(UnusableDatabase, match="nonsense"):
        migrate(path)
    assert inspect(path) == (version, names)

    monkeypatch.setattr(database, "migrations", lambda: [*known, "CREATE TABLE later (a);"])
    migrate(path)
    assert inspect(path) == (version + 1, {*names, "later"})


async def test_a_transaction_hands_out_plain_values_and_never_a_cursor(tmp_path):
    store = database.Database(tmp_path / "magnate.db")
    await store.open()
    insert = "INSERT INTO settings VALUES (?, 'pace', 'live')"
    try:
        async with store.transaction() as transaction:
            outcomes = [
                await transaction.run(insert, (1,)),
                await transaction.run_each(insert, [(2,), (3,)]),
                await transaction.changes("DELETE FROM settings WHERE guild = ?", (3,)),
                await transaction.changes("DELETE FROM settings WHERE guild = ?", (3,)),
            ]
        assert outcomes == [[], None, True, False]
        assert await store.read("SELECT guild FROM settings") == [(1,), (2,)]
    finally:
        await store.close()


async def test_guarded_statements_are_stored_all_or_not_at_all(tmp_path):
    store = database.Database(tmp_path / "magnate.db")
    await store.open()
    insert = "INSERT INTO settings VALUES (?, 'pace', 'live')"
    try:
        assert not await store.write_guarded([("DELETE FROM settings", ()), (insert, (1,))])
        with pytest.raises(sqlite3.IntegrityError):
            await store.write_guarded([(insert, (2,)), (insert, (2,))])
        assert await store.write_guarded([(insert, (3,)), (insert, (4,))])
        assert await store.read("SELECT guild FROM settings") == [(3,), (4,)]
    finally:
        await store.close()
