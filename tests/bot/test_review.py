import asyncio
from concurrent.futures import BrokenExecutor
from random import Random

import pytest
from simcord.builders import ChannelHandle

from bot import Limits
from cogs.computers.search_pool import SearchPool
from data.record_file import positions, read_record
from data.stores.reviews import Key
from tests.support import shortcut
from tests.support.reading import controls, labels, pictures, text


class Workers:
    """In place of the processes, which are slow to start."""

    def __init__(self, monkeypatch):
        self.tasks = self.failures = 0
        self.failure = BrokenExecutor
        monkeypatch.setattr(SearchPool, "_in_worker", lambda _, work, *arguments: self.run(work, *arguments))

    async def run(self, work, *arguments):
        self.tasks += 1
        if self.failures:
            self.failures -= 1
            raise self.failure
        return work(*arguments)


@pytest.fixture
def workers(monkeypatch):
    return Workers(monkeypatch)


async def finish(club, idle_from=None):
    """A clock plays for everyone, but from this round on Ada does as little as she can, by her own clicks."""
    rng = Random(0)
    async with club.services.tables.change((await club.session()).table.id, None) as session:
        game, ada = session.game, session.table.seat_of(club.ada.id)
        while game.awaited is not None:
            if game.awaited == ada and not game.consulted and idle_from and game.round >= idle_from:
                session.move(ada, (game.cautious(),), "click")
            else:
                session.move(*shortcut.advise(session, rng, "normal"), "clock")
            session.advance()
    await club.slash(club.ada, "game board")
    return session


async def reviewed(club, game="industria", idle_from=11, **options):
    await club.start(game, **options)
    await finish(club, idle_from)
    return await open_review(club)


async def open_review(club, member=None):
    return club.refreshed(club.reply(await club.press(member or club.ada, "Review")))


async def turn(club, page, label):
    await club.press(club.ada, label, page)
    return club.refreshed(page)


async def test_a_review_is_read_tried_again_and_kept(hosted, workers):
    async with hosted(search_iterations=4) as club:
        page = await reviewed(club)
        pages = [m for m in club.env.backend.messages[club.channel.id].values() if m.is_ephemeral]
        assert len(pages) == 3 + 1  # Each player was offered the lesson, and the review keeps to one page.
        assert "Your costliest decisions" in text(page) and "Better" not in text(page) and pictures(page)
        assert "your prospects fell" in text(page) and "your decisions −" in text(page)

        page = await turn(club, page, "Mistake 1")
        assert all(words in text(page) for words in ("❌ You:", "✅ Better:", "That cost you", "\n- "))
        better = text(page).partition("Better: **")[2].partition("**")[0].partition(" · ")[0]
        page = question = await turn(club, page, "Try again")
        assert "Better" not in text(page) and pictures(page) and "Advance orders" not in labels(page)
        mine = await turn(club, page, "My seat")
        assert "Advance orders" not in labels(mine)
        page = await turn(club, mine, "Back")
        idle = next(
            each for each in controls(page) if each.label.startswith(("Pass", "Sell", "Build nothing"))
        )
        await club.use(club.ada, idle, page)
        page = club.refreshed(page)
        assert "That is what you did" in text(page) and "\n- " in text(page) and better not in text(page)
        assert "out of date" in club.said(await club.click_as(club.ada, page, idle.custom_id))

        question = await turn(club, page, "Try again")
        tasks = workers.tasks
        await club.restart()
        page = await turn(club, club.refreshed(question), better)
        assert "That is the move" in text(page) and "\n- " in text(page)
        assert "Received" in text(await turn(club, await turn(club, page, "Overview"), "Money"))
        assert (
            "Your review" in club.said(await club.slash(club.ada, "game review")) and workers.tasks == tasks
        )

        await club.press(club.ada, "Erase", club.reply(await club.slash(club.ada, "forgetme")))
        assert not await club.services.database.read("SELECT * FROM reviews")


