"""`magnate run`, `magnate demo` and `magnate health`.

discord.py takes a while to import, so only the commands that need it do so.
"""

import asyncio
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from cli.storage import exit_on_fault
from data.config import read_configuration
from data.sqlite.database import UnusableDatabase
from data.sqlite.locks import claim_shards
from render.wording import one_line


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
    from cli.demo.serve import serve_demo

    with TemporaryDirectory() as folder:
        path = database or Path(folder) / "demo.db"
        try:
            with claim_shards(path):
                asyncio.run(serve_demo(path, port, browser))
        except (UnusableDatabase, OSError) as error:
            sys.exit(f"The demo could not start: {error}")


def health() -> None:
    """Ask the running bot for /health, at MAGNATE_HTTP. The exit status is 0 if all is well."""
    with exit_on_fault():
        address = read_configuration().operation.http
    if address is None:
        sys.exit("MAGNATE_HTTP is not set, so the bot serves no /health.")
    host, port = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address[0], address[0]), address[1]
    with closing(HTTPConnection(host, port, timeout=8)) as connection:
        try:
            connection.request("GET", "/health")
            answer = connection.getresponse()
            print(one_line(answer.read(200).decode(errors="replace")))
        except (OSError, HTTPException) as error:
            sys.exit(f"The bot does not answer on {host}, port {port}: {error}")
    raise typer.Exit(int(answer.status != 200))
