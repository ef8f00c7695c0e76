"""The private pages of `/stats` and `/leaderboard`."""

from dataclasses import dataclass

from cogs.interactions.request import Request
from cogs.publishing.renderer import Renderer
from cogs.timer import now
from data.reports import Reports
from engine.games import GAMES
from engine.reports import Leaderboard
from engine.seasons import start_of
from engine.table.clock import DAY
from render.panel import Panel
from render.table.pages import shareable
from render.table.stats import (
    CHARTED_GAMES,
    head_to_head_lines,
    leaderboard_controls,
    leaderboard_page,
    rating_chart,
    stats_page,
)
from render.table_intents import ShareLeaderboard, ShowLeaderboard


@dataclass
class StatsPages:
    reports: Reports
    renderer: Renderer

    async def show_member(self, request: Request, user: int, against: int | None) -> None:
        """With nobody named, another member's page has their record against the asker, if they have met."""
        guild, say, other = request.guild, request.say, against or request.user
        won = await self.reports.tournaments_won(guild, user)
        page = stats_page(user, await self.reports.standings(guild, user), won, say)
        if other != user:
            records = await self.reports.head_to_head(guild, user, other)
            if records or against:
                page += head_to_head_lines(other, records, say)
        history = {
            game: await self.reports.rating_history(guild, user, game, CHARTED_GAMES) for game in GAMES
        }
        if chart := await self.renderer.draw(lambda: rating_chart(history, say)):
            page.append(chart)
        await request.reply.show(page)

    async def show_leaderboard(self, request: Request, intent: ShowLeaderboard) -> None:
        page, boards = await self.leaderboard(request, intent)
        if intent.page > 1 and not any(board.page for board in boards):  # A new season has begun.
            return await self.show_leaderboard(request, ShowLeaderboard(intent.games, intent.period))
        page += leaderboard_controls(intent, boards, request.say)
        share = ShareLeaderboard(intent.games, intent.period, intent.page)
        return await request.reply.show(shareable(page, share, request.say))

    async def leaderboard(
        self, request: Request, asked: ShowLeaderboard | ShareLeaderboard
    ) -> tuple[Panel, list[Leaderboard]]:
        """The page without controls, and what it was made from."""
        since = start_of(asked.period, now())
        boards = [
            await self.reports.leaderboard(request.guild, game, since, now() + DAY, asked.page, request.user)
            for game in GAMES
            if game in asked.games
        ]
        return leaderboard_page(boards, asked.period, since, request.user, request.say), boards
