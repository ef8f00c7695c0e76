import asyncio

import pytest

from cogs.publishing.request import PublishRequest
from engine.table.clock import DAY
from render.panel import Picture
from tests.support.reading import controls, pictures, text
from tests.support.shortcut import play_out

EDIT_BY_TOKEN = ("PATCH", "/webhooks/*")
EDIT = ("PATCH", "*")
POST = ("POST", "/channels/*/messages")


async def shows_the_stored_game(club, channel=None):
    """The newest table, and no other, has buttons for the stored prompt."""
    table = (await club.session(channel)).table
    return bool(club.moves(channel)) and club.moves(channel)[0].custom_id.startswith(
        f"{table.id}:{table.prompt}:"
    )


async def test_a_click_whose_acknowledgement_came_too_late_still_counts_and_shows(hosted):
    async with hosted() as club:
        await club.start()
        with club.hooks.held() as slow:
            await club.use(await club.awaited(), club.moves()[0], club.table())
        await club.env.advance_time(4)
        await club.hooks.release(slow)
        assert len(await club.log()) == 1
        assert await shows_the_stored_game(club)


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_with_an_expired_token_the_table_is_edited_through_its_channel(hosted, status, code):
    async with hosted() as club:
        await club.start()
        table = club.table()
        club.env.inject_error(*EDIT_BY_TOKEN, status=status, code=code, times=None)
        await club.step()
        assert await shows_the_stored_game(club)
        assert club.table().id == table.id


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_after_a_passing_failure_the_table_catches_up_by_itself(hosted, status):
    async with hosted() as club:
        await club.start()
        club.env.inject_error(*EDIT, status=status, times=2)
        assert "Your game is saved" in club.said(await club.step())
        assert not await shows_the_stored_game(club)
        await club.env.advance_time(60)
        assert await shows_the_stored_game(club)
        assert len(await club.log()) == 1


async def test_nothing_retries_for_ever_and_a_click_tries_again(hosted):
    async with hosted() as club:
        await club.start()
        awaited = await club.awaited()
        club.env.inject_error(*EDIT, status=500, times=None)
        await club.step()
        await club.env.advance_time(DAY)
        requests = len(club.env.http_requests)
        await club.env.advance_time(5 * DAY)
        assert len(club.env.http_requests) == requests

        club.env.backend.faults.clear()
        await club.use(awaited, club.moves()[0], club.table())
        assert await shows_the_stored_game(club)


async def test_a_lost_reply_to_an_edit_loses_no_move(hosted):
    async with hosted() as club:
        await club.start()
        club.hooks.lose_reply_to = "PATCH *"
        await club.step()
        await club.step()
        assert len(await club.log()) == 2
        assert await shows_the_stored_game(club)


async def test_a_lost_reply_to_a_post_leaves_one_live_table(hosted):
    async with hosted() as club:
        await club.start()
        club.hooks.lose_reply_to = "POST */messages"
        await club.slash(club.ada, "game board")
        await club.env.advance_time(11)
        assert len([post for post in club.posts() if controls(post)]) == 1
        await club.step()
        assert await shows_the_stored_game(club)
        assert len([post for post in club.posts() if controls(post)]) == 1


async def test_a_slow_discord_blocks_no_move_and_never_shows_an_older_table(hosted):
    async with hosted() as club:
        await club.start("industry")
        pages = [(member, club.reply(await club.press(member, "My seat"))) for member in club.members[:3]]
        for member, page in pages:
            await club.press(member, "Subsidy", page)
        club.hooks.latency = 0.03
        async with club.hooks.at_once():
            for member, page in pages:
                await club.press(member, "Take the subsidy (", page)
        assert len(await club.log()) == 3
        table, _ = await club.services.renderer.compose(await club.session(), pictures=True, drawn="")
        assert "took the subsidy" in text(club.table())
        assert text(club.table()) == "\n".join(block for block in table if isinstance(block, str))
        assert pictures(club.table())[0]["description"] == next(
            b.alt for b in table if isinstance(b, Picture)
        )


@pytest.mark.parametrize("heard", [True, False])
async def test_a_deleted_table_is_posted_again(hosted, heard):
    async with hosted() as club:
        await club.start()
        moderator = await club.member_with("Mod", manage_messages=True)
        if heard:
            await moderator.delete(club.table())
        else:
            with club.hooks.held() as queue:
                await club.use(await club.awaited(), club.moves()[0], club.table())
            del club.env.backend.messages[club.channel.id][club.table().id]
            await club.hooks.release(queue)
        assert await shows_the_stored_game(club)
        assert pictures(club.table())


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (429, 30046)])
async def test_a_table_that_can_no_longer_be_edited_is_posted_anew(hosted, status, code):
    async with hosted() as club:
        thread = await club.new_thread()
        await club.start(channel=thread)
        old = club.table(thread)
        club.env.inject_error(*EDIT, status=status, code=code)
        await club.step(thread)
        assert club.table(thread).id != old.id
        assert await shows_the_stored_game(club, thread)


async def test_a_locked_thread_shows_its_game_again_once_unlocked(hosted):
    async with hosted() as club:
        thread = await club.new_thread()
        await club.start(channel=thread)
        for route in (EDIT, POST):
            club.env.inject_error(*route, status=403, code=160005, times=None)
        assert "thread is locked" in club.said(await club.step(thread))
        await club.env.advance_time(DAY)
        club.env.backend.faults.clear()
        club.env.bot.get_guild(club.guild.id)._clear_threads()  # As when it was archived.
        club.env.backend.edit_channel(thread.id, {"name": "unlocked"})
        await club.env.settle()
        assert await shows_the_stored_game(club, thread)


