import asyncio
import logging
import os
import re
import signal
import threading

import pytest

import bot
from cogs.welcome.home import list_commands
from data.config import Operation
from data.sqlite.backups import back_up
from data.sqlite.database import migrations
from data.sqlite.database_thread import DatabaseClosed
from data.sqlite.restore import restore
from engine.table import seats
from engine.table.clock import DAY
from render.wording import LANGUAGES
from tests.support.databases import first_release_database, query
from tests.support.direct import OwnTable
from tests.support.reading import labels, text
from tests.support.tournaments import Cup


def syncs(club):
    return sum(request.method == "PUT" for request in club.env.http_requests)


async def test_commands_sync_only_when_they_changed(hosted, monkeypatch):
    monkeypatch.undo()  # Each start translates the commands afresh.
    async with hosted() as club:
        await club.restart()
        assert syncs(club) == 1
        monkeypatch.setattr(list_commands, "_locale_description", None)
        await club.restart()
        assert syncs(club) == 2


async def test_the_command_tree_fits_discords_limits_in_every_language(hosted):
    def check(command, depth=0):
        names = [command["name"], *command["name_localizations"].values()]
        descriptions = [command["description"], *command["description_localizations"].values()]
        assert len(names) == len(descriptions) >= len(LANGUAGES), command["name"]
        assert all(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in names)
        assert all(1 <= len(description) <= 100 for description in descriptions)
        options, choices = command.get("options", []), command.get("choices", [])
        assert len(options) <= 25 and len(choices) <= 25 and depth <= 2
        assert len({option["name_localizations"]["fr"] for option in options}) == len(options)
        required = [bool(option.get("required")) for option in options]
        assert required == sorted(required, reverse=True)
        size = max(map(len, names)) + max(map(len, descriptions)) + 200 * len(choices) // 4
        return size + sum(check(option, depth + 1) for option in options)

    async with hosted() as club:
        (tree,) = [request.json for request in club.env.http_requests if request.method == "PUT"]
        assert {command["name"] for command in tree} == {
            "play",
            "daily",
            "game",
            "help",
            "stats",
            "leaderboard",
            "forgetme",
            "settings",
            "tournament",
            "me",
            "mod",
        }
        assert all(check(command) <= 8000 for command in tree)


async def test_a_process_runs_timers_and_recovery_only_for_its_own_shards(hosted):
    def servers(club):
        guilds = [club.env.create_guild(f"On shard {shard}", shard_id=shard) for shard in (0, 1)]
        return [(guild, guild.create_text_channel("table")) for guild in guilds]

    async with hosted(shard_count=2) as club:
        for guild, channel in servers(club):
            club.members = [guild.add_member(club.env.create_user(name)) for name in ("A", "B", "C")]
            club.ada = club.members[0]
            await club.start(channel=channel, pace="live")
        await club.services.database.write(
            "UPDATE tables SET due = 1e12, post_due = NULL"
        )  # Until the servers exist.
        theirs = (await club.session(channel)).table

    async with hosted(shard_count=2, shard_ids=[0]) as club:
        (_, own), (_, other) = servers(club)
        await club.services.database.write("UPDATE tables SET due = 0, post_due = 0")
        await club.env.advance_time(431)
        assert any(entry.cause == "clock" for entry in await club.log(own))
        assert "ran out of time" in text(club.table(own))
        assert (await club.session(other)).table == theirs and not list(club.posts(other))


async def test_a_table_that_another_process_changed_is_played_and_shown_within_ten_seconds(hosted):
    async with hosted(shard_count=2, shard_ids=[0]) as club:
        await club.start()
        table_id, leaver = (await club.session()).table.id, await club.awaited()
        await club.env.advance_time(20)

        other = bot.create_bot(club.path, shard_count=2, shard_ids=[1], operation=Operation()).services
        await other.open()
        async with other.tables.change(table_id) as session:
            seats.forget(session, leaver.id)
        await other.close()
        assert (await club.session()).computer_to_move is not None and leaver.name in text(club.table())

        await club.env.advance_time(10)
        session = await club.session()
        assert session.computer_to_move is None and leaver.name not in text(club.table())
        assert club.moves()[0].custom_id.startswith(f"{table_id}:{session.table.prompt}:")


async def test_a_private_table_is_served_by_the_process_that_gets_its_clicks_and_by_no_timer(hosted):
    async with hosted(shard_count=2, shard_ids=[1]) as club:  # All that is outside servers falls on shard 0.
        guild = club.env.create_guild("Other", shard_id=1)
        member, channel = guild.add_member(club.ada.user), guild.create_text_channel("table")
        await club.env.settle()
        own = OwnTable(club, member, channel)
        await member.slash(channel, "daily", game="industria")
        for _ in range(3):
            await own.step()
        assert (await own.session()).table.wait
        assert query(club.path, "SELECT count(*) FROM tables WHERE due IS NULL AND post_due IS NULL") == [1]


async def test_the_log_gives_the_invite_link_and_never_the_token(hosted, caplog):
    caplog.set_level(logging.DEBUG)
    async with hosted() as club:
        await club.start()
        club.env.inject_error("PATCH", "*", status=500)
        await club.step()
        assert "permissions=309237697536" in caplog.text
        assert "Game 1: the table could not be shown" in caplog.text
        assert club.env.bot.http.token not in caplog.text


