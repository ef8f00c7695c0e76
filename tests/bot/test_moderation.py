import sqlite3
from contextlib import closing

from engine.table.clock import DAY
from tests.support.club import open_club
from tests.support.databases import first_release_database, query
from tests.support.reading import text
from tests.support.shortcut import play_out, skip

RATINGS = "SELECT user || ' ' || round(mu, 9) || ' ' || round(sigma, 9) FROM ratings ORDER BY game, user"


async def moderated(club):
    """A moderator by the server's role, and the log channel."""
    manager = await club.member_with("Manager", manage_guild=True)
    role, log = club.guild.create_role("Referees"), await club.new_channel("log")
    moderator = club.guild.add_member(club.env.create_user("Mo"), roles=[role])
    await club.slash(manager, "settings moderator-role", role=role)
    await club.slash(manager, "settings log-channel", channel=log)
    return moderator, log


async def test_only_moderators_may_moderate(hosted):
    async with hosted() as club:
        await moderated(club)
        await club.start()
        revision = (await club.session()).table.revision
        commands = {"stalled": {}, "pause": {}, "void": {"number": 1}}
        commands |= {name: {"member": club.bo} for name in ("replace", "remove", "ban", "unban")}
        for name, options in commands.items():
            assert "for moderators" in club.said(await club.slash(club.ada, f"mod {name}", **options))
        assert (await club.session()).table.revision == revision


async def test_a_moderator_finds_pauses_replaces_and_ends_and_each_act_is_announced_and_logged(hosted):
    async with hosted() as club:
        moderator, log = await moderated(club)
        await club.start()
        await skip(club, lambda session: session.game.round == 2)
        assert "No game" in club.said(await club.slash(moderator, "mod stalled"))
        await club.env.advance_time(DAY)
        slow, (other, _) = await club.awaited(), await club.others()
        stalled = club.said(await club.slash(moderator, "mod stalled", log))
        assert f"waiting for {slow.name}" in stalled and f"/{club.channel.id}/{club.table().id}" in stalled

        await club.slash(moderator, "mod pause", log, number=1)
        assert "Paused by a moderator" in text(club.table())
        assert "only a moderator" in club.said(await club.press(other, "Resume"))
        assert "only a moderator" in club.said(await club.use(slow, club.moves()[0], club.table()))
        await club.press(moderator, "Resume")
        assert "not playing" in club.said(await club.slash(moderator, "mod replace", member=club.eve))
        await club.slash(moderator, "mod replace", member=slow)
        assert await club.awaited() is not slow
        await club.press(moderator, "End the game", club.reply(await club.slash(moderator, "game end")))
        assert f"Ended by {moderator.mention}, as a moderator" in text(club.table())

        for channel in (club.channel, log):
            acts = [post for post in club.posts(channel) if post.content.startswith(f"🛡️ {moderator.mention}")]
            assert [act.content.split()[2] for act in acts] == ["ended", "gave", "resumed", "paused"]
        assert [body["allowed_mentions"] for body in club.sent("🛡️")] == [{"parse": []}] * 8


async def test_a_member_who_is_removed_stays_out_until_the_host_invites_them(hosted):
    async with hosted() as club:
        moderator, _ = await moderated(club)
        await club.slash(club.ada, "game start", game="industria")
        for member in (club.bo, club.cy):
            await club.press(member, "Join")
        await club.slash(moderator, "mod remove", member=club.bo)
        await club.choose(club.ada, "Remove Cy")
        for member in (club.bo, club.cy):
            assert "You were removed" in club.said(await club.press(member, "Join"))
        await club.slash(club.ada, "game invite", member=club.cy)
        await club.press(club.cy, "Join")
        assert "👤 Cy" in text(club.table())


async def test_a_ban_takes_every_seat_closes_every_way_in_and_outlasts_forgetme(hosted):
    async with hosted() as club:
        moderator, _ = await moderated(club)
        lobby, free = await club.new_channel(), await club.new_channel()
        await club.start()
        await club.slash(club.ada, "game start", lobby, game="rusty")
        await club.press(club.bo, "Join", club.table(lobby))
        await club.slash(moderator, "mod ban", member=club.bo)
        assert "playing for Bo" in text(club.table()) and "Bo" not in text(club.table(lobby))
        seat = club.reply(await club.press(club.bo, "My seat"))
        assert "banned" in club.said(await club.press(club.bo, "Take my seat back", seat))
        assert "banned" in club.said(await club.slash(club.bo, "game resume"))
        await club.press(club.bo, "Erase my data", club.reply(await club.slash(club.bo, "forgetme")))
        found = club.reply(await club.slash(club.bo, "game find"))
        assert "banned" in club.said(await club.press(club.bo, "Join", found))
        assert "banned" in club.said(await club.press(club.bo, "Join", club.table(lobby)))
        assert "banned" in club.said(await club.slash(club.bo, "game start", free, game="industria"))
        assert "Not everyone was invited" in club.said(
            await club.slash(club.ada, "game invite", lobby, member=club.bo)
        )
        await club.slash(moderator, "mod unban", member=club.bo)
        await club.press(club.bo, "Join", club.table(lobby))
        assert "Bo" in text(club.table(lobby))


async def test_a_void_leaves_the_ratings_as_if_the_game_had_not_been_played(hosted, tmp_path):
    async def play(club, numbers):
        for number in numbers:
            await club.start(humans=2 + number % 2, computers=1 - number % 2)
            await play_out(club, seed=number)

    async with open_club(tmp_path / "without.db", seed=7) as club:
        await play(club, (1, 3))
    async with hosted() as club:
        moderator, log = await moderated(club)
        await play(club, (1, 2))
        final = club.table()
        await play(club, (3,))
        assert query(club.path, RATINGS) != query(tmp_path / "without.db", RATINGS)
        assert "worked out again" in club.said(await club.slash(moderator, "mod void", number=2))
        assert query(club.path, RATINGS) == query(tmp_path / "without.db", RATINGS)
        assert "voided the result" in text(club.refreshed(final)) and "→ **" not in text(
            club.refreshed(final)
        )
        assert "voided the result of game 2" in club.mentions(log)[0]
        assert "has no result" in club.said(await club.slash(moderator, "mod void", number=2))


async def test_voiding_a_result_of_the_first_release_leaves_the_ratings_alone_and_says_so(hosted, tmp_path):
    path = first_release_database(tmp_path / "magnate.db")
    before, (number, *_) = query(path, RATINGS), query(path, "SELECT table_id FROM results WHERE rated")
    async with hosted() as club:
        moderator = await club.member_with("Mo", manage_guild=True)
        assert "ratings stay as they are" in club.said(await club.slash(moderator, "mod void", number=number))
    assert query(path, RATINGS) == before and number not in query(path, "SELECT table_id FROM results")


async def test_a_moderators_number_reaches_no_other_server(hosted):
    async with hosted() as club:
        await club.start()
        with closing(sqlite3.connect(club.path)) as database, database:
            database.execute("UPDATE tables SET guild = 5, snapshot = json_set(snapshot, '$.guild', 5)")
            database.execute(
                "INSERT INTO results (table_id, user, guild, game, rated, rank) VALUES (2, 1, 5, '', 0, 1)"
            )
        moderator = await club.member_with("Mo", manage_guild=True)
        assert "no longer exists" in club.said(await club.slash(moderator, "mod pause", number=1))
        assert "has no result" in club.said(await club.slash(moderator, "mod void", number=2))
