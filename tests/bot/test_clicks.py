import re

import pytest

from engine.games import GAMES
from tests.support.reading import labels, pictures, text


async def rich_bidder(club):
    """A bidder with more money than buttons and a menu can list."""
    await club.start()
    await club.step()
    async with club.services.tables.change((await club.session()).table.id, None) as session:
        session.game.state.cash[session.game.awaited] = 90
        session.advance()
    await club.slash(club.ada, "game board")
    return await club.awaited()


@pytest.mark.parametrize("game", GAMES)
async def test_a_click_out_of_turn_or_by_an_onlooker_is_refused_in_private(hosted, game):
    async with hosted() as club:
        await club.start(game)
        awaited, (other, _), before = await club.awaited(), await club.others(), await club.session()
        move = club.moves()[0]
        assert f"waiting for {awaited.name}" in club.said(await club.use(other, move, club.table()))
        assert "no seat in this game" in club.said(await club.use(club.eve, move, club.table()))
        assert (await club.session()).table == before.table


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("late", [False, True])
async def test_the_same_click_twice_is_one_move(hosted, game, late):
    async with hosted() as club:
        await club.start(game)
        awaited, move, before = await club.awaited(), club.moves()[0], len(await club.log())
        with club.hooks.held() as queue:
            first = await club.use(awaited, move, club.table())
            second = await club.use(awaited, move, club.table())
        for batch in [queue[:1], queue[1:]] if late else [queue]:
            await club.hooks.release(batch)
        assert first.acknowledged and not first.followups
        assert "moved on" in club.said(second)
        assert [entry.cause for entry in (await club.log())[before:]].count("click") == 1


async def test_of_two_players_clicking_at_once_only_the_awaited_one_moves(hosted):
    async with hosted() as club:
        await club.start()
        await club.step()
        awaited, others = await club.awaited(), await club.others()
        async with club.hooks.at_once():
            results = [await club.press(member, "Bid 2") for member in (others[0], awaited, others[1])]
        assert [bool(result.followups) for result in results] == [True, False, True]
        assert f"{awaited.name} bid **2**" in text(club.table())
        assert len(await club.log()) == 2


async def test_an_off_turn_subsidy_leaves_the_awaited_players_buttons_valid_and_comes_once(hosted):
    async with hosted() as club:
        await club.start("industry")
        awaited, (other, _) = await club.awaited(), await club.others()
        question = club.reply(
            await club.press(other, "Subsidy", club.reply(await club.press(other, "My seat")))
        )
        assert "lose 5 points" in text(question)
        await club.step()
        awaited = await club.awaited()
        async with club.hooks.at_once():
            await club.press(other, "Take the subsidy", question)
            again = await club.press(other, "Take the subsidy", question)
            move = await club.press(awaited, "Pass")
        assert "had your one subsidy" in club.said(again)
        assert not move.followups
        assert f"{awaited.name} passes" in club.said(await club.slash(club.eve, "game log"))
        assert sum((await club.session()).game.state.subsidised) == 1


async def test_a_button_of_an_ended_game_does_nothing_to_the_next_in_its_channel(hosted):
    async with hosted() as club:
        await club.start()
        with club.hooks.held() as late:
            click = await club.use(await club.awaited(), club.moves()[0], club.table())
        await club.press(club.ada, "End the game", club.reply(await club.slash(club.ada, "game end")))
        await club.start()
        await club.hooks.release(late)
        assert "That game is over" in club.said(click)
        assert await club.log() == []
        assert club.moves()


async def test_any_bid_can_be_typed_even_across_a_restart(hosted):
    async with hosted() as club:
        bidder = await rich_bidder(club)
        form = await club.press(bidder, "Another amount")
        await club.restart()
        assert (await bidder.submit_modal(form, {"number": " 77 "})).acknowledged
        assert f"{bidder.name} bid **77**" in text(club.table())


@pytest.mark.parametrize("typed", ["lots", "-1", "91", "3.5", "1e1", "²", "9" * 20, "@everyone", " "])
async def test_nonsense_in_a_form_is_refused_with_the_range(hosted, typed):
    async with hosted() as club:
        bidder = await rich_bidder(club)
        result = await bidder.submit_modal(await club.press(bidder, "Another amount"), {"number": typed})
        assert re.search(r"not a whole number from \d+ to 90", club.said(result))
        assert len(await club.log()) == 1


async def test_a_form_sent_after_the_game_moved_on_changes_nothing(hosted):
    async with hosted() as club:
        bidder = await rich_bidder(club)
        form = await club.press(bidder, "Another amount")
        await club.press(bidder, "Pass")
        assert "moved on" in club.said(await bidder.submit_modal(form, {"number": "50"}))
        assert len(await club.log()) == 2


