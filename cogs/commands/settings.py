"""The `/settings` commands, for those who may manage the server."""

import asyncio
import io
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.tree import GAME_CHOICES, LANGUAGE_CHOICES, PACE_CHOICES, worded
from cogs.interactions.new_table import server_language
from cogs.interactions.request import Handler, Request
from cogs.interactions.responder import Responder
from data.cards.reader import LARGEST, BadCardSet, read_cards
from data.sets import CardSets
from data.settings import Settings
from engine.games import GAMES
from render.faults import fault_lines
from render.table.paging import pages_of
from render.table.settings import settings_page


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
@dataclass(eq=False)
class SettingsCommands(
    commands.GroupCog, group_name="settings", group_description=worded("command-settings")
):
    responder: Responder
    settings: Settings
    sets: CardSets

    async def _manage(self, interaction: discord.Interaction, work: Handler) -> None:
        """A server can show the command to anyone, so the permission is checked here too."""

        async def checked(request: Request) -> None:
            if interaction.permissions.manage_guild:
                await work(request)
            else:
                await request.reply.tell(request.say("settings-not-manager"))

        await self.responder.answer(interaction, checked)

    async def _show(self, request: Request, note: str = "") -> None:
        settings = await self.settings.of(request.guild)
        language, pace = server_language(request, settings), settings.get("pace", "none")
        uploaded = {game: await self.sets.uploaded(request.guild, game) is not None for game in GAMES}
        await request.reply.show(settings_page(note, language, pace, uploaded, request.say))

    async def _set(self, interaction: discord.Interaction, name: str, value: str) -> None:
        async def work(request: Request) -> None:
            await self.settings.set(request.guild, name, value)
            await self._show(request, request.say("settings-saved"))

        await self._manage(interaction, work)

    @app_commands.command(description=worded("command-settings-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        await self._manage(interaction, self._show)

    @app_commands.command(description=worded("command-settings-language"))
    @app_commands.describe(language=worded("describe-language"))
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        await self._set(interaction, "language", language)

    @app_commands.command(description=worded("command-settings-pace"))
    @app_commands.describe(pace=worded("describe-pace"))
    @app_commands.choices(pace=PACE_CHOICES)
    async def pace(self, interaction: discord.Interaction, pace: str) -> None:
        await self._set(interaction, "pace", pace)

    @app_commands.command(description=worded("command-settings-cards"))
    @app_commands.describe(file=worded("describe-file"))
    async def cards(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async def work(request: Request) -> None:
            say = request.say
            if file.size > LARGEST:
                await request.reply.tell(
                    say("settings-too-large", size=-(-file.size // 1024), most=LARGEST // 1024)
                )
                return
            try:
                game, cards = await asyncio.to_thread(read_cards, await file.read())
            except BadCardSet as bad:
                await _report(request, bad)
                return
            await self.sets.upload(request.guild, game, cards)
            await self._show(request, say("settings-uploaded", game=say(f"game-{game}")))

        await self._manage(interaction, work)

    @app_commands.command(name="reset-cards", description=worded("command-settings-reset-cards"))
    @app_commands.describe(game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def reset_cards(self, interaction: discord.Interaction, game: str) -> None:
        async def work(request: Request) -> None:
            await self.sets.upload(request.guild, game, None)
            await self._show(request, request.say("settings-saved"))

        await self._manage(interaction, work)


async def _report(request: Request, bad: BadCardSet) -> None:
    """Every fault at once: in the message if they fit, and otherwise in a file beside it."""
    say = request.say
    heading = say("settings-faults", count=len(bad.faults))
    first, *more = pages_of(f"- {line}" for line in fault_lines(bad.faults, say, markdown=True))
    if not more:
        await request.reply.show([heading, *first])
    elif request.reply.may_attach:
        text = "\n".join(fault_lines(bad.faults, say, markdown=False))
        file = discord.File(io.BytesIO(text.encode()), "faults.txt")
        await request.reply.send_file(heading, file)
    else:
        await request.reply.show([heading, *first, say("settings-more-faults")])
