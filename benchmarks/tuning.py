"""Fit the normal level's weights by self-play, with CMA-ES.

    python -m benchmarks.tuning GAME [--seconds N] [--only WEIGHT]...

The candidates of a generation play each other, four to a table, so that one game judges four of them.
All the tables get the same deals, and a candidate's lead is measured against that of the others who had
its seat in that deal, so that the luck of the cards cancels out. The last part of the budget plays the
result against three players with today's weights, on deals that the fit has not seen.
"""

import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from random import Random
from statistics import fmean
from time import process_time
from typing import Annotated, Any, TypeVar

import typer
from msgspec import Struct
from msgspec.structs import asdict, replace

from cli.series import Series, mean_text, share_text
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.auction.normal import normal as auction_normal
from engine.players.auction.weights import WEIGHTS as AUCTION_WEIGHTS
from engine.players.match import play_match
from engine.players.protocol import Choice, Effort, Player
from engine.players.rusty.normal import normal as rusty_normal
from engine.players.rusty.weights import WEIGHTS as RUSTY_WEIGHTS

with warnings.catch_warnings(action="ignore"):  # It says that it cannot plot without matplotlib.
    import cma

W = TypeVar("W", bound=Struct)

# For each game, a player that takes `weights=`, and today's weights.
TUNABLE: dict[str, tuple[Callable[..., Choice], Struct]] = {
    **{game: (auction_normal, weights) for game, weights in AUCTION_WEIGHTS.items()},
    "rusty": (rusty_normal, RUSTY_WEIGHTS),
}
SEATS, TABLES = 4, 6
_FOR_THE_CHECK = 0.15  # Of the budget.
_SMALLEST_SCALE = 0.3  # A weight moves in steps of its own size, or of this if it is near zero.
_SMALLEST_POSITIVE = 0.01


def leads(game: str, players: Sequence[Player], deals: Sequence[str]) -> list[float]:
    """Each player's total lead over its rivals, less the usual lead of its seat in each deal."""
    totals = [0.0] * len(players)
    for deal in deals:
        order = Random(deal).sample(range(len(players)), len(players))
        found = []
        for first in range(0, len(order), SEATS):
            seated = [players[at] for at in order[first : first + SEATS]]
            match = play_match(GAMES[game], builtin_cards(game), seated, deal, Effort(1))
            scores = [score.total for score in match.game.scores()]
            found += [score - fmean(scores) for score in scores]
        for place, at in enumerate(order):
            totals[at] += found[place] - fmean(found[place % SEATS :: SEATS])
    return totals


def generations(
    start: W, names: Sequence[str], judge: Callable[[list[W], int], list[float]], step: float, seed: int
) -> Iterator[W]:
    """The best estimate after each generation. `judge` rates a numbered generation, the higher the better.

    A weight stays above zero, unless the struct names it in its `signed`. One in its `shares` stays
    at or below one. The search wanders with the noise, so the estimate is the mean of its later half.
    """
    origin = [getattr(start, name) for name in names]
    signed, shares = getattr(start, "signed", ()), getattr(start, "shares", ())

    def weights(offsets: Sequence[float]) -> W:
        values = {}
        for name, value, offset in zip(names, origin, offsets, strict=True):
            moved = round(value + float(offset) * max(abs(value), _SMALLEST_SCALE), 2)
            moved = min(moved, 1.0) if name in shares else moved
            values[name] = moved if name in signed else max(moved, _SMALLEST_POSITIVE)
        return replace(start, **values)

    # The results are too noisy to learn how the weights bear on each other.
    options = {"popsize": SEATS * TABLES, "seed": seed, "verbose": -9, "CMA_diagonal": True, "CMA_cmean": 0.5}
    search = cma.CMAEvolutionStrategy([0.0] * len(names), step, options)
    centres = []
    for number in count():
        candidates = search.ask()
        search.tell(candidates, [-merit for merit in judge([*map(weights, candidates)], number)])
        centres.append(list(search.mean))
        yield weights([*map(fmean, zip(*centres[number // 2 :], strict=True))])


def main(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(TUNABLE)}.")],
    seconds: Annotated[float, typer.Option(min=1, help="The budget, in CPU time.")] = 600,
    only: Annotated[list[str] | None, typer.Option(help="Fit this weight.", show_default="all")] = None,
    deals: Annotated[int, typer.Option(min=1, help="Games for each candidate.")] = 8,
    step: Annotated[float, typer.Option(min=0.01, help="The first spread, as a share of a weight.")] = 0.25,
    seed: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Fit the normal level's weights by self-play, and print them."""
    if game not in TUNABLE:
        raise typer.BadParameter(f"Choose one of: {', '.join(TUNABLE)}.", param_hint="GAME")
    player, start = TUNABLE[game]
    names = only or start.__struct_fields__
    if not set(names) <= set(start.__struct_fields__) or len(set(names)) < 2:
        known = ", ".join(start.__struct_fields__)
        raise typer.BadParameter(f"Choose two or more from: {known}.", param_hint="--only")

    def judge(candidates: list[Any], number: int) -> list[float]:
        players = [partial(player, weights=weights) for weights in candidates]
        return leads(game, players, [f"tuning {seed} {number} {deal}" for deal in range(deals)])

    began = process_time()
    for number, fitted in enumerate(generations(start, names, judge, step, seed), 1):
        if process_time() - began > seconds * (1 - _FOR_THE_CHECK):
            print(f"After {number} generations, of {number * deals * TABLES:,} games in all:")
            print(", ".join(f"{name}={value}" for name, value in asdict(fitted).items()), flush=True)
            break

    series = Series(game, builtin_cards(game), [partial(player, weights=fitted), *[player] * 3], seed)
    outcomes: list[Any] = []
    while len(outcomes) % SEATS or not outcomes or process_time() - began < seconds:
        outcomes.append(series.outcome(len(outcomes)))
    wins = share_text(sum(outcome.wins[0] for outcome in outcomes), len(outcomes))
    lead = mean_text([outcome.scores[0] - fmean(outcome.scores[1:]) for outcome in outcomes])
    print(f"Against three with today's weights, in {len(outcomes):,} games: wins {wins}, lead {lead}.")


if __name__ == "__main__":
    typer.run(main)