@pytest.mark.parametrize(
    "forged",
    [
        "nonsense",
        "1:2:0:[do,level,[1,godlike]]",
        "1:2:0:[play,[[fly]]]",
        "1:2:0:[do,fly,[]]",
        "9:1:0:[do,join,[]]",
    ],
)
async def test_a_control_that_we_never_made_is_answered_and_changes_nothing(hosted, forged):
    async with hosted() as club:
        await club.start()
        before = await club.session()
        with club.hooks.held() as queue:
            click = await club.use(await club.awaited(), club.moves()[0], club.table())
        queue[0]["data"]["custom_id"] = forged
        await club.hooks.release(queue)
        assert re.search("moved on|no longer exists", club.said(click))
        assert (await club.session()).table == before.table


async def test_a_click_is_answered_even_when_our_code_raises(hosted, monkeypatch):
    async with hosted() as club:
        await club.start()
        with monkeypatch.context() as patch:
            patch.setattr("engine.table.session.TableSession.advance", lambda *_, **__: 1 / 0)
            assert "went wrong on my side" in club.said(await club.step())
        assert "Game 1" in club.errors.pop().getMessage()
        assert await club.log() == []


async def test_the_acknowledgement_comes_before_any_query(hosted, monkeypatch):
    async with hosted() as club:
        await club.start()
        awaited, order, read = await club.awaited(), [], club.services.database.read
        club.hooks.on_request = lambda route: order.append(route.url.rpartition("/")[2])
        monkeypatch.setattr(
            club.services.database, "read", lambda *args: order.append("query") or read(*args)
        )
        await club.use(awaited, club.moves()[0], club.table())
        assert order[:2] == ["callback", "query"]
        order.clear()
        await club.slash(club.ada, "game scores")
        assert order[:2] == ["callback", "query"]


async def test_a_bid_is_one_edit_of_the_text_alone(hosted):
    async with hosted() as club:
        await club.start()
        await club.step()
        awaited, picture = await club.awaited(), pictures(club.table())
        requests, uploads = len(club.env.http_requests), len(club.hooks.uploads)
        await club.press(awaited, "Bid 1")
        assert [request.method for request in club.env.http_requests[requests:]] == ["POST", "PATCH"]
        assert (len(club.hooks.uploads), pictures(club.table())) == (uploads, picture)


async def test_a_quick_run_of_computer_moves_is_one_edit_and_a_slow_one_shows_progress(hosted, monkeypatch):
    async def edits_for_a_lot(club):
        await club.play_until(lambda session: session.game.state.step == "choose")
        requests, moves = len(club.env.http_requests), len(await club.log())
        await club.step()
        assert len(await club.log()) > moves + 2
        return len(club.env.http_requests) - requests - 1

    async with hosted() as club:
        await club.start(humans=1, computers=3)
        monkeypatch.setattr("cogs.computers.turns.PROGRESS_EVERY", 1e9)
        assert await edits_for_a_lot(club) == 1
        monkeypatch.setattr("cogs.computers.turns.PROGRESS_EVERY", 0)
        assert await edits_for_a_lot(club) > 1


async def test_the_table_is_posted_anew_when_chat_has_buried_it_or_on_request(hosted):
    async with hosted() as club:
        await club.start()
        first = club.table()
        await club.eve.send(club.channel, "good luck")
        await club.step()
        assert club.table().id == first.id

        for _ in range(6):
            await club.eve.send(club.channel, "chatter")
        await club.step()
        second = club.table()
        await club.slash(club.eve, "game board")
        assert club.table().id > second.id > first.id
        assert len(list(club.posts())) == 1 + len(club.mentions()) and club.moves()


@pytest.mark.parametrize(
    "name", ["**@everyone** <@1> [a](http://b.c)", "# discord.gg/x ||_`~", "李\u202e🙂" * 10]
)
async def test_a_name_is_never_markdown_a_link_or_a_ping(hosted, name):
    async with hosted() as club:
        club.members[0] = club.ada = club.guild.add_member(club.env.create_user("odd"), nick=name[:32])
        await club.start()
        await club.step()
        shown = text(club.table()) + club.said(await club.slash(club.bo, "game scores"))
        assert not re.search(r"@everyone|<@1>|(?<!\\)\]\(|://|discord\.gg|\|\||\u202e", shown)
        assert not club.table().message.mention_everyone and not club.table().message.mentions
        assert "My seat" in labels(club.table())


async def test_a_menu_pick_that_changes_nothing_still_resets_the_menu(hosted):
    async with hosted() as club:
        bidder = await rich_bidder(club)
        for member, label in ((bidder, "Another amount"), (club.eve, "Bid 9")):
            requests = len(club.env.http_requests)
            await club.press(member, label)
            assert [request.method for request in club.env.http_requests[requests:]].count("PATCH") == 1


async def test_no_move_is_lost_when_many_tables_click_at_once(hosted):
    async with hosted() as club:
        channels = [await club.new_channel(f"table-{at}") for at in range(12)]
        for channel in channels:
            await club.start(channel=channel)
        for _ in range(3):
            async with club.hooks.at_once():
                for channel in channels:
                    await club.step(channel)
        for channel in channels:
            assert [entry.cause for entry in await club.log(channel)].count("click") == 3
