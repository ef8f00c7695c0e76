import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from data.stores.reviews import Key
from engine.table.model import Purpose, Status
from engine.table.places import Place
from tests.fixtures.make import STEPS
from tests.support.club import open_club
from tests.support.databases import club_on, query
from tests.support.direct import OwnTable
from tests.support.invariants import check_table
from tests.support.lessons import Learner
from tests.support.reading import text
from tests.support.shortcut import play_out

DUMPS = sorted(
    (Path(__file__).parent.parent / "fixtures").glob("database-*.sql"),
    key=lambda dump: int(dump.stem.split("-")[1]),
)


def test_the_first_releases_database_is_kept():
    assert "database-1.sql" in [dump.name for dump in DUMPS]


def restored(dump, path):
    """Returns each table's id, channel and status."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
        return database.execute("SELECT id, channel, status FROM tables").fetchall()


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_every_game_of_an_earlier_release_opens_and_goes_on(hosted, tmp_path, dump):
    rows = restored(dump, tmp_path / "old.db")
    assert {status for _, _, status in rows} == set(get_args(Status))

    # The simulator numbers its server and members as it did when the dump was made.
    async with club_on(dump, hosted) as (club, channels):
        stats = club.said(await club.slash(club.ada, "stats"))
        rated = query(tmp_path / "old.db", f"SELECT game FROM ratings WHERE user = {club.ada.id}")
        assert stats.count("Rating") == len(rated) >= 2
        steps = set()
        for table_id, _, status in rows:
            session, _ = await club.services.store.load(table_id, 0)
            if status in ("ended", "expired"):
                continue
            channel = channels[table_id]
            await club.slash(club.ada, "game board", channel)
            if status == "lobby":
                assert "Joueurs" in text(club.table(channel))
                assert "Timber Yard" in {card.name for card in session.cards.card}
                continue
            if status == "shelved" or session.table.paused:
                await club.slash(club.ada, "game resume", channel)
            if status != "finished":
                steps.add((session.table.game, session.game.state.step))
                await club.step(channel)
                await play_out(club, channel)
            assert "after round 1" in club.said(await club.slash(club.eve, "game replay", channel))
        assert steps >= {(game, step) for game, own in STEPS.items() for step in own}


@pytest.mark.parametrize("dump", DUMPS[1:], ids=lambda dump: dump.stem)
async def test_tournaments_reviews_bans_and_preferences_are_kept(tmp_path, dump):
    restored(dump, tmp_path / "old.db")
    async with open_club(tmp_path / "old.db") as club:
        read = club.services.database.read
        standings = club.said(await club.slash(club.ada, "tournament standings"))
        assert "Winter Cup" in standings and re.search(r"\*\*1\. \w+\*\* · 1 win", standings)
        assert "Paris, France" in club.said(await club.slash(club.di, "me show"))
        assert len(await read("SELECT user FROM bans")) == 1
        ((table_id, user),) = await read("SELECT table_id, user FROM reviews")
        assert (await club.services.reviews.get(Key(table_id, user), "industria")).review.mistakes


@pytest.mark.parametrize("dump", sorted(DUMPS[0].parent.glob("places-*.sql")), ids=lambda dump: dump.stem)
async def test_lessons_challenges_and_games_outside_servers_are_kept(hosted, dump):
    async with club_on(dump, hosted) as (club, channels):
        services = club.services
        tables = [(await check_table(services.database, table_id))[0].table for table_id in channels]
        assert {table.place for table in tables} == set(Place)
        assert {table.purpose for table in tables} == set(get_args(Purpose))
        assert any(table.seat_request for table in tables) and any(table.tips for table in tables)
        assert any(seat.computer == "expert" for table in tables for seat in table.seats)

        learner = Learner(club, club.bo)
        assert (await services.preferences.of(club.bo.id)).learnt == ("industria",)
        assert "Step 4 of" in text(await learner.open("Learn", "Rusty Industry"))

        finished, begun = sorted((one for one in tables if one.challenge), key=lambda one: one.id)
        assert (await services.challenges.try_at(finished.id)).ranked
        ranking = await services.challenges.ranking(club.guild.id, "industria", finished.challenge.day, 1)
        assert [rank.user for rank in ranking] == [club.cy.id]
        own = OwnTable(club, club.cy, await club.new_channel())
        await club.slash(club.cy, "daily", own.channel, game="industry")
        await own.step()
        assert (await services.tables.load(begun.id)).table.logged > begun.logged

        assert (await services.settings.of_server(club.guild.id)).daily_channel
        assert (await club.tournaments.editor.load(1, club.guild.id)).start_time
        assert await services.database.read("SELECT user FROM table_alerts") == [(club.di.id,)]
