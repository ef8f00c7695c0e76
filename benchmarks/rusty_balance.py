"""The balance of the built-in Rusty Industry set, between normal players."""

from collections import Counter
from functools import partial
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

from benchmarks.rusty_strategies import PLANS
from cli.series import Series, each_game, mean_text, share_text
from cogs.computers.search_pool import cores
from data.cards.builtin import builtin_cards
from engine.players.rusty.normal import normal
from engine.protocol import Score
from engine.rusty.game import RustyGame

SEAT_SPREAD = 0.06
SOMETIMES = 0.1
MOST_FOR_A_PLAN = 0.5


class Record(NamedTuple):
    wins: list[float]  # By seat.
    scores: list[Score]
    built: set[str]
    ending: str | None
    rounds: int
    last_sales: list[int]  # Economy points scored in the last round, by seat.


def _record(series: Series, number: int) -> Record:
    match = series.match(number)
    game = match.game
    assert isinstance(game, RustyGame)
    built = {game.cards.building[card].name for cards in game.state.built for card in cards}
    return Record(match.win_shares(), game.scores(), built, game.state.ending, game.round, game.state.earned)


def _share(table: str, measure: str, count: float, games: int, least: float = 0, most: float = 1) -> None:
    verdict = "met" if least <= count / games <= most else "missed"
    print(f"| {table} | {measure} | {share_text(count, games)} | {least:.1%} to {most:.1%}: {verdict} |")


def _even_table(series: Series, games: int, jobs: int) -> None:
    records = list(each_game(partial(_record, series), games, jobs))
    table, even = f"{len(series.players)} players", 1 / len(series.players)
    for seat, wins in enumerate(zip(*(record.wins for record in records), strict=True), 1):
        _share(table, f"Wins of seat {seat}", sum(wins), games, even - SEAT_SPREAD, even + SEAT_SPREAD)
    sales = zip(*(record.last_sales for record in records), strict=True)
    by_seat = ", ".join(f"{fmean(points):.1f}" for points in sales)
    print(f"| {table} | Economy points from sales in the last round, by seat | {by_seat} | |")
    builds = Counter(name for record in records for name in record.built)
    rarest = min((building.name for building in series.cards.building), key=builds.__getitem__)
    _share(table, f"Least built: {rarest}", builds[rarest], games, SOMETIMES)
    for ending in ("crates", "orders"):
        _share(
            table, f"Ends by {ending}", sum(record.ending == ending for record in records), games, SOMETIMES
        )
    scores = [score for record in records for score in record.scores]
    parts = ", ".join(
        f"{part} {fmean(score.parts[part] for score in scores):.1f}" for part in scores[0].parts
    )
    print(f"| {table} | Mean score | {fmean(score.total for score in scores):.1f}: {parts} | |")
    print(f"| {table} | Rounds | {mean_text([record.rounds for record in records])} | |", flush=True)


def main(
    games: Annotated[int, typer.Option(min=1, help="For each table.")] = 2000,
    seed: int = 7001,
    jobs: Annotated[int, typer.Option(min=1)] = cores(),
) -> None:
    series = partial(Series, "rusty", builtin_cards("rusty"), seed=seed)
    print("| Table | Measure | Result (95% interval) | Target |\n|---|---|---|---|")
    for players in (3, 4):
        _even_table(series([normal] * players), games, jobs)
    outcomes = list(each_game(series([*PLANS.values(), normal]).outcome, games, jobs))
    for at, plan in enumerate(PLANS):
        wins = sum(outcome.wins[at] for outcome in outcomes)
        _share("Mixed, 4 players", f"Wins of the {plan} plan", wins, games, most=MOST_FOR_A_PLAN)


if __name__ == "__main__":
    typer.run(main)
