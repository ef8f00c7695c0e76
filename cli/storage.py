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

import data.sqlite.restore
from data.config import BadEnvironment, read_configuration
from data.sqlite.backups import back_up
from data.sqlite.database import Database, UnusableDatabase, cause, connect, known_schema_of, migrations
from data.sqlite.erasure_list import list_files
from data.stores.card_sets import CardSets
from data.stores.servers import Servers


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


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    for_earlier_release: Annotated[
        bool,
        typer.Option(
            "--for-earlier-release",
            help="Never upgrade the backup, even though users who were erased since then come back.",
        ),
    ] = False,
) -> None:
    """Check a backup and put it in the place of the database (MAGNATE_DB), which is kept.

    Whoever has used /forgetme since the backup is erased again.
    """
    with exit_on_fault():
        settings = read_configuration()
        lists = list_files(settings.database, settings.operation.backups, file.parent)
        done = data.sqlite.restore.restore(
            file, settings.database, lists, time.time(), not for_earlier_release
        )
    print(f"Restored {settings.database} from {file}. You can start the bot.")
    if for_earlier_release:
        print("Whoever has used /forgetme since this backup is back.")
    elif done.lists or done.erased:
        print(f"Users erased again, because they have used /forgetme since this backup: {done.erased}.")
    if not done.lists and not for_earlier_release:
        print(
            f"No list of erasures was found at {' or '.join(map(str, lists))}. There is none until someone"
            " uses /forgetme. If anyone has since this backup, their data may be back: put a copy of the"
            " list there, and restore again."
        )
    if done.upgraded:
        print(
            "To erase them, the backup had to be upgraded, so the release that made it cannot open the"
            " database. If you are going back to that release, restore again with --for-earlier-release."
        )
    if done.reshuffled:
        print(f"Unfinished games whose undrawn cards were shuffled again: {done.reshuffled}.")
    if done.kept:
        print(f"What it replaced is kept as {done.kept}. Delete that when you are sure.")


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
