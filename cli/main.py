"""The `magnate` command and its subcommands."""

import sys
from importlib.metadata import version
from io import TextIOWrapper
from typing import Annotated

import typer

from cli import cards, doctor, hosting, replay, review, simulate, storage

app = typer.Typer(
    help="Host Industria, Industry and Rusty Industry on Discord.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's local variables could include the token.
    pretty_exceptions_enable=False,
)
app.command()(hosting.run)
app.command()(hosting.demo)
app.command()(doctor.doctor)
app.command()(hosting.health)
app.command()(storage.backup)
app.command()(storage.restore)
app.command()(storage.forget_server)
app.command()(replay.replay)
app.command()(review.review)
app.command()(simulate.simulate)
app.add_typer(cards.app, name="cards")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"magnate {version('magnate')}")
        raise typer.Exit


@app.callback()
def options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    # A path or a name may hold letters that the console lacks.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
