"""A burst of requests opens few connections. `benchmarks/wire_load.py` makes it with 1,000 real clicks."""

import asyncio

import aiohttp

from cogs.publishing.pacing import PacedConnector, Pacer
from cogs.publishing.rate_limits import RateLimits
from tests.support.discord_server.server import API, open_server

MOST_CONNECTIONS = 220  # With the database's files and the gateway, that is under macOS's limit of 256.


async def test_a_burst_of_responses_and_edits_shares_a_bounded_number_of_connections():
    async def send(path):
        async with session.post(API + path, json={}) as response:
            await response.read()

    async def count(*_):
        opened.append(1)

    opened, tracing = [], aiohttp.TraceConfig()
    tracing.on_connection_create_end.append(count)
    async with open_server() as server:
        server.latency = 0.02
        connector = PacedConnector(Pacer(1), RateLimits())
        async with aiohttp.ClientSession(server.url, connector=connector, trace_configs=[tracing]) as session:
            await asyncio.gather(*map(send, ["/interactions/1/token/callback", "/webhooks/42/token"] * 250))
    assert len(server.requests) == 500 and 1 < len(opened) <= MOST_CONNECTIONS
