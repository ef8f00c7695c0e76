"""`magnate review`: tell a seat of an exported game what its decisions cost."""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from rich.console import Console
from rich.progress import Progress

from data.record_file import BadRecord, damage_to, positions, read_record
from engine.review import analysis
from engine.review.model import Moment
from engine.review.tasks import run_here
from render.review import lines
from render.review.lines import Reviewed
from render.wording import LANGUAGES, Wording, one_line


def review(
    file: Annotated[Path, typer.Argument(help="A finished game's record, from /game export.")],
    seat: Annotated[
        int | None, typer.Option(help="Counted from 1. By default, the one that came last.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same review.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    language: Annotated[str, typer.Option(help=f"One of: {', '.join(LANGUAGES)}.")] = "en",
    deals: Annotated[
        int | None, typer.Option(min=4, help="Confirm a move on this many deals at most: quick and rough.")
    ] = None,
) -> None:
    """Find a seat's costliest decisions in a finished game, and say what was better and why."""
    if language not in LANGUAGES:
        sys.exit(f"There is no language {language!r}. Choose from {', '.join(LANGUAGES)}.")
    try:
        record = read_record(file.read_bytes())
        deal, *_, end = positions(record)
        ranks = [score.rank for score in end.scores()]
        at = ranks.index(max(ranks)) if seat is None else seat - 1
        if at not in range(len(ranks)):
            seats = ", ".join(f"{number} ({name})" for number, name in enumerate(record.names, 1))
            sys.exit(one_line(f"{file} has no seat {seat}. Choose from {seats}."))
        errors = Console(stderr=True)
        with damage_to("It"), Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
            task = bar.add_task("Reviewing", total=1)
            work = analysis.review(record.game, deal, record.log, at, seed, most_deals=deals)
            found = run_here(work, lambda done: bar.update(task, completed=done))
            reviewed = lines.with_positions(
                record.game, found, deal, record.log, record.names, Wording(language)
            )
    except BadRecord as error:
        sys.exit(one_line(f"{file}: {error}"))
    except OSError as error:
        sys.exit(f"{file}: {error.strerror}")
    reviewed = replace(reviewed, end=reviewed.end.plain)
    typer.echo(
        json.dumps(msgspec.to_builtins(_report(reviewed, seed))) if as_json else "\n".join(_text(reviewed))
    )


def _text(reviewed: Reviewed) -> Iterator[str]:
    context, found = reviewed.end, reviewed.review
    say = context.say
    yield say("review-of", game=say(f"game-{reviewed.game}"), name=context.marked(found.seat))
    yield from (lines.result_line(reviewed), lines.coverage_line(reviewed))
    titles = [(say("review-mistake", place=place), moment) for place, moment in enumerate(found.mistakes, 1)]
    for title, moment in [*titles, *([(say("review-best"), found.best)] if found.best else [])]:
        yield f"\n{title} · {lines.heading(reviewed.game, reviewed.at(moment))}"
        yield from lines.moment_lines(reviewed, moment)
    yield f"\n{say('review-chart-caption')}"
    for seat, leads in enumerate(found.prospects):
        yield " ".join([*(f"{round(lead):+3}" for lead in leads), context.marked(seat)])
    yield from (line for fall in found.falls for line in lines.fall_lines(reviewed, fall))
    yield from ("", *lines.money_lines(reviewed), "", *lines.unused_lines(reviewed))


def _moment(reviewed: Reviewed, moment: Moment, other: str, gap: str) -> dict[str, Any]:
    game, context, seat = reviewed.game, reviewed.at(moment), reviewed.review.seat
    return {
        "move": moment.move,
        "round": moment.round,
        "played": [action for actor, action in moment.played if actor == seat],
        other: [action for actor, action in moment.other if actor == seat],
        gap: moment.gap,
        "interval": moment.interval,
        "deals": moment.deals,
        "played_text": lines.move_line(game, context, moment.played),
        f"{other}_text": lines.move_line(game, context, moment.other),
        "why": lines.reason_lines(reviewed, moment),
        **({} if moment is reviewed.review.best else {"hinted": lines.was_hinted(reviewed, moment)}),
    }


def _report(reviewed: Reviewed, seed: int) -> dict[str, Any]:
    found = reviewed.review
    received, spent = (
        {account.removeprefix("review-money-"): amount for account, amount in side.items()}
        for side in (found.accounts.received, found.accounts.spent)
    )
    return {
        "game": reviewed.game,
        "seat": found.seat + 1,
        "seed": seed,
        "judged": found.judged,
        "unclear": found.unclear,
        "moments": [_moment(reviewed, moment, "better", "loss") for moment in found.mistakes],
        "best": found.best and _moment(reviewed, found.best, "instead", "gain"),
        "prospects": found.prospects,
        "falls": found.falls,
        "money": {
            "start": found.accounts.start,
            "received": received,
            "spent": spent,
            "left": found.accounts.left,
        },
        "unused": [reason.facts for reason in found.unused],
    }
