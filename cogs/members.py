"""Commands about members rather than a table: `/help`, `/stats`, `/leaderboard` and `/forgetme`."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.house import House
from cogs.request import Request
from cogs.tree import GAME_CHOICES, worded
from engine.games import GAMES
from render.table.guides import welcome_page
from render.table.pages import confirmation
from render.table.records import leaderboard_page, stats_page


class MemberCommands(commands.Cog):
    def __init__(self, house: House) -> None:
        self.house = house

    @app_commands.command(description=worded("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await Request(self.house, interaction).answer(lambda request: request.show(welcome_page(request.say)))

    @app_commands.command(description=worded("command-stats"))
    @app_commands.describe(member=worded("describe-member"))
    @app_commands.guild_only()
    async def stats(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async def work(request: Request) -> None:
            user = member.id if member else request.user
            await request.show(
                stats_page(user, await self.house.records.standings(request.guild, user), request.say)
            )

        await Request(self.house, interaction).answer(work)

    @app_commands.command(description=worded("command-leaderboard"))
    @app_commands.describe(game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def work(request: Request) -> None:
            standings = await self.house.records.standings(request.guild)
            await request.show(leaderboard_page(standings, [game] if game else list(GAMES), request.say))

        await Request(self.house, interaction).answer(work)

    @app_commands.command(description=worded("command-forgetme"))
    async def forgetme(self, interaction: discord.Interaction) -> None:
        request = Request(self.house, interaction)
        await request.answer(lambda request: request.show(confirmation(request.say, "forget")))
