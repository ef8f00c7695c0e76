"""Games over HTTP and the gateway. Whole ones are in `benchmarks/wire_games.py`."""

from tests.support.discord_server import client
from tests.support.discord_server.server import LOSE_REPLY
from tests.support.reading import controls, pictures, text
from tests.support.seeding import may_bid, seed_game


async def test_a_lobby_starts_and_a_game_reaches_its_final_scores_with_no_request_refused(club):
    ending = await seed_game(club, reached=lambda session: session.game.view(None).state.era == 5)
    await club.start_bot()
    await club.start_game(opened := club.new_channel(), "rusty", humans=2, computers=1)
    for _ in range(3):
        await club.step(opened)
    await club.shown(ending)
    final = await club.finish(ending)
    assert "Final scores" in text(final) and pictures(final)
    assert all(file.data.startswith(b"\x89PNG") for file in final.files)
    assert not club.server.refused


async def test_a_bid_keeps_its_picture_and_a_lost_reply_posts_no_second_table(club):
    channel = await seed_game(club, reached=may_bid)
    club.server.fail("POST", "/channels/*/messages", LOSE_REPLY)
    await club.start_bot()
    await club.bot.until(lambda: "could not be shown" in club.bot.log)
    await club.server.quiet(0.1)
    await club.bot.pass_time(12)
    await club.bot.until(lambda: any(request.method == "PATCH" for request in club.server.requests))
    await club.server.quiet()
    (table,) = [message for message in channel.messages.values() if controls(message)]

    files, prompt, before = table.files, club.stored(channel).prompt, len(club.server.requests)
    club.press(club.awaited(channel), table, "[play,[[bid")
    assert await club.shown(channel, after=prompt) is table
    acknowledgement, edit = [request for request in club.server.requests[before:] if request.by_token]
    assert acknowledgement.body == {"type": 6} and not edit.files
    assert table.files == files and not club.server.refused


def _rich_player(session):
    state = session.game.view(None).state
    return state.era >= 2 and len(state.offer) == 4 and max(state.cash) >= 10


async def test_a_rich_player_leaves_the_longest_advance_orders(club):
    channel = await seed_game(club, reached=_rich_player)
    await club.start_bot()
    cash = (await club.session(channel)).game.view(None).state.cash
    seat = cash.index(max(cash))
    member = club.guild.members[club.stored(channel).seats[seat].user]
    page = await club.reply(club.press(member, await club.shown(channel), "[open,[orders"))
    # An intent too long for an id is stored, and its key stands in the id.
    orders = [control for control in controls(page) if control.meaning.startswith(("[instruct", "#"))]
    longest = max(orders, key=lambda control: (control.meaning[0] == "#", len(control.meaning)))
    client.use(club.server, member, page, longest)
    await club.bot.until(lambda: club.stored(channel).seats[seat].orders)
    assert not club.server.refused