async def test_a_game_played_on_is_unrated_and_undoes_replays_and_exports_like_any_other(hosted, workers):
    async with hosted(search_iterations=2) as club:
        page = await turn(club, await reviewed(club, "industry", 14), "Mistake 1")
        old = await club.session()
        moment = (
            await club.services.reviews.get(Key(old.table.id, club.ada.id), "industry")
        ).review.mistakes[0]
        assert "unrated" in club.said(await club.press(club.ada, "Play on", page))

        thread = ChannelHandle(club.env, club.guild, list(club.env.backend.channels.values())[-1])
        new = await club.session(thread)
        assert new.table.casual and new.table.solo and new.game.round == moment.round
        assert new.table.seat_of(club.ada.id) == old.table.seat_of(club.ada.id) == new.game.awaited
        await club.step(thread)
        assert (await club.session(thread)).table.state != new.table.state
        await club.press(club.ada, "Undo", club.table(thread))
        assert (await club.session(thread)).table.state == new.table.state

        await shortcut.play_out(club, thread)
        page = club.reply(await club.press(club.ada, "Replay", club.table(thread)))
        assert f"after round {moment.round} of {new.game.rounds}" in text(page)
        file = club.reply(await club.slash(club.ada, "game export", thread)).attachments[0]
        assert positions(read_record(await file.read()))[0].to_json() == bytes(new.table.state)
        assert "Your review" in club.said(await club.slash(club.ada, "game review", thread))


async def test_a_rusty_turn_is_tried_again_whole(hosted, workers):
    async with hosted(search_iterations=2) as club:
        page = await turn(club, await reviewed(club, "rusty", 5), "Try 1 again")
        assert "Round" in text(await turn(club, await turn(club, page, "My seat"), "Back"))
        while not (ending := [each for each in controls(club.refreshed(page)) if "[[end]" in each.meaning]):
            page = club.refreshed(page)
            await club.use(
                club.ada, next(each for each in controls(page) if each.meaning.startswith("[play")), page
            )
        await club.use(club.ada, ending[0], club.refreshed(page))
        page = club.refreshed(page)
        assert "Your move" in text(page) and "Show the answer" in labels(page)


async def test_only_a_player_of_a_finished_game_gets_a_review_and_only_so_many_a_day(hosted, workers):
    async with hosted(search_iterations=2, limits=Limits(reviews=1)) as club:
        await club.start()
        assert "played to its end" in club.said(await club.slash(club.ada, "game review"))
        first = await finish(club)
        assert "who played in this game" in club.said(await club.press(club.eve, "Review"))
        assert "nothing to judge" in text(await open_review(club))

        page = club.reply(await club.press(club.ada, "Replay"))
        assert "after round 9 of 16" in text(await turn(club, page, "Round 9"))

        await club.start()
        await finish(club)
        assert "which is the limit" in club.said(await club.press(club.ada, "Review"))
        assert "Your review" in club.said(await club.slash(club.ada, "game review", number=first.table.id))
        await club.env.advance_time(24 * 60 * 60 + 1)
        assert "Your review" in text(await open_review(club))


async def test_each_owner_of_a_seat_is_told_of_their_own_moves(hosted, workers):
    async with hosted(search_iterations=2) as club:
        await club.start()
        await shortcut.skip(club, lambda session: session.game.round == 2)
        await club.slash(club.bo, "game leave")
        await club.press(club.eve, "Take over", club.reply(await club.press(club.eve, "My seat")))
        await finish(club)
        assert "nothing to judge" in text(await open_review(club, club.eve))
        leavers = text(await open_review(club, club.bo))
        assert "Your seat ended" in leavers and "Decisions judged" in leavers


async def test_a_review_asked_for_as_the_bot_stops_is_made_at_the_next_start(hosted, workers):
    async with hosted(search_iterations=2) as club:
        await club.start()
        key = Key((await finish(club)).table.id, club.ada.id)
        await club.services.review_jobs.close()
        assert "Playing out your decisions" in text(await open_review(club))
        assert workers.tasks == 0
        await club.restart()
        assert await club.services.reviews.get(key, "industria")


async def test_a_failed_worker_or_a_restart_loses_only_time(hosted, workers):
    async with hosted(search_iterations=2) as club:
        await club.start()
        key = Key((await finish(club)).table.id, club.ada.id)
        workers.failures = 3
        assert "could not be finished" in text(await open_review(club))
        assert "a review failed" in club.errors.pop().getMessage()
        workers.failures = 2
        assert "Your review" in text(await open_review(club))

        workers.failure, workers.failures = asyncio.CancelledError, 1  # As when the bot is stopped.
        page = await open_review(club, club.bo)
        assert "Playing out your decisions" in text(page) and "10 new games" in text(page)
        await club.restart()
        assert await club.services.reviews.get(key._replace(user=club.bo.id), "industria")
        await club.press(club.bo, "Refresh", page)
        assert "Your review" in text(club.refreshed(page))
