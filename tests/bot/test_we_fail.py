import sqlite3
from contextlib import closing

import pytest

from data.sqlite.backups import back_up
from engine.table.clock import DAY
from tests.support.club import open_club
from tests.support.reading import controls, text


def tamper(club, sql):
    with closing(sqlite3.connect(club.path)) as database, database:
        database.execute(sql)


async def test_a_start_finishes_a_pending_computer_turn_and_an_unpublished_table(hosted, monkeypatch):
    async with hosted() as club:
        await club.start(humans=1, computers=3)
        await club.play_until(lambda session: session.game.state.step == "choose")
        shown = text(club.table())
        monkeypatch.setattr(club.services.tables._computer_moves, "add", lambda *_: None)
        await club.step()
        assert (await club.session()).computer_to_move is not None and text(club.table()) == shown

        await club.restart()
        assert await club.awaited() is club.ada
        assert club.moves()[0].custom_id.startswith(f"1:{(await club.session()).table.prompt}:")


async def test_a_locked_database_refuses_the_move_and_the_same_button_works_later(hosted, monkeypatch):
    monkeypatch.setattr("data.sqlite.database.BUSY_SECONDS", 0.05)
    async with hosted() as club:
        await club.start()
        with closing(sqlite3.connect(club.path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert "database is busy just now, so nothing was changed" in club.said(await club.step())
            assert await club.log() == []
        await club.step()
        assert len(await club.log()) == 1


async def test_a_full_disk_refuses_the_move_and_changes_nothing(hosted):
    async with hosted() as club:
        await club.start(humans=4)
        await club.services.database.write("PRAGMA max_page_count = 1")
        for _ in range(200):
            before, log = await club.session(), await club.log()
            if (result := await club.step()).followups:
                break
        assert "disk is full, so nothing was changed" in club.said(result)
        assert ((await club.session()).table, await club.log()) == (before.table, log)

        await club.services.database.write("PRAGMA max_page_count = 100000")
        await club.step()
        assert len(await club.log()) > len(log)


async def test_timers_outlast_a_locked_database(hosted, monkeypatch):
    monkeypatch.setattr("data.sqlite.database.BUSY_SECONDS", 0.01)
    async with hosted() as club:
        await club.start(pace="live")
        slow = await club.awaited()
        await club.env.advance_time(400)
        with closing(sqlite3.connect(club.path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            await club.env.advance_time(60)
        assert await club.awaited() is slow
        await club.env.advance_time(31)
        assert await club.awaited() is slow, "The time in which no move could be stored is given back"
        await club.env.advance_time(420)
        assert await club.awaited() is not slow


@pytest.mark.parametrize(
    "damage",
    [
        "snapshot = 'rubbish'",
        "snapshot = json_set(snapshot, '$.state', json('[]'))",
        "snapshot = json_set(snapshot, '$.game', 'chess')",
        "format = 99",
    ],
)
async def test_an_unreadable_game_harms_no_other_and_can_be_ended(hosted, damage):
    async with hosted() as club:
        other = await club.new_channel()
        await club.start(pace="live")
        await club.start(channel=other, pace="live")
        awaited = await club.awaited()
        tamper(club, f"UPDATE tables SET {damage} WHERE id = 1")
        await club.restart(down_for=60)

        assert "cannot be read" in club.said(await club.use(awaited, club.moves()[0], club.table()))
        assert "cannot be read" in club.said(await club.slash(club.ada, "game board"))
        assert "Industria" in club.said(await club.slash(club.ada, "game list"))
        await club.env.advance_time(2 * DAY)
        assert any(entry.cause == "clock" for entry in await club.log(other))

        assert "Only the host" in club.said(await club.slash(club.bo, "game end"))
        await club.press(club.ada, "End the game", club.reply(await club.slash(club.ada, "game end")))
        await club.start()
        await club.step()


async def test_a_damaged_posting_costs_only_a_fresh_post(hosted):
    async with hosted() as club:
        await club.start()
        tamper(club, "UPDATE tables SET posting = 'rubbish'")
        await club.restart()
        await club.step()
        assert len(await club.log()) == 1
        assert len([post for post in club.posts() if controls(post)]) == 1


async def test_if_the_search_fails_the_normal_level_moves(hosted, monkeypatch, caplog):
    monkeypatch.setattr("cogs.computers.search_pool.ProcessPoolExecutor", lambda *_: 1 / 0)
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        for _ in range(2):
            await club.press(club.ada, "Add computer")
        await club.choose(club.ada, "Make Piston hard", "Make Dynamo hard")
        await club.press(club.ada, "Start")
        await club.play_until(lambda session: session.game.round == 2)
        assert "the normal level moves instead" in caplog.text


async def test_a_computer_that_proposes_nonsense_stalls_no_game(hosted, monkeypatch):
    monkeypatch.setattr("cogs.computers.search_pool._choose", lambda *_: None)
    async with hosted() as club:
        await club.start(humans=1, computers=2)
        await club.play_until(lambda session: session.game.round == 2)
        assert all("found no legal move" in record.getMessage() for record in club.errors) and club.errors
        club.errors.clear()


async def test_a_backup_of_a_live_database_restores_its_games(hosted, tmp_path):
    async with hosted() as club:
        await club.start()
        await club.step()
        back_up(club.path, tmp_path / "backup.db")
        saved = await club.session()
        await club.step()
    async with open_club(tmp_path / "backup.db") as club:
        assert (await club.session()).table.state == saved.table.state
        await club.slash(club.ada, "game board")
        await club.step()
        assert len(await club.log()) == 2


async def test_nobody_is_pinged_again_and_again_while_nothing_can_be_stored(hosted, monkeypatch):
    async def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    async with hosted() as club:
        await club.start()
        await club.step()
        with monkeypatch.context() as patch:
            patch.setattr(club.services.store, "save_message_state", full)
            await club.env.advance_time(1000)
            assert not club.mentions()
        await club.env.advance_time(31)
        assert len(club.mentions()) == 1
