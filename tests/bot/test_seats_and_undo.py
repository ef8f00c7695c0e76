import pytest

from engine.games import GAMES
from engine.table.clock import DAY
from tests.support.club import END_TURN
from tests.support.reading import labels, text

every_game = pytest.mark.parametrize("game", GAMES)


async def state(club):
    return bytes((await club.session()).table.state)


async def take_seat(club, member, label):
    return await club.press(member, label, club.reply(await club.press(member, "My seat")))


@every_game
async def test_a_computer_plays_for_whoever_leaves_until_they_or_another_take_the_seat(hosted, game):
    async with hosted() as club:
        await club.start(game)
        leaver = await club.awaited()
        await club.slash(leaver, "game leave")
        assert any(entry.cause == "computer" for entry in await club.log())
        assert "computer is playing your seat" in club.said(await club.press(leaver, "Hint"))

        await take_seat(club, leaver, "Take my seat back")
        assert f"{leaver.name} is back" in text(club.table())
        await club.slash(leaver, "game leave")
        await take_seat(club, club.eve, f"Take over from {leaver.name}")
        assert "Eve has taken over" in text(club.table()) and "Eve has left" not in text(club.table())
        table = (await club.session()).table
        assert len(table.humans) == 3 and table.seat_of(leaver.id) is None
        assert [former.user for former in table.former] == [leaver.id] and leaver.id in table.users


async def test_two_onlookers_cannot_both_take_one_seat(hosted):
    async with hosted() as club:
        await club.start()
        await club.slash(club.bo, "game leave")
        pages = [(member, club.reply(await club.press(member, "My seat"))) for member in (club.di, club.eve)]
        async with club.hooks.at_once():
            *_, late = [await club.press(member, "Take over", page) for member, page in pages]
        assert "already playing that seat" in club.said(late)


@every_game
async def test_the_hosts_role_passes_on_and_a_deserted_game_waits(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=2, computers=1)
        await club.slash(club.ada, "game leave")
        assert (await club.session()).table.host == club.bo.id
        await club.slash(club.bo, "game leave")
        before = await state(club)
        await club.env.advance_time(DAY)
        assert await state(club) == before
        assert "every player has left" in text(club.table())

        await take_seat(club, club.eve, "Take over")
        assert (await club.session()).table.host == club.eve.id
        await club.step()
        assert await state(club) != before


@every_game
async def test_with_no_clock_the_others_can_replace_a_player_after_a_day(hosted, game):
    async with hosted() as club:
        await club.start(game)
        away, (other, _) = await club.awaited(), await club.others()
        await club.env.advance_time(DAY - 1)
        assert f"Replace {away.name}" not in labels(club.table())
        await club.env.advance_time(2)
        assert "no seat" in club.said(await club.press(club.eve, "Replace"))
        assert "can replace a player only" in club.said(await club.press(away, "Replace"))
        await club.press(other, "Replace")
        assert f"A computer is playing for {away.name}" in text(club.table())


@every_game
async def test_undo_takes_back_only_your_own_last_move_and_kills_its_buttons(hosted, game):
    async with hosted() as club:
        await club.start(game)
        mover, (other, _), before = await club.awaited(), await club.others(), await state(club)
        assert "Undo" not in labels(club.table())
        move = next(move for move in club.moves() if not move.meaning.startswith(END_TURN))
        with club.hooks.held() as late:
            repeat = await club.use(mover, move, club.table())
        await club.use(mover, move, club.table())
        assert "only your own last move" in club.said(await club.press(other, "Undo"))

        await club.press(mover, "Undo")
        await club.hooks.release(late)
        assert "moved on" in club.said(repeat)
        assert await state(club) == before
        assert not any(entry.cause == "click" for entry in await club.log())
        assert not (await club.session()).table.unrated


async def test_undo_ends_once_somebody_else_has_acted(hosted):
    async with hosted() as club:
        await club.start()
        first = await club.awaited()
        await club.step()
        await club.step()
        assert "only your own last move" in club.said(await club.press(first, "Undo"))


@every_game
async def test_a_move_that_turned_up_new_cards_cannot_be_undone(hosted, game):
    async with hosted() as club:
        await club.start(game)
        await club.play_until(lambda session: session.game.round == 2)
        assert "Undo" not in labels(club.table())


async def test_a_long_turn_is_undone_step_by_step(hosted):
    async with hosted() as club:
        await club.start("rusty")
        active, states = await club.awaited(), []
        for _ in range(2):
            states.append(await state(club))
            await club.use(
                active, next(m for m in club.moves() if not m.meaning.startswith(END_TURN)), club.table()
            )
        for earlier in reversed(states):
            await club.press(active, "Undo")
            assert await state(club) == earlier


@every_game
async def test_alone_you_may_undo_past_the_computers_and_the_game_is_then_unrated(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=1, computers=2)
        while "Undo (unrated)" not in labels(club.table()):
            if await club.awaited():
                before = await state(club)
            await club.step()
        question = club.reply(await club.press(club.ada, "Undo (unrated)"))
        assert "count for nothing" in text(question) and not (await club.session()).table.unrated
        assert "Taken back" in club.said(await club.press(club.ada, "Undo anyway", question))
        assert await state(club) == before
        assert (await club.session()).table.unrated
