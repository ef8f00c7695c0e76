"""Putting one seat's review together: its mistakes, its best move, the chart and its accounts."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from engine.games import ANALYSTS
from engine.protocol import Game
from engine.review.accounts import accounts
from engine.review.decisions import LAST_OWNER, decisions
from engine.review.falls import split_fall
from engine.review.hinted import hinted_places
from engine.review.model import Review
from engine.review.prospects import large_falls, prospects
from engine.review.search import Search
from engine.review.tasks import Task, Work, part
from engine.table.model import Entry
from engine.table.replay import public_history, replay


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
    analyst = yield Task(partial(ANALYSTS[game].for_game, public_history(deal, log)))
    budget = analyst.budget.at_most(most_deals)
    positions, rounds = _by_round(deal.copy(), log)
    search, found = Search(analyst, budget, seed, positions[-1]), decisions(game, deal, log, seat, owners)
    views, mistakes = {decision.number: decision.view for decision in found}, []
    for moment in (yield from part(search.mistakes(found), 0, 0.6)):
        hinted = yield Task(partial(hinted_places, game, views[moment.move], moment.played), 0.6)
        mistakes.append(replace(moment, hinted=hinted))
    best = yield from part(search.best(), 0.6, 0.7)

    chart = yield from part(prospects(analyst, positions, seat, seed, budget.chart_deals), 0.7, 0.85)
    spans, falls = large_falls(chart[seat], analyst.least_gap), []
    for at, (start, end) in enumerate(spans):
        size, done = chart[seat][start] - chart[seat][end], 0.85 + 0.15 * at / len(spans)
        played = rounds[start + 1 : end + 1]
        splitting = split_fall(game, analyst, positions[start], played, seat, size, seed, budget.chart_deals)
        falls.append((yield from part(splitting, done, done)))
    return Review(
        seat=seat,
        judged=search.judged,
        mistakes=tuple(mistakes),
        unclear=search.unclear,
        best=best,
        first_round=deal.round,
        prospects=chart,
        accounts=accounts(analyst, deal, log, seat),
        unused=tuple(analyst.unused(positions[-1], seat, [event for entry in log for event in entry.events])),
        falls=tuple(falls),
    )


def _by_round(game: Game, log: Sequence[Entry]) -> tuple[list[Game], list[list[Entry]]]:
    """The position after each round, and each round's moves."""
    positions, current = [], game.round
    rounds: list[list[Entry]] = [[]]
    for entry, _ in replay(game, log):
        rounds[-1].append(entry)
        if game.round > current or game.awaited is None:
            positions.append(game.copy())
            rounds.append([])
            current = game.round
    return positions, rounds[:-1]