async def test_a_permission_taken_away_stops_the_clock_and_given_back_shows_the_game(hosted):
    async with hosted() as club:
        await club.start(pace="live")
        await club.deny(view_channel=True)
        await club.env.advance_time(DAY)
        assert await club.log() == []

        await club.deny()
        assert "reserve ends" in text(club.table()) and "Paused" not in text(club.table())


async def test_where_the_bot_may_no_longer_post_the_game_goes_on_in_its_message(hosted):
    async with hosted() as club:
        await club.start()
        table = club.table()
        await club.deny(send_messages=True)
        await club.play_until(lambda session: session.game.round == 2)
        assert club.table().id == table.id
        assert await shows_the_stored_game(club)
        assert "**Send Messages**" in club.said(await club.slash(club.ada, "game board"))


async def test_a_refused_upload_falls_back_to_text_and_a_filtered_name_to_the_seats_label(hosted):
    async with hosted() as club:
        await club.start()
        club.env.inject_error(*POST, status=403, code=400001)
        await club.slash(club.ada, "game board")
        assert not pictures(club.table())
        assert await shows_the_stored_game(club)

        club.env.inject_error(*EDIT, status=400, code=200000)
        await club.step()
        assert "Player 1" in text(club.table()) and "Ada" not in text(club.table())
        assert {seat.name for seat in (await club.session()).table.seats} == {"Ada", "Bo", "Cy"}


async def test_a_board_that_cannot_be_drawn_stops_no_game(hosted, monkeypatch):
    async with hosted() as club:
        await club.start()
        monkeypatch.setattr("cogs.publishing.renderer.Renderer.draw", lambda *_: 1 / 0)
        await club.step()
        assert await shows_the_stored_game(club)
        assert "could not be drawn" in club.errors.pop().getMessage()


async def test_a_player_who_left_the_server_is_replaced_at_their_first_reminder(hosted):
    async with hosted() as club:
        await club.start()
        gone = await club.awaited()
        club.guild.remove_member(gone)
        await club.env.advance_time(DAY / 4 + 1)
        assert f"{gone.name} is no longer in the server" in club.said(await club.slash(club.eve, "game log"))
        assert await club.awaited() is not gone
        assert (await club.session()).table.host != gone.id


async def test_a_deleted_channel_or_thread_shelves_its_game_and_no_other(hosted):
    async with hosted() as club:
        other, thread, unheard = (
            await club.new_channel(),
            await club.new_thread(),
            await club.new_channel("third"),
        )
        for channel in (club.channel, other, thread, unheard):
            await club.start(channel=channel)
        club.env.backend.delete_channel(thread.id)
        club.env.backend.delete_channel(other.id)
        club.env.inject_error(*EDIT, status=404, code=10003)
        await club.step(unheard)
        statuses = [summary.status for summary in await club.services.index.of_user(club.ada.id)]
        assert statuses == ["playing", "shelved", "shelved", "shelved"]


async def test_a_crash_just_after_a_post_leaves_one_table_with_the_latest_state(hosted):
    async with hosted() as club:
        await club.start()
        awaited, posts, before = await club.awaited(), len(list(club.posts())), club.table()

        def crash(*_):
            raise asyncio.CancelledError

        club.hooks.on_reply = lambda route: route.url.endswith("/messages") and crash()
        await club.slash(club.ada, "game board")
        club.hooks.on_reply = None
        async with club.services.tables.change(1, None) as session:
            session.play(awaited.id, session.table.prompt, [session.game.cautious()])
        await club.restart()
        assert len(list(club.posts())) == posts and club.table().id != before.id
        assert await shows_the_stored_game(club)


async def test_a_table_deleted_while_the_bot_was_away_is_back_for_the_reminder(hosted):
    async with hosted() as club:
        await club.start()
        await club.step()
        del club.env.backend.messages[club.channel.id][club.table().id]
        await club.env.advance_time(DAY / 2)
        assert await shows_the_stored_game(club)
        assert str(club.table().id) in club.mentions()[0]


async def test_if_an_edit_may_not_keep_its_picture_it_is_uploaded_again(hosted, caplog):
    async with hosted() as club:
        await club.start()
        await club.step()
        uploads = len(club.hooks.uploads)
        club.env.inject_error(*EDIT, status=400, code=50035)
        await club.press(await club.awaited(), "Bid 1")
        assert await shows_the_stored_game(club) and len(club.hooks.uploads) == uploads + 1
        assert "kept its picture was refused" in caplog.text


async def test_suggestions_that_come_too_late_are_no_error(hosted, caplog):
    async with hosted() as club:
        club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
        assert await club.ada.autocomplete(club.channel, "game card", "name", "cl") == []
        assert "Suggestions could not be sent" in caplog.text


async def test_a_finished_game_whose_channel_is_gone_is_not_published_again(hosted):
    async with hosted() as club:
        await club.start()
        await play_out(club)
        await club.services.database.write("UPDATE tables SET post_due = 0")
        club.env.inject_error("POST", "/channels/*/messages", status=404, code=10003)
        await club.services.tables.publish(1, PublishRequest(fresh=True))
        assert await club.services.database.read("SELECT status, post_due FROM tables") == [
            ("finished", None)
        ]


async def test_an_ended_game_that_has_had_too_many_edits_is_shown_later(hosted):
    async with hosted() as club:
        await club.start()
        question = club.reply(await club.slash(club.ada, "game end"))
        club.env.inject_error("PATCH", "/channels/*", status=429, code=30046)
        await club.press(club.ada, "End the game", question)
        assert "Ended by" not in text(club.table())
        await club.env.advance_time(11)
        assert "Ended by" in text(club.table())
