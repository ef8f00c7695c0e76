"""Lessons, the offer of one at a table of people, and a first game's tips, through the real bot."""

import asyncio
import sqlite3
from contextlib import closing

from data.sqlite.restored_erasures import erase_users, users_in
from engine.games import GAMES, LESSONS
from engine.table.preferences import Preferences
from tests.support.direct import table_id
from tests.support.lessons import Learner
from tests.support.reading import controls, labels, pictures, text


async def at_step(learner):
    return (await learner.session()).table.lesson.step


async def test_a_lesson_leads_from_play_to_a_first_game_and_counts_for_nothing(hosted):
    async with hosted() as club:
        ada = Learner(club, club.ada)
        page = await ada.open("Learn", "Industria")
        assert page.id == ada.table().id and page.ephemeral and pictures(page)
        assert "The aim" in text(page) and "Bid 2" in labels(page)
        await ada.take(LESSONS["industria"].steps[:-2])
        await ada.press("Sell")
        assert "💡 Selling would bring you 1" in text(ada.table())
        await ada.press("Keep")
        await ada.press("Build Pottery")
        done = ada.table()
        assert "Lesson complete" in text(done) and len(ada.messages()) == 1 and not list(club.posts())
        assert not await club.services.database.read("SELECT * FROM results")

        home = await ada.open()
        assert labels(home)[0] == "Play against computers"
        assert "Step 1 of 8" in text(await ada.open("Learn", "Just the differences of Industry"))
        await ada.press("Play a first game", done)
        table = (await club.session()).table
        assert table.game == "industria" and table.options[GAMES["industria"].short_option]
        assert {seat.computer for seat in table.seats} == {None, "easy"}


async def test_the_lesson_of_rusty_industry_in_french_with_its_menus_and_its_offer(hosted):
    async with hosted() as club:
        club.hooks.locales[club.ada.id] = "fr"
        ada = Learner(club, club.ada)
        await ada.open("Apprendre", "Rusty Industry")
        await ada.take(LESSONS["rusty"].steps)
        assert "Leçon terminée" in text(ada.table())


async def test_a_lesson_survives_a_restart_and_a_dismissed_page_until_it_is_forgotten(hosted, tmp_path):
    backup = tmp_path / "backup.db"
    async with hosted() as club:
        ada = Learner(club, club.ada)
        first = table_id(await ada.open("Learn", "Industry"))
        await ada.follow()
        await club.restart(down_for=30 * 86400)
        await ada.follow()
        for way in (["Continue the Industry lesson"], ["Learn", "Industry"]):
            page = await ada.open(*way)
            assert "Step 3 of" in text(page) and table_id(page) == first
        doubled = controls(ada.table())[0].custom_id
        await ada.follow()
        assert "moved on" in club.said(await club.click_as(club.ada, ada.table(), doubled))
        assert "Step 4 of" in text(ada.table())

        assert "Step 1 of" in text(await ada.open("Learn", "Restart Industry"))
        assert len(await club.services.index.of_user(club.ada.id)) == 1
        await club.services.preferences.update(club.ada.id, lambda _: Preferences(learnt=("rusty",)))
        with closing(sqlite3.connect(club.path)) as live, closing(sqlite3.connect(backup)) as copy:
            live.backup(copy)
            assert users_in(copy) == {club.ada.id}
        await asyncio.to_thread(erase_users, backup, [club.ada.id], 0)  # As a restore does.
        with closing(sqlite3.connect(backup)) as copy:
            assert not users_in(copy) and not copy.execute("SELECT * FROM tables").fetchall()
        await club.press(club.ada, "", club.reply(await club.slash(club.ada, "forgetme")))
        assert not await club.services.database.read("SELECT * FROM tables")
        assert labels(await ada.open())[0] == "Learn"


