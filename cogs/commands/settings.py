"""The `/settings` commands, for those who may manage the server."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.tree import GAME_CHOICES, LANGUAGE_CHOICES, PACE_CHOICES, worded
from cogs.interactions.card_uploads import LONGEST_NAME, CardUploads
from cogs.interactions.new_table import server_language
from cogs.interactions.request import Handler, Request
from cogs.interactions.responder import Responder
from data.sets import CardSets
from data.settings import Settings
from engine.games import GAMES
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
    uploads: CardUploads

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
        sets = {game: (await self.sets.in_force(request.guild, game)).name for game in GAMES}
        await request.reply.show(settings_page(note, language, pace, sets, request.say))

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

    @app_commands.command(name="export-cards", description=worded("command-settings-export-cards"))
    @app_commands.describe(game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def export_cards(self, interaction: discord.Interaction, game: str) -> None:
        await self._manage(interaction, lambda request: self.uploads.send_workbook(request, game))

    @app_commands.command(description=worded("command-settings-cards"))
    @app_commands.describe(file=worded("describe-file"), name=worded("describe-set-name"))
    async def cards(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        name: app_commands.Range[str, 1, LONGEST_NAME] = "",
    ) -> None:
        await self._manage(interaction, lambda request: self.uploads.receive(request, file, name))

    @app_commands.command(name="reset-cards", description=worded("command-settings-reset-cards"))
    @app_commands.describe(game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def reset_cards(self, interaction: discord.Interaction, game: str) -> None:
        async def work(request: Request) -> None:
            await self.uploads.reset(request.guild, game)
            await self._show(request, request.say("settings-saved"))

        await self._manage(interaction, work)
