"""The `/settings` commands, for those who may manage the server."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel
from discord.ext import commands

from cogs.commands.tree import GAME_CHOICES, LANGUAGE_CHOICES, PACE_CHOICES, worded
from cogs.interactions.access import Access
from cogs.interactions.card_uploads import LONGEST_NAME, CardUploads
from cogs.interactions.request import Handler, Request
from cogs.interactions.responder import Responder
from data.sets import CardSets
from data.settings import Settings
from engine.games import GAMES
from render.table.settings import ShownSettings, settings_page

MOST_CHANNELS = 25


class _GameChannels(app_commands.Transformer[discord.Client]):
    """`discord.ForumChannel` would add media channels, which Discord's OpenAPI file does not allow here."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]

    async def transform(self, _: discord.Interaction, value: AppCommandChannel, /) -> AppCommandChannel:
        return value


GameChannel = app_commands.Transform[AppCommandChannel, _GameChannels]


@app_commands.default_permissions(manage_guild=True)
@dataclass(eq=False)
class SettingsCommands(
    commands.GroupCog, group_name="settings", group_description=worded("command-settings")
):
    responder: Responder
    settings: Settings
    access: Access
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
        settings = await self.access.settings(request)
        shown = ShownSettings(
            await self.access.language(request),
            settings.pace,
            settings.threads,
            settings.game_channels,
            settings.players_role,
            settings.moderator_role,
            settings.log_channel,
            {game: (await self.sets.in_force(request.guild, game)).name for game in GAMES},
        )
        await request.reply.show(settings_page(note, shown, request.say))

    async def _set(
        self, interaction: discord.Interaction, name: str, value: object, note: str = "settings-saved"
    ) -> None:
        async def work(request: Request) -> None:
            await self.settings.set(request.guild, name, str(value))
            await self._show(request, request.say(note))

        await self._manage(interaction, work)

    async def _set_role(
        self,
        interaction: discord.Interaction,
        name: str,
        role: discord.Role | None,
        note: str = "settings-saved",
    ) -> None:
        if role and role.is_default():
            await self._manage(
                interaction, lambda request: request.reply.tell(request.say("settings-everyone"))
            )
        else:
            await self._set(interaction, name, role.id if role else 0, note)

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

    @app_commands.command(description=worded("command-settings-threads"))
    @app_commands.describe(default=worded("describe-threads"))
    async def threads(self, interaction: discord.Interaction, default: bool) -> None:
        await self._set(interaction, "threads", default)

    @app_commands.command(description=worded("command-settings-channels"))
    @app_commands.describe(channel=worded("describe-game-channel"), allowed=worded("describe-allowed"))
    async def channels(
        self, interaction: discord.Interaction, channel: GameChannel | None = None, allowed: bool = True
    ) -> None:
        async def work(request: Request) -> None:
            chosen = []
            if channel is not None:
                chosen = [
                    one for one in (await self.access.settings(request)).game_channels if one != channel.id
                ]
                chosen += [channel.id] if allowed else []
            if len(chosen) > MOST_CHANNELS:
                await request.reply.tell(request.say("settings-too-many-channels", most=MOST_CHANNELS))
                return
            await self.settings.set(request.guild, "channels", " ".join(map(str, chosen)))
            await self._show(request, request.say("settings-saved"))

        await self._manage(interaction, work)

    @app_commands.command(name="players-role", description=worded("command-settings-players-role"))
    @app_commands.describe(role=worded("describe-role"))
    async def players_role(self, interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        unheard = role and not role.mentionable and not interaction.app_permissions.mention_everyone
        note = "settings-unmentionable" if unheard else "settings-saved"
        await self._set_role(interaction, "players_role", role, note)

    @app_commands.command(name="moderator-role", description=worded("command-settings-moderator-role"))
    @app_commands.describe(role=worded("describe-role"))
    async def moderator_role(
        self, interaction: discord.Interaction, role: discord.Role | None = None
    ) -> None:
        await self._set_role(interaction, "moderator_role", role)

    @app_commands.command(name="log-channel", description=worded("command-settings-log-channel"))
    @app_commands.describe(channel=worded("describe-log-channel"))
    async def log_channel(
        self, interaction: discord.Interaction, channel: discord.TextChannel | None = None
    ) -> None:
        barred = channel and not channel.permissions_for(channel.guild.me).send_messages
        note = "settings-log-closed" if barred else "settings-saved"
        await self._set(interaction, "log_channel", channel.id if channel else 0, note)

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
