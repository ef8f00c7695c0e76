import os
import socket
import sqlite3
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from data.config import BadEnvironment, Configuration, Operation, read_environment
from data.sqlite.database import migrate
from data.sqlite.locks import claim_shards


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


@contextmanager
def without_privilege():
    """Root may write anywhere. With another real user id, `os.access` answers as it would for that user."""
    if os.getuid():
        yield
        return
    os.setresuid(65534, 0, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("locked", ["games.db", "games.db-shm", "."])
def test_a_read_only_database_is_refused_at_the_start_by_name(magnate, locked):
    with TemporaryDirectory() as name:  # Unlike pytest's, this folder can be opened to every user.
        folder = Path(name).resolve()
        migrate(folder / "games.db")
        (folder / locked).touch()
        for file in (folder, *folder.iterdir()):
            file.chmod(0o555 if file == folder / locked else 0o777)
        before = set(folder.iterdir())
        with without_privilege():
            results = [
                magnate(word, DISCORD_TOKEN="t", MAGNATE_DB=f"{folder}/games.db")
                for word in ("run", "doctor")
            ]
        assert set(folder.iterdir()) == before
    for result in results:
        assert result.code == 1
        assert f"games.db is read-only: this user may not write to {folder / locked}." in result.said


def test_a_database_that_sqlite_will_only_read_is_refused_too(magnate):
    migrate(Path("games.db"))
    with Path("games.db").open("r+b") as file:
        file.seek(18)  # The version needed to write it.
        file.write(b"\x03")
    assert "games.db cannot be opened: it is read-only" in magnate("run", DISCORD_TOKEN="t").said


@pytest.mark.parametrize(
    ("first", "second", "refused"),
    [
        ((None, None), (None, None), True),
        ((2, [1]), (None, None), True),
        ((2, None), ("2", "1"), True),
        ((4, [0, 1]), ("4", "1,2"), True),
        ((2, [0]), ("3", "1"), True),
        ((2, [0]), ("4", "2"), True),
        ((2, [0]), ("4", "1,3"), False),
        ((2, [0]), ("2", "1"), False),
    ],
)
def test_a_second_process_is_refused_if_it_would_serve_the_same_servers(magnate, first, second, refused):
    settings = {"DISCORD_TOKEN": "t", "SHARD_COUNT": second[0], "SHARD_IDS": second[1]}
    with claim_shards(Path("games.db").absolute(), *first):
        said = magnate("run", **settings).said
    assert ("already running on games.db" if refused else "Discord refused") in said
    assert "Discord refused" in magnate("run", **settings).said


def test_a_port_that_is_taken_is_named(magnate):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = magnate("run", DISCORD_TOKEN="t", MAGNATE_HTTP=str(port))
    assert result.code == 1 and f"MAGNATE_HTTP: cannot listen on 127.0.0.1, port {port}" in result.said


@pytest.mark.parametrize(
    ("name", "written", "meaning"),
    [
        ("http", "", None),
        ("http", "Off", None),
        ("http", "8080", ("127.0.0.1", 8080)),
        ("http", ":8080", ("127.0.0.1", 8080)),
        ("http", "0.0.0.0:80", ("0.0.0.0", 80)),
        ("http", "[::1]:80", ("::1", 80)),
        ("backups", "", Path("data/backups")),
        ("backups", "true", Path("data/backups")),
        ("backups", "OFF", None),
        ("backups", "$DISK/Copies", Path("/mnt/Copies")),
        ("privacy_url", "https://example.org/a (b)>?c=%20#d", "https://example.org/a%20%28b%29%3E?c=%20#d"),
    ],
)
def test_the_operators_settings(name, written, meaning):
    operation = Operation.read({f"MAGNATE_{name.upper()}": written, "DISK": "/mnt"}, Path("data/games.db"))
    assert getattr(operation, name) == meaning


@pytest.mark.parametrize(
    ("name", "written"),
    [
        *(
            ("MAGNATE_HTTP", text)
            for text in ("yes", "70000", "host", "host:", "http://host:80", "80/health", "a..b:80")
        ),
        *(
            ("MAGNATE_PRIVACY_URL", text)
            for text in ("example.org", "https://", "https://a.org/" + "a" * 500)
        ),
        ("MAGNATE_BACKUPS", "$UNSET/copies"),
    ],
)
def test_an_operators_setting_that_cannot_work_is_refused_by_name(name, written):
    with pytest.raises(BadEnvironment, match=name):
        Configuration.read({name: written})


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
    assert settings == Configuration(
        "a.b-c", Path("données/jeux.db"), 4, (0, 1), Operation(Path("données/backups"))
    )
    assert "a.b-c" not in repr(settings)


@pytest.mark.parametrize("folder", ["€", "日本ü", "ł日本", "→"])
def test_a_short_env_file_in_utf8_is_never_taken_for_another_encoding(tmp_path, folder):
    (tmp_path / ".env").write_bytes(f"DISCORD_TOKEN=abc.def\r\nMAGNATE_DB=C:\\{folder}\\g.db\r\n".encode())
    assert read_environment(tmp_path / ".env", {})["MAGNATE_DB"] == f"C:\\{folder}\\g.db"


@pytest.mark.parametrize("line", ["DISCORD_TOKEN: s3cret", "s3cret", "DISCORD_TOKEN='s3cret", "=s3cret"])
def test_a_bad_line_is_named_by_its_number_and_not_shown(tmp_path, line):
    (tmp_path / ".env").write_text(f"# Magnate\n\n{line}\nSHARD_COUNT=1\n")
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
        ("MAGNATE_DB=${STATE:-$HOME/lib}/games.db", "/home/ada/lib/games.db"),
        ("STATE=\nMAGNATE_DB='${STATE:-/srv}/games.db'", "/srv/games.db"),
        (r"MAGNATE_DB=\\host\$HOME\games.db", r"\\host\/home/ada\games.db"),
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
        ("${STATE:-$UNSET}/games.db", "UNSET is not set"),
        ("$EMPTY/games.db\nEMPTY=", "EMPTY is not set"),
        ("$$/games.db", "cannot be expanded"),
        ("${HOME/games.db", "cannot be expanded"),
        ("$(pwd)/games.db", "cannot be expanded"),
        ("$MAGNATE_DB/games.db", "cannot be expanded"),
    ],
)
def test_a_path_that_cannot_be_expanded_is_refused_with_the_cause(database, path, cause):
    with pytest.raises(BadEnvironment, match=cause):
        database(f"MAGNATE_DB={path}")


@pytest.mark.parametrize("path", ["${HOME}/games.db", "$UNSET/games.db"])
def test_a_database_in_a_folder_named_like_a_variable_stops_the_bot_and_is_named(magnate, path):
    migrate(Path(path))
    result = magnate("run", DISCORD_TOKEN="t", MAGNATE_DB=path, HOME=str(Path.cwd()))
    assert result.code == 1 and f"{Path(path).absolute()}," in result.said and "Move that file" in result.said
    assert not Path("games.db").exists()


def test_the_example_env_file_sets_nothing_until_it_is_edited():
    example = read_environment(Path(__file__).parents[2] / ".env.example", {})
    assert example == {"DISCORD_TOKEN": ""}


def test_the_version_is_the_packages(magnate):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert magnate("--version").said == f"magnate {project['version']}\n"
