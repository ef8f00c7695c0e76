"""The `magnate` command and its subcommands."""

import typer

app = typer.Typer(
    help="Host Industria, Industry and Rusty Industry on Discord.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's local variables could include the token.
    pretty_exceptions_enable=False,
)
