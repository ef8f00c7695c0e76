"""A server that removes the bot has 30 days to invite it back."""

import logging

import pytest
from simcord.backend.serializers import guild_create_payload

from data.sqlite.database import migrate
from engine.table.clock import DAY, HOUR
from tests.support.club import open_club
from tests.support.databases import first_release_database, query
from tests.support.reading import text


def games(club):
    return len(query(club.path, "SELECT id FROM tables"))


async def remove(club, **outage):
    """The simulator's own removal would also delete the channels."""
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), **outage})
    await club.env.settle()


async def restart_elsewhere(club, down_for=0):
    """Returns the server, which Discord does not list for this start."""
    guild = club.env.backend.guilds.pop(club.guild.id)
    await club.restart(down_for)
    return guild


async def time_left(club):
    return (await club.session()).table.wait.deadline - club.env.now().timestamp()


@pytest.fixture(autouse=True)
def few_heartbeats(monkeypatch):
    monkeypatch.setattr("cogs.timer.LONGEST_SLEEP", 12 * HOUR)


async def test_its_data_goes_after_thirty_days_and_an_outage_deletes_nothing(hosted):
    async with hosted() as club:
        await club.start()
        await remove(club, unavailable=True)
        await club.env.advance_time(31 * DAY)
        club.env.backend.remove_guild(club.guild.id)
        await club.env.settle()
        await club.env.advance_time(15 * DAY)
        await club.restart()
        await club.env.advance_time(15 * DAY - HOUR)
        assert games(club) == 1
        await club.env.advance_time(DAY)
        assert games(club) == 0 and not query(club.path, "SELECT * FROM card_sets")


@pytest.mark.parametrize("offline", [False, True])
async def test_invited_back_its_game_goes_on_with_the_time_that_was_left(hosted, offline):
    async with hosted() as club:
        await club.start(pace="live")
        await club.env.advance_time(40)
        left, log, requests = await time_left(club), await club.log(), len(club.env.http_requests)
        await remove(club)
        await club.env.advance_time(29 * DAY)
        assert len(club.env.http_requests) == requests
        if offline:
            await club.restart()
        else:
            backend = club.env.backend
            backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.guilds[club.guild.id]))
            await club.env.settle()
        assert await club.log() == log and await time_left(club) == pytest.approx(left, abs=5)
        assert f"<t:{int((await club.session()).table.wait.deadline)}:" in text(club.table())
        await club.step()
        await club.env.advance_time(3 * DAY)
        assert any(entry.cause == "clock" for entry in await club.log())


async def test_one_that_removed_it_while_it_was_offline_has_its_thirty_days_from_the_start(hosted):
    async with hosted() as club:
        await club.start()
        await restart_elsewhere(club, down_for=40 * DAY)
        await club.env.advance_time(29 * DAY)
        assert games(club) == 1
        await club.env.advance_time(2 * DAY)
        assert games(club) == 0


async def test_another_bots_token_deletes_nothing_and_times_nobody_out(hosted, caplog):
    caplog.set_level(logging.WARNING)
    async with hosted() as club:
        await club.start(pace="live")
        left, log, backend = await time_left(club), await club.log(), club.env.backend
        backend.application_id += 1
        guild = await restart_elsewhere(club)
        await club.env.advance_time(60 * DAY)
        assert "Is DISCORD_TOKEN the right one?" in caplog.text

        backend.application_id -= 1
        backend.guilds[guild.id] = guild
        await club.restart()
        assert await club.log() == log and await time_left(club) == pytest.approx(left, abs=5)
        await club.step()


async def test_a_database_of_the_first_release_does_not_say_whose_it_is_so_nothing_goes(tmp_path):
    path = first_release_database(tmp_path / "old.db")
    for table in ("tables", "results", "ratings", "settings"):
        query(path, f"UPDATE {table} SET guild = 5 WHERE guild != 0")
    migrate(path)
    before = query(path, "SELECT snapshot FROM tables")
    async with open_club(path) as club:
        await club.env.advance_time(60 * DAY)
    assert query(path, "SELECT snapshot FROM tables") == before
