import re

import pytest

from engine.games import GAMES
from engine.table.clock import DAY, HOUR
from tests.support.club import END_TURN
from tests.support.reading import controls, labels, text

every_game = pytest.mark.parametrize("game", GAMES)


def deadline(club):
    return int(re.search(r"(?:Time runs out|reserve ends) <t:(\d+):R>", text(club.table()))[1])


def seconds_left(club):
    return deadline(club) - int(club.env.now().timestamp())


async def run_out(club):
    await club.env.advance_time(seconds_left(club) + 1)


async def pass_the_turn(club):
    awaited = await club.awaited()
    while await club.awaited() is awaited:
        await club.step()


@every_game
async def test_a_waited_for_player_gets_one_mention_which_goes_when_they_act(hosted, game):
    async with hosted() as club:
        await club.start(game)
        await pass_the_turn(club)
        awaited = await club.awaited()
        await club.env.advance_time(14)
        assert not club.mentions()
        await club.env.advance_time(HOUR)
        mention = next(club.posts())
        assert club.mentions() == [mention.content]
        assert f"/{club.channel.id}/{club.table().id}" in mention.content
        assert [user.id for user in mention.message.mentions] == [awaited.id]

        await pass_the_turn(club)
        assert awaited.mention not in "".join(club.mentions())


async def test_at_a_slow_table_the_mention_comes_at_once(hosted):
    async with hosted() as club:
        await club.start()
        await club.env.advance_time(HOUR)
        await club.step()
        assert [mention.split(",")[0] for mention in club.mentions()] == [(await club.awaited()).mention]


async def test_with_no_clock_reminders_thin_out_and_stop(hosted):
    async with hosted() as club:
        await club.start()
        await club.step()
        began, sent = club.env.now(), []
        club.hooks.on_request = lambda route: route.method == "POST" and sent.append(club.env.now() - began)
        await club.env.advance_time(10 * DAY)
        assert [round(delay.total_seconds()) for delay in sent] == [15, 6 * HOUR, DAY, 3 * DAY]
        assert len(club.mentions()) == 1
        assert len(await club.log()) == 1


@every_game
@pytest.mark.parametrize(
    ("pace", "decision", "turn"), [("live", 120 + 300, 360 + 300), ("daily", DAY, 36 * HOUR)]
)
async def test_a_cautious_move_is_made_when_the_deadline_passes(hosted, game, pace, decision, turn):
    async with hosted() as club:
        await club.start(game, pace=pace)
        slow = await club.awaited()
        assert seconds_left(club) == (turn if GAMES[game].long_turns else decision)
        await club.env.advance_time(seconds_left(club) - 1)
        assert await club.awaited() is slow
        await club.env.advance_time(2)
        assert f"{slow.name} ran out of time" in text(club.table())
        assert await club.awaited() is not slow


async def test_no_action_or_undo_resets_a_long_turns_deadline(hosted):
    async with hosted() as club:
        await club.start("rusty", pace="live")
        active, first = await club.awaited(), deadline(club)
        await club.env.advance_time(100)
        move = next(move for move in club.moves() if not move.meaning.startswith(END_TURN))
        await club.use(active, move, club.table())
        assert deadline(club) == first
        await club.press(active, "Undo")
        assert deadline(club) == first


@pytest.mark.parametrize("game", ["industria", "industry"])
async def test_passing_the_turn_and_undoing_that_buys_no_time(hosted, game):
    async with hosted() as club:
        await club.start(game, pace="live")
        mover, allowed = await club.awaited(), seconds_left(club)
        for spent in (40, 80):
            await club.env.advance_time(30)
            await pass_the_turn(club)
            await club.env.advance_time(10)
            await club.press(mover, "Undo")
            assert await club.awaited() is mover
            assert seconds_left(club) == pytest.approx(allowed - spent, abs=1)


