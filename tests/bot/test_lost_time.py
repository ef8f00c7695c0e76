"""Time counts only while a player could have moved, and a wrong clock leaves no mark."""

from datetime import timedelta

import discord
import pytest

from engine.table.clock import DAY, HOUR
from tests.support.databases import query
from tests.support.reading import labels, text
from tests.support.shortcut import play_out
from tests.support.tournaments import Cup

YEARS = 3 * 365 * DAY


async def time_left(club, channel=None):
    return (await club.session(channel)).table.wait.deadline - discord.utils.utcnow().timestamp()


@pytest.fixture
def set_clock(monkeypatch):
    """Puts the bot's clock wrong by so many seconds, or with 0 right again."""
    true_time = discord.utils.utcnow

    def put(seconds):
        for module in ("discord.utils", "discord.ext.tasks.discord.utils"):
            monkeypatch.setattr(f"{module}.utcnow", lambda: true_time() + timedelta(seconds=seconds))

    return put


async def test_a_tournament_that_cannot_post_in_its_threads_waits_and_tells_the_moderators(hosted):
    async with hosted() as club:
        cup = await Cup.open(club, 6, start=False, rounds=2)
        await club.deny(send_messages_in_threads=True)
        await cup.start()
        await club.env.advance_time(DAY)
        assert [await club.log(thread) for thread in cup.threads] == [[], []]
        (alert,) = club.sent("Moderators")
        assert "**Send Messages in Threads**" in alert["content"] and "clocks stopped" in text(cup.message)
        assert "can post there again" in club.said(await club.slash(cup.mo, "mod stalled"))

        await club.deny()
        assert "clocks stopped" not in text(cup.message)
        for thread in cup.threads:
            ends = (await club.session(thread)).table.tournament.ends
            assert ends - club.env.now().timestamp() == pytest.approx(2 * HOUR, abs=2)
            assert await time_left(club, thread) == pytest.approx(420, abs=2) and club.mentions(thread)


async def test_a_mention_that_may_not_be_sent_stops_the_clock_and_the_table_says_so(hosted):
    async with hosted() as club:
        await club.start(pace="live")
        await club.step()
        await club.deny(send_messages=True)
        await club.env.advance_time(HOUR)
        assert len(await club.log()) == 1 and "clock stands still" in text(club.table())
        await club.deny()
        assert await time_left(club) == pytest.approx(420 - 15, abs=2) and len(club.mentions()) == 1
        await club.env.advance_time(406)
        assert "ran out of time" in text(club.table())


async def test_nobody_is_replaced_for_a_question_that_they_were_never_shown(hosted):
    async with hosted() as club:
        await club.start()
        for route in (("PATCH", "*"), ("POST", "/channels/*/messages")):
            club.env.inject_error(*route, status=403, code=50001, times=None)
        await club.step()
        await club.env.advance_time(2 * DAY)
        club.env.backend.faults.clear()
        await club.deny()
        for wait, offered in ((DAY - 5, False), (10, True)):
            await club.env.advance_time(wait)
            assert any(label.startswith("Replace") for label in labels(club.table())) == offered


@pytest.mark.parametrize("restart", [False, True])
async def test_a_full_disk_costs_no_move_and_no_reserve(hosted, restart):
    async with hosted() as club:
        await club.start(humans=4, pace="live")
        await club.services.database.write("PRAGMA max_page_count = 1")
        for _ in range(200):
            if (await club.step()).followups:
                break
        log, left = await club.log(), await time_left(club)
        await club.env.advance_time(HOUR)
        await club.services.database.write("PRAGMA max_page_count = 100000")
        await (club.restart() if restart else club.env.advance_time(31))
        assert await club.log() == log and await time_left(club) == pytest.approx(left, abs=31)
        await club.env.advance_time(left + 1)
        assert "ran out of time" in text(club.table())


@pytest.mark.parametrize("wrong_by", [YEARS, -YEARS])
async def test_a_start_with_the_clock_wrong_deletes_nothing_and_no_later_date_inherits_it(
    hosted, set_clock, wrong_by
):
    async with hosted() as club:
        finished, during, running = club.channel, await club.new_channel(), await club.new_channel()
        for channel in (finished, during):
            await club.start(channel=channel)
        await play_out(club, finished)
        await club.start(channel=running, pace="live")

        await club.env.bot.close()
        set_clock(wrong_by)
        await club.restart()
        await play_out(club, during)
        await club.env.bot.close()
        set_clock(0)
        await club.restart()

        assert "after round 1" in club.said(await club.slash(club.eve, "game replay", finished))
        assert await club.log(running) == [] and await time_left(club, running) == pytest.approx(420, abs=2)
        await play_out(club, running)
        assert set(query(club.path, "SELECT finished FROM results WHERE table_id = 3")) == {
            club.env.now().timestamp()
        }
        assert "in 2 games" in club.said(await club.slash(club.ada, "leaderboard", period="year"))


async def test_a_servers_thirty_days_do_not_run_out_by_a_wrong_clock(hosted):
    async with hosted() as club:
        await club.start()
        club.env.backend.remove_guild(club.guild.id)
        await club.env.settle()
        await club.restart(down_for=YEARS)
        await club.env.advance_time(2 * HOUR)
        assert query(club.path, "SELECT id FROM tables") == [1]
