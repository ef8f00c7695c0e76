"""`/health`, `/metrics` and the list of servers, of a real process."""

import asyncio
import socket
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families
from typer.testing import CliRunner

from cli.main import app
from tests.support.databases import query
from tests.support.discord_server.errors import plain_error
from tests.support.discord_server.gateway import INVALID_SESSION
from tests.support.seeding import seed_game


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as answer:
        return answer.status, await answer.text()


async def health_becomes(port, status):
    async with asyncio.timeout(30):
        while (answer := await get(port, "/health"))[0] != status:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer[1]


async def magnate_health(port):
    return (
        await asyncio.to_thread(CliRunner().invoke, app, ["health"], env={"MAGNATE_HTTP": str(port)})
    ).exit_code


async def test_health_and_metrics_follow_the_bot_and_a_removal_between_two_sessions_is_seen(club, port):
    channel = await seed_game(club)
    await club.start_bot(MAGNATE_HTTP=str(port), MAGNATE_BACKUPS="on")
    await club.shown(channel)
    assert await health_becomes(port, 200) == '{"gateway": true, "database": true}'
    assert await magnate_health(port) == 0

    await club.step(channel)
    club.server.fail("PATCH", "/webhooks/*", plain_error(400))
    club.slash(club.ada, channel, "help")
    await club.server.until(lambda: club.server.refused)
    await club.server.quiet()
    _, page = await get(port, "/metrics")
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(page)
        for sample in family.samples
    }
    assert all(name.startswith("magnate_") for name, *_ in figures)
    assert figures["magnate_acknowledgement_seconds_count",] == 2
    assert figures["magnate_publishing_seconds_count",] >= 2
    assert figures["magnate_open_tables", "playing"] == figures["magnate_discord_errors_total", "400"] == 1
    assert figures["magnate_queue_length", "publishing"] == 0
    assert figures["magnate_last_backup_timestamp_seconds",] == pytest.approx(club.server.now(), abs=120)
    assert not any(str(secret) in page for secret in (club.guild.id, channel.id, club.ada.id, "Ada"))

    with closing(sqlite3.connect(club.database.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert await get(port, "/health") == (503, '{"gateway": true, "database": false}')

    club.guild.has_bot, club.server.gateway.connected = False, False
    club.server.gateway.send(INVALID_SESSION, False)
    assert await health_becomes(port, 503) == '{"gateway": false, "database": true}'
    assert await magnate_health(port) == 1
    await club.bot.skip(10)
    await club.bot.ready()
    await health_becomes(port, 200)
    assert query(club.database.path, "SELECT guild FROM servers WHERE removed") == [club.guild.id]
