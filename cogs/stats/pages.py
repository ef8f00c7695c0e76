"""`/stats` and `/leaderboard`."""

import discord
import msgspec

from cogs.dispatch.commands import command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.timer import now
from engine.games import GAMES
from engine.reports import Leaderboard
from engine.seasons import Period, start_of
from engine.table.clock import DAY
from engine.table.daily import day_of
from engine.table.places import NO_SERVER
from render.home import ShowStats
from render.panel import Panel
from render.table import stats
from render.table.pages import shareable
from render.table.stats import ShareLeaderboard, ShowLeaderboard


async def record(
    request: Request, member: discord.User | None = None, against: discord.User | None = None
) -> None:
    """A member's record. Results from outside servers are shown only to the user whose they are.

    Another member's page has their record against the asker, if they have met and nobody else is named.
    """
    reports, guild, say = request.services.reports, request.guild, request.say
    user, other = member.id if member else request.user, against.id if against else request.user
    if user != request.user:
        request.require_server()
    here = await reports.standings(guild, user) if request.place.is_server else None
    outside = await reports.standings(NO_SERVER, user) if user == request.user else []
    page = stats.stats_page(user, here, outside, await reports.tournaments_won(guild, user), say)
    challenges = request.services.challenges
    is_known_here = user == request.user or await challenges.has_entered(guild, user)
    if is_known_here and (streak := await challenges.streak(user, day_of(now()))):
        page.insert(1, say("daily-streak", days=streak))
    if other != user and ((records := await reports.head_to_head(guild, user, other)) or against):
        page += stats.head_to_head_lines(other, records, say)
    history = {game: await reports.rating_history(guild, user, game, stats.CHARTED_GAMES) for game in GAMES}
    if chart := await request.services.renderer.draw(lambda: stats.rating_chart(history, say)):
        page.append(chart)
    await request.show(page)


command(None, "stats")(record)


@handles(ShowStats)
async def show_own_record(request: Request, _: ShowStats) -> None:
    request.leaves_message = True  # The page of `/play` stays.
    await record(request)


async def _leaderboard(
    request: Request, asked: ShowLeaderboard | ShareLeaderboard
) -> tuple[Panel, list[Leaderboard]]:
    """The page without its controls, and what it was made from."""
    request.require_server()
    reports, since = request.services.reports, start_of(asked.period, now())
    boards = [
        await reports.leaderboard(request.guild, game, since, now() + DAY, asked.page, request.user)
        for game in GAMES
        if game in asked.games
    ]
    return stats.leaderboard_page(boards, asked.period, since, request.user, request.say), boards


@handles(ShowLeaderboard)
async def show_leaderboard(request: Request, intent: ShowLeaderboard) -> None:
    page, boards = await _leaderboard(request, intent)
    if intent.page > 1 and not any(board.page for board in boards):  # A new season has begun.
        await show_leaderboard(request, ShowLeaderboard(intent.games, intent.period))
        return
    page += stats.leaderboard_controls(intent, boards, request.say)
    await request.show(
        shareable(page, ShareLeaderboard(intent.games, intent.period, intent.page), request.say)
    )


@command(None, "leaderboard")
async def leaderboard(request: Request, game: str | None = None, period: str = "all") -> None:
    await show_leaderboard(
        request, ShowLeaderboard((game,) if game else tuple(GAMES), msgspec.convert(period, Period))
    )


@handles(ShareLeaderboard)
async def share_leaderboard(request: Request, intent: ShareLeaderboard) -> None:
    await request.share((await _leaderboard(request, intent))[0])