async def test_closing_releases_every_thread(hosted):
    before = set(threading.enumerate())
    async with hosted() as club:
        await club.start(humans=1, computers=2)
    await asyncio.get_running_loop().shutdown_default_executor()
    for thread in set(threading.enumerate()) - before:
        thread.join(5)
    assert set(threading.enumerate()) <= before


async def test_a_click_that_outlasts_closing_starts_no_worker_and_no_retries(hosted, monkeypatch):
    async def is_being_read():
        return False

    async with hosted() as club:
        services = club.services
    with pytest.raises(RuntimeError, match="closed"):
        await services.search.run(int)
    monkeypatch.setattr(services.database, "empty_log", is_being_read)
    before = asyncio.all_tasks()
    await services.wal.truncate()
    assert asyncio.all_tasks() <= before


async def test_a_click_whose_database_closes_before_or_after_its_handler_is_answered(hosted, monkeypatch):
    async def closed(*_):
        raise DatabaseClosed

    async with hosted() as club:
        await club.start()
        database, table = club.services.database, (await club.session()).table
        club.services.closing = True
        club.env.backend.guilds[club.guild.id].members[club.ada.id].nick = "Adeline"
        with monkeypatch.context() as patch:
            patch.setattr(database, "write_guarded", closed)
            assert "pick a lot to auction" in club.said(await club.press(club.ada, "Help"))
            patch.setattr(database, "read", closed)
            stored_meaning = f"{table.id}:{table.prompt}:0:#key"
            assert "restarting" in club.said(await club.click_as(club.bo, club.table(), stored_meaning))
        assert not club.errors


async def test_a_client_that_never_logged_in_touches_nothing_and_closes(tmp_path):
    await bot.create_bot(tmp_path / "magnate.db").close()
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
async def test_sigterm_closes_the_bot_cleanly_with_its_games_stored(hosted, monkeypatch):
    async with hosted() as club:
        await club.start()
        await club.step()

        async def connected(token):
            os.kill(os.getpid(), signal.SIGTERM)
            await asyncio.Event().wait()

        client = club.env.bot
        monkeypatch.setattr(client, "login", connected)
        await bot.serve(client, "token")
        assert client.is_closed()
        assert [file.name for file in club.path.parent.iterdir() if file.is_file()] == ["magnate.db"]
        await club.restart()
        assert len(await club.log()) == 1


async def test_the_bot_backs_itself_up_before_a_migration_and_then_daily(hosted, tmp_path):
    first_release_database(tmp_path / "magnate.db")
    async with hosted(operation=Operation(backups=tmp_path / "backups")) as club:
        await club.restart()
        await club.env.advance_time(DAY)
    versions = [query(file, "PRAGMA user_version")[0] for file in sorted((tmp_path / "backups").iterdir())]
    assert versions == [1, len(migrations())]


async def test_a_backup_that_fails_stops_no_game_and_is_tried_again(hosted, tmp_path, caplog):
    (folder := tmp_path / "backups").touch()
    async with hosted(operation=Operation(backups=folder)) as club:
        await club.start()
        assert "The daily backup failed" in caplog.text
        folder.unlink()
        await club.env.advance_time(3600)
    assert [query(file, "SELECT status FROM tables") for file in folder.iterdir()] == [["playing"]]


async def test_after_a_restore_each_table_shows_the_restored_game_unasked(hosted, tmp_path):
    async with hosted() as club:
        await club.start()
        shown = labels(club.table())
        back_up(club.path, tmp_path / "copy.db")
        await club.play_until(lambda session: session.table.logged > 2)
        assert labels(club.table()) != shown
        await club.env.bot.close()
        restore(tmp_path / "copy.db", club.path, [], 0)
        await club.restart()
        assert labels(club.table()) == shown
        await club.step()
        assert len(await club.log()) == 1


async def test_after_a_restore_a_tournament_shows_its_restored_entrants(hosted, tmp_path):
    async with hosted() as club:
        cup = await Cup.open(club, 3, start=False)
        shown = text(cup.message)
        back_up(club.path, tmp_path / "copy.db")
        await cup.start()
        assert text(cup.message) != shown
        await club.env.bot.close()
        restore(tmp_path / "copy.db", club.path, [], 0)
        await club.restart()
        assert text(cup.message) == shown


async def test_help_links_the_operators_privacy_policy_if_there_is_one(hosted, monkeypatch):
    async with hosted() as club:
        assert "Privacy" not in club.said(await club.slash(club.ada, "help"))
        monkeypatch.setenv("MAGNATE_PRIVACY_URL", "https://example.org/our_policy")
        monkeypatch.setenv("MAGNATE_BACKUPS", "off")
        await club.restart(operation=None)
        club.hooks.locales[club.bo.id] = "fr"
        for member, words in ((club.ada, "Privacy policy"), (club.bo, "Politique de confidentialité")):
            assert f"[{words}](<https://example.org/our_policy>)" in club.said(
                await club.slash(member, "help")
            )
