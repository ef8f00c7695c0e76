"""The commands `/stats` and `/leaderboard`."""

from dataclasses import dataclass

import discord
import msgspec
from discord import app_commands
from discord.ext import commands

from cogs.commands.tree import GAME_CHOICES, PERIOD_CHOICES, worded
from cogs.interactions.responder import Responder
from cogs.interactions.stats_pages import StatsPages
from engine.games import GAMES
from engine.seasons import Period
from render.table_intents import ShowLeaderboard


@dataclass(eq=False)
class StatsCommands(commands.Cog):
    responder: Responder
    pages: StatsPages

    @app_commands.command(description=worded("command-stats"))
    @app_commands.describe(member=worded("describe-member"), against=worded("describe-against"))
    async def stats(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        against: discord.User | None = None,
    ) -> None:
        user, other = (member or interaction.user).id, against.id if against else None
        await self.responder.answer(interaction, lambda request: self.pages.show_member(request, user, other))

    @app_commands.command(description=worded("command-leaderboard"))
    @app_commands.describe(game=worded("describe-game"), period=worded("describe-period"))
    @app_commands.choices(game=GAME_CHOICES, period=PERIOD_CHOICES)
    async def leaderboard(
        self, interaction: discord.Interaction, game: str | None = None, period: str = "all"
    ) -> None:
        shown = ShowLeaderboard((game,) if game else tuple(GAMES), msgspec.convert(period, Period))
        await self.responder.answer(interaction, lambda request: self.pages.show_leaderboard(request, shown))
