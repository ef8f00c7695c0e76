import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import pytest
from simcord.builders import ChannelHandle

from engine.table.model import Status
from tests.fixtures.make import STEPS
from tests.support.club import open_club
from tests.support.reading import text
from tests.support.shortcut import play_out

DUMPS = sorted((Path(__file__).parent.parent / "fixtures").glob("database-*.sql"))


def test_the_first_releases_database_is_kept():
    assert "database-1.sql" in [dump.name for dump in DUMPS]


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_every_game_of_an_earlier_release_opens_and_goes_on(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
        rows = database.execute("SELECT id, channel, status FROM tables").fetchall()
    assert {status for _, _, status in rows} == set(get_args(Status))

    # The simulator numbers its server and members as it did when the dump was made.
    async with open_club(tmp_path / "old.db") as club:
        stats = club.said(await club.slash(club.ada, "stats"))
        assert stats.count("Rating") == 3
        steps = set()
        for table_id, channel_id, status in rows:
            session, _ = await club.services.store.load(table_id, 0)
            if status in ("ended", "expired"):
                continue
            if channel_id != club.channel.id:
                with patch.object(club.env.backend, "snowflake", return_value=channel_id):
                    await club.new_channel()
            channel = ChannelHandle(club.env, club.guild, club.env.backend.get_channel(channel_id))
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
        assert steps == {(game, step) for game, own in STEPS.items() for step in own}
