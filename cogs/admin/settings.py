"""The `/settings` commands, for those who may manage the server."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel

from cogs.dispatch.access import require_manager
from cogs.dispatch.commands import command, group
from cogs.dispatch.errors import Declined
from cogs.dispatch.request import Request
from engine.games import GAMES
from render.table.settings import ShownSettings, settings_page

MOST_CHANNELS = 25


class _GameChannels(app_commands.Transformer[discord.Client]):
    """A command's option for a channel that games can be played in.

    The kinds are listed here because `discord.ForumChannel` would also offer media channels, which hold no
    games.
    """

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]

    async def transform(self, _: discord.Interaction, value: AppCommandChannel, /) -> AppCommandChannel:
        return value


GameChannel = app_commands.Transform[AppCommandChannel, _GameChannels]


async def _check(request: Request) -> None:
    """Refuse anyone who may not manage the server, and any server that the bot has not joined.

    A server's data is erased once the bot has left it, so nothing may be stored for one that it never joined.
    """
    request.require_server()
    await require_manager(request)


setting = partial(command, group("settings", discord.Permissions(manage_guild=True)), check=_check)


async def show_settings(request: Request, note: str = "") -> None:
    settings = await request.settings()
    shown = ShownSettings(
        await request.server_language(),
        settings.pace,
        settings.threads,
        settings.game_channels,
        settings.players_role,
        settings.moderator_role,
        settings.log_channel,
        settings.daily_channel,
        {game: (await request.services.sets.in_force(request.guild, game)).name for game in GAMES},
    )
    await request.show(settings_page(note and request.say(note), shown, request.say))


async def _set(request: Request, name: str, value: object, warning: str = "") -> None:
    await request.services.settings.set(request.guild, name, str(value))
    await show_settings(request, warning or "settings-saved")


def _role_id(request: Request, role: discord.Role | None) -> int:
    if role and role.is_default():
        raise Declined(request.say("settings-everyone"))
    return role.id if role else 0


@setting("show")
async def show(request: Request) -> None:
    await show_settings(request)


@setting("language")
async def set_language(request: Request, language: str) -> None:
    await _set(request, "language", language)


@setting("pace")
async def set_pace(request: Request, pace: str) -> None:
    await _set(request, "pace", pace)


@setting("threads", default="threads")
async def set_threads(request: Request, default: bool) -> None:
    await _set(request, "threads", default)


@setting("channels", channel="game-channel")
async def set_channels(request: Request, channel: GameChannel | None = None, allowed: bool = True) -> None:
    chosen = []
    if channel is not None:
        chosen = [one for one in (await request.settings()).game_channels if one != channel.id]
        chosen += [channel.id] if allowed else []
    if len(chosen) > MOST_CHANNELS:
        raise Declined(request.say("settings-too-many-channels", most=MOST_CHANNELS))
    await _set(request, "channels", " ".join(map(str, chosen)))


@setting("players-role")
async def set_players_role(request: Request, role: discord.Role | None = None) -> None:
    unheard = role and not role.mentionable and not request.interaction.app_permissions.mention_everyone
    await _set(request, "players_role", _role_id(request, role), "settings-unmentionable" if unheard else "")


@setting("moderator-role")
async def set_moderator_role(request: Request, role: discord.Role | None = None) -> None:
    await _set(request, "moderator_role", _role_id(request, role))


@setting("log-channel", channel="log-channel")
async def set_log_channel(request: Request, channel: discord.TextChannel | None = None) -> None:
    closed = channel and not channel.permissions_for(channel.guild.me).send_messages
    await _set(request, "log_channel", channel.id if channel else 0, "settings-log-closed" if closed else "")


@setting("daily-channel", channel="daily-channel")
async def set_daily_channel(request: Request, channel: discord.TextChannel | None = None) -> None:
    if channel and not channel.permissions_for(channel.guild.me).send_messages:
        raise Declined(request.say("settings-daily-closed", channel=channel.mention))
    await _set(request, "daily_channel", channel.id if channel else 0)
    request.services.client.dispatch("daily_channel_set")
