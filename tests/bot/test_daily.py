"""The daily challenge, through the real bot and on a virtual clock."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest

from cogs.timer import now
from data.cards.builtin import builtin_cards
from data.sqlite.backups import back_up
from data.sqlite.restore import restore
from engine.games import GAMES
from engine.table import daily
from engine.table.clock import DAY, HOUR
from engine.table.model import Challenge
from tests.support.databases import query
from tests.support.direct import OwnTable, direct
from tests.support.reading import labels, text


@pytest.fixture
def quick(hosted, monkeypatch):
    """A bot with unseeded deals, whose computers think briefly and in a thread."""
    monkeypatch.setattr("cogs.computers.search_pool.ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    return partial(hosted, search_iterations=1)


async def begin(club, member, game="industria"):
    """Each member gets a channel of their own, so that their private pages are told apart."""
    own = OwnTable(club, member, await club.new_channel())
    await club.slash(member, "daily", own.channel, game=game)
    return own


async def finish(own, seed=0):
    own.club.rng = Random(seed)
    await own.finish()
    return own


async def to_morning(club):
    await club.env.advance_time(DAY - now() % DAY + HOUR)


async def test_everyone_gets_one_deal_and_the_same_moves_meet_the_same_answers(quick):
    async with quick(seed=None) as club:
        first = await begin(club, club.ada)
        assert first.table().ephemeral and not list(club.posts(first.channel))
        await club.restart(search_iterations=3)  # The day keeps the effort that it began with.
        second = direct(club, club.bo)
        await second.actor.slash("daily", game="industria")
        for own in (first, second):
            club.rng = Random(1)
            for _ in range(8):
                await own.step()
                assert not {"Hint", "Undo", "Undo (unrated)"} & set(labels(own.table()))
        one, other = await first.session(), await second.session()
        assert one.table.id != other.table.id and bytes(one.table.state) == bytes(other.table.state)
        assert one.table.seat_of(club.ada.id) == other.table.seat_of(club.bo.id)
        assert {seat.computer for seat in one.table.seats} == {None, "hard"}

        await club.slash(club.ada, "daily", first.channel, game="industria")  # One try: it is the same table.
        assert (await first.session()).table.id == one.table.id
        await to_morning(club)
        tomorrow = await (await begin(club, club.ada)).session()
        assert tomorrow.table.challenge.seed != one.table.challenge.seed


async def test_erasing_ones_data_gives_no_second_try_and_leaves_no_trace_after_the_day(quick):
    async with quick() as club:
        await to_morning(club)
        await begin(club, club.ada)
        await club.press(club.ada, "Erase", club.reply(await club.slash(club.ada, "forgetme")))
        assert "already had your try" in club.said(await club.slash(club.ada, "daily", game="industria"))
        assert not query(club.path, "SELECT id FROM tables")
        await to_morning(club)
        assert (await (await begin(club, club.ada)).session()).table.wait
        assert not query(club.path, "SELECT day FROM erased_tries")


async def test_a_restore_leaves_a_try_its_deal_and_nothing_due(quick, tmp_path):
    async with quick() as club:
        own = await begin(club, club.ada)
        before = bytes((await own.session()).table.state)
        back_up(club.path, tmp_path / "copy.db")
        await club.env.bot.close()
        restore(tmp_path / "copy.db", club.path, [], 0)
        await club.restart()
        assert bytes((await own.session()).table.state) == before
        assert query(club.path, "SELECT post_due FROM tables") == [None]


@pytest.mark.parametrize("game", GAMES)
def test_two_bots_share_no_deal_so_the_date_and_the_source_do_not_give_it(game):
    tries = [
        daily.new_try(game, builtin_cards(game), Challenge(1, seed, 1), 5, "", "en", 0) for seed in "aab"
    ]
    assert tries[0].deal == tries[1].deal != tries[2].deal


async def test_a_result_is_ranked_shared_and_reviewed_and_its_deal_stays_secret_until_midnight(quick):
    async with quick() as club:
        await to_morning(club)
        ada, bo = [await finish(await begin(club, member), at) for at, member in enumerate(club.members[:2])]
        final, table = text(ada.table()), (await ada.session()).table
        assert "Final scores" in final and "You:" in final and "A computer in your seat:" in final
        assert not query(club.path, "SELECT user FROM results")

        order = query(club.path, "SELECT user FROM tries ORDER BY place, lead DESC, user")
        day, week = club.said(await bo.press("Ranking")).split("seven days")[:2]
        assert day.index(f"<@{order[0]}>") < day.index(f"<@{order[1]}>") and week.count(" of 1 ") == 2
        await ada.press("Share")
        (shared,) = club.posts(ada.channel)
        assert "\n" not in text(shared) and f"<@{club.ada.id}>" in text(shared) and not labels(shared)
        assert "1 day in a row" in club.said(await club.slash(club.bo, "stats", member=club.ada))

        review = club.reply(await ada.press("Review"))
        assert "kept secret" in club.said(await club.slash(club.ada, "game export", number=table.id))
        for meaning in ("[do,share-scores,[]]", "[do,review-play,[1]]"):
            assert "kept secret" in club.said(
                await club.click_as(club.ada, review, f"{table.id}:0:0:{meaning}")
            )
        assert "no longer exists" in club.said(await club.slash(club.bo, "game log", number=table.id))
        await to_morning(club)
        assert club.reply(await club.slash(club.ada, "game export", number=table.id)).message.attachments

        await club.press(club.ada, "Erase", club.reply(await club.slash(club.ada, "forgetme")))
        assert query(club.path, "SELECT user FROM tries UNION SELECT user FROM challengers") == [club.bo.id]


async def test_a_try_finished_after_midnight_and_a_restart_is_not_ranked(quick):
    async with quick() as club:
        own = await begin(club, club.ada)
        await own.step()
        await club.restart(down_for=20 * DAY)
        page = club.reply(await club.slash(club.ada, "daily", own.channel))
        await own.press("Finish Industria", page)
        assert "not be ranked" in text(own.table())
        await finish(own)
        assert "not ranked" in text(own.table()) and "A computer in your seat:" in text(own.table())
        assert "<@" not in club.said(await own.press("Ranking"))
        assert "in a row" not in club.said(await club.slash(club.ada, "stats"))


async def test_only_those_who_opened_it_in_a_server_are_ranked_there_and_a_manager_can_have_a_post(quick):
    async with quick() as club:
        await to_morning(club)
        own, manager = direct(club, club.ada), await club.member_with("Mo", manage_guild=True)
        await own.actor.slash("daily", game="industria")
        await finish(own)
        assert "server" in club.said(await own.press("Ranking"))
        page = club.reply(await club.slash(club.bo, "daily"))
        await club.press(club.bo, "Ranking", page)
        assert "<@" not in text(club.refreshed(page))
        assert "in a row" not in club.said(await club.slash(club.bo, "stats", member=club.ada))
        await club.slash(club.ada, "daily")
        await to_morning(club)
        assert not list(club.posts())

        await club.slash(manager, "settings daily-channel", channel=club.channel)
        await club.restart(down_for=HOUR)
        (post,) = club.posts()
        assert f"<@{club.ada.id}>" in text(post)
        assert "Industria" in labels(club.reply(await club.press(club.bo, "Play", post)))
        await to_morning(club)
        assert len(list(club.posts())) == 2
        await club.slash(manager, "settings daily-channel")
        await to_morning(club)
        assert len(list(club.posts())) == 2


async def test_a_player_who_must_wait_sees_that_the_computers_are_thinking(quick, monkeypatch):
    def slowly(*arguments):
        time.sleep(0.05)
        return daily.computer_choice(*arguments)

    async with quick() as club:
        own = await begin(club, club.ada)
        monkeypatch.setattr("cogs.computers.turns.computer_choice", slowly)
        monkeypatch.setattr(type(club.services.search), "is_busy", True)
        shown = []
        club.hooks.on_reply = lambda _: shown.append(text(own.table()))
        for _ in range(2):
            await own.step()
        assert any("computers are thinking" in table for table in shown)
        assert "computers are thinking" not in text(own.table())


@pytest.mark.parametrize(
    ("days", "length"), [([], 0), ([10], 1), ([9, 8, 6], 2), ([10, 9, 8, 6], 3), ([8, 7], 0), ([12, 10], 1)]
)
def test_a_streak_counts_the_days_in_a_row_up_to_today_or_yesterday(days, length):
    assert daily.streak(days, today=10) == length
