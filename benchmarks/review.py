"""Whether reviews find blunders, report only true mistakes, rank the levels, and are quick.

A move's true cost comes from deals that no review has seen, each played to the end of the game.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import Annotated, NamedTuple

import typer

from cli.series import Series, each_game, mean_text
from data.cards.builtin import builtin_cards
from engine.games import ANALYSTS, GAMES
from engine.players.roster import PLAYERS
from engine.protocol import Game, View
from engine.review.analysis import review
from engine.review.comparison import Comparison, Estimate
from engine.review.decisions import decisions, position_before
from engine.review.model import Moment, Steps
from engine.review.sampling import sample
from engine.review.search import Search
from engine.review.tasks import run_here
from engine.table.model import Entry
from engine.table.replay import public_history
from tests.support.reviews import log_of, random_move, with_move

BLUNDER = 4  # Points.
LEVELS = ("easy", "normal", "hard")
_HARD_ITERATIONS = 24
_TIMED = 10  # Whole reviews. In later games only the mistakes are looked for.


def _loss(game: str, view: View, moves: Sequence[Steps], seed: str, deals: int) -> Estimate:
    """What the second move loses against the first."""
    return Comparison(run_here(sample(ANALYSTS[game], view, moves, seed, range(deals), None))).gap


def _is_blunder(game: str, view: View, moves: Sequence[Steps], seed: str) -> bool:
    """Two small samples discard most moves. A fresh one must put the cost a standard error above the bar."""
    if any(_loss(game, view, moves, f"{seed} {deals}", deals).mean < BLUNDER for deals in (2, 6)):
        return False
    loss = _loss(game, view, moves, seed, 32)
    return loss.mean - loss.error >= BLUNDER


class Planted(NamedTuple):
    reported: bool
    seconds: float | None  # Of CPU, if the whole review was made.


class Levels(NamedTuple):
    totals: list[float]  # The loss reported for each level.
    check: tuple[float, Estimate] | None  # One reported loss, and what ten times the deals make of it.


def _mistakes(game: str, deal: Game, log: Sequence[Entry], seat: int, seed: int) -> Sequence[Moment]:
    """The same as a whole review's, in two thirds of the time."""
    analyst = ANALYSTS[game].for_game(public_history(deal, log))
    search = Search(analyst, analyst.budget, seed, position_before(deal, log, log[-1].number + 1))
    return run_here(search.mistakes(decisions(game, deal, log, seat)))


def with_blunder(game: str, number: int, seed: int) -> tuple[Game, Sequence[Entry], int, int]:
    """A game between normal computers, of which one makes one decision at random, and badly.

    Returns the deal, the log, that seat, and the blunder's number in the log.
    """
    match = Series(game, builtin_cards(game), [PLAYERS[game]["normal"]] * 4, seed).match(number)
    seat, rng = number % 4, Random(f"plant {seed} {number}")
    own = [d for d in decisions(game, match.deal, log_of(match.moves), seat) if d.view.awaited == seat]
    while True:
        decision = rng.choice(own)
        moves = decision.played, random_move(game, decision.view, rng)
        if moves[0] != moves[1] and _is_blunder(game, decision.view, moves, str(rng.random())):
            break
    return match.deal, with_move(game, match, decision.number, moves[1]), seat, decision.number


def planted(game: str, number: int, seed: int) -> Planted:
    deal, log, seat, blunder = with_blunder(game, number, seed)
    began, whole = process_time(), number < _TIMED
    if whole:
        mistakes: Sequence[Moment] = run_here(review(game, deal, log, seat, seed)).mistakes
    else:
        mistakes = _mistakes(game, deal, log, seat, seed)
    reported = any(moment.move == blunder for moment in mistakes)
    return Planted(reported, process_time() - began if whole else None)


def levels(game: str, number: int, seed: int) -> Levels:
    """A game between an easy, a hard and two normal computers."""
    players = [PLAYERS[game][level] for level in (*LEVELS, "normal")]
    series = Series(game, builtin_cards(game), players, seed, _HARD_ITERATIONS)
    match, seats = series.match(number), series.seats(number)[: len(LEVELS)]
    log = log_of(match.moves)
    found = {seat: _mistakes(game, match.deal, log, seat, seed) for seat in seats}
    totals = [sum(moment.gap for moment in found[seat]) for seat in seats]
    if not (reported := [(seat, moment) for seat in seats for moment in found[seat]]):
        return Levels(totals, None)
    seat, moment = Random(f"check {seed} {number}").choice(reported)
    view, moves = position_before(match.deal, log, moment.move).view(seat), (moment.other, moment.played)
    return Levels(totals, (moment.gap, _loss(game, view, moves, f"check {number}", 10 * moment.deals)))


def _row(game: str, measure: str, figure: str, target: str, met: bool) -> None:
    print(f"| {game} | {measure} | {figure} | {target}: {'met' if met else 'missed'} |", flush=True)


def report_planted(game: str, games: Sequence[Planted]) -> None:
    found = sum(each.reported for each in games)
    _row(game, "Blunders reported", f"{found} of {len(games)}", "80%", found >= 0.8 * len(games))
    seconds = [each.seconds for each in games if each.seconds is not None]
    print(
        f"| {game} | CPU for one seat | mean {fmean(seconds):.1f} s, most {max(seconds):.1f} s | |",
        flush=True,
    )


def report_levels(game: str, games: Sequence[Levels]) -> None:
    checks = [each.check for each in games if each.check]
    worse, clearly = (sum(check.mean > z * check.error for _, check in checks) for z in (0, 1.96))
    figure = f"{worse} of {len(checks)}, and {clearly} beyond doubt"
    if checks:
        said, checked = fmean(gap for gap, _ in checks), fmean(check.mean for _, check in checks)
        figure += f"; mean loss {said:.1f} reported, {checked:.1f} checked"
    _row(game, "Still worse", figure, "90%", worse >= 0.9 * len(checks) > 0)
    totals = list(zip(*(each.totals for each in games), strict=True))
    easy, normal, hard = map(fmean, totals)
    figure = ", ".join(f"{level} {mean_text(each)}" for level, each in zip(LEVELS, totals, strict=True))
    _row(game, f"Total loss reported, in {len(games)} games", figure, "falls", easy > normal > hard)


def main(
    names: Annotated[list[str] | None, typer.Argument(metavar="GAMES", help="By default, all.")] = None,
    blunders: Annotated[int, typer.Option(min=0, help="Games with a planted blunder.")] = 30,
    games: Annotated[int, typer.Option(min=0, help="Games in which each level is reviewed.")] = 30,
    seed: int = 1,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    print("| Game | Measure | Result | Target |\n|---|---|---|---|")
    for game in names or GAMES:
        if blunders:
            report_planted(game, list(each_game(partial(planted, game, seed=seed), blunders, jobs)))
        if games:
            report_levels(game, list(each_game(partial(levels, game, seed=seed), games, jobs)))


if __name__ == "__main__":
    typer.run(main)
