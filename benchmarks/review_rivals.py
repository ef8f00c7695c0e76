"""What an auction review gains by reading the game's rivals, against one that takes them all for normal.

Both kinds of review meet the same games. The plain one also keeps to the hand-written evaluator.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import Annotated, NamedTuple

import typer

from benchmarks.auction_strategies import styles
from benchmarks.review import with_blunder
from cli.series import Series, each_game, mean_text, share_text
from data.cards.builtin import builtin_cards
from engine.games import ANALYSTS
from engine.players.auction.weights import WEIGHTS
from engine.players.leads import lead
from engine.players.match import play_on
from engine.players.protocol import Effort, Player
from engine.players.roster import PLAYERS
from engine.protocol import Game, View
from engine.review.decisions import decisions, position_before
from engine.review.model import Moment
from engine.review.protocol import after_move
from engine.review.search import Search
from engine.review.tasks import run_here
from engine.table.model import Entry
from engine.table.replay import public_history
from tests.support.reviews import log_of

KINDS = ("plain", "reading")
_STYLES = ("cautious bidders", "high bidders", "keepers", "technologies")
_DEALS = 20  # For each check.


class Found(NamedTuple):
    mistakes: Sequence[Moment]
    seconds: float


def _found(game: str, deal: Game, log: Sequence[Entry], seat: int, seed: int, kind: str) -> Found:
    began, analyst = process_time(), ANALYSTS[game]
    if kind == "reading":
        analyst = analyst.for_game(public_history(deal, log))
    search = Search(analyst, analyst.budget, seed, position_before(deal, log, log[-1].number + 1))
    return Found(run_here(search.mistakes(decisions(game, deal, log, seat))), process_time() - began)


def _planted(game: str, seed: int, number: int) -> list[tuple[bool, float]]:
    """For each kind of review: whether it reports a planted blunder, and its CPU time."""
    deal, log, seat, move = with_blunder(game, number, seed)
    found = (_found(game, deal, log, seat, seed, kind) for kind in KINDS)
    return [(any(moment.move == move for moment in mistakes), seconds) for mistakes, seconds in found]


def _gain(game: str, view: View, moment: Moment, rivals: Sequence[Player]) -> float:
    """What the advised move gains, when games are played to the end against each of these rivals in turn."""
    assert view.seat is not None
    gains = []
    for number in range(_DEALS):
        start = view.determinize(Random(f"check {moment.move} {number}"))
        players = [rivals[number % len(rivals)]] * view.players
        players[view.seat] = PLAYERS[game]["normal"]
        ends = (
            play_on(after_move(start, move), players, 0, Effort(0)).game
            for move in (moment.other, moment.played)
        )
        advised, played = (lead([score.total for score in end.scores()], view.seat) for end in ends)
        gains.append(advised - played)
    return fmean(gains)


def _checked(game: str, seed: int, number: int) -> list[list[tuple[float, float]]]:
    """For each kind of review, each piece of advice's gain against the table's style and against others."""
    others = [styles(game)[name] for name in _STYLES]
    rival = others.pop(number // 4 % len(others))
    series = Series(game, builtin_cards(game), [PLAYERS[game]["normal"], *[rival] * 3], seed)
    match, seat, gains = series.match(number), series.seats(number)[0], []
    log = log_of(match.moves)
    for kind in KINDS:
        mistakes = _found(game, match.deal, log, seat, seed, kind).mistakes
        views = (position_before(match.deal, log, moment.move).view(seat) for moment in mistakes)
        gains.append(
            [
                (_gain(game, view, moment, [rival]), _gain(game, view, moment, others))
                for view, moment in zip(views, mistakes, strict=True)
            ]
        )
    return gains


def _survival(gains: Sequence[float]) -> str:
    held = sum(gain > 0 for gain in gains)
    return (
        f"{held} of {len(gains)}, {share_text(held, len(gains))}, gaining {mean_text(gains)}"
        if gains
        else "none"
    )


def main(
    names: Annotated[list[str] | None, typer.Argument(metavar="GAMES", help="By default, both.")] = None,
    blunders: Annotated[int, typer.Option(min=0, help="Games with a planted blunder.")] = 20,
    games: Annotated[int, typer.Option(min=0, help="Games against rivals of another style.")] = 16,
    seed: int = 1,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    print("| Game | Review | Measure | Result |\n|---|---|---|---|")
    for game in names or WEIGHTS:
        planted = list(each_game(partial(_planted, game, seed), blunders, jobs)) if blunders else []
        for kind, results in zip(KINDS, zip(*planted, strict=True), strict=False):
            reported, seconds = zip(*results, strict=True)
            print(f"| {game} | {kind} | Blunders reported | {sum(reported)} of {blunders} |")
            print(f"| {game} | {kind} | CPU to find a seat's mistakes | {fmean(seconds):.2f} s |", flush=True)
        checked = list(each_game(partial(_checked, game, seed), games, jobs)) if games else []
        for kind, each in zip(KINDS, zip(*checked, strict=True), strict=False):
            for at, whom in enumerate(("the table's style", "three other styles")):
                figure = _survival([gains[at] for advice in each for gains in advice])
                print(f"| {game} | {kind} | Advice that holds against {whom} | {figure} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
