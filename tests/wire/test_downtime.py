"""Gaps in the gateway's connection, and what they cost the players and the rate limit."""

import pytest

from engine.table.clock import ALLOWANCE
from tests.support.seeding import copy_game, may_bid, seed_game

ALLOWED = ALLOWANCE["live"][0]


def time_left(club, channel):
    return club.stored(channel).wait.deadline - club.server.now()


async def test_a_sleeping_host_takes_no_time_from_a_player_and_then_the_clock_runs_again(club):
    channel = await seed_game(club, pace="live")
    await club.start_bot()
    await club.shown(channel)
    logged = club.stored(channel).logged

    async def sleep(seconds, monotonic):
        left, deadline = time_left(club, channel), club.stored(channel).wait.deadline
        await club.bot.skip(seconds, monotonic)
        await club.bot.pass_time(1)
        await club.bot.until(lambda: club.stored(channel).wait.deadline != deadline)
        assert club.stored(channel).logged == logged
        assert time_left(club, channel) == pytest.approx(left, abs=10)
        shown = f"<t:{int(club.stored(channel).wait.deadline)}:"
        await club.bot.until(lambda: shown in str(club.table(channel).components))

    await sleep(200, monotonic=True)  # A stopped process.
    await sleep(200, monotonic=False)  # A suspended machine.
    await club.bot.pass_time(int(time_left(club, channel)) - 20)
    await sleep(30, monotonic=True)  # Less than a heartbeat, but across the deadline.
    await club.bot.pass_time(ALLOWED)
    await club.bot.until(lambda: club.stored(channel).logged > logged)


async def test_a_reconnection_costs_nothing_and_a_long_outage_is_paced_behind_a_move(club):
    original = await seed_game(club, reached=may_bid, pace="daily")
    await club.start_bot()
    await club.shown(original)
    await club.server.quiet()
    server, tables = club.server, 90

    before, revision = len(server.requests), club.stored(original).revision
    await server.gateway.reconnect()
    await server.quiet()
    assert len(server.requests) == before and club.stored(original).revision == revision

    await club.bot.stop()
    copies = copy_game(club, original, tables - 1)
    server.skip(3600)
    await club.start_bot()

    def edited():
        return {
            request.path.split("/")[2] for request in server.requests[before:] if request.method == "PATCH"
        }

    await club.bot.until(lambda: len(edited()) > 20)
    club.slash(club.ada, lobby := club.new_channel(), "game start", game="industria")
    await club.bot.until(lambda: club.table(lobby))
    assert len(edited()) < tables
    await club.bot.until(lambda: len(edited()) == tables)
    assert time_left(club, copies[-1]) == pytest.approx(ALLOWANCE["daily"][0], abs=90)
    assert not server.refused
