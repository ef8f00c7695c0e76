"""The rarer things that release 1.1 stored, which `tests/fixtures/make_rare.py` made, still open."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from simcord.builders import ChannelHandle

from data.record_file import positions, read_record
from data.stores.reviews import Key
from engine.table.replay import replay
from engine.table.results import is_rated, lacks_rated_options
from render.ids import unpack
from render.panel import Play
from tests.bot.test_old_databases import restored
from tests.support.databases import club_on
from tests.support.shortcut import play_out

FIXTURES = Path(__file__).parent.parent / "fixtures"
INDEX = json.loads((FIXTURES / "rare-8.json").read_bytes())
TABLES = INDEX["tables"]
RARE = FIXTURES / "rare-8.sql"


def stored_rows(tmp_path, sql):
    """What the fixture holds before any migration."""
    if not (path := tmp_path / "untouched.db").exists():
        restored(FIXTURES / "rare-8.sql", path)
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


async def test_every_table_opens_with_its_seats_and_its_log_gives_its_position(hosted, tmp_path):
    stored = stored_rows(tmp_path, "SELECT id, status, snapshot FROM tables")
    async with club_on(RARE, hosted) as (club, _):
        for table_id, status, snapshot in stored:
            session, before = await club.services.tables.load(table_id), json.loads(snapshot)
            assert session.table.status == status
            seats = [(seat.user, seat.name, seat.computer) for seat in session.table.seats]
            assert seats == [(seat["user"], seat["name"], seat["computer"]) for seat in before["seats"]]
            assert session.table.users >= set(before["leavers"])
            if status != "lobby":
                deal, log = await club.services.store.history(session.table)
                game = session.rules.from_json(session.cards, deal)
                assert all(events == list(entry.events) for entry, events in replay(game, log))
                assert game.to_json() == session.game.to_json()


async def test_results_ratings_tournaments_reviews_and_choices_are_kept(hosted, tmp_path):
    results = "SELECT table_id, user, rated, rank, score, mu_after FROM results"
    ratings = "SELECT game, user, mu, sigma FROM ratings"
    before = stored_rows(tmp_path, results), stored_rows(tmp_path, ratings)
    async with club_on(RARE, hosted) as (club, _):
        services = club.services
        assert (await services.database.read(results), await services.database.read(ratings)) == before
        tournaments = [await club.tournaments.editor.load(number, club.guild.id) for number in (1, 2, 3, 4)]
        assert [each.status for each in tournaments] == ["finished", "cancelled", "signup", "running"]
        for each in tournaments:
            channel = ChannelHandle(club.env, club.guild, club.env.backend.get_channel(each.channel))
            page = await club.slash(club.ada, "tournament standings", channel, tournament=each.name)
            assert each.name in club.said(page) and "Ada" in club.said(page)
        for game in ("rusty", "industry"):
            review = await services.reviews.get(Key(TABLES[f"reviewed-{game}"], club.ada.id), game)
            assert review.review.mistakes and review.attempt.place == 1
        eve = await services.preferences.of(club.eve.id)
        assert (eve.language, eve.mentions) == ("fr", "never")
        settings = await services.settings.of_server(club.guild.id)
        assert settings.threads and settings.pace == "daily" and settings.game_channels == [club.channel.id]
        assert settings.players_role and settings.moderator_role


async def test_a_finished_game_is_exported_with_the_places_that_it_had(hosted, tmp_path):
    async with club_on(RARE, hosted) as (club, channels):
        for name in ("leaver", "substitute", "late-return", "replaced", "erased", "out-of-time"):
            table_id = TABLES.get(f"finished-with-{name}") or TABLES[f"finished-{name}"]
            old = read_record((FIXTURES / f"rare-record-2-{name}.json").read_bytes())
            page = await club.slash(club.bo, "game export", channels[table_id], number=table_id)
            new = read_record(await club.reply(page).attachments[0].read())
            assert positions(old)[-1].to_json() == positions(new)[-1].to_json()
            assert (new.places, new.scores, new.former) == (old.places, old.scores, old.former), name


async def test_unusual_games_go_on_to_their_end(hosted, tmp_path):
    async with club_on(RARE, hosted) as (club, channels):
        for name in (
            "capped",
            "substitute",
            "departed",
            "erased",
            "played-on",
            "paused-by-players",
            "orders",
        ):
            channel = channels[TABLES[name]]
            await club.slash(club.ada, "game board", channel)
            if name == "paused-by-players":
                await club.slash(club.ada, "game resume", channel)
            session = await play_out(club, channel)
            assert name != "capped" or session.game.state.economy_cap == 2


async def test_long_intents_menu_options_and_a_reviews_controls_do_what_they_did(hosted, tmp_path):
    async with club_on(RARE, hosted) as (club, channels):
        for stored in INDEX["controls"]:
            table_id, member = int(stored["custom_id"].split(":")[0]), club.member(stored["user"])
            channel, before = channels[table_id], await club.services.tables.load(table_id)
            await club.slash(member, "game board", channel)
            message = club.table(channel)
            if stored["kind"] == "attempt":
                message = club.reply(await club.slash(member, "game review", channel))
            await club.click_as(member, message, stored["custom_id"], stored["value"])
            if stored["kind"] == "attempt":
                assert (await club.services.reviews.get(Key(table_id, member.id), before.table.game)).step > 1
                continue
            intent = unpack(stored.get("means") or stored["value"].partition(":")[2], before.rules)
            after = (await club.services.tables.load(table_id)).table
            if isinstance(intent, Play):
                moves = [entry for entry in await club.log(channel) if entry.number > before.table.logged]
                assert moves[0].actions == intent.actions
            else:
                assert set(intent.orders) <= set(after.seats[after.seat_of(member.id)].orders)


async def test_running_games_keep_their_status_and_learn_who_did_not_choose_to_leave(hosted):
    async with club_on(RARE, hosted) as (club, _):
        tables = [(await club.services.tables.load(number)).table for number in TABLES.values()]
        uncapped = [
            one for one in tables if one.status == "playing" and one.options.get("economy_cap") is False
        ]
        assert any(map(is_rated, uncapped)) and not any(map(lacks_rated_options, uncapped))
        vacant = {
            name: [s.replaced for s in one.seats if s.vacant]
            for name, one in zip(TABLES, tables, strict=True)
        }
        assert vacant["departed"] == [True, True] and vacant["erased"] == [False]
