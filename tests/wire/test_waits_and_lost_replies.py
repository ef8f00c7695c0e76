"""Discord asks for a long wait, or a reply is lost for longer than a nonce lasts."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from discord import Permissions

from cogs.discord_errors import AskedToWait
from cogs.publishing.pacing import PacedConnector, Pacer
from cogs.publishing.rate_limits import RateLimits
from tests.support.discord_server.errors import rate_limited
from tests.support.discord_server.routes import NONCE_LIFE
from tests.support.discord_server.server import LOSE_REPLY
from tests.support.reading import controls
from tests.support.seeding import may_bid, seed_game

POSTS = "POST", "/channels/*/messages"


def copies(channel):
    return [message for message in channel.messages.values() if controls(message)]


async def test_a_long_global_wait_stops_every_request_while_play_goes_on_and_30046_posts_anew(club):
    server, played = club.server, await seed_game(club, reached=may_bid)
    await club.start_bot()
    table = await club.shown(played)

    await server.quiet(0.1)
    server.barred_until, before = server.now() + 45, len(server.requests)
    lobbies = [club.new_channel() for _ in range(3)]
    for channel in lobbies:
        assert "try again" in await club.said(club.slash(club.ada, channel, "game start", game="industria"))
    assert await club.step(played) is table
    await club.bot.pass_time(39)
    assert [request.status for request in server.requests[before:] if not request.by_token] == [429]
    await club.bot.pass_time(9)
    await club.bot.until(lambda: all(map(club.table, lobbies)))
    assert len(server.refused) == 1

    server.fail("PATCH", "/webhooks/*", rate_limited(3600, code=30046))
    assert await club.step(played) is not table
    await club.bot.until(lambda: len(copies(played)) == 1)


async def test_a_ban_by_cloudflare_is_honoured_like_a_global_wait(banning_server):
    url, asked = banning_server
    async with aiohttp.ClientSession(url, connector=PacedConnector(Pacer(1), RateLimits())) as session:
        for path in ("/api/v10/users/@me", "/api/v10/channels/1"):
            with pytest.raises(AskedToWait) as raised:
                await (await session.get(path)).text()
            assert raised.value.seconds == pytest.approx(3600, abs=60)
    assert len(asked) == 1


@pytest.fixture
async def banning_server():
    async def ban(request):
        asked.append(request.path)
        return web.Response(status=429, text="<html>Error 1015</html>", headers={"Retry-After": "3600"})

    asked, runner = [], web.ServerRunner(web.Server(ban))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield f"http://127.0.0.1:{runner.addresses[0][1]}", asked
    await runner.cleanup()


async def test_a_lost_reply_posts_no_second_copy_after_the_nonce_has_run_out_or_after_a_restart(club):
    async def lose_replies(**fields):
        """Of a table and a tournament, which share a channel."""
        channel = club.new_channel(**fields)
        server.fail(*POSTS, LOSE_REPLY, times=2)
        await asyncio.gather(
            club.reply(club.slash(moderator, channel, "game start", game="industria")),
            club.reply(
                club.slash(moderator, channel, "tournament create", name="Cup", game="rusty", rounds=1)
            ),
        )
        await server.gateway.heartbeat()
        assert len(copies(channel)) == 2
        return channel, len(server.requests)

    async def found_again(channel, since):
        def edited():
            return {
                each.path for each in server.requests[since:] if each.method == "PATCH" and each.status == 200
            }

        await club.bot.until(lambda: len(edited()) >= 2 or len(copies(channel)) > 2)
        assert edited() == {f"/channels/{channel.id}/messages/{copy.id}" for copy in copies(channel)}

    server = club.server
    moderator = server.add_member(club.guild, "Mo", permissions=Permissions.all().value)
    await club.start_bot()
    unreadable = await lose_replies()
    server.nonces.clear()
    await club.bot.pass_time(12)
    await found_again(*unreadable)

    readable = await lose_replies(allowed=Permissions(read_message_history=True).value)
    await club.bot.stop()
    server.skip(NONCE_LIFE)
    await club.start_bot()
    await found_again(*readable)
    assert not server.refused
