"""The greeting with its Play button: once when the bot joins a server, and when someone mentions it."""

import logging

import discord
from cachetools import TTLCache
from discord.ext import commands

from cogs.components import NOWHERE
from cogs.discord_errors import DISCORD_FAILURES
from cogs.places import may_send, server_language
from cogs.services import Services
from cogs.timer import now
from engine.table.clock import MINUTE
from render.home import greeting
from render.wording import DEFAULT_LANGUAGE, Wording

log = logging.getLogger(__name__)

# The seconds before a mention is answered again in the same channel, or from the same user anywhere.
ANSWER_EVERY = 10 * MINUTE


def _may_post(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    if channel.guild.me is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return False
    granted = channel.permissions_for(channel.guild.me)
    return granted.view_channel and may_send(granted, channel)


class Greeter(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._answered: TTLCache[int, bool] = TTLCache(8192, ANSWER_EVERY, timer=now)  # Channels and users.

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Greet in the channel for Discord's own welcomes, or else the first in which members may chat."""
        allowed = (await self._services.settings.of_server(guild.id)).game_channels
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            everyone = channel.permissions_for(guild.default_role)
            is_open = channel == guild.system_channel or (everyone.view_channel and everyone.send_messages)
            if (channel.id in allowed if allowed else is_open) and _may_post(channel):
                await self._greet(channel, await self._language(guild))
                return

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        channel, author = message.channel, message.author
        if (
            author.bot
            or not self._is_for_us(message)
            or channel.id in self._answered
            or author.id in self._answered
        ):
            return
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and not _may_post(channel):
            return
        self._answered[channel.id] = self._answered[author.id] = True
        own = (await self._services.preferences.of(author.id)).language
        await self._greet(channel, own or await self._language(message.guild))

    def _is_for_us(self, message: discord.Message) -> bool:
        """Whether it is a direct message, or names the bot or its role. A reply to the bot does neither."""
        if message.guild is None:
            return True
        role, me = message.guild.self_role, self._services.client.user
        return bool(me and me.id in message.raw_mentions) or (
            role is not None and role in message.role_mentions
        )

    async def _language(self, guild: discord.Guild | None) -> str:
        if guild is None:
            return DEFAULT_LANGUAGE
        return server_language(await self._services.settings.of_server(guild.id), guild.preferred_locale)

    async def _greet(self, channel: discord.abc.Messageable, language: str) -> None:
        try:
            await channel.send(view=await self._services.views.build(greeting(Wording(language)), NOWHERE))
        except DISCORD_FAILURES as error:
            log.warning("The greeting could not be posted: %s", error)