async def test_side_pages_and_the_text_table_obey_the_script(hosted):
    async with hosted() as club:
        ada = Learner(club, club.ada)
        await club.services.preferences.update(club.ada.id, lambda _: Preferences(learnt=("industry",)))
        await ada.open("Learn", "Just the differences of Industria")
        await ada.follow()
        seat = club.reply(await ada.press("My seat"))
        assert "Your lesson is waiting" in text(seat)
        leave = next(one for one in controls(seat) if one.meaning.startswith("[do,leave"))
        assert "not in a lesson" in club.said(await club.use(club.ada, leave, seat))
        await ada.press("Cash", seat)
        assert "💡 Cashing would" in text(club.refreshed(seat))
        prefix = ":".join(controls(ada.table())[0].custom_id.split(":")[:3])
        for meaning in ("[do,undo,[1]]", "[brisk,true]", "[instruct,[[passon,5]]]"):
            assert "not in a lesson" in club.said(
                await club.click_as(club.ada, ada.table(), f"{prefix}:{meaning}")
            )
        assert await at_step(ada) == 1

        in_text = club.reply(await ada.press("Help"))
        await ada.press("Play in text", in_text)
        await ada.press("Pass", club.refreshed(in_text))
        assert "💡 Passing" in text(club.refreshed(in_text)) and not pictures(club.refreshed(in_text))
        await ada.follow(club.refreshed(in_text))
        assert "Step 3 of" in text(club.refreshed(in_text)) and "Step 3 of" in text(ada.table())


async def test_a_lesson_begun_with_another_script_starts_again(hosted, monkeypatch):
    async with hosted() as club:
        ada = Learner(club, club.ada)
        await ada.open("Learn", "Industria")
        await ada.follow()
        monkeypatch.setitem(vars(LESSONS["industria"]), "checksum", 0)
        await ada.follow()
        assert labels(ada.table()) == ["Start again"]
        await ada.press("Start again")
        assert "Step 1 of" in text(ada.table())


async def test_a_newcomer_at_a_table_of_people_is_told_the_aim_and_offered_the_lesson_once(hosted):
    async with hosted() as club:
        await club.services.preferences.update(club.cy.id, lambda _: Preferences(learnt=("industria",)))
        await club.slash(club.ada, "game start", game="industria")
        offer = club.reply(await club.press(club.bo, "Join"))
        assert "The aim" in text(offer)
        await club.press(club.bo, "Leave")
        assert not (await club.press(club.bo, "Join")).followups
        assert not (await club.press(club.cy, "Join")).followups
        assert "Take the lesson" in labels(club.reply(await club.press(club.ada, "Start")))
        assert not (await club.step()).followups and "💡" not in text(club.table())
        await club.press(club.bo, "Take the lesson", offer)
        assert "Step 1 of" in text(club.refreshed(offer))


def tip_of(club):
    return next((line for line in text(club.table()).split("\n") if line.startswith("-# 💡")), None)


async def test_a_lone_beginner_gets_each_tip_once_and_none_after_a_first_game(hosted):
    async with hosted() as club:
        ada, tips = Learner(club, club.ada), []
        await ada.open("Play against computers", "Industria")
        while (await club.session()).table.status == "playing":
            tips += filter(None, [tip_of(club)])
            await club.step()
        assert len(tips) == len(set(tips)) >= 6 and any("A new era" in tip for tip in tips)
        await club.start(humans=1, computers=2)
        assert tip_of(club) is None


async def test_tips_can_be_turned_off_and_on_but_only_by_their_player(hosted):
    async with hosted() as club:
        await club.start("rusty", humans=1, computers=2)
        tip = tip_of(club)
        await club.press(club.bo, "No more tips")
        assert tip and tip_of(club) == tip
        assert "Tips are off" in club.said(await club.press(club.ada, "No more tips"))
        assert tip_of(club) is None and "No more tips" not in labels(club.table())
        assert "first game: **on**" in club.said(await club.slash(club.ada, "me tips", show=True))
        assert tip_of(club) == tip


async def test_the_rules_pages_have_pictures(hosted):
    async with hosted() as club:
        for game in GAMES:
            page = club.reply(await club.slash(club.ada, "game rules", game=game))
            assert len(pictures(page)) == 1
