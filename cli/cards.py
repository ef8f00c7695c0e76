"""`magnate cards`: export a built-in card set, and check one of your own."""

import shlex
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec
import typer

from data.cards.builtin import builtin_cards, builtin_text
from data.cards.csv_file import write_csv
from data.cards.faults import BadCardSet
from data.cards.files import card_file_bytes, doubtful_names, open_card_file, read_card_file
from data.cards.layout import fits_one_sheet
from engine.card_changes import card_changes
from engine.games import GAMES
from render.faults import fault_lines
from render.table.card_sets import change_line, encoding_warning
from render.wording import DEFAULT_LANGUAGE, LANGUAGES, Wording, one_line

app = typer.Typer(help="Export a built-in card set, or check one of your own.", no_args_is_help=True)


@app.command()
def export(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write an .xlsx, .csv or .toml file, and not print TOML."),
    ] = None,
    language: Annotated[
        str, typer.Option(help=f"Of a workbook's instructions: {', '.join(LANGUAGES)}.")
    ] = DEFAULT_LANGUAGE,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file even if it holds your edits.")
    ] = False,
) -> None:
    """Give a game's built-in card set, to be edited."""
    game = game.lower()
    if game not in GAMES:
        raise typer.BadParameter(f"Choose one of: {', '.join(GAMES)}.", param_hint="GAME")
    if language not in LANGUAGES:
        raise typer.BadParameter(f"Choose one of: {', '.join(LANGUAGES)}.", param_hint="--language")
    if output is None:
        # As bytes, so that it is UTF-8 whatever the console's encoding.
        typer.echo(builtin_text(game).encode(), nl=False)
        return
    name, content = one_line(str(output)), _exported(game, output.suffix.lower(), Wording(language))
    try:
        if not force and _holds_edits(output):
            _fail(f"{name} exists, and is not a built-in set. Choose another name, or add --force.")
        output.write_bytes(content)
    except OSError as error:
        _fail(f"Cannot write {name}: {error.strerror}.")
    print(f"Wrote {name}. When you have edited it, run: magnate cards check {shlex.quote(name)}")


def _exported(game: str, ending: str, say: Wording) -> bytes:
    if ending == ".xlsx":
        from data.cards.workbook_writer import write_workbook  # It loads numpy, which most runs do without.

        return write_workbook(game, builtin_cards(game), say)
    if ending == ".csv" and fits_one_sheet(game):
        return write_csv(game, builtin_cards(game))
    if ending == ".toml":
        return builtin_text(game).encode()
    cause = (
        f"A CSV file holds one sheet, and {game} has several. Use .xlsx or .toml."
        if ending == ".csv"
        else "The name must end in .xlsx, .csv or .toml."
    )
    raise typer.BadParameter(cause, param_hint="--output")


def _holds_edits(file: Path) -> bool:
    if not file.is_file() or not file.stat().st_size:
        return False
    try:
        game, cards = open_card_file(file)
    except BadCardSet:
        return True
    return bool(cards != builtin_cards(game))


@app.command()
def check(file: Annotated[Path, typer.Argument(help="A card set: .xlsx, .ods, .csv or .toml.")]) -> None:
    """Print a summary of a card set and how it differs from the built-in one, or every fault in it."""
    name = one_line(str(file))
    try:
        if file.is_dir():
            _fail(f"{name} is a folder. Name the card file itself.")
        raw = card_file_bytes(file)
        game, cards = read_card_file(file.name, raw)
    except OSError as error:
        _fail(f"Cannot read {name}: {error.strerror}.")
    except BadCardSet as refusal:
        lines = fault_lines(refusal.faults, Wording(), markdown=False)
        print(f"{name} has {len(lines)} {'fault' if len(lines) == 1 else 'faults'}:")
        print("\n".join(f"- {line}" for line in lines))
        raise typer.Exit(1) from None
    print(f"{name} is a valid card set for {game}.")
    for key, entries in msgspec.to_builtins(cards).items():
        if isinstance(entries, tuple | list):
            print(f"- {key}: {len(entries)}{_kinds(entries)}")
    changes, say = card_changes(builtin_cards(game), cards), Wording()
    print(say("check-changes", count=len(changes)))
    for change in changes:
        # Not every console can show an arrow.
        print(f"- {change_line(change, say, markdown=False)}".replace(" → ", " -> "))
    if doubtful := doubtful_names(file.name, raw, cards):
        print(encoding_warning(doubtful, say, markdown=False))


def _kinds(entries: Any) -> str:
    kinds = Counter(entry["kind"] for entry in entries if isinstance(entry, dict) and "kind" in entry)
    return f" ({', '.join(f'{count} {kind}' for kind, count in sorted(kinds.items()))})" if kinds else ""


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
