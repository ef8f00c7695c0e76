import sqlite3
from contextlib import closing

import pytest

from data.sqlite import backups, database
from data.sqlite.backups import AutomaticBackups, back_up
from data.sqlite.database import UnusableDatabase, migrate
from engine.table.clock import DAY, HOUR
from tests.support.databases import first_release_database, query

START = 1_800_000_000


@pytest.fixture
def automatic(tmp_path):
    migrate(tmp_path / "games.db")
    return AutomaticBackups(tmp_path / "games.db", tmp_path / "backups")


def days(automatic):
    return [round((made - START) / DAY) for made, _ in automatic.existing()]


def test_there_is_one_a_day_and_seven_are_kept_beside_the_operators_own_files(automatic):
    automatic.folder.mkdir()
    own = [
        automatic.folder / name
        for name in ("games-2020-01-01-000000.db", "other-auto-2020-01-01-000000.db", "a.partial")
    ]
    for file in [*own, automatic.folder / ".games-auto-killed.partial"]:
        file.touch()
    for hour in range(0, 9 * 24, 4):
        automatic.daily(START + hour * HOUR)
    assert days(automatic) == [2, 3, 4, 5, 6, 7, 8]
    assert set(automatic.folder.iterdir()) == {*own, *(file for _, file in automatic.existing())}


def test_a_clock_that_was_once_far_ahead_stops_no_backup(automatic):
    automatic.daily(START + 1000 * DAY)
    assert automatic.daily(START)


def test_a_damaged_database_pushes_no_good_backup_out(automatic):
    automatic.daily(START)
    automatic.database.write_text("ruined " * 100)
    for day in range(1, 9):
        with pytest.raises(UnusableDatabase):
            automatic.daily(START + day * DAY)
    assert days(automatic) == [0] and len(list(automatic.folder.iterdir())) == 1


def test_a_migration_that_fails_at_every_start_pushes_no_daily_backup_out(automatic, monkeypatch):
    automatic.daily(START)
    known = database.migrations()
    monkeypatch.setattr(database, "migrations", lambda: [*known, "SELECT nonsense;"])
    for time in range(START + DAY, START + DAY + 8):
        with pytest.raises(UnusableDatabase, match="nonsense"):
            migrate(automatic.database, lambda version, time=time: automatic.before_migration(version, time))
    assert days(automatic) == [0, 1]


def test_no_migration_happens_without_its_backup(tmp_path):
    path = first_release_database(tmp_path / "games.db")
    with pytest.raises(UnusableDatabase, match="set MAGNATE_BACKUPS"):
        migrate(
            path, lambda version: AutomaticBackups(path, path / "inside").before_migration(version, START)
        )
    assert query(path, "PRAGMA user_version") == [1]


def test_the_log_can_be_emptied_while_a_backup_is_being_checked(automatic, tmp_path, monkeypatch):
    blocked = []
    with closing(sqlite3.connect(automatic.database, isolation_level=None, timeout=0)) as bot:

        def erase(_):
            bot.execute("DELETE FROM settings")
            blocked.append(bot.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])

        bot.execute("INSERT INTO settings VALUES (1, 'pace', 'live')")
        monkeypatch.setattr(backups, "require_whole", erase)
        back_up(automatic.database, tmp_path / "copy.db")
    assert blocked == [0] and query(tmp_path / "copy.db", "SELECT value FROM settings") == ["live"]
