"""The balance of the built-in Industria and Industry sets, between normal players.

The published facts are held by tests/data/test_builtin_sets.py.
"""

from collections import Counter
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

from benchmarks.auction_strategies import PLANS
from cli.series import Series, each_game, mean_text, share_text
from cogs.computers.search_pool import cores
from data.cards.builtin import builtin_cards
from engine.auction.cards import ERAS, ONE_USE
from engine.auction.events import Built, EraBegan, Sold
from engine.auction.game import AuctionGame
from engine.players.auction.normal import normal

EDITIONS = ("industria", "industry")
MOST_IN_THE_LAST_ERA = 0.35
SEAT_SPREAD = 0.08
LEAST_BUILT = 0.1
INDUSTRIA_MEAN, INDUSTRIA_WINNER = (30, 42), (38, 50)
MOST_FOR_A_PLAN = 0.5


class Record(NamedTuple):
    wins: list[float]  # By seat.
    scores: list[int]
    built: dict[str, bool]  # For each name in the eras played.
    prices: list[int]
    overtaken: bool  # Whoever led before the last era did not win.


def _record(series: Series, number: int) -> Record:
    match = series.match(number)
    game = match.game
    assert isinstance(game, AuctionGame)
    events, before = match.events, match.deal
    for move in match.moves:
        for action in move.actions:
            before.apply(move.seat, action)
        if EraBegan(game.state.era) in move.events:
            break
    built = {game.board[event.card].name for event in events if isinstance(event, Built)}
    names = [card.name for card in game.board if card.kind not in ONE_USE and card.era <= game.state.era]
    return Record(
        match.win_shares(),
        [score.total for score in game.scores()],
        {name: name in built for name in names},
        [event.amount for event in events if isinstance(event, Sold)],
        all(then.rank > 1 or now.rank > 1 for then, now in zip(before.scores(), game.scores(), strict=True)),
    )


def _row(table: str, measure: str, result: str, target: str = "", met: bool = True) -> None:
    verdict = f"{target}: {'met' if met else 'missed'}" if target else ""
    print(f"| {table} | {measure} | {result} | {verdict} |", flush=True)


def _printed(game: str) -> None:
    eras = [[card for card in builtin_cards(game).board if card.era == era] for era in range(1, ERAS + 1)]
    points = [sum(card.points for card in cards if card.kind != "bonus") for cards in eras]
    means = [fmean(card.points for card in cards if card.kind == "technology") for cards in eras]
    rising, last = all(a < b for a, b in pairwise(points)), points[-1] / sum(points)
    _row(game, "Printed points by era", ", ".join(map(str, points)), "rising", rising)
    target = f"at most {MOST_IN_THE_LAST_ERA:.0%}"
    _row(game, "The last era's share", f"{last:.1%}", target, last <= MOST_IN_THE_LAST_ERA)
    listed = ", ".join(f"{mean:g}" for mean in means)
    _row(game, "A technology's mean points, by era", listed, "never falling", means == sorted(means))


def _even_table(series: Series, games: int, jobs: int) -> None:
    records = list(each_game(partial(_record, series), games, jobs))
    players = len(series.players)
    row = partial(_row, f"{series.game}, {players} players")

    for seat in range(players):
        wins = sum(record.wins[seat] for record in records)
        met = abs(wins / games - 1 / players) <= SEAT_SPREAD
        row(
            f"Wins of seat {seat + 1}", share_text(wins, games), f"{1 / players:.1%} ± {SEAT_SPREAD:.0%}", met
        )

    builds = Counter({name: sum(record.built[name] for record in records) for name in records[0].built})
    name, count = builds.most_common()[-1]
    met = count >= LEAST_BUILT * games
    row(f"Least built: {name}", share_text(count, games), f"at least {LEAST_BUILT:.0%}", met)

    for measure, summary, (low, high) in (
        ("Mean score", fmean, INDUSTRIA_MEAN),
        ("Winner's score", max, INDUSTRIA_WINNER),
    ):
        values = [summary(record.scores) for record in records]
        target = f"{low} to {high}" if series.game == "industria" else ""
        row(measure, mean_text(values), target, low <= fmean(values) <= high)

    overtaken = sum(record.overtaken for record in records)
    row("The leader before the last era loses", share_text(overtaken, games))
    prices = [price for record in records for price in record.prices]
    row("Sales at 3 Talers or less", f"{fmean(price <= 3 for price in prices):.0%}")


def _mixed_table(game: str, games: int, seed: int, jobs: int) -> None:
    series = Series(game, builtin_cards(game), [*PLANS.values(), normal], seed)
    outcomes = list(each_game(series.outcome, games, jobs))
    for index, plan in enumerate(PLANS):
        wins = sum(outcome.wins[index] for outcome in outcomes)
        target, met = f"at most {MOST_FOR_A_PLAN:.0%}", wins <= MOST_FOR_A_PLAN * games
        _row(f"{game}, mixed", f"Wins of the {plan} plan", share_text(wins, games), target, met)


def main(
    game: Annotated[list[str] | None, typer.Argument(show_default="both")] = None,
    games: Annotated[int, typer.Option(min=1, help="For each table.")] = 2000,
    seed: int = 7001,
    jobs: Annotated[int, typer.Option(min=1)] = cores(),
) -> None:
    if not set(game or ()) <= set(EDITIONS):
        raise typer.BadParameter(f"Choose from: {', '.join(EDITIONS)}.", param_hint="GAME")
    print("| Table | Measure | Result (95% interval) | Target |\n|---|---|---|---|")
    for name in game or EDITIONS:
        _printed(name)
        for players in (3, 4):
            _even_table(Series(name, builtin_cards(name), [normal] * players, seed), games, jobs)
        _mixed_table(name, games, seed, jobs)


if __name__ == "__main__":
    typer.run(main)
