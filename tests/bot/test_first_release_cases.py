"""What release 1.0 left unsaid, and a migration writes down. `rare-1.sql` was made by that release's code."""

from pathlib import Path

import pytest

from engine.rusty.state import ECONOMY_CAP
from engine.table.clock import DAY
from tests.bot.test_forgetme import forget
from tests.support.databases import club_on
from tests.support.reading import controls
from tests.support.shortcut import play_out

DUMP = Path(__file__).parent.parent / "fixtures" / "rare-1.sql"
TAKEN_OVER, JUST_MOVED, LOBBY_WITH_GUARD, LOBBY_WITHOUT_GUARD = range(1, 5)  # Its tables.


async def shown(club, channel):
    await club.slash(club.ada, "game board", channel)
    return channel


@pytest.mark.parametrize(("lobby", "cap"), [(LOBBY_WITH_GUARD, ECONOMY_CAP), (LOBBY_WITHOUT_GUARD, None)])
async def test_a_rusty_lobby_deals_by_the_rules_it_had_and_its_rematch_by_todays(hosted, lobby, cap):
    async with club_on(DUMP, hosted) as (club, channels):
        channel = await shown(club, channels[lobby])
        assert not [each for each in controls(club.table(channel)) if "final_round" in each.meaning]
        await club.press(club.ada, "Start", club.table(channel))
        state = (await play_out(club, channel)).game.state
        assert (state.economy_cap, state.final_round) == (cap, False)
        await club.press(club.ada, "Rematch", club.table(channel))
        await club.press(club.ada, "Start", club.table(channel))
        assert (await club.session(channel)).game.state.final_round


async def test_a_move_can_still_be_taken_back(hosted):
    async with club_on(DUMP, hosted) as (club, channels):
        channel = await shown(club, channels[JUST_MOVED])
        mover = club.member((await club.session(channel)).table.seats[0].user)
        await club.press(mover, "Undo", club.table(channel))
        assert await club.awaited(channel) is mover and not any(
            each.actions for each in await club.log(channel)
        )


async def test_a_player_whose_seat_was_taken_over_still_ranks_last(hosted):
    async with club_on(DUMP, hosted) as (club, channels):
        await play_out(club, await shown(club, channels[TAKEN_OVER]))
        ranks = dict(await club.services.database.read("SELECT user, rank FROM results"))
        assert ranks.pop(club.cy.id) == 4 and len(ranks) == 3 and max(ranks.values()) <= 3


async def test_a_name_does_not_stay_in_the_title_of_a_thread_that_its_game_has_moved_from(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria", thread=True)
        (thread,) = club.channel.threads
        await club.press(club.bo, "Join", club.table(thread))
        await club.press(club.ada, "Start", club.table(thread))
        await club.env.advance_time(14 * DAY + 1)
        await club.slash(club.bo, "game start", thread, game="rusty")
        with club.env._bot_scope():
            await club.env.bot.get_channel(thread.id).edit(name="Industria with Ada Before A Change Of Name")
        await club.slash(club.bo, "game resume", number=1)
        assert (await club.services.tables.load(1)).table.channel != thread.id
        await forget(club, club.ada)
        assert club.env.backend.get_channel(thread.id).name == "Industria"
