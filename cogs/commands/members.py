"""Commands about members rather than a table: `/help`, `/stats`, `/leaderboard` and `/forgetme`."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.tree import GAME_CHOICES, worded
from cogs.interactions.request import Request
from cogs.interactions.responder import Responder
from data.records import Records
from engine.games import GAMES
from render.panel import Panel
from render.table.guides import welcome_page
from render.table.pages import confirmation, shareable
from render.table.records import LEADERS, leaderboard_page, stats_page
from render.table_intents import ForgetUser, ShareLeaderboard
from render.wording import Wording


async def leaderboard_of(records: Records, guild: int, games: Sequence[str], say: Wording) -> Panel:
    standings = [leader for game in games for leader in await records.leaders(guild, game, LEADERS)]
    return leaderboard_page(standings, games, say)


@dataclass(eq=False)
class MemberCommands(commands.Cog):
    responder: Responder
    records: Records

    @app_commands.command(description=worded("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.responder.answer(
            interaction, lambda request: request.reply.show(welcome_page(request.say))
        )

    @app_commands.command(description=worded("command-stats"))
    @app_commands.describe(member=worded("describe-member"))
    @app_commands.guild_only()
    async def stats(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async def work(request: Request) -> None:
            user = member.id if member else request.user
            await request.reply.show(
                stats_page(user, await self.records.standings(request.guild, user), request.say)
            )

        await self.responder.answer(interaction, work)

    @app_commands.command(description=worded("command-leaderboard"))
    @app_commands.describe(game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def work(request: Request) -> None:
            games = (game,) if game else tuple(GAMES)
            page = await leaderboard_of(self.records, request.guild, games, request.say)
            await request.reply.show(shareable(page, ShareLeaderboard(games), request.say))

        await self.responder.answer(interaction, work)

    @app_commands.command(description=worded("command-forgetme"))
    async def forgetme(self, interaction: discord.Interaction) -> None:
        await self.responder.answer(
            interaction, lambda request: request.reply.show(confirmation(request.say, ForgetUser()))
        )
