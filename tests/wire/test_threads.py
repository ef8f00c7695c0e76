"""Opening a game in a thread, and where the bot cannot post. One process serves all the cases."""

import pytest
import pytest_asyncio

from data.table_index import TableIndex
from tests.support.discord_server.errors import rate_limited
from tests.support.discord_server.model import ANNOUNCEMENT_THREAD, ANNOUNCEMENTS, PRIVATE_THREAD
from tests.support.wire_club import open_wire_club

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def club(tmp_path_factory):
    async with open_wire_club(tmp_path_factory.mktemp("threads")) as club:
        await club.start_bot()
        yield club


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


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(club):
    channel = club.server.add_channel(club.server.add_guild(has_bot=False))
    said = await start(club, channel)
    assert "oauth2/authorize?client_id=42" in said and not await TableIndex(club.database).in_channel(
        channel.id
    )
