"""`/health` and `/metrics`, for the operator's supervisor and dashboards."""

import asyncio
import logging
import sqlite3
from contextlib import suppress

import discord
from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from cogs.background.uptime import Uptime
from cogs.metrics import Metrics
from cogs.tables.service import TableService
from cogs.timer import now
from data.config import BadEnvironment
from data.sqlite.database import Database
from data.stores.settings import BOT
from data.stores.table_index import OURS, Shards

log = logging.getLogger(__name__)

_PATIENCE = 4


class Monitoring:
    """The HTTP server. It starts before the login, so that a bot which cannot reach Discord says so."""

    def __init__(
        self,
        client: discord.AutoShardedClient,
        database: Database,
        uptime: Uptime,
        tables: TableService,
        metrics: Metrics,
    ) -> None:
        self._client = client
        self._database = database
        self._uptime = uptime
        self._tables = tables
        self._metrics = metrics
        self._exposition = make_aiohttp_handler(metrics.registry)
        self._runner: web.AppRunner | None = None

    async def start(self, host: str, port: int) -> None:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._figures)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host, port).start()
        except OSError as error:
            raise BadEnvironment(
                f"MAGNATE_HTTP: cannot listen on {host}, port {port}: {error.strerror}"
            ) from error
        log.info("Serving /health and /metrics on %s, port %d", host, port)

    async def close(self) -> None:
        runner, self._runner = self._runner, None
        if runner is not None:
            await runner.cleanup()

    @property
    def _shards(self) -> Shards:
        total = self._client.shard_count or 1
        return Shards(total, self._client.shard_ids or range(total))

    @property
    def _shards_down(self) -> int:
        return len(set(self._shards.ids).difference(self._uptime.up.ids))

    async def _health(self, _: web.Request) -> web.Response:
        parts = {"gateway": not self._shards_down, "database": await self._can_store()}
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def _can_store(self) -> bool:
        """Whether the database takes a write. Nothing else would show a full disk or a stuck lock."""
        try:
            async with asyncio.timeout(_PATIENCE):
                sql = "INSERT OR REPLACE INTO settings VALUES (?, 'health', ?)"
                await self._database.write_unsynced(sql, (BOT, str(now())))
            return self._database.path.exists()  # SQLite goes on writing to a file that has been deleted.
        except (sqlite3.Error, OSError):
            return False

    async def _figures(self, request: web.Request) -> web.StreamResponse:
        metrics = self._metrics
        metrics.servers.set(len(self._client.guilds))
        metrics.shards_down.set(self._shards_down)
        for queue, length in self._tables.queue_lengths().items():
            metrics.queued.labels(queue).set(length)
        with suppress(sqlite3.Error):  # The other figures are then wanted most.
            where = f"status IN ('lobby', 'playing') AND {OURS}"
            sql = f"SELECT status, count(*) FROM tables WHERE {where} GROUP BY status"
            counts = dict(await self._database.report(sql, self._shards.values))
            for status in ("lobby", "playing"):
                metrics.open_tables.labels(status).set(counts.get(status, 0))
        return await self._exposition(request)
