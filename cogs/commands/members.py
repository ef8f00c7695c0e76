"""Commands about members rather than a table: `/help` and `/forgetme`."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.tree import worded
from cogs.interactions.request import Request
from cogs.interactions.responder import Responder
from render.table.guides import welcome_page
from render.table.pages import confirmation
from render.table_intents import ForgetUser


@dataclass(eq=False)
class MemberCommands(commands.Cog):
    responder: Responder
    privacy_url: str | None

    @app_commands.command(description=worded("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.responder.answer(
            interaction, lambda request: request.reply.show(welcome_page(request.say, self.privacy_url))
        )

    @app_commands.command(description=worded("command-forgetme"))
    async def forgetme(self, interaction: discord.Interaction) -> None:
        async def work(request: Request) -> None:
            say = request.say
            await request.reply.show(
                confirmation(say, ForgetUser(), say("confirm-forget"), say("button-forget"))
            )

        await self.responder.answer(interaction, work)
