"""`magnate backup`, `restore`, `doctor` and `forget-server`."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from data.sqlite.backups import AutomaticBackups
from data.sqlite.database import migrate
from data.sqlite.locks import claim_shards
from engine.table.clock import DAY
from tests.support.databases import damage, first_release_database, query

GAMES = "SELECT id FROM tables ORDER BY id"
posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    migrate(path := first_release_database(tmp_path_factory.mktemp("original") / "games.db"))
    return path


@pytest.fixture
def games(original, tmp_path):
    return Path(shutil.copy(original, tmp_path))


def names():
    return sorted(file.name for file in Path().iterdir() if file.is_file())


def test_a_backup_needs_a_database_and_touches_no_other_file(magnate, games):
    Path("copy.db.partial").write_text("a download")
    assert magnate("backup", "copy.db").code == 0
    assert query("copy.db", GAMES) == query(games, GAMES)
    assert "no database at none.db" in magnate("backup", "other.db", MAGNATE_DB="none.db").said
    assert "already exists" in magnate("backup", "games.db").said
    assert "SQLite needs the name" in magnate("backup", "games.db-wal").said
    assert "could not be copied" in magnate("backup", "nowhere/copy.db").said
    assert names() == ["copy.db", "copy.db.partial", "games.db"]
    assert Path("copy.db.partial").read_text() == "a download"


@posix
@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_a_backup_and_a_restored_database_are_as_private_as_the_database(magnate, games, mode):
    games.chmod(mode)
    magnate("backup", "copy.db")
    assert Path("copy.db").stat().st_mode & 0o777 == mode
    Path("copy.db").chmod(0o444)
    assert magnate("restore", "copy.db").code == 0
    assert games.stat().st_mode & 0o777 == mode


def foreign(path):
    path.unlink()
    query(path, "CREATE TABLE bookmarks (url)")


SPOILT = {
    "another program's": foreign,
    "is empty": lambda path: path.write_bytes(b""),
    "not a database": lambda path: path.write_text("shopping list " * 20),
    "malformed": damage,
}


@pytest.mark.parametrize("cause", SPOILT)
def test_what_is_not_a_whole_database_of_ours_is_neither_backed_up_nor_restored(magnate, games, cause):
    SPOILT[cause](Path(shutil.copy(games, "bad.db")))
    before = games.read_bytes()
    for result in (magnate("backup", "copy.db", MAGNATE_DB="bad.db"), magnate("restore", "bad.db")):
        assert result.code == 1 and "bad.db" in result.said
        assert cause in result.said.replace("damaged", "malformed")
    assert names() == ["bad.db", "games.db"] and games.read_bytes() == before


def test_a_restore_keeps_what_it_replaces_with_the_moves_still_in_its_log(magnate, games):
    every_game = query(games, GAMES)
    magnate("backup", "copy.db")
    with closing(sqlite3.connect(games, isolation_level=None)) as running:
        running.executescript("DELETE FROM tables WHERE id > 1; UPDATE sqlite_sequence SET seq = 900")
        for ending in ("", "-wal", "-shm"):  # As a crash leaves them.
            shutil.copy(f"games.db{ending}", f"crashed.db{ending}")
    said = magnate("restore", "copy.db", MAGNATE_DB="crashed.db").said
    _, _, kept, _ = names()
    assert kept.startswith("crashed.db.replaced-") and kept in said
    assert query(kept, GAMES) == [1] and query("crashed.db", GAMES) == every_game
    assert query("crashed.db", "SELECT seq FROM sqlite_sequence WHERE name = 'tables'") == [900]

    magnate("restore", kept, MAGNATE_DB="crashed.db")
    assert query("crashed.db", GAMES) == [1] and len(names()) == 5


def test_a_backup_of_the_first_release_replaces_a_ruined_or_a_lost_database(magnate, games):
    every_game = query(first_release_database("old.db"), GAMES)
    games.write_text("ruined " * 100)
    assert magnate("restore", "old.db").code == 0 and query(games, GAMES) == every_game
    assert [file.read_text() for file in Path().glob("games.db.replaced-*")] == ["ruined " * 100]
    games.unlink()
    Path("games.db-wal").write_text("left behind")
    assert magnate("restore", "old.db").code == 0 and not Path("games.db-wal").exists()
    assert query(games, GAMES) == every_game


def test_a_restore_is_refused_while_the_database_is_in_use(magnate, games):
    magnate("backup", "copy.db")
    with claim_shards(games, 4, [3]):
        assert "The bot is running" in magnate("restore", "copy.db").said
    with closing(
        sqlite3.connect(games)
    ) as reader:  # Such as a bot of the first release, which takes no lock.
        reader.execute(GAMES).fetchall()
        assert "The bot is running" in magnate("restore", "copy.db").said
    assert "the database itself" in magnate("restore", "games.db").said
    assert names() == ["copy.db", "games.db"]


def test_a_newer_releases_database_can_be_replaced_but_not_restored(magnate, games):
    magnate("backup", "copy.db")
    query(games, "PRAGMA user_version = 99")
    assert "newer release" in magnate("restore", "games.db", MAGNATE_DB="copy.db").said
    assert magnate("restore", "copy.db").code == 0


def test_a_restore_never_replaces_another_programs_file(magnate, games):
    magnate("backup", "copy.db")
    foreign(games)
    assert "another program's" in magnate("restore", "copy.db").said
    assert names() == ["copy.db", "games.db"]


ODD_PATHS = [
    "Łódź ł.db",
    "x" * 300,
    "games.db/inside",
    ".",
    "loop",
    "\udcff.db",
    ":memory:",
    "file:a?mode=ro",
]


@posix
@pytest.mark.parametrize("path", ODD_PATHS, ids=lambda path: ascii(path[:16]))
def test_no_command_gives_a_traceback_for_any_path_or_console(magnate, games, path):
    Path("loop").symlink_to("loop")
    shutil.copy(games, "good.db")
    for words, settings in [
        (["doctor"], {"MAGNATE_DB": path}),
        (["doctor"], {"MAGNATE_BACKUPS": path}),
        (["backup", path], {}),
        (["backup", "copy.db"], {"MAGNATE_DB": path}),
        (["restore", path], {}),
        (["restore", "good.db"], {"MAGNATE_DB": path}),
        (["forget-server", "1"], {"MAGNATE_DB": path}),
        (["run"], {"MAGNATE_DB": path, "DISCORD_TOKEN": "t"}),
        (["replay", path], {}),
        (["cards", "check", path], {}),
        (["cards", "export", "industry", "--output", f"{path}.toml"], {}),
        (["simulate", "industry", "--cards", path], {}),
    ]:
        assert magnate(*words, charset="cp1252", **settings).said, words


def test_a_backup_is_made_under_a_name_that_the_console_cannot_show(magnate, games):
    assert magnate("backup", "ł.db", charset="cp1252").said == "Copied games.db to ?.db.\n"
    assert query("ł.db", GAMES)


@pytest.fixture
def doctor(magnate, games, monkeypatch):
    monkeypatch.setattr("cli.doctor.features", SimpleNamespace(check=lambda name: name == "raqm"))
    AutomaticBackups(games, Path("backups")).daily(time.time())
    return lambda **settings: magnate(
        "doctor", **{"DISCORD_TOKEN": "s3cret", "MAGNATE_PRIVACY_URL": "https://example.org", **settings}
    )


def test_the_doctor_finds_nothing_wrong_with_a_healthy_bot_and_changes_nothing(doctor, games):
    before = games.read_bytes()
    with claim_shards(games):
        result = doctor()
    subjects = {tuple(line.partition(":")[0].split()) for line in result.said.splitlines()}
    assert subjects == {("ok", name) for name in ("Settings", "Database", "Disk", "Backups", "Fonts")}
    assert result.code == 0 and "s3cret" not in result.said
    assert names() == ["games.db"] and games.read_bytes() == before
    assert doctor(MAGNATE_DB="new/games.db").code == 0 and not Path("new").exists()


def test_the_doctor_names_each_fault_and_its_cure(doctor, games, monkeypatch):
    def finds(subject, cure, **settings):
        result = doctor(**settings)
        return result.code == 1 and f"FAULT   {subject}:" in result.said and cure in result.said

    assert finds("Settings", "Reset Token", DISCORD_TOKEN=None)
    assert finds("Settings", "Give a port", MAGNATE_HTTP="yes")
    assert finds("Backups", "set MAGNATE_BACKUPS", MAGNATE_BACKUPS="games.db/copies")
    damage(next(Path("backups").iterdir()))
    assert finds("Backups", "magnate backup")
    damage(games)
    assert finds("Database", "magnate restore")
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=5_000_000))
    assert finds("Disk", "Only 5.0 MB is free")
    monkeypatch.setattr("render.pictures.lettering.PLEX", "Uninstalled")
    assert finds("Fonts", "pip install")


def test_the_doctor_says_which_engine_lays_out_text_and_how_to_get_the_better_one(doctor, monkeypatch):
    assert "libfribidi0" not in doctor().said
    monkeypatch.setattr("cli.doctor.features", SimpleNamespace(check=lambda name: False))
    result = doctor()
    assert result.code == 0 and "warning Fonts" in result.said and "libfribidi0" in result.said


def test_the_doctor_warns_of_backups_that_are_old_missing_or_off(doctor, games):
    AutomaticBackups(games, Path("old")).daily(time.time() - 5 * DAY)
    for folder, words in {"old": "5 days old", "empty": "There is none", "off": "turned off"}.items():
        result = doctor(MAGNATE_BACKUPS=folder)
        assert result.code == 0 and "warning Backups:" in result.said and words in result.said


def test_a_server_that_was_never_seen_to_leave_is_listed_and_can_be_forgotten(magnate, doctor, games):
    (guild,) = query(games, "SELECT guild FROM servers")
    assert "Nothing was deleted" in magnate("forget-server", str(guild)).said and query(games, GAMES)
    query(games, "UPDATE servers SET absent_since = 1")
    assert str(guild) in doctor().said
    assert magnate("forget-server", str(guild)).code == 0
    assert not query(games, GAMES) and str(guild) not in doctor().said
