"""Starting and stopping `magnate run`, whatever Discord answers."""

import asyncio
import os
import shutil
import ssl
import subprocess
import sys
from itertools import pairwise
from types import SimpleNamespace

import pytest

from cogs.logins import RESERVE, wait_to_start
from tests.support.discord_server import client
from tests.support.discord_server.errors import plain_error
from tests.support.discord_server.gateway import DAY, INVALID_SESSION
from tests.support.discord_server.process import start_process
from tests.support.discord_server.server import DROP, DiscordServer, open_server
from tests.support.seeding import seed_game
from tests.support.wire_club import prompt_of


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
async def test_it_outlasts_failures_at_login_logs_its_invite_link_and_stops_cleanly(tmp_path):
    async with open_server() as server:
        server.fail("GET", "/users/@me", DROP, times=2)  # aiohttp itself repeats a GET once.
        server.fail("GET", "/oauth2/applications/@me", plain_error(503))
        server.fail("GET", "/gateway/bot", plain_error(503))
        async with start_process(server, tmp_path) as bot:
            for attempt in (1, 2, 3):
                await bot.until(lambda attempt=attempt: bot.log.count("Trying again") == attempt)
                await bot.skip(10)
            await bot.ready()
            assert await bot.stop() == 0
        assert server.gateway.close_codes == [1000]
        assert sys.version_info < (3, 14) or server.gateway.compression == "zstd-stream"
    warnings = [line for line in bot.log.splitlines() if "WARNING" in line]
    assert [line.rpartition("Trying again in ")[2] for line in warnings] == ["2 s.", "4 s.", "2 s."]
    assert "503" in warnings[1] and "client_id=42" in bot.log
    assert not any(word in bot.log for word in (server.token, "Traceback", "ERROR")), bot.log
    assert sorted(file.name for file in tmp_path.iterdir()) == ["games.db", "games.db.locks"]


async def test_a_refused_token_gets_the_steps_and_no_traceback(tmp_path):
    async with open_server() as server, start_process(server, tmp_path, DISCORD_TOKEN="wr0ng") as bot:
        assert await bot.ended() == 1
    assert "Discord refused DISCORD_TOKEN" in bot.log and "make demo" in bot.log
    assert not any(word in bot.log for word in ("wr0ng", "Traceback", "ERROR")), bot.log


@pytest.mark.skipif(not shutil.which("openssl"), reason="The certificate is made with openssl")
async def test_a_certificate_that_cannot_be_verified_gets_the_cure(tmp_path):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=stand-in -keyout key.pem -out cert.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)  # noqa: ASYNC221
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    async with open_server(tls) as server, start_process(server, tmp_path) as bot:
        assert await bot.ended() == 1
    assert "Install Certificates.command" in bot.log and "Traceback" not in bot.log


async def test_with_no_login_to_spare_it_waits_for_the_next_day_at_its_start_and_later(club):
    def run_low():
        gateway.logins_left, gateway.logins_reset = RESERVE, club.server.now() + 40

    gateway = club.server.gateway
    run_low()
    await club.start_process()
    await club.bot.until(lambda: "logins are left" in club.bot.log)
    assert not gateway.identified
    await club.bot.skip(41)
    await club.bot.ready()

    run_low()
    gateway.connected = False
    gateway.send(INVALID_SESSION, False)
    while club.bot.log.count("logins are left") < 2:
        await club.bot.skip(1)
        await asyncio.sleep(0.05)
        assert gateway.identified == 1
    await club.bot.skip(40)
    await club.bot.until(lambda: gateway.identified == 2)


@pytest.mark.parametrize("shards", [1, 16])
async def test_a_day_of_crashes_stays_within_the_logins_and_never_stops_starting(shards, monkeypatch):
    async def get_bot_gateway():
        return shards, "", server.gateway.login_limit()

    async def sleep(seconds):
        server.skip(seconds)

    server, starts = DiscordServer(), []
    bot = SimpleNamespace(shard_count=None, http=SimpleNamespace(get_bot_gateway=get_bot_gateway))
    monkeypatch.setattr("cogs.logins.asyncio", SimpleNamespace(sleep=sleep))
    while server.skipped < DAY:
        await wait_to_start(bot)
        server.gateway.logins_left -= shards
        assert server.gateway.logins_left >= RESERVE
        starts.append(server.skipped)
    assert max(later - earlier for earlier, later in pairwise(starts)) < 200 * shards


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
async def test_a_stop_amid_clicks_and_events_shows_what_it_has_stored_and_logs_nothing(club):
    channel = await seed_game(club)
    await club.start_bot()
    table, before = await club.shown(channel), club.stored(channel).prompt
    move, club.server.latency = await club.sensible_move(channel), 0.2
    click = client.use(club.server, club.awaited(channel), table, move)
    await club.bot.until(lambda: click.acknowledged)  # The bot has not yet had the answer.
    logged, stopping = len(club.bot.log), asyncio.create_task(club.bot.stop())
    while not stopping.done():
        club.server.update_role(club.guild)
        club.slash(club.ada, channel, "stats")
        await asyncio.sleep(0.02)
    assert await stopping == 0 and club.bot.log[logged:] == ""
    assert prompt_of(club.table(channel)) == club.stored(channel).prompt > before
