import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest
from typer.testing import CliRunner

from cli.main import app
from data.database import migrate
from data.environment import BadEnvironment, Configuration, read_environment


@pytest.fixture
def magnate(tmp_path, monkeypatch):
    """Runs the command in an empty folder. Logging in is replaced, so nothing reaches for Discord."""

    async def refuse(self, token):
        raise discord.LoginFailure

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.Bot.start", refuse)
    monkeypatch.setattr("discord.utils.setup_logging", lambda: None)

    def run(*words, **environment):
        unset = dict.fromkeys(("DISCORD_TOKEN", "SHARD_COUNT", "SHARD_IDS"))
        result = CliRunner().invoke(app, words, env={**unset, "MAGNATE_DB": "games.db", **environment})
        assert result.exception is None or isinstance(result.exception, SystemExit)
        return SimpleNamespace(code=result.exit_code, said=result.output)

    return run


@pytest.mark.parametrize(
    ("token", "cause"), [(None, "is not set"), ("s3cret", "refused"), ("s3cret é", "holds spaces")]
)
def test_a_missing_or_refused_token_gets_the_steps_and_a_pointer_to_the_demo(magnate, token, cause):
    result = magnate("run", DISCORD_TOKEN=token)
    assert result.code == 1
    assert all(words in result.said for words in (cause, "Reset Token", "make demo"))
    assert "s3cret" not in result.said


@pytest.mark.parametrize(
    ("setup", "cause"),
    [("PRAGMA user_version = 99", "newer release"), ("PRAGMA application_id = 1", "another program")],
)
def test_a_database_that_is_not_ours_to_change_is_refused_untouched(magnate, setup, cause):
    migrate(Path("games.db"))
    with closing(sqlite3.connect("games.db")) as database:
        database.executescript(f"{setup}; PRAGMA journal_mode = DELETE")
    before = Path("games.db").read_bytes()
    result = magnate("run", DISCORD_TOKEN="t")
    assert result.code == 1 and cause in result.said
    assert Path("games.db").read_bytes() == before


def test_a_file_that_is_no_database_is_named(magnate):
    Path("games.db").write_text("shopping list " * 20)
    assert "games.db cannot be opened: file is not a database" in magnate("run", DISCORD_TOKEN="t").said


def test_a_backup_needs_a_database_and_never_overwrites(magnate):
    assert "no database at games.db" in magnate("backup", "copy.db").said
    migrate(Path("games.db"))
    assert magnate("backup", "copy.db").code == 0
    assert "already exists" in magnate("backup", "games.db").said
    assert "could not be copied" in magnate("backup", "nowhere/copy.db").said
    assert sorted(file.name for file in Path().iterdir()) == ["copy.db", "games.db"]


CLEAN = "DISCORD_TOKEN=a.b-c\nMAGNATE_DB=données/jeux.db\nSHARD_COUNT=4\nSHARD_IDS=0,1\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("=", " = ").replace("0,1", "0, 1").encode(),
        CLEAN.replace("a.b-c", "“a.b-c”").replace("4", '"4"').encode(),
        CLEAN.replace("DISCORD_TOKEN=", "export discord_token=Bot ").encode(),
    ],
)
def test_an_env_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    settings = Configuration.read(read_environment(tmp_path / ".env", {"DISCORD_TOKEN": ""}))
    assert settings == Configuration("a.b-c", Path("données/jeux.db"), 4, (0, 1))
    assert "a.b-c" not in repr(settings)


def test_a_bad_line_is_named_by_its_number_and_not_shown(tmp_path):
    (tmp_path / ".env").write_text("# Magnate\n\nDISCORD_TOKEN: s3cret\n")
    with pytest.raises(BadEnvironment, match=r"^Line 3 of \S+ is not of the form NAME=value\.$"):
        read_environment(tmp_path / ".env", {})


@pytest.mark.parametrize(
    "environment",
    [
        {"SHARD_COUNT": "two"},
        {"SHARD_COUNT": "0"},
        {"SHARD_IDS": "0"},
        {"SHARD_COUNT": "2", "SHARD_IDS": "2"},
    ],
)
def test_shard_settings_that_cannot_work_are_refused(environment):
    with pytest.raises(BadEnvironment, match="SHARD_"):
        Configuration.read(environment)


@pytest.fixture
def database(tmp_path, monkeypatch):
    """Where a .env of these lines puts the database."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", "/home/ada")

    def read(lines):
        Path(".env").write_text(lines)
        return Configuration.read(read_environment(Path(".env"), {"HOME": "/home/ada"})).database

    return read


@pytest.mark.parametrize(
    ("lines", "path"),
    [
        ("MAGNATE_DB=${HOME}/games.db", "/home/ada/games.db"),
        ('MAGNATE_DB="$HOME/games.db"', "/home/ada/games.db"),
        ("MAGNATE_DB=~/games.db", "/home/ada/games.db"),
        ("MAGNATE_DB=${STATE:-/srv}/games.db", "/srv/games.db"),
        ("state=/var/lib\nMAGNATE_DB=${state}/games.db", "/var/lib/games.db"),
        ("STATE=$HOME/lib\nMAGNATE_DB=${STATE}/games.db", "/home/ada/lib/games.db"),
        ("MAGNATE_DB=./~games.db", "~games.db"),
        ("MAGNATE_DB=share$/games.db", "share$/games.db"),
    ],
)
def test_a_path_means_what_it_does_in_a_shell(database, lines, path):
    assert database(lines) == Path(path)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("~games.db", "~games.db is no user's home folder"),
        ("${STATE}/games.db", "STATE is not set"),
        ("${HOME/games.db", "cannot be expanded"),
        ("$(pwd)/games.db", "cannot be expanded"),
        ("$MAGNATE_DB/games.db", "cannot be expanded"),
    ],
)
def test_a_path_that_cannot_be_expanded_is_refused_with_the_cause(database, path, cause):
    with pytest.raises(BadEnvironment, match=cause):
        database(f"MAGNATE_DB={path}")


@pytest.mark.parametrize("path", ["${HOME}/games.db", "$UNSET/games.db"])
def test_a_database_where_the_first_release_put_it_stays_in_use(database, path, caplog):
    migrate(Path(path))
    assert database(f"MAGNATE_DB={path}") == Path(path)
    assert str(Path(path).absolute()) in caplog.text


def test_the_example_env_file_sets_nothing_until_it_is_edited():
    example = read_environment(Path(__file__).parents[2] / ".env.example", {})
    assert example == {"DISCORD_TOKEN": ""}


def test_the_version_is_the_packages(magnate):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert magnate("--version").said == f"magnate {project['version']}\n"
