"""`magnate cards`: export a built-in card set, and check one of your own."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec
import typer

from data.cards.builtin import builtin_text
from data.cards.reader import LARGEST, BadCardSet, read_cards
from engine.games import GAMES
from render.faults import fault_lines
from render.wording import Wording, one_line

app = typer.Typer(help="Export a built-in card set, or check one of your own.", no_args_is_help=True)


@app.command()
def export(game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")]) -> None:
    """Print a game's built-in card set, to be saved and edited."""
    if game.lower() not in GAMES:
        raise typer.BadParameter(f"Choose one of: {', '.join(GAMES)}.", param_hint="GAME")
    # As bytes, so that it is UTF-8 whatever the console's encoding.
    typer.echo(builtin_text(game.lower()).encode(), nl=False)


@app.command()
def check(file: Annotated[Path, typer.Argument(help="A card set in TOML.")]) -> None:
    """Print a summary of a card set, or every fault in it."""
    name = one_line(str(file))
    try:
        if file.is_dir():
            _fail(f"{name} is a folder. Name the card file itself.")
        with file.open("rb") as stream:
            game, cards = read_cards(stream.read(LARGEST + 1))
    except OSError as error:
        _fail(f"Cannot read {name}: {error.strerror}.")
    except BadCardSet as refusal:
        lines = fault_lines(refusal.faults, Wording(), markdown=False)
        _print(f"{name} has {len(lines)} {'fault' if len(lines) == 1 else 'faults'}:")
        _print("\n".join(f"- {line}" for line in lines))
        raise typer.Exit(1) from None
    _print(f"{name} is a valid card set for {game}.")
    for key, entries in msgspec.to_builtins(cards).items():
        if isinstance(entries, tuple | list):
            _print(f"- {key}: {len(entries)}{_kinds(entries)}")


def _kinds(entries: Any) -> str:
    kinds = Counter(entry["kind"] for entry in entries if isinstance(entry, dict) and "kind" in entry)
    return f" ({', '.join(f'{count} {kind}' for kind, count in sorted(kinds.items()))})" if kinds else ""


def _print(text: str, err: bool = False) -> None:
    """A card's name may hold letters that the console lacks."""
    encoding = typer.get_text_stream("stderr" if err else "stdout").encoding or "utf-8"
    typer.echo(text.encode(encoding, "replace").decode(encoding), err=err)


def _fail(message: str) -> NoReturn:
    _print(message, err=True)
    raise typer.Exit(1)