@every_game
async def test_after_three_misses_in_a_row_a_computer_takes_the_seat(hosted, game):
    async with hosted() as club:
        await club.start(game, pace="live")
        away, seat = await club.awaited(), (await club.session()).game.awaited
        for _ in range(3):
            await club.play_until(lambda session: session.game.awaited == seat)
            assert (await club.session()).table.seats[seat].computer is None
            await run_out(club)
        assert (await club.session()).table.seats[seat].vacant

        await club.press(away, "Take my seat back", club.reply(await club.press(away, "My seat")))
        assert len((await club.session()).table.humans) == 3


async def test_a_move_by_hand_wipes_the_misses(hosted):
    async with hosted() as club:
        await club.start(pace="live")
        seat = (await club.session()).game.awaited
        for miss in (True, True, False, True, True):
            await club.play_until(lambda session: session.game.awaited == seat)
            await (run_out(club) if miss else club.step())
        assert not (await club.session()).table.seats[seat].vacant


@every_game
async def test_when_everyone_is_away_the_game_pauses_instead_of_playing_itself_out(hosted, game):
    async with hosted() as club:
        await club.start(game, pace="live")
        await club.env.advance_time(DAY)
        assert "Paused" in text(club.table())
        assert [entry.notice for entry in await club.log()].count("timed-out") == 2
        await club.press(club.bo, "Resume")
        assert seconds_left(club) > 0


@every_game
async def test_a_lone_human_is_never_timed_out(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=1, computers=2, pace="live")
        await club.env.advance_time(HOUR)
        before = await club.log()
        await club.env.advance_time(2 * DAY)
        assert await club.log() == before
        assert not any(entry.notice for entry in before)
        assert "⏳" not in text(club.table()) and "Paused" not in text(club.table())


@every_game
async def test_a_deadline_survives_a_restart_and_downtime_counts_against_nobody(hosted, game):
    async with hosted() as club:
        await club.start(game, pace="live")
        awaited, first = await club.awaited(), deadline(club)
        await club.env.advance_time(50)
        await club.restart()
        assert deadline(club) == first
        await club.restart(down_for=20 * DAY)
        assert (await club.awaited(), deadline(club)) == (awaited, first + 20 * DAY)
        await run_out(club)
        assert await club.awaited() is not awaited


async def test_time_cut_off_from_discord_counts_against_nobody(hosted):
    async with hosted() as club:
        await club.start(pace="live")
        first = deadline(club)
        for event, seconds in (("shard_disconnect", 600), ("shard_resumed", 0)):
            await club.hooks.dispatch(event, 0)
            await club.env.advance_time(seconds)
        await club.env.advance_time(1)
        assert deadline(club) == first + 600
        assert await club.log() == []


@pytest.mark.parametrize(
    ("pace", "days", "said"), [("live", 1, "a day"), ("daily", 7, "7 days"), ("none", 7, "7 days")]
)
async def test_an_idle_lobby_expires_and_frees_its_channel(hosted, pace, days, said):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria", pace=pace)
        await club.env.advance_time(days * DAY - 1)
        assert "Join" in labels(club.table())
        await club.env.advance_time(2)
        assert f"closed after {said}" in text(club.table()) and not controls(club.table())
        await club.start()


async def test_an_untouched_game_is_shelved_and_can_be_resumed_once_the_channel_is_free(hosted):
    async with hosted() as club:
        await club.start()
        await club.step()
        before = await club.session()
        await club.env.advance_time(14 * DAY + 1)
        shelved = club.table()
        assert labels(shelved) == ["Resume"] and not club.mentions()

        await club.start("industry")
        await club.press(club.ada, "End the game", club.reply(await club.slash(club.ada, "game end")))
        assert "no seat" in club.said(await club.slash(club.eve, "game resume"))
        await club.slash(club.bo, "game resume")
        assert bytes((await club.session()).table.state) == bytes(before.table.state)
        await club.step()


async def test_a_closed_game_is_kept(hosted):
    async with hosted() as club:
        await club.start()
        await club.press(club.ada, "End the game", club.reply(await club.slash(club.ada, "game end")))
        await club.restart(down_for=3650 * DAY)
        assert "History" in club.said(await club.slash(club.ada, "game log"))
