"""`magnate run`, `magnate demo` and `magnate backup`.

discord.py takes a while to import, so only the commands that need it do so.
"""

import asyncio
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from data.database import UnusableDatabase, back_up, migrate
from data.environment import BadEnvironment, read_configuration


def run() -> None:
    """Run the bot on Discord, with DISCORD_TOKEN from the environment or a .env file."""
    import bot

    bot.main()


def demo(
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, any free port.")] = 0,
    database: Annotated[
        Path | None, typer.Option(help="Keep the games here, not in a temporary file.")
    ] = None,
) -> None:
    """Play in your browser, against a simulated Discord. It needs no token."""
    if find_spec("simcord") is None:
        sys.exit("The demo needs the demo extra. Run `make demo`, or in a clone: pip install '.[demo]'")
    from cli.demo import serve_demo

    with TemporaryDirectory() as folder:
        path = database or Path(folder) / "demo.db"
        try:
            migrate(path)
            asyncio.run(serve_demo(path, port, browser))
        except (UnusableDatabase, OSError) as error:
            sys.exit(f"The demo could not start: {error}")


def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Copy the database (MAGNATE_DB) safely, even while the bot runs."""
    try:
        source = read_configuration().database
        back_up(source, file)
    except (BadEnvironment, UnusableDatabase) as error:
        sys.exit(str(error))
    print(f"Copied {source} to {file}.")
