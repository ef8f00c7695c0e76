"""`magnate run` as a process, with discord.py's own HTTP and gateway code, against a stand-in on loopback."""

import asyncio
import json
import os
import signal
import sys
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

TOKEN = "s3cret.t0ken"
USER = {"id": "42", "username": "Magnate", "discriminator": "0", "avatar": None}
RUN = """
import sys, discord, yarl
discord.http.Route.BASE = sys.argv[1]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[1] + "/gateway")
from cli.main import app
app(["run"])
"""


def reply(body, status=200):
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


@asynccontextmanager
async def running(folder, token):
    """Yields the process, and the code with which it closes its gateway connection."""
    closed = asyncio.get_running_loop().create_future()

    async def rest(request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        application = {"name": "Magnate", "description": "", "icon": None, "verify_key": "", "owner": USER}
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        answers = {
            "/users/@me": USER,
            "/oauth2/applications/@me": {
                "id": "42",
                "bot_public": True,
                "bot_require_code_grant": False,
                **application,
            },
            "/gateway/bot": {"url": f"{address}/gateway", "shards": 1, "session_start_limit": limit},
        }
        return reply(answers.get(request.path, []))

    async def gateway(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for message in socket:
            if message.json()["op"] == 2:
                ready = {"user": USER, "guilds": [], "session_id": "s", "shard": [0, 1]}
                ready |= {"resume_gateway_url": f"{address}/gateway", "application": {"id": "42", "flags": 0}}
                await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
        closed.set_result(socket.close_code)
        return socket

    server = web.Application()
    server.add_routes([web.get("/gateway", gateway), web.route("*", "/{path:.*}", rest)])
    runner = web.AppRunner(server)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    address = f"http://127.0.0.1:{runner.addresses[0][1]}"
    environment = {**os.environ, "DISCORD_TOKEN": token, "MAGNATE_DB": "games.db"}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", RUN, address, cwd=folder, env=environment, stderr=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(60):
            yield process, closed
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
        await runner.cleanup()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
async def test_it_logs_its_invite_link_and_stops_cleanly_on_sigterm(tmp_path):
    async with running(tmp_path, TOKEN) as (process, closed):
        log = await process.stderr.readuntil(b"has connected to Gateway")
        process.send_signal(signal.SIGTERM)
        log += await process.stderr.read()
        assert (await process.wait(), await closed) == (0, 1000)
    assert b"client_id=42" in log
    assert not any(word in log for word in (TOKEN.encode(), b"Traceback", b"ERROR", b"WARNING"))
    assert [file.name for file in tmp_path.iterdir()] == ["games.db"]


async def test_a_refused_token_gets_the_steps_and_no_traceback(tmp_path):
    async with running(tmp_path, "wr0ng") as (process, _):
        log = await process.stderr.read()
        assert await process.wait() == 1
    assert b"Discord refused DISCORD_TOKEN" in log and b"make demo" in log
    assert not any(word in log for word in (b"wr0ng", b"Traceback", b"ERROR"))
