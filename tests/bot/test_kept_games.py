"""A game outlives its channel, and goes on in another."""

import pytest
from discord import Permissions
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

from engine.table.clock import DAY
from tests.support.reading import labels, text
from tests.support.tournaments import Cup


def newest_thread(club):
    return ChannelHandle(club.env, club.guild, list(club.env.backend.channels.values())[-1])


async def lose_a_game(club, heard=True, **options):
    """Returns the game's log when its channel was deleted."""
    doomed = await club.new_channel()
    await club.start(channel=doomed, **options)
    await club.step(doomed)
    log = await club.log(doomed)
    if not heard:
        await club.env.bot.close()
    club.env.backend.delete_channel(doomed.id)
    await (club.env.settle() if heard else club.restart())
    return log


@pytest.mark.parametrize("pace", ["none", "live"])
async def test_a_deleted_channels_game_is_listed_and_resumed_and_each_player_has_three_days(hosted, pace):
    async with hosted() as club:
        log = await lose_a_game(club, pace=pace)
        awaited = (await club.services.tables.load(1)).table.seats[1].user
        resumer, other = (member for member in club.members[:3] if member.id != awaited)
        listed = club.reply(await club.slash(resumer, "game list"))
        assert "its channel was deleted" in text(listed)
        await club.press(resumer, "Resume Industria", listed)
        assert await club.log() == log and (await club.awaited()).id == awaited
        (called,) = club.sent("goes on here")
        assert {int(user) for user in called["allowed_mentions"]["users"]} == {awaited, other.id}

        await club.env.advance_time(3 * DAY - 1)
        assert await club.log() == log and not any("Replace" in label for label in labels(club.table()))
        await club.env.advance_time(2)
        assert ("ran out of time" if pace == "live" else "away for a day") in text(club.table())


async def test_it_resumes_only_for_its_players_and_in_an_allowed_channel_that_they_can_see(hosted):
    async with hosted() as club:
        await lose_a_game(club, heard=False)
        hidden, forbidden = await club.new_channel("hidden"), await club.new_channel("forbidden")
        bits = Permissions(view_channel=True).value
        club.env.backend.set_overwrite(hidden.id, Overwrite(club.bo.id, OverwriteType.MEMBER, deny=bits))
        manager = await club.member_with("Mo", manage_guild=True)
        for channel in (club.channel, hidden):
            await club.slash(manager, "settings channels", channel=channel)
        for member, channel, why in (
            (club.eve, club.channel, "no longer exists"),
            (club.ada, hidden, f"{club.bo.mention} may not be able to see"),
            (club.ada, forbidden, "plays its games in"),
        ):
            assert why in club.said(await club.slash(member, "game resume", channel, number=1))
        answer = club.said(await club.slash(club.ada, "game resume", thread=True))
        assert f"goes on in <#{newest_thread(club).id}>" in answer
        await club.step(newest_thread(club))


async def test_a_lobby_in_its_channel_cannot_block_a_shelved_game(hosted):
    async with hosted() as club:
        await club.start()
        await club.step()
        await club.env.advance_time(14 * DAY + 1)
        shelved = club.table()
        await club.slash(club.bo, "game start", game="rusty")
        await club.press(club.ada, "Resume", shelved)
        await club.step(newest_thread(club))
        assert len(await club.log(newest_thread(club))) == 2
        assert shelved.id not in [post.id for post in club.posts()]


async def test_a_tournament_opens_a_deleted_thread_again_and_its_game_goes_on(hosted):
    async with hosted() as club:
        (old,) = (cup := await Cup.open(club, 3)).threads
        await club.step(old)
        log = await club.log(old)
        club.env.backend.delete_channel(old.id)
        await club.env.settle()
        (new,) = await cup.in_play()
        assert await club.log(new) == log and f"<#{new.id}>" in text(cup.message)
        assert all(member.mention in club.mentions(new)[0] for member in club.members[:3])
        await cup.skip(new)
        assert "wins" in text(cup.message)
