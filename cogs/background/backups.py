"""When the bot backs itself up."""

import asyncio
import logging

from discord.ext import commands, tasks

from cogs.metrics import Metrics
from cogs.timer import now
from data.sqlite.backups import AutomaticBackups
from data.sqlite.database import UnusableDatabase

log = logging.getLogger(__name__)


class BackupSchedule(commands.Cog):
    def __init__(self, backups: AutomaticBackups, metrics: Metrics) -> None:
        self._backups = backups
        self._metrics = metrics
        self._running: asyncio.Task[None] | None = None

    def before_migration(self, version: int) -> None:
        log.info(
            "Backed up to %s before upgrading the database", self._backups.before_migration(version, now())
        )

    async def cog_load(self) -> None:
        self._hourly.start()

    async def cog_unload(self) -> None:
        """Wait for a backup that is under way, so that a closed client has no file open."""
        self._hourly.cancel()
        if self._running:
            await self._running

    @tasks.loop(hours=1)
    async def _hourly(self) -> None:
        self._running = asyncio.create_task(asyncio.to_thread(self._back_up_if_due, now()))
        await asyncio.shield(self._running)

    def _back_up_if_due(self, time: float) -> None:
        try:
            if file := self._backups.daily(time):
                log.info("Backed up to %s", file)
            self._metrics.last_backup.set(self._backups.existing()[-1][0])
        except (UnusableDatabase, OSError) as error:
            log.warning("The daily backup failed, and will be tried again in an hour. %s", error)
