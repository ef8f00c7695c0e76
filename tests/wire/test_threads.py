"""Opening a game in a thread, and where the bot cannot post. One process serves all the cases."""

import pytest
import pytest_asyncio
from discord import Permissions

from data.stores.table_index import TableIndex
from data.stores.tournaments import TournamentStore
from engine.tournament import entry
from tests.support.discord_server.errors import rate_limited
from tests.support.discord_server.model import (
    ANNOUNCEMENT_THREAD,
    ANNOUNCEMENTS,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    VOICE,
)
from tests.support.reading import text
from tests.support.wire_club import open_wire_club

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def club(tmp_path_factory):
    async with open_wire_club(tmp_path_factory.mktemp("threads")) as club:
        await club.start_bot()
        yield club


async def start_tournament(club, entrants):
    """Returns its channel and its message."""
    channel = club.new_channel()
    moderator = club.server.add_member(club.guild, "Mo", permissions=Permissions.all().value)
    asked = club.slash(moderator, channel, "tournament create", name="Cup", game="rusty", rounds=1)
    await club.bot.until(lambda: club.table(channel) and asked.original.id not in club.server.messages)
    store = TournamentStore(club.database, club.sets)
    ((number,),) = await club.database.read("SELECT max(id) FROM tournaments")
    tournament, _ = await store.load(number)
    for at in range(entrants):
        member = club.server.add_member(club.guild, f"Guest {at}")
        entry.join(tournament, member.id, member.name)
    await store.save(tournament)
    club.press(moderator, club.table(channel), "[do,tournament-start")
    return channel, club.table(channel)


async def start(club, channel, **options):
    """Returns what the host is told."""
    return await club.said(club.slash(club.ada, channel, "game start", game="industria", **options))


def threads_of(channel):
    return [thread for thread in channel.guild.channels if thread.parent is channel]


async def test_in_a_private_thread_the_host_is_told_to_mention_the_bot_and_the_lobby_then_appears(club):
    thread = club.new_channel(type=PRIVATE_THREAD, parent=club.new_channel())
    said = await start(club, thread)
    assert "<@42>" in said and "private thread" in said and club.table(thread) is None
    club.server.say(club.ada, thread, mention_bot=True)
    await club.server.until(lambda: club.table(thread), seconds=5)  # Sooner than the first retry.


async def test_an_announcement_channel_gets_its_own_kind_of_thread(club):
    channel = club.new_channel(type=ANNOUNCEMENTS)
    said = await start(club, channel, thread=True)
    (thread,) = threads_of(channel)
    assert thread.type == ANNOUNCEMENT_THREAD and f"<#{thread.id}>" in said and club.table(thread)


async def test_a_title_that_the_server_blocks_is_the_games_number_alone(club, monkeypatch):
    monkeypatch.setattr(club.server, "blocked_words", ["Industria"])
    await start(club, channel := club.new_channel(), thread=True)
    (thread,) = threads_of(channel)
    assert thread.name == str(club.stored(thread).id) and club.table(thread)


async def test_a_long_wait_for_a_thread_is_told_at_once(club):
    club.server.fail("POST", "/channels/*/threads", rate_limited(250))
    said = await start(club, channel := club.new_channel(), thread=True)
    assert "thread" in said and int(said.split("<t:")[1].split(":")[0]) == pytest.approx(
        club.server.now() + 250, abs=30
    )
    assert not threads_of(channel) and not await TableIndex(club.database).in_channel(channel.id)


async def test_settings_and_bans_are_not_stored_for_a_server_without_the_bot(club):
    guild = club.server.add_guild(has_bot=False)
    channel = club.server.add_channel(guild)
    manager = club.server.add_member(guild, "Mo", permissions=Permissions.all().value)
    for command, options in (("settings pace", {"pace": "live"}), ("mod ban", {"member": str(manager.id)})):
        assert "oauth2/authorize" in await club.said(club.slash(manager, channel, command, **options))
    sql = "SELECT 1 FROM settings WHERE guild = :guild UNION SELECT 1 FROM bans WHERE guild = :guild"
    assert not await club.database.read(sql, {"guild": guild.id})


async def test_a_channel_gets_every_thread_that_its_bucket_allows_and_no_request_beyond(club, monkeypatch):
    monkeypatch.setitem(club.server.buckets.limits, "POST /channels/{channel_id}/threads", (2, 300))
    channel, refused = club.new_channel(), club.server.refused
    said = [await start(club, channel, thread=True) for _ in range(3)]
    assert len(threads_of(channel)) == 2 and "another thread <t:" in said[2]
    assert club.server.refused == refused
    await start(club, other := club.new_channel(), thread=True)
    assert threads_of(other)


async def test_a_round_of_64_entrants_opens_at_once_with_no_request_refused(club):
    refused = club.server.refused
    channel, _ = await start_tournament(club, 64)
    await club.bot.until(lambda: sum(bool(club.table(thread)) for thread in threads_of(channel)) == 16)
    assert club.server.refused == refused


async def test_a_server_with_too_many_threads_is_told_so_and_a_round_opens_once_one_is_closed(
    club, monkeypatch
):
    other = club.new_channel(type=PUBLIC_THREAD, parent=club.new_channel())
    monkeypatch.setattr(club.guild, "most_threads", sum(bool(each.parent) for each in club.guild.channels))
    for kind in ({}, {"type": ANNOUNCEMENTS}):
        assert "as many active threads" in await start(club, club.new_channel(**kind), thread=True)
    channel, message = await start_tournament(club, 4)
    await club.bot.until(lambda: "as many active threads" in text(message))
    await club.server.quiet(0.1)
    club.server.change(other, archived=True)
    await club.server.until(lambda: any(map(club.table, threads_of(channel))), seconds=5)  # Before a retry.


async def test_a_voice_channels_chat_holds_a_game_if_the_bot_may_connect(club):
    refused = club.server.refused
    assert "**Connect**" in await start(club, closed := club.new_channel(type=VOICE))
    assert not await TableIndex(club.database).in_channel(closed.id)
    channel = club.new_channel(type=VOICE, allowed=Permissions(connect=True).value)
    await club.start_game(channel, "rusty", humans=3, thread=True)
    await club.step(channel)
    assert not threads_of(channel) and club.server.refused == refused


async def test_an_erasure_archives_again_the_threads_that_the_bot_may_and_asks_for_no_other(club):
    zoe, moderated = club.server.add_member(club.guild, "Zoe"), Permissions(manage_threads=True).value
    threads = [
        club.new_channel(
            type=PUBLIC_THREAD, parent=club.new_channel(allowed=allowed), owner=owner, joined=True
        )
        for owner, allowed in ((42, 0), (zoe.id, moderated), (zoe.id, 0))
    ]
    for thread in threads:
        club.slash(zoe, thread, "game start", game="industria")
        await club.bot.until(lambda thread=thread: club.table(thread))
    await club.server.quiet(0.1)
    for thread in threads:
        club.server.change(thread, archived=True)
    club.press(zoe, await club.reply(club.slash(zoe, club.new_channel(), "forgetme")), "[do,forget")
    await club.bot.until(lambda: f"Thread {threads[2].id} is someone else's" in club.bot.log)
    await club.server.quiet()
    assert [thread.archived for thread in threads] == [True, True, False]
    assert not any("Zoe" in text(post) for thread in threads for post in thread.messages.values())
    assert "could not be archived" not in club.bot.log
