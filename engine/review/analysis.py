"""Putting one seat's review together: its mistakes, its best move, the chart and its accounts."""

from collections.abc import Collection, Sequence
from functools import partial
from random import Random
from statistics import fmean

from engine.games import ANALYSTS
from engine.players.leads import lead
from engine.protocol import Game
from engine.review.accounts import accounts
from engine.review.decisions import LAST_OWNER, decisions
from engine.review.model import Review
from engine.review.protocol import Analyst
from engine.review.search import Search
from engine.review.tasks import Task, Work, part
from engine.table.model import Entry
from engine.table.replay import replay

_DEALS_A_TASK = 6


def review(
    game: str,
    deal: Game,
    log: Sequence[Entry],
    seat: int,
    seed: int,
    owners: Collection[int] = (LAST_OWNER,),
    most_deals: int | None = None,
) -> Work[Review]:
    """Review one seat's game. The same arguments give the same result. `most_deals` makes it rougher."""
    analyst = ANALYSTS[game]
    budget = analyst.budget.at_most(most_deals)
    positions = _after_each_round(deal.copy(), log)
    search = Search(analyst, budget, seed, positions[-1])
    mistakes = yield from part(search.mistakes(decisions(game, deal, log, seat, owners)), 0, 0.7)
    best = yield from part(search.best(), 0.7, 0.82)
    prospects = yield from part(_prospects(analyst, positions, seed, budget.chart_deals), 0.82, 1)
    return Review(
        seat=seat,
        judged=search.judged,
        mistakes=tuple(mistakes),
        unclear=search.unclear,
        best=best,
        first_round=deal.round,
        prospects=prospects,
        accounts=accounts(analyst, deal, log, seat),
        unused=tuple(analyst.unused(positions[-1], seat, [event for entry in log for event in entry.events])),
    )


def _after_each_round(game: Game, log: Sequence[Entry]) -> list[Game]:
    positions, current = [], game.round
    for _ in replay(game, log):
        if game.round > current or game.awaited is None:
            positions.append(game.copy())
            current = game.round
    return positions


def _prospects(
    analyst: Analyst, positions: Sequence[Game], seed: int, deals: int
) -> Work[tuple[tuple[float, ...], ...]]:
    leads = []
    for at, position in enumerate(positions):
        samples: list[Sequence[float]] = []
        for first in range(0, deals, _DEALS_A_TASK):
            seeds = [f"{seed} chart {deal}" for deal in range(deals)[first : first + _DEALS_A_TASK]]
            samples += yield Task(partial(_worths, analyst, position, seeds), at / len(positions))
        means = [fmean(each) for each in zip(*samples, strict=True)]
        leads.append([round(lead(means, seat), 1) for seat in range(len(means))])
    return tuple(zip(*leads, strict=True))


def _worths(analyst: Analyst, position: Game, seeds: Sequence[str]) -> list[Sequence[float]]:
    return [analyst.worths(analyst.redealt(position, rng), rng) for rng in map(Random, seeds)]
