"""How strong the expert is against hard and against other styles, and what its decisions cost.

Every time here is CPU time, so the results are those of an idle core however busy the machine is.
"""

import multiprocessing
import resource
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import fmean, median
from time import process_time
from typing import Annotated, Any, NamedTuple

import typer
from msgspec.structs import replace

from benchmarks.auction_strategies import UNSEEN_STYLES, styles
from cli.series import each_game, mean_text, share_text
from cogs.computers.search_pool import SECONDS_A_DECISION
from data.cards.builtin import builtin_cards
from engine.auction.edition import SHORT_GAME
from engine.games import GAMES
from engine.players.auction.weights import WEIGHTS
from engine.players.match import play_match
from engine.players.protocol import Choice, Effort, Player, PlayerContext
from engine.players.roster import PLAYERS
from tests.support.unlike_sets import unlike_set

app = typer.Typer(help=__doc__, add_completion=False)

Names = Annotated[list[str] | None, typer.Argument(metavar="GAMES", show_default="both auction games")]
Iterations = Annotated[int, typer.Option(min=0, help="Every searching seat's effort. 0 is the bot's own.")]
Count = Annotated[int, typer.Option(min=1)]
_SEED = 9001
_AGAINST_HARD, _AGAINST_A_STYLE = 0.4, 0.45


class Result(NamedTuple):
    win: float
    lead: float
    seconds: list[float]  # For each of the first player's decisions.


def _timed(
    player: Player, iterations: int, seconds: list[float], view: Any, context: PlayerContext
) -> Choice:
    began = process_time()
    own = Effort(10**9, lambda: process_time() > began + SECONDS_A_DECISION)
    choice = player(view, replace(context, effort=Effort(iterations) if iterations else own))
    seconds.append(process_time() - began)
    return choice


@dataclass(frozen=True)
class Table:
    """One player against rivals of one kind, with the seats rotated."""

    game: str
    player: Player
    rival: Player
    iterations: int
    seed: int
    players: int = 4
    short: bool = False
    unlike: str | None = None

    def play(self, number: int) -> Result:
        seat, seconds = number % self.players, list[float]()
        seated = [partial(_timed, self.rival, self.iterations, [])] * self.players
        seated[seat] = partial(_timed, self.player, self.iterations, seconds)
        cards = unlike_set(self.game, self.unlike) if self.unlike else builtin_cards(self.game)
        seed, options = f"{self.seed} {number}", {SHORT_GAME: self.short}
        match = play_match(GAMES[self.game], cards, seated, seed, Effort(0), options)
        scores = [score.total for score in match.game.scores()]
        return Result(match.win_shares()[seat], scores.pop(seat) - fmean(scores), seconds)


def _games(names: list[str] | None) -> list[str]:
    if not set(names or ()) <= set(WEIGHTS):
        raise typer.BadParameter(f"Choose from: {', '.join(WEIGHTS)}.", param_hint="GAMES")
    return names or list(WEIGHTS)


def _cells(results: Sequence[Result]) -> str:
    wins = share_text(sum(result.win for result in results), len(results))
    return f"{wins} | {mean_text([result.lead for result in results])}"


def _verdict(results: Sequence[Result], least: float) -> str:
    return f"{least:.0%}: {'met' if fmean(result.win for result in results) >= least else 'missed'}"


@app.command()
def hard(
    names: Names = None,
    games: Count = 200,
    iterations: Iterations = 8,
    players: Annotated[int, typer.Option(min=3, max=4)] = 4,
    short: bool = False,
    unlike: Annotated[str | None, typer.Option(help="A set from tests/support/unlike_sets.py.")] = None,
    seed: int = _SEED,
    jobs: Count = 1,
) -> None:
    """The expert against a table of hard players."""
    print("| Game | Games | Wins | Lead | Target | Seconds a decision: median, most |\n" + "|---" * 6 + "|")
    for game in _games(names):
        levels = PLAYERS[game]["expert"], PLAYERS[game]["hard"]
        results = list(
            each_game(Table(game, *levels, iterations, seed, players, short, unlike).play, games, jobs)
        )
        seconds = [each for result in results for each in result.seconds]
        target = _verdict(results, _AGAINST_HARD) if (players, short, unlike) == (4, False, None) else ""
        costs = f"{median(seconds):.3f}, {max(seconds):.2f}"
        print(f"| {game} | {games} | {_cells(results)} | {target} | {costs} |", flush=True)


@app.command(name="styles")
def against_styles(
    names: Names = None, games: Count = 40, iterations: Iterations = 8, seed: int = _SEED, jobs: Count = 1
) -> None:
    """The expert, and hard on the same deals, against three of each style."""
    print("| Game | Against three | Expert's wins | Lead | Hard's wins | Lead | Gap in lead | Target |")
    print("|---" * 8 + "|")
    for game in _games(names):
        for style, rival in styles(game).items():
            expert, yardstick = (
                list(each_game(Table(game, PLAYERS[game][level], rival, iterations, seed).play, games, jobs))
                for level in ("expert", "hard")
            )
            gap = mean_text([one.lead - other.lead for one, other in zip(expert, yardstick, strict=True)])
            name = f"{style} (unseen)" if style in UNSEEN_STYLES else style
            cells = game, name, _cells(expert), _cells(yardstick), gap, _verdict(expert, _AGAINST_A_STYLE)
            print(f"| {' | '.join(cells)} |", flush=True)


def _peak_megabytes(level: str) -> float:
    """Play a game of each kind in this process, at the bot's effort for the expert."""
    for game in WEIGHTS:
        Table(game, PLAYERS[game][level], PLAYERS[game]["normal"], 0 if level == "expert" else 8, _SEED).play(
            0
        )
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


@app.command()
def memory() -> None:
    """The peak memory, on Linux, of a new process that plays as hard and of one that plays as the expert."""
    for level in ("hard", "expert"):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
            print(f"{level}: {worker.submit(_peak_megabytes, level).result():.0f} MB")


if __name__ == "__main__":
    app()
