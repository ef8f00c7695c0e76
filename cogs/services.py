"""The parts that every feature may use, each made once. They know no feature."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, Protocol, cast

import discord

from cogs import shutdown
from cogs.background.access_alerts import AccessAlerts
from cogs.background.backups import BackupSchedule
from cogs.background.departures import Departures
from cogs.background.guild_events import GuildEvents
from cogs.background.monitoring import Monitoring
from cogs.background.scheduler import Scheduler
from cogs.background.table_alerts import TableAlerts
from cogs.background.uptime import Uptime
from cogs.background.wal import WalTruncator
from cogs.components import ViewBuilder
from cogs.computers.reviews import ReviewJobs
from cogs.computers.search_pool import SearchPool
from cogs.computers.turns import ComputerTurns
from cogs.metrics import Metrics
from cogs.publishing.pacing import Pacer
from cogs.publishing.publisher import Publisher
from cogs.publishing.renderer import Renderer
from cogs.tables.service import TableService
from cogs.timer import Timer
from data.config import Operation
from data.sqlite.backups import AutomaticBackups
from data.sqlite.database import Database
from data.sqlite.erasure_list import ErasureList
from data.stores.all import Stores
from engine.table import daily


@dataclass(frozen=True)
class Limits:
    open_games: int = 500  # In one server.
    clicks: int = 3000  # By one user in a quarter of an hour, commands included.
    reviews: int = 10  # Of new games, for one user in 24 hours.
    own_games: int = 10  # Open at once, for one user outside servers.


class BackgroundWork(Protocol):
    async def close(self) -> None: ...


class Services(Stores):
    def __init__(
        self,
        client: discord.AutoShardedClient,
        path: Path,
        limits: Limits,
        search_iterations: int | None,
        operation: Operation,
        seed: int | None,
    ) -> None:
        super().__init__(database := Database(path))
        self.client, self.limits, self.operation, self._seed = client, limits, operation, seed
        self.busy: set[object] = set()  # See `Request.alone`.
        self.closed_first: list[BackgroundWork] = []  # A feature adds any work of its own.
        self.daily_effort = search_iterations or daily.EFFORT
        self._is_open = self.closing = False

        share = len(client.shard_ids) / (client.shard_count or 1) if client.shard_ids else 1
        self.metrics, self.timer, self.pacer = Metrics(), Timer(shares_database=share < 1), Pacer(share)
        self.uptime = Uptime(client, self.settings)
        self.views, self.renderer = ViewBuilder(self.long_intents), Renderer(self)
        self.search = SearchPool(search_iterations, seed)
        self.review_jobs = ReviewJobs(self.reviews, self.store, self.search, search_iterations)
        self.turns = ComputerTurns(self.search, self.store)
        self.publisher = Publisher(client, self.store, self.renderer, self.views, self.timer)
        self.tables = tables = TableService(
            self.store, self.publisher, self.turns, self.uptime, self.timer, self.pacer, self.metrics
        )

        self.wal, self.erasures = WalTruncator(database), ErasureList(database, operation.backups)
        departures = Departures(client, self.servers, tables, self.uptime)
        self.scheduler = Scheduler(tables, self, self.uptime, self.timer, departures)
        self.table_alerts = TableAlerts(client, self, tables, self.timer, self.pacer)
        self.scheduler.timed_work.append(self.table_alerts)
        self.monitoring = Monitoring(client, database, self.uptime, tables, self.metrics)
        folder = operation.backups
        self.backups = BackupSchedule(AutomaticBackups(path, folder), self.metrics) if folder else None
        events, alerts = GuildEvents(tables, self.index, self.publisher), AccessAlerts(client, self.settings)
        self.background = [self.scheduler, departures, events, alerts, *filter(None, [self.backups])]

    def random(self) -> Random:
        """The randomness for a deal or a draw: the operating system's, unless the bot was given a seed."""
        return SystemRandom() if self._seed is None else Random(self._seed)

    async def open(self) -> None:
        """Open the database. This comes before the login, so that a fault on this machine is said at once."""
        if self._is_open:
            return
        await self.database.open(self.backups.before_migration if self.backups else None)
        await self.uptime.load()
        await self.erasures.write_files()
        self._is_open = True
        await self.review_jobs.resume(self.uptime.is_ours)
        if self.operation.http:
            await self.monitoring.start(*self.operation.http)

    async def close(self) -> None:
        """Stop timers and events first, then the work that they began, and close the database last."""
        was_open, self._is_open, self.closing = self._is_open, False, True
        await self.monitoring.close()
        await self.scheduler.close()
        if was_open:
            with suppress(sqlite3.Error):
                await self.uptime.beat()
            await shutdown.stop_listening(self.client)
            await shutdown.wait_for_handlers(2)
        for work in self.closed_first:
            await work.close()
        for part in (self.tables, self.review_jobs, self.search):
            await part.close()
        if was_open:
            await shutdown.wait_for_handlers(1)  # Those that waited for a job tell their user of the restart.
            await shutdown.cancel_handlers()
        await self.renderer.close()
        self.wal.close()
        if self.backups:
            await self.backups.cog_unload()
        await self.database.close()


def services_of(interaction: discord.Interaction) -> Services:
    return cast(Services, cast(Any, interaction.client).services)
