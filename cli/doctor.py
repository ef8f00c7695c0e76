"""`magnate doctor`: what would stop the bot or lose its games, and how to mend it. It changes nothing."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from textwrap import indent
from typing import Literal, NamedTuple

import typer
from babel.dates import format_timedelta
from PIL import features
from rich.filesize import decimal

from data.config import BadEnvironment, Configuration, read_configuration
from data.sqlite.backups import KEPT, AutomaticBackups
from data.sqlite.database import (
    UnusableDatabase,
    cause,
    connect,
    known_schema_of,
    migrations,
    require_permission,
    require_whole,
    schema_of,
    try_writing,
)
from engine.table.clock import DAY
from render.pictures.lettering import load_fonts

_SPARE_BYTES = 100_000_000
_OVERDUE = 2 * DAY


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "FAULT"]
    subject: str
    text: str


def doctor() -> None:
    """Check the settings, the database, the disk, the backups and the fonts. It does not contact Discord."""
    faults = 0
    for finding in _findings():
        first, _, rest = finding.text.partition("\n")
        print(f"{finding.verdict:8}{finding.subject}: {first}" + indent(rest and f"\n{rest}", " " * 8))
        faults += finding.verdict == "FAULT"
    raise typer.Exit(int(faults > 0))


def _findings() -> Iterator[Finding]:
    try:
        settings = read_configuration()
    except BadEnvironment as error:
        yield Finding("FAULT", "Settings", f"{error}\nMend that, and run this again for the database.")
    else:
        yield from _settings(settings)
        for subject, check in (("Database", _database), ("Disk", _disk), ("Backups", _backups)):
            try:
                yield from check(settings)
            except OSError as error:
                advice = "Check MAGNATE_DB and MAGNATE_BACKUPS."
                yield Finding("FAULT", subject, f"{error.filename}: {cause(error)}. {advice}")
    yield _fonts()


def _settings(settings: Configuration) -> Iterator[Finding]:
    try:
        settings.require_token()
    except BadEnvironment as error:
        yield Finding("FAULT", "Settings", str(error))
    else:
        yield Finding("ok", "Settings", "They can be read, and a token is set.")
    if not settings.operation.privacy_url:
        advice = "If others use your bot, Discord asks for one: set MAGNATE_PRIVACY_URL."
        yield Finding("warning", "Settings", f"/help links no privacy policy. {advice}")


def _database(settings: Configuration) -> Iterator[Finding]:
    path = settings.database
    try:
        require_permission(path)
        if not path.exists():
            if not _nearest(path).is_dir():
                raise UnusableDatabase(f"{_nearest(path)} is a file. Set MAGNATE_DB to another place.")
            yield Finding("ok", "Database", f"There is none yet. The bot will create {path}.")
            return
        if not path.is_file():
            raise UnusableDatabase(f"{path} is not a file. Set MAGNATE_DB to the name of one.")
        with connect(path) as connection:
            version = known_schema_of(connection, path)
            require_whole(connection)
            try_writing(connection, version)
            current = version == len(migrations())
            upgrade = "" if current else " The next start will upgrade it."
            yield Finding("ok", "Database", f"{path} is whole, and can be written.{upgrade}")
            if current:
                yield from _servers(connection)
    except UnusableDatabase as error:
        yield Finding("FAULT", "Database", str(error))
    except sqlite3.OperationalError as error:
        advice = "Check its disk and its permissions, and close any other program that has it open."
        yield Finding("FAULT", "Database", f"{path} cannot be written: {cause(error)}. {advice}")
    except sqlite3.DatabaseError as error:
        advice = "If it is the bot's, stop the bot and run `magnate restore` with the newest backup."
        yield Finding("FAULT", "Database", f"{path}: {error}. {advice}")


def _servers(connection: sqlite3.Connection) -> Iterator[Finding]:
    sql = "SELECT guild FROM servers WHERE absent_since IS NOT NULL AND removed IS NULL"
    if guilds := [str(guild) for (guild,) in connection.execute(sql)]:
        yield Finding(
            "warning",
            "Servers",
            "The bot is not in these, and was not seen to be removed, so their data stays:\n"
            f"{' '.join(guilds)}\n"
            "Check that DISCORD_TOKEN is the right one. If so, delete each with `magnate forget-server ID`.",
        )


def _nearest(path: Path) -> Path:
    """The path, or else the nearest folder above it that exists."""
    real = Path(os.path.realpath(path))
    return next(place for place in (real, *real.parents) if place.exists())


def _disk(settings: Configuration) -> Iterator[Finding]:
    size = settings.database.stat().st_size if settings.database.is_file() else 0
    needs = {settings.database: size}  # A migration may write it all again.
    if folder := settings.operation.backups:
        made = len(AutomaticBackups(settings.database, folder).existing())
        needs[folder] = size * max(1, KEPT + 1 - made)
    for path, needed in needs.items():
        free = shutil.disk_usage(_nearest(path)).free
        if free >= needed + _SPARE_BYTES:
            yield Finding("ok", "Disk", f"{decimal(free)} is free for {path}.")
        else:
            advice = f"Make {decimal(needed + _SPARE_BYTES)} free, or move it to another disk."
            yield Finding("FAULT", "Disk", f"Only {decimal(free)} is free for {path}. {advice}")


def _backups(settings: Configuration) -> Iterator[Finding]:
    if (folder := settings.operation.backups) is None:
        advice = "Run `magnate backup` regularly, or set MAGNATE_BACKUPS to a folder."
        yield Finding("warning", "Backups", f"They are turned off. {advice}")
    elif not _nearest(folder).is_dir() or not os.access(_nearest(folder), os.R_OK | os.W_OK):
        advice = "Change its owner or its mode, or set MAGNATE_BACKUPS to another folder."
        yield Finding(
            "FAULT", "Backups", f"{_nearest(folder)} is no folder that this user can write. {advice}"
        )
    elif backups := AutomaticBackups(settings.database, folder).existing():
        yield _newest_backup(*backups[-1])
    else:
        text = f"There is none in {folder} yet. The bot makes one when it starts."
        yield Finding("warning" if settings.database.exists() else "ok", "Backups", text)


def _newest_backup(made: float, file: Path) -> Finding:
    try:
        with connect(file) as connection:
            if not schema_of(connection, file):
                raise sqlite3.DatabaseError("it is empty")
            require_whole(connection)
    except (UnusableDatabase, sqlite3.Error) as error:
        advice = "Delete it, check the disk, and run `magnate backup FILE`."
        return Finding("FAULT", "Backups", f"The last, {file}, cannot be used: {error}. {advice}")
    age = time.time() - made
    text = f"The last, {file}, is whole and {format_timedelta(timedelta(seconds=age), locale='en')} old."
    if age > _OVERDUE:
        return Finding(
            "warning", "Backups", f"{text} Start the bot; if it is running, its log gives the cause."
        )
    return Finding("ok", "Backups", text)


def _fonts() -> Finding:
    try:
        load_fonts()
    except Exception as error:  # Three libraries read them, each with errors of its own.
        packages = "fontpkg-ibm-plex-sans-condensed fontpkg-noto-sans pillow"
        return Finding("FAULT", "Fonts", f"{error}\nRun: pip install --force-reinstall {packages}")
    if not features.check("raqm"):
        return Finding(
            "warning",
            "Fonts",
            "Pillow uses its basic layout engine, so pictures are spaced less well and lose Devanagari.\n"
            "For its Raqm engine, install FriBiDi: `apt install libfribidi0`, or `brew install fribidi`.",
        )
    return Finding("ok", "Fonts", "They are installed, and Pillow lays them out with its Raqm engine.")
