"""The figures that `/metrics` serves. None holds a name or an id."""

from types import SimpleNamespace

import aiohttp
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

# Discord allows an acknowledgement three seconds.
_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector("magnate", registry=registry)
        self.acknowledging = Histogram(
            "magnate_acknowledgement_seconds",
            "From a click or a command reaching the bot to Discord accepting its acknowledgement",
            buckets=_SECONDS,
            registry=registry,
        )
        self.publishing = Histogram(
            "magnate_publishing_seconds",
            "Bringing a table's messages up to date",
            buckets=_SECONDS,
            registry=registry,
        )
        self.unshown = Counter(
            "magnate_publishing_failures", "Attempts that did not show a table", registry=registry
        )
        self.discord_errors = Counter(
            "magnate_discord_errors",
            "Requests that Discord refused, by HTTP status, or that got no answer",
            ["status"],
            registry=registry,
        )
        for status in (
            "400",
            "403",
            "404",
            "429",
            "500",
            "network",
        ):  # So that the first one shows as a rise.
            self.discord_errors.labels(status)
        self.queued = Gauge(
            "magnate_queue_length", "Tables with work waiting or under way", ["queue"], registry=registry
        )
        self.open_tables = Gauge(
            "magnate_open_tables", "Open tables on this process's shards", ["status"], registry=registry
        )
        self.servers = Gauge("magnate_servers", "Servers on this process's shards", registry=registry)
        self.shards_down = Gauge("magnate_shards_down", "Shards that cannot hear Discord", registry=registry)
        self.last_backup = Gauge(
            "magnate_last_backup_timestamp_seconds", "Of the newest automatic backup, or 0", registry=registry
        )

    def http_trace(self) -> aiohttp.TraceConfig:
        """A hook that counts every request to Discord, including those that discord.py repeats."""

        async def answered(_: object, __: SimpleNamespace, end: aiohttp.TraceRequestEndParams) -> None:
            if end.response.status >= 400:
                self.discord_errors.labels(end.response.status).inc()

        async def failed(_: object, __: SimpleNamespace, end: aiohttp.TraceRequestExceptionParams) -> None:
            if isinstance(end.exception, aiohttp.ClientError | OSError):  # Not cancelled, or held back.
                self.discord_errors.labels("network").inc()

        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(answered)
        trace.on_request_exception.append(failed)
        return trace
