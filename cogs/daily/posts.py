"""One post a day about the challenge, in each server whose manager has chosen a channel for it."""

import logging

import discord
from discord.ext import commands

from cogs.components import NOWHERE
from cogs.discord_errors import DISCORD_FAILURES, wait_asked
from cogs.places import server_language
from cogs.services import Services
from cogs.timer import now
from data.stores.table_index import Shards
from engine.games import GAMES
from engine.table import daily
from engine.table.clock import MINUTE
from render.daily import post_of_the_day
from render.wording import Wording

log = logging.getLogger(__name__)

_RETRY = 2 * MINUTE  # Soon enough for Discord to know a repeated post by its nonce.
_SERVERS_AT_ONCE = 10  # The timer also runs the tables' clocks, which must not wait for every server.


class DailyPosts(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._next_look = 0.0
        self._left: list[int] = []  # The servers that this look has still to see to.
        services.scheduler.timed_work.append(self)

    @commands.Cog.listener()
    async def on_daily_channel_set(self) -> None:
        self._next_look = 0
        self._services.timer.wake_by(now())

    async def recover(self, shards: Shards) -> None:
        self._next_look = 0

    async def run_due(self, shards: Shards) -> None:
        today = daily.day_of(now())
        if now() >= self._next_look:
            self._left = await self._services.settings.servers_with("daily_channel", shards)
            self._next_look = daily.end_of(today)
        for guild in self._left[:_SERVERS_AT_ONCE]:
            await self._post(guild, today)
            self._left.remove(guild)
        self._services.timer.wake_by(now() if self._left else self._next_look)

    async def _post(self, guild_id: int, today: int) -> None:
        """The day is noted first, so that a crash can lose a post but never repeat it."""
        services = self._services
        settings, guild = await services.settings.of_server(guild_id), services.client.get_guild(guild_id)
        if settings.daily_posted == today or not settings.daily_channel or guild is None:
            return
        say = Wording(server_language(settings, guild.preferred_locale))
        yesterday = {game: await services.challenges.ranking(guild_id, game, today - 1, 1) for game in GAMES}
        view = await services.views.build(post_of_the_day(today, yesterday, say), NOWHERE)
        channel = services.client.get_partial_messageable(settings.daily_channel)
        await services.settings.set(guild_id, "daily_posted", str(today))
        try:
            await services.publisher.sender.send(channel, ("daily", today), view=view)
        except DISCORD_FAILURES as error:
            log.warning("Server %d: the daily challenge could not be posted: %s", guild_id, error)
            if not isinstance(error, discord.HTTPException) or error.status >= 500 or wait_asked(error):
                await services.settings.set(guild_id, "daily_posted", "0")
                self._next_look = min(self._next_look, now() + max(_RETRY, wait_asked(error)))
