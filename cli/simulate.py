"""`magnate simulate`: computer players meet for many games."""

import json
import secrets
import time
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from cli.series import ITERATIONS, Outcome, Series, each_game, mean_text, share_interval, share_text
from cogs.computers.search_pool import cores
from data.cards.builtin import builtin_cards
from data.cards.faults import BadCardSet
from data.cards.files import open_card_file
from engine.games import GAMES
from engine.players.roster import PLAYERS
from engine.table.model import Entry
from engine.table.record import FORMAT, Record
from render.faults import fault_lines
from render.wording import Wording


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    seats: Annotated[
        str, typer.Option(help="The players, with commas between: random, easy, normal, hard or expert.")
    ] = "normal,normal,normal,normal",
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games to play.")] = 100,
    seed: Annotated[int | None, typer.Option(help="Repeats a run.", show_default="random")] = None,
    iterations: Annotated[
        int,
        typer.Option(
            min=1,
            help="For each decision: the games that hard imagines, or the outcomes that expert follows.",
        ),
    ] = ITERATIONS,
    cards: Annotated[
        Path | None, typer.Option(help="A card set: .xlsx, .csv or .toml.", show_default="built in")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, help="Processes to use, at most one a core.", show_default="all cores"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write each game's record to this folder.")
    ] = None,
) -> None:
    """Play computer players against each other, with the seats rotated."""
    game = game.lower()
    if game not in GAMES:
        raise typer.BadParameter(f"Choose one of: {', '.join(GAMES)}.", param_hint="GAME")
    names = _player_names(game, seats)
    seed = secrets.randbits(32) if seed is None else seed
    series = Series(game, _card_set(game, cards), [PLAYERS[game][name] for name in names], seed, iterations)

    started = time.perf_counter()
    errors = Console(stderr=True)
    play = series.outcome if records is None else partial(_play_and_record, series, names, records, games)
    played = each_game(play, games, min(jobs or cores(), cores()))
    try:
        outcomes = list(
            track(played, "Playing", games, console=errors, transient=True, disable=not errors.is_terminal)
        )
    except _CannotWrite as error:
        raise typer.BadParameter(str(error), param_hint="--records") from None
    seconds = time.perf_counter() - started

    # Shared wins are fractions, whose sum would otherwise end in rounding noise.
    wins = [round(sum(shares), 6) for shares in zip(*(outcome.wins for outcome in outcomes), strict=True)]
    scores = list(zip(*(outcome.scores for outcome in outcomes), strict=True))
    actions = sum(outcome.actions for outcome in outcomes)
    if as_json:
        report = {
            "game": game,
            "seats": names,
            "seed": seed,
            "iterations": iterations,
            "games": games,
            "actions": actions,
            "seconds": round(seconds, 3),
            "wins": wins,
            "win_intervals": [[round(end, 4) for end in share_interval(won, games)] for won in wins],
            "mean_scores": [round(fmean(column), 3) for column in scores],
        }
        typer.echo(json.dumps(report))
        return
    table = Table("Player", *(Column(title, justify="right") for title in ("Wins", "Share", "Mean score")))
    for name, won, column in zip(names, wins, scores, strict=True):
        table.add_row(name, f"{round(won, 1):.10g}", share_text(won, games), mean_text(column))
    Console().print(table)
    typer.echo(f"{game}, seed {seed}. Games: {games:,}. Actions: {actions:,}. Seconds: {seconds:.1f}.")
    typer.echo("Intervals are 95%. A shared win is split.")


class _CannotWrite(Exception):
    """A record could not be written. The message says why."""


def _play_and_record(series: Series, names: list[str], folder: Path, games: int, number: int) -> Outcome:
    match, seats = series.match(number), series.seats(number)
    record = Record(
        format=FORMAT,
        game=series.game,
        status="finished",
        names=[f"{names[seats.index(seat)].title()} {seat + 1}" for seat in range(len(seats))],
        options=dict(GAMES[series.game].options),
        scores=[score.total for score in match.game.scores()],
        log=[
            Entry(at, seat, "forced" if forced else "computer", tuple(actions), tuple(events))
            for at, (seat, forced, actions, events) in enumerate(match.moves, 1)
        ],
        deal=msgspec.Raw(match.deal.to_json()),
        cards=msgspec.Raw(msgspec.json.encode(series.cards)),
    )
    text, stem = msgspec.json.encode(record), f"{series.game}-{series.seed}-{number + 1:0{len(str(games))}}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Another run may have used this seed with other players. Its records stay.
        file, copies = folder / f"{stem}.json", 1
        while file.exists() and file.read_bytes() != text:
            copies += 1
            file = folder / f"{stem}-{copies}.json"
        file.write_bytes(text)
    except OSError as error:
        cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise _CannotWrite(f"Cannot write to {folder}: {cause}.") from None
    return series.outcome_of(match, number)


def _player_names(game: str, seats: str) -> list[str]:
    names = [name.strip().lower() for name in seats.split(",")]
    for name in names:
        if name not in PLAYERS[game]:
            known = ", ".join(PLAYERS[game])
            raise typer.BadParameter(f"{name!r} is not a player. Choose from: {known}.", param_hint="--seats")
    if len(names) not in GAMES[game].seats:
        counts = " or ".join(map(str, GAMES[game].seats))
        raise typer.BadParameter(f"{game} takes {counts} players, not {len(names)}.", param_hint="--seats")
    return names


def _card_set(game: str, file: Path | None) -> Any:
    if file is None:
        return builtin_cards(game)
    try:
        made_for, cards = open_card_file(file)
    except OSError as error:
        raise typer.BadParameter(f"Cannot read {file}: {error.strerror}.", param_hint="--cards") from None
    except BadCardSet as refusal:
        faults = fault_lines(refusal.faults, Wording(), markdown=False)
        raise typer.BadParameter(
            "\n".join(["That card set has faults.", *faults]), param_hint="--cards"
        ) from None
    if made_for != game:
        raise typer.BadParameter(f"That card set is for {made_for}, not {game}.", param_hint="--cards")
    return cards
