"""`magnate backup`, `magnate restore` and `magnate forget-server`."""

import asyncio
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

import data.restore
from data.backups import back_up
from data.database import Database, UnusableDatabase, cause, connect, known_schema_of, migrations
from data.environment import BadEnvironment, read_configuration
from data.servers import Servers
from data.sets import CardSets


@contextmanager
def exit_on_fault() -> Iterator[None]:
    try:
        yield
    except (BadEnvironment, UnusableDatabase) as error:
        sys.exit(str(error))


def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Copy the database (MAGNATE_DB) safely, even while the bot runs."""
    with exit_on_fault():
        source = read_configuration().database
        back_up(source, file)
    print(f"Copied {source} to {file}.")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Check a backup and put it in the place of the database (MAGNATE_DB), which is kept."""
    with exit_on_fault():
        database = read_configuration().database
        kept = data.restore.restore(file, database, time.time())
    print(f"Restored {database} from {file}. You can start the bot.")
    if kept:
        print(f"What it replaced is kept as {kept}. Delete that when you are sure.")


def forget_server(
    server: Annotated[
        int, typer.Argument(min=1, max=2**63 - 1, help="Its id, as `magnate doctor` lists it.")
    ],
) -> None:
    """Delete at once all that is stored of a server that the bot is no longer in."""
    with exit_on_fault():
        path = read_configuration().database
        try:
            if not path.is_file():
                sys.exit(f"There is no database at {path}. Set MAGNATE_DB to the bot's file.")
            with connect(path) as connection:
                if known_schema_of(connection, path) < len(migrations()):
                    sys.exit(f"{path} is from an older release. Start the bot once, to upgrade it.")
            if not asyncio.run(_erase(path, server)):
                sys.exit(f"The bot is still in server {server}, or has nothing of it. Nothing was deleted.")
        except (OSError, sqlite3.Error) as error:
            sys.exit(f"{path} could not be changed: {cause(error)}")
    print(f"Deleted the games, records and settings of server {server}.")


async def _erase(path: Path, server: int) -> bool:
    database = Database(path)
    try:
        await database.open()
        return await Servers(database, CardSets(database)).erase(server)
    finally:
        await database.close()
