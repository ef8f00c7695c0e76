"""How many days, clicks and mentions a slow four-player auction game takes, and what planning ahead costs.

    python -m benchmarks.waiting [--games N] [--score-deals N]

Four normal computer players sit at an unclocked table as its users would. Each looks in at random, four
times a day on average, and uses only the controls that are drawn for it. Each way of playing gets the
same deals and the same times. A click is a button, a pick from a menu or a form sent, those that only
open a page or a form included. A mention is one member notified, by the bot's own code.
"""

import argparse
import asyncio
import heapq
import statistics
import sys
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple, cast, get_args

from rich.console import Console
from rich.table import Table as Report

from benchmarks.table_user import TableUser
from cogs.publishing.mentions import TableMention
from cogs.publishing.sender import Sender
from data.cards.builtin import builtin_cards
from data.stores.messages import MessageState
from engine.auction.game import AuctionGame
from engine.games import GAMES
from engine.table.clock import DAY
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


class Channel:
    """It takes the bot's own mentions for a table, and counts the members whom they notify."""

    id = 1

    def __init__(self, session: TableSession) -> None:
        self.notified = 0
        self._session = session
        self._mention = TableMention(
            Sender(cast(Any, None)), cast(Any, self), session, MessageState(message=1), self._ignore
        )

    async def wait_until(self, time: float) -> None:
        while (due := await self._mention.update()) is not None and due < time:
            self._session.now = due
        self._session.now = time

    async def send(self, allowed_mentions: Any, **_: object) -> "Channel":
        self.notified += len(allowed_mentions.users)
        return self

    def get_partial_message(self, message: int) -> Any:
        return SimpleNamespace(edit=self._ignore, delete=self._ignore)

    async def _ignore(self, **_: object) -> None:
        pass


async def _play(name: str, seed: int, ways: Sequence[Way], counted: bool) -> tuple[Tally, AuctionGame]:
    session = _deal(name, seed)
    game, channel = cast(AuctionGame, session.game), Channel(session)
    if "every question asked" in ways:
        game.forced = lambda skips_optional=False: None  # type: ignore[method-assign]
    if not any("plans" in way for way in ways):
        session.rules = replace(session.rules, advance_orders=())  # Nobody is called to plan.
    session.call("start", SEATS)
    session.advance()
    users = [TableUser(session, seat, counted) for seat in SEATS]
    times = [Random(f"{seed} {seat}") for seat in SEATS]
    looks = sorted((times[seat].expovariate(LOOKS_A_DAY / DAY), seat) for seat in SEATS)
    while game.awaited is not None:
        now, seat = looks[0]
        heapq.heapreplace(looks, (now + times[seat].expovariate(LOOKS_A_DAY / DAY), seat))
        await channel.wait_until(now)
        user = users[seat]
        plan = {"plans by hand": user.plan_by_hand, "suggested plans": user.take_suggestion}.get(ways[seat])
        user.look(plan)
    await channel.wait_until(session.now)
    return Tally(session.now / DAY, sum(user.clicks for user in users), channel.notified), game


def play(name: str, seed: int, ways: Sequence[Way], counted: bool = True) -> tuple[Tally, AuctionGame]:
    """Unless clicks are `counted`, a move by hand skips the search for its control."""
    return asyncio.run(_play(name, seed, ways, counted))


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
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--score-deals", type=int, default=50, help="Each is played four times. 0 for none")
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
