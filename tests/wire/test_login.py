"""Starting and stopping `magnate run`, whatever Discord answers."""

import os
import shutil
import ssl
import subprocess

import pytest

from tests.support.discord_server.errors import plain_error
from tests.support.discord_server.process import start_process
from tests.support.discord_server.server import DROP, open_server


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
