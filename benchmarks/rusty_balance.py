"""The balance of the built-in Rusty Industry set, between normal players.

The published facts are held by tests/data/test_builtin_sets.py.
"""

from collections import Counter
from functools import partial, reduce
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

from benchmarks.rusty_strategies import PLANS
from cli.series import Series, each_game, mean_text, share_text
from cogs.computers.search_pool import cores
from data.cards.builtin import builtin_cards
from engine.players.rusty.normal import normal
from engine.protocol import Score
from engine.rusty import events as told
from engine.rusty.cards import LEVELS
from engine.rusty.game import RustyGame
from engine.rusty.goods import GOODS, NOTHING, Bundle, plus
from engine.rusty.rules import RUSTY

LEAST_PROCESSING, LEAST_PROCESSED, LEAST_COGS, MOST_OF_A_GOOD = 0.75, 0.25, 0.06, 0.4
MOST_EARLY_TOP_LEVELS = 0.05
SEAT_SPREAD = 0.08
SOMETIMES = 0.1
MOST_FOR_A_PLAN = 0.5


class Record(NamedTuple):
    wins: list[float]  # By seat.
    scores: list[Score]
    built: dict[str, bool]
    ending: str | None
    rounds: int
    output: Bundle
    processing: int  # Seats that collected a batch.
    top_levels: list[int]  # The round of each upgrade to level III.
    last_points: int  # Orders and crates in the last round.
    overtaken: bool  # Whoever led before the last round did not win.


def _record(series: Series, number: int) -> Record:
    match = series.match(number)
    game, before = match.game, match.deal
    assert isinstance(game, RustyGame)
    loaded: set[int] = set()
    output, processing, top_levels, round_ = NOTHING, set(), [], 1
    for event in match.events:
        match event:
            case told.TurnBegan(seat, round_, produced):
                output = plus(output, produced)
                processing |= loaded & {seat}
            case told.Loaded(seat):
                loaded.add(seat)
            case told.Upgraded(level=level) if level == LEVELS:
                top_levels.append(round_)
    for move in match.moves:
        for action in move.actions if before.round < game.round else ():
            before.apply(move.seat, action)
    standings = list(zip(before.scores(), game.scores(), strict=True))
    return Record(
        match.win_shares(),
        game.scores(),
        RUSTY.built(game),
        game.state.ending,
        game.round,
        output,
        len(processing),
        top_levels,
        sum(now.now - then.now for then, now in standings),
        all(then.rank > 1 or now.rank > 1 for then, now in standings),
    )


def _row(table: str, measure: str, result: str, target: str = "", met: bool = True) -> None:
    verdict = f"{target}: {'met' if met else 'missed'}" if target else ""
    print(f"| {table} | {measure} | {result} | {verdict} |", flush=True)


def _engines(table: str, records: list[Record], players: int) -> None:
    """The targets are for four players."""

    def row(measure: str, result: str, target: str, met: bool) -> None:
        _row(table, measure, result, target if players == 4 else "", met)

    seats, processing = players * len(records), sum(record.processing for record in records)
    met = processing >= LEAST_PROCESSING * seats
    row("Players who process goods", share_text(processing, seats), f"at least {LEAST_PROCESSING:.0%}", met)
    output = reduce(plus, (record.output for record in records))
    shares = {good: count / sum(output) for good, count in zip(GOODS, output, strict=True)}
    for measure, share, least in (
        ("Bricks and cogs", shares["brick"] + shares["cog"], LEAST_PROCESSED),
        ("Cogs", shares["cog"], LEAST_COGS),
    ):
        row(f"{measure}, of all output", f"{share:.1%}", f"at least {least:.0%}", share >= least)
    listed = ", ".join(f"{good} {share:.0%}" for good, share in shares.items())
    row("Output by good", listed, f"none over {MOST_OF_A_GOOD:.0%}", max(shares.values()) <= MOST_OF_A_GOOD)
    rounds = [round_ for record in records for round_ in record.top_levels]
    early, target = rounds.count(1) / seats, f"at most {MOST_EARLY_TOP_LEVELS}"
    row("Upgrades to level III in round 1, a player", f"{early:.3f}", target, early <= MOST_EARLY_TOP_LEVELS)
    _row(table, "Upgrades to level III in a game, a player", f"{len(rounds) / seats:.2f}")


def _even_table(series: Series, games: int, jobs: int) -> None:
    records = list(each_game(partial(_record, series), games, jobs))
    players = len(series.players)
    table = f"{players} players"
    row = partial(_row, table)

    _engines(table, records, players)
    builds = Counter({name: sum(record.built[name] for record in records) for name in records[0].built})
    rarest, count = builds.most_common()[-1]
    endings = Counter(record.ending for record in records)
    for measure, found in (
        ("Ends by crates", endings["crates"]),
        ("Ends by orders", endings["orders"]),
        (f"Least built: {rarest}", count),
    ):
        row(measure, share_text(found, games), f"at least {SOMETIMES:.0%}", found >= SOMETIMES * games)
    for seat in range(players):
        wins, target = sum(record.wins[seat] for record in records), f"{1 / players:.1%} ± {SEAT_SPREAD:.0%}"
        met = abs(wins / games - 1 / players) <= SEAT_SPREAD
        row(f"Wins of seat {seat + 1}", share_text(wins, games), target, met)

    scores = [score for record in records for score in record.scores]
    parts = ", ".join(
        f"{part} {fmean(score.parts[part] for score in scores):.1f}" for part in scores[0].parts
    )
    row("Mean score", f"{fmean(score.total for score in scores):.1f}: {parts}")
    row("Winner's score", mean_text([max(score.total for score in record.scores) for record in records]))
    row("Rounds", mean_text([record.rounds for record in records]))
    late = sum(record.last_points for record in records) / sum(score.now for score in scores)
    row("Orders and crates that come in the last round", f"{late:.0%}")
    overtaken = sum(record.overtaken for record in records)
    row("The leader before the last round loses", share_text(overtaken, games))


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
        target, met = f"at most {MOST_FOR_A_PLAN:.0%}", wins <= MOST_FOR_A_PLAN * games
        _row("Mixed, 4 players", f"Wins of the {plan} plan", share_text(wins, games), target, met)


if __name__ == "__main__":
    typer.run(main)
