"""How many days, clicks and mentions a slow four-player auction game takes, and what planning ahead costs.

    python -m benchmarks.waiting [--games N] [--score-deals N]

Four normal computer players sit at an unclocked table as its users would. Each looks in at random, four
times a day on average, and uses only the controls that are drawn for it. Each way of playing gets the
same deals and the same times. A click is a button, a pick from a menu or a form sent, those that only
open a page or a form included.
"""

import argparse
import heapq
import statistics
import sys
from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, cast, get_args

from rich.console import Console
from rich.table import Table as Report

from benchmarks.table_user import TableUser
from data.cards.builtin import builtin_cards
from engine.auction.game import AuctionGame
from engine.games import GAMES
from engine.table.clock import DAY, reminder_times
from engine.table.model import Seat, Table
from engine.table.session import TableSession

Way = Literal["every question asked", "empty questions skipped", "plans by hand", "suggested plans"]
WAYS: tuple[Way, ...] = get_args(Way)
MOST_DAYS, MOST_CLICKS = 0.25, 1.25  # With plans by hand, as shares of those with every question asked.
LOOKS_A_DAY = 4
SEATS = range(4)


class Tally(NamedTuple):
    days: float
    clicks: float
    mentions: float


def _deal(name: str, seed: int) -> TableSession:
    """A user's id is the number of their seat."""
    seats = [Seat(user, f"Player {user}") for user in SEATS]
    table = Table(1, name, 1, 1, 0, seats, {}, "", "en", 0, status="playing")
    session = TableSession(table, builtin_cards(name), now=0)
    session.game = GAMES[name].deal(session.cards, len(seats), {}, Random(seed))
    return session


def _mentions_between(session: TableSession, start: float, end: float) -> int:
    wait = session.table.wait
    times = [wait.mention_at, *reminder_times(wait)] if wait else []
    return sum(time is not None and start <= time < end for time in times)


def play(name: str, seed: int, ways: Sequence[Way], counted: bool = True) -> tuple[Tally, AuctionGame]:
    """Unless clicks are `counted`, a move by hand skips the search for its control."""
    session, mentions = _deal(name, seed), 0
    game = cast(AuctionGame, session.game)
    if "every question asked" in ways:
        game.forced = lambda skips_optional=False: None  # type: ignore[method-assign]
    session.advance()
    users = [TableUser(session, seat, counted) for seat in SEATS]
    times = [Random(f"{seed} {seat}") for seat in SEATS]
    looks = sorted((times[seat].expovariate(LOOKS_A_DAY / DAY), seat) for seat in SEATS)
    while game.awaited is not None:
        now, seat = looks[0]
        heapq.heapreplace(looks, (now + times[seat].expovariate(LOOKS_A_DAY / DAY), seat))
        mentions += _mentions_between(session, session.now, now)
        session.now, user = now, users[seat]
        plan = {"plans by hand": user.plan_by_hand, "suggested plans": user.take_suggestion}.get(ways[seat])
        user.look(plan)
    return Tally(session.now / DAY, sum(user.clicks for user in users), mentions), game


def _lead(name: str, seed: int, way: Way) -> float:
    """The points by which one seat that plans beats the mean of three that answer each question.

    Each seat plans in turn, so the lead would be exactly 0 if planning changed no move.
    """
    leads = []
    for planner in SEATS:
        ways: list[Way] = [way if seat == planner else "empty questions skipped" for seat in SEATS]
        totals = [score.total for score in play(name, seed, ways, counted=False)[1].scores()]
        leads.append(totals.pop(planner) - statistics.mean(totals))
    return statistics.mean(leads)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--score-deals", type=int, default=100, help="Each is played four times. 0 for none")
    options = parser.parse_args()
    report = Report("Game", "Way of playing", "Days", "Clicks", "Mentions", "Lead in points, ± 95%")
    met = True
    for name in ("industria", "industry"):
        base: list[float] = []
        for way in WAYS:
            tallies = [play(name, seed, [way] * len(SEATS))[0] for seed in range(options.games)]
            means = [statistics.mean(each) for each in zip(*tallies, strict=True)]
            base = base or means
            shares = Tally(*(mean / whole for mean, whole in zip(means, base, strict=True)))
            cells = [f"{mean:.1f} ({share:.1%})" for mean, share in zip(means, shares, strict=True)]
            if "plans" in way and options.score_deals:
                leads = [_lead(name, seed, way) for seed in range(options.score_deals)]
                error = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
                cells.append(f"{statistics.mean(leads):+.1f} ± {error:.1f}")
            report.add_row(name, way, *cells)
            if way == "plans by hand":
                met = met and shares.days <= MOST_DAYS and shares.clicks <= MOST_CLICKS
    Console(width=120).print(
        report, f"Means of {options.games} games. The targets are {'met' if met else 'missed'}."
    )
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
