"""Games where the bot has no channel: direct messages, group chats, and servers that have not added it.

Whole games of all three are in `benchmarks/wire_games.py`.
"""

from dataclasses import replace

from discord import Permissions

from engine.table.clock import DAY
from engine.table.places import NO_SERVER
from tests.support.discord_server import client
from tests.support.discord_server.errors import error
from tests.support.discord_server.model import EPHEMERAL, EVERYONE, snowflake
from tests.support.reading import controls, labels, pictures, text
from tests.support.wire_club import meaning, prompt_of

WITH_APPS = EVERYONE | Permissions(use_external_apps=True).value


def copies(chat):
    return [message for message in chat.messages.values() if controls(message)]


def mentions(chat):
    return [message for message in chat.messages.values() if message.content]


def only_tokens_were_used(club, chat):
    return not club.server.refused and not any(str(chat.id) in one.path for one in club.server.requests)


def press(club, member, message, label):
    return client.use(
        club.server, member, message, next(c for c in controls(message) if c.label.startswith(label))
    )


async def test_friends_play_in_a_group_chat_and_the_game_rests_for_a_week(club):
    await club.start_bot()
    offered = {one["name"] for one in club.server.commands if one["integration_types"] == [0, 1]}
    assert offered == {"play", "daily", "game", "help", "me", "stats", "forgetme"}
    chat = club.new_group()
    await club.start_game(chat, humans=2, computers=1)
    assert club.stored(chat).guild == NO_SERVER and pictures(club.table(chat))
    for _ in range(8):
        mover = club.awaited(chat)
        await club.step(chat)
        if (following := club.awaited(chat)) is not mover:
            await club.bot.until(
                lambda following=following: [m.mentioned for m in mentions(chat)] == [{following.id}]
            )
    await club.server.quiet(0.1)
    assert len(copies(chat)) == 1

    stale, before = replace(club.table(chat), id=snowflake()), len(club.server.requests)
    await club.bot.stop()
    club.server.skip(7 * DAY)
    await club.start_bot()
    assert not any(one.by_token for one in club.server.requests[before:])
    await club.step(chat)

    await club.server.quiet(0.1)
    club.server.post(stale)  # A copy that could not be deleted.
    logged = club.stored(chat).logged
    assert "moved on" in await club.said(club.press(club.awaited(chat), stale, "[play"))
    await club.bot.until(lambda: prompt_of(stale) == club.stored(chat).prompt)
    assert club.stored(chat).logged == logged and only_tokens_were_used(club, chat)

    club.server.fail("PATCH", "/webhooks/*", error(50027))
    client.use(club.server, club.awaited(chat), stale, await club.sensible_move(chat))
    await club.bot.until(lambda: "could not be shown" in club.bot.log)
    await club.server.quiet(0.1)
    club.press(club.members[3], stale, "[do,help")  # Any click makes up for a write that was missed.
    await club.shown(chat)

    await club.server.quiet(0.1)
    buried = club.table(chat)
    club.slash(club.ada, chat, "game board")
    await club.bot.until(lambda: club.table(chat) is not buried)
    await club.shown(chat)


async def test_quiet_hours_and_an_erasure_hold_in_a_chat(club):
    await club.start_bot()
    chat, bo = club.new_group(), club.members[1]
    hour = int(club.server.now() // 3600)
    await club.reply(club.slash(bo, chat, "me quiet", start=(hour - 1) % 24, end=(hour + 2) % 24, zone="UTC"))
    await club.start_game(chat, humans=3)
    while club.awaited(chat) is not bo:
        await club.step(chat)
    await club.server.quiet(0.1)
    assert not any(bo.id in message.mentioned for message in chat.messages.values())

    await club.bot.pass_time(1000)  # Every token has expired.
    page = await club.reply(club.slash(bo, club.new_direct(bo), "forgetme"))
    club.press(bo, page, "[do,forget")
    await club.bot.until(lambda: "erased" in text(page))
    table = club.table(chat)
    assert "Bo" in text(table)
    club.press(club.ada, table, "[do,help")
    await club.bot.until(lambda: "Bo" not in text(club.table(chat)))
    assert only_tokens_were_used(club, chat)


async def test_a_direct_message_needs_no_channel_and_mentions_nobody(club):
    await club.start_bot()
    chat = club.new_direct(club.ada)
    await club.start_game(chat, "rusty", humans=1)
    for _ in range(4):
        await club.step(chat)
    hint = await club.reply(club.press(club.ada, club.table(chat), "[do,hint"))
    if meaning(hint, "[play"):
        logged = club.stored(chat).logged
        club.press(club.ada, hint, "[play")
        await club.bot.until(lambda: club.stored(chat).logged > logged)
    await club.shown(chat)
    await club.server.quiet(0.1)
    assert len(chat.messages) == 1 and only_tokens_were_used(club, chat)


async def test_a_server_without_the_bot_holds_a_game_unless_it_forces_answers_to_be_private(club):
    await club.start_bot()
    guild = club.server.add_guild(has_bot=False, installer=club.ada)
    channel = club.server.add_channel(guild)
    guild.members |= {member.id: member for member in club.members}

    page = await club.reply(club.slash(club.ada, channel, "game start", game="industria"))
    assert "others could not see the table" in text(page) and "oauth2/authorize?client_id=42" in text(page)
    press(club, club.ada, page, "Play against computers")
    await club.bot.until(lambda: "Industria" in labels(page))
    press(club, club.ada, page, "Industria")
    await club.bot.until(lambda: "My seat" in labels(page))
    assert page.flags & EPHEMERAL and not channel.messages

    for member in club.members:
        member.permissions = WITH_APPS
    await club.start_game(channel, humans=2, computers=1)
    await club.step(channel)
    assert only_tokens_were_used(club, channel)
    assert f"/channels/{guild.id}/{channel.id}/" in await club.said(
        club.slash(club.ada, channel, "game list")
    )

    guild.has_bot = True
    club.server.gateway.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": None})  # It has joined.
    await club.bot.until(lambda: any(labels(one) == ["Play"] for one in channel.messages.values()))
    club.server.delete(club.table(channel))  # The greeting.
    for _ in range(2):
        await club.step(channel)
    assert not club.server.refused


async def test_with_user_installs_off_the_commands_are_still_accepted(club):
    club.server.user_installs = False
    await club.start_bot()
    assert {tuple(one["integration_types"]) for one in club.server.commands} == {(0,)}
    assert not club.server.refused
