import json
import sqlite3
from contextlib import closing

from tests.support.reading import text
from tests.support.shortcut import play_out, skip
from tests.support.tournaments import Cup


async def forget(club, member):
    await club.press(member, "Erase my data", club.reply(await club.slash(member, "forgetme")))


def zenobia(club):
    club.members[0] = club.ada = club.guild.add_member(club.env.create_user("Zenobia"))
    return club.ada


def in_files(club, member):
    """Ids are stored as text, and as integers of eight bytes."""
    traces = (member.name.encode(), str(member.id).encode(), member.id.to_bytes(8), b"Tokyo")
    files = [file for file in club.path.parent.iterdir() if file.is_file()]
    return [file.name for file in files if any(trace in file.read_bytes() for trace in traces)]


async def test_after_every_role_there_is_nothing_is_left_in_the_database_or_the_messages(hosted):
    async with hosted() as club:
        user, bo = zenobia(club), club.bo
        names = (
            "finished",
            "solo",
            "hosted",
            "deserted",
            "invited",
            "removed",
            "ended",
            "left",
            "substitute",
        )
        channels = {name: await club.new_channel(name) for name in names}

        await club.ask_for_alerts(user, "Industry")
        channels |= {name: await club.new_channel(name) for name in ("alerted", "asked")}
        await club.slash(bo, "game start", channels["alerted"], game="industry")
        await club.slash(bo, "game start", channels["asked"], game="industria")
        await club.press(bo, "Start", club.table(channels["asked"]))
        seat = club.reply(await club.press(user, "My seat", club.table(channels["asked"])))
        await club.press(user, "Ask for", seat)
        await club.start(channel=channels["finished"])
        await skip(club, lambda session: session.game.round == 15, channels["finished"])
        await club.env.advance_time(600)
        await play_out(club, channels["finished"])
        await club.start(humans=1, computers=2, channel=channels["solo"])
        for name in ("hosted", "deserted"):
            await club.slash(user, "game start", channels[name], game="rusty")
        await club.press(bo, "Join", club.table(channels["hosted"]))
        await club.slash(user, "game invite", channels["hosted"], member=club.cy)
        await club.press(user, "Leave", club.table(channels["deserted"]))
        for name in ("invited", "removed", "substitute"):
            await club.slash(bo, "game start", channels[name], game="industria")
        await club.slash(bo, "game invite", channels["invited"], member=user)
        await club.slash(bo, "game invite", channels["invited"], member=club.cy)
        await club.press(user, "Join", club.table(channels["removed"]))
        await club.choose(bo, "Remove Zenobia", channel=channels["removed"])
        await club.start(channel=channels["ended"])
        await club.press(
            user, "End the game", club.reply(await club.slash(user, "game end", channels["ended"]))
        )
        await club.start(channel=channels["left"])
        await club.press(bo, "Start", club.table(channels["substitute"]))
        for name, leaver, newcomer in (("left", user, club.eve), ("substitute", bo, user)):
            await club.slash(leaver, "game leave", channels[name])
            seat = club.reply(await club.press(newcomer, "My seat", club.table(channels[name])))
            await club.press(newcomer, "Take over", seat)
        await club.start(pace="daily")
        await club.play_until(lambda session: session.table.seats[session.table.wait.seat].user == user.id)
        await club.env.advance_time(600)
        await club.slash(user, "me quiet", start=1, end=2, zone="Asia/Tokyo")
        await club.slash(user, "me away", days=2)
        assert in_files(club, user) and user.mention in club.mentions(channels["alerted"])[0]

        await forget(club, user)
        assert in_files(club, user) == []
        for channel in (club.channel, *channels.values()):
            shown = json.dumps([(post.content, post.components) for post in club.posts(channel)])
            assert "Zenobia" not in shown and str(user.id) not in shown, channel.name
        assert "Bo (host)" in text(club.table(channels["hosted"]))
        assert not await club.services.index.in_channel(channels["solo"].id)
        await play_out(club)
        assert "2 games" in club.said(await club.slash(bo, "stats"))


async def test_a_thread_that_the_first_release_named_after_the_user_is_renamed_even_if_archived(hosted):
    async with hosted() as club:
        user = zenobia(club)
        await club.slash(user, "game start", game="industria", thread=True)
        (thread,) = club.channel.threads
        for member in (club.bo, club.cy):
            await club.press(member, "Join", club.table(thread))
        await club.press(user, "Start", club.table(thread))
        await play_out(club, thread)
        with club.env._bot_scope():
            await club.env.bot.get_channel(thread.id).edit(name="Industria with Zenobia", archived=True)
        await club.env.settle()
        await forget(club, user)
        stored = club.env.backend.get_channel(thread.id)
        assert stored.name == "Industria" and stored.thread_metadata.archived
        assert "Zenobia" not in text(club.table(thread)) and len(list(club.posts(thread))) == 1


async def test_during_a_backup_nothing_waits_and_the_log_is_emptied_afterwards(hosted, monkeypatch):
    monkeypatch.setattr(
        "data.sqlite.database.BUSY_SECONDS", 3600
    )  # Waiting for the reader would hang the test.
    async with hosted() as club:
        user = zenobia(club)
        await club.start()
        with closing(sqlite3.connect(club.path, isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM tables").fetchall()
            await forget(club, user)
            await club.step()
            assert in_files(club, user)
        await club.env.advance_time(31)
        assert in_files(club, user) == []


async def test_tables_of_another_process_lose_the_name_too(hosted):
    async with hosted() as club:
        user, solo = zenobia(club), await club.new_channel()
        await club.start(humans=1, computers=2, channel=solo)
        await club.start()
        await play_out(club)
        club.services.uptime.is_ours = lambda guild: False
        await forget(club, user)
        assert "Zenobia" not in json.dumps(
            [club.table(channel).components for channel in (club.channel, solo)]
        )


async def test_an_erasure_by_another_process_leaves_the_downtime_that_a_table_is_owed(hosted):
    async with hosted() as club:
        await club.start(pace="live")
        saved = (await club.session()).table.saved
        await club.env.advance_time(20)
        club.services.uptime.is_ours = lambda guild: False
        await forget(club, (await club.others())[0])
        table = (await club.session()).table
        assert len(table.humans) == 2 and table.saved == saved


async def test_an_erasure_leaves_a_tournaments_titles_and_places_alone(hosted):
    async with hosted() as club:
        cup = await Cup.open(club, 3, name="Industria with friends")
        (thread,) = cup.threads
        await cup.skip(thread)
        await forget(club, club.ada)
        assert club.env.backend.get_channel(thread.id).name == "Industria with friends · Round 1, table 1"
        assert all(row["Place"].isdigit() for row in await cup.export("mod export", period="month"))


async def test_a_game_taken_over_from_an_erased_player_is_not_a_solo_game(hosted):
    async with hosted() as club:
        await club.start(humans=1, computers=2)
        await club.slash(club.ada, "game leave")
        await club.press(club.eve, "Take over", club.reply(await club.press(club.eve, "My seat")))
        await forget(club, club.ada)
        assert not (await club.session()).table.solo
