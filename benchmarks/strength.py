"""How often each level wins against three of a weaker kind, with the seats rotated."""

from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

from benchmarks import auction_strategies, rusty_strategies
from cli.series import Outcome, Series, each_game, mean_text, share_text
from cogs.computers.search_pool import cores
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.protocol import Player
from engine.players.roster import PLAYERS
from tests.support.unlike_sets import CHANGES, unlike_set

# A level, its three rivals, and the least share of the games that it must win.
LADDER = (
    ("easy", "random", 0.6),
    ("normal", "random", 0.95),
    ("normal", "easy", 0.8),
)
HARD_AGAINST_NORMAL = {"industria": 0.75, "industry": 0.75, "rusty": 0.6}
ONE_LINERS: dict[str, Mapping[str, Player]] = {
    "industria": auction_strategies.ONE_LINERS,
    "industry": auction_strategies.ONE_LINERS,
    "rusty": rusty_strategies.ONE_LINERS,
}
EVEN = 0.25


class Trial(NamedTuple):
    name: str
    player: Player
    rivals: str
    least: float = 0
    most: float = 1


def _trials(game: str) -> Iterator[Trial]:
    for level, rivals, least in (*LADDER, ("hard", "normal", HARD_AGAINST_NORMAL[game])):
        yield Trial(level, PLAYERS[game][level], rivals, least=least)
    for name, player in ONE_LINERS.get(game, {}).items():
        yield Trial(name, player, "normal", most=EVEN)


def _row(game: str, trial: Trial, played: Iterable[Outcome]) -> None:
    outcomes = list(played)
    wins, count = sum(outcome.wins[0] for outcome in outcomes), len(outcomes)
    lead = mean_text([outcome.scores[0] - fmean(outcome.scores[1:]) for outcome in outcomes])
    target = f"at least {trial.least:.0%}" if trial.least else f"at most {trial.most:.0%}"
    verdict = "met" if trial.least <= wins / count <= trial.most else "missed"
    print(
        f"| {game} | {trial.name} | {trial.rivals} | {count:,} | {share_text(wins, count)} | {lead} "
        f"| {target}: {verdict} |",
        flush=True,
    )


def main(
    game: Annotated[list[str] | None, typer.Argument(show_default="every game")] = None,
    only: Annotated[list[str] | None, typer.Option(help="Measure only this player.")] = None,
    games: Annotated[int, typer.Option(min=1)] = 1000,
    hard_games: Annotated[int, typer.Option(min=1)] = 300,
    iterations: Annotated[int, typer.Option(min=1, help="Hard's imagined games for a decision.")] = 60,
    unlike: Annotated[
        str | None, typer.Option(help="Play with this set from tests/support/unlike_sets.py.")
    ] = None,
    seed: int = 8001,
    jobs: Annotated[int, typer.Option(min=1)] = cores(),
) -> None:
    if not set(game or ()) <= set(GAMES):
        raise typer.BadParameter(f"Choose from: {', '.join(GAMES)}.", param_hint="GAME")
    sets = sorted(set.intersection(*(set(CHANGES[name]) for name in game or GAMES)))
    if unlike and unlike not in sets:
        raise typer.BadParameter(f"Choose from: {', '.join(sets)}.", param_hint="--unlike")
    trials = [(name, trial) for name in game or GAMES for trial in _trials(name)]
    known = dict.fromkeys(trial.name for _, trial in trials)
    if not set(only or ()) <= set(known):
        raise typer.BadParameter(f"Choose from: {', '.join(known)}.", param_hint="--only")

    print("| Game | Player | Against three | Games | Wins (95% interval) | Lead in points | Target |")
    print("|---|---|---|---|---|---|---|")
    for name, trial in trials:
        if not only or trial.name in only:
            players = [trial.player, *[PLAYERS[name][trial.rivals]] * 3]
            cards = unlike_set(name, unlike) if unlike else builtin_cards(name)
            series = Series(name, cards, players, seed, iterations)
            _row(name, trial, each_game(series.outcome, hard_games if trial.name == "hard" else games, jobs))


if __name__ == "__main__":
    typer.run(main)
