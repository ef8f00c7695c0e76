"""Telling a server's moderators that games are waiting because the bot may not post."""

import logging

import discord
from cachetools import TTLCache
from discord.ext import commands

from cogs.discord_errors import DISCORD_FAILURES, NO_PERMISSION, THREAD_LOCKED, code_of
from cogs.timer import now
from data.stores.settings import Settings
from engine.table.clock import DAY
from engine.table.model import Table
from render.wording import Wording

log = logging.getLogger(__name__)


class AccessAlerts(commands.Cog):
    def __init__(self, client: discord.Client, settings: Settings) -> None:
        self._client = client
        self._settings = settings
        # One cause may hold up all of a channel's threads, and is told once a day.
        self._told: TTLCache[tuple[int, str], bool] = TTLCache(4096, DAY, timer=now)

    @commands.Cog.listener()
    async def on_table_unseen(self, table: Table, failure: Exception) -> None:
        """Post what is missing in the moderators' log channel, or else in a thread's own channel."""
        guild, code = self._client.get_guild(table.guild), code_of(failure)
        if guild is None or code not in {*NO_PERMISSION, THREAD_LOCKED}:
            return
        place, say = guild.get_channel_or_thread(table.channel), Wording(table.language)
        parent = place.parent_id if isinstance(place, discord.Thread) else None
        needed = ("view_channel", "send_messages_in_threads" if parent else "send_messages")
        granted = place.permissions_for(guild.me) if place else discord.Permissions.none()
        lacking = [name for name in needed if not getattr(granted, name)] or needed
        if code == THREAD_LOCKED:
            line = say("alert-locked", thread=f"<#{table.channel}>")
        else:
            permissions = say.series(say(f"permission-{name}") for name in lacking)
            line = say("alert-permission", channel=f"<#{parent or table.channel}>", permissions=permissions)
        target = (await self._settings.of_server(table.guild)).log_channel or parent
        if target and (target, line) not in self._told:
            self._told[target, line] = True
            try:
                await self._client.get_partial_messageable(target).send(line)
            except DISCORD_FAILURES as error:
                log.warning("Game %d: its moderators could not be told what is missing: %s", table.id, error)
