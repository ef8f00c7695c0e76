"""Playing without pictures, from one private page."""

import pytest

from engine.games import GAMES
from tests.support.club import END_TURN
from tests.support.reading import controls, labels, pictures, text


async def open_page(club, member):
    return club.reply(await club.slash(member, "game text"))


def moves(page):
    return [control for control in controls(page) if control.meaning.startswith("[play")]


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_is_played_from_one_private_page(hosted, game):
    async with hosted() as club:
        await club.deny(attach_files=True)
        await club.start(game, humans=1, computers=2)
        page = await open_page(club, club.ada)
        while "Final scores" not in text(page):
            assert "Where things stand" in text(page) and "Refresh" in labels(page)
            ending = [move for move in moves(page) if move.meaning.startswith(END_TURN)]
            result = await club.use(club.ada, club.rng.choice(ending or moves(page)), page)
            assert not result.followups
        assert (await club.session()).table.status == "finished"


async def test_it_follows_the_others_moves_and_has_controls_only_for_its_reader(hosted):
    async with hosted() as club:
        await club.start()
        pages = {member: await open_page(club, member) for member in (*club.members[:3], club.eve)}
        for _ in range(6):
            awaited = await club.awaited()
            assert [member for member, page in pages.items() if moves(page)] == [awaited]
            assert all(f"{awaited.name}, " in text(page) and not pictures(page) for page in pages.values())
            await club.step()


@pytest.mark.parametrize("lapse", ["token", "restart"])
async def test_refresh_brings_back_a_page_that_has_stopped_following(hosted, lapse):
    async with hosted() as club:
        await club.start()
        page = await open_page(club, club.eve)
        opening = text(page)
        await (club.restart() if lapse == "restart" else club.env.advance_time(16 * 60))
        await club.step()
        assert text(page) == opening

        assert not (await club.press(club.eve, "Refresh", page)).followups
        refreshed = text(page)
        assert "bid or pass" in refreshed
        await club.step()
        assert text(page) != refreshed


async def test_a_move_from_an_outdated_page_is_refused_and_renews_it(hosted):
    async with hosted() as club:
        await club.start()
        member = await club.awaited()
        page = await open_page(club, member)
        await club.restart()
        await club.step()
        assert (await club.use(member, moves(page)[0], page)).followups
        assert "bid or pass" in text(page) and len(await club.log()) == 1


async def test_help_leads_to_it_and_other_pages_open_beside_it(hosted):
    async with hosted() as club:
        await club.start()
        member = await club.awaited()
        page = club.reply(await club.press(member, "Help"))
        await club.press(member, "Play in text", page)
        hint = club.reply(await club.press(member, "Hint", page))
        assert hint.id != page.id and "pick a lot" in text(page)
        await club.press(member, "Do that", hint)
        assert "bid or pass" in text(page)


async def test_a_bid_can_be_typed_from_it(hosted):
    async with hosted() as club:
        await club.start()
        await club.step()
        async with club.services.tables.change(1, None) as session:
            session.game.state.cash[:] = [99] * 3
            session.advance()
        member = await club.awaited()
        page = await open_page(club, member)
        await member.submit_modal(await club.press(member, "Another amount", page), {"number": "77"})
        assert "bid **77**" in text(page) and "Refresh" in labels(page)
