import re

from simcord.builders import ChannelHandle

from engine.table.clock import DAY, HOUR, MINUTE
from tests.support.databases import query
from tests.support.reading import labels, parts, text
from tests.support.shortcut import play_out, skip_to_last_question


def notified(club):
    """Whom the table's one mention notifies."""
    assert len(club.mentions()) == 1
    return set(map(int, club.sent()[-1]["allowed_mentions"]["users"]))


async def test_find_lists_the_lobbies_that_a_member_can_see_and_joins_one_with_a_click(hosted):
    async with hosted() as club:
        hidden = await club.new_channel("hidden")
        private = club.env.backend.create_thread(club.channel.id, "secret", club.ada.id, type=12)
        await club.env.settle()
        await club.slash(club.ada, "game start", hidden, game="industry")
        await club.slash(
            club.ada, "game start", ChannelHandle(club.env, club.guild, private), game="industry"
        )
        await club.hide(hidden, club.bo)
        offered = labels(club.reply(await club.slash(club.di, "game find")))
        assert [label for label in offered if label.startswith("Join")] == ["Join Industry #1"]

        await club.press(club.bo, "Open Rusty", club.reply(await club.slash(club.bo, "game find")))
        await club.choose(club.bo, "Daily")
        found = club.reply(await club.slash(club.cy, "game find"))
        assert "Rusty Industry #3" in text(found) and "Bo · Daily" in text(found)
        await club.press(club.cy, "Join Rusty", found)
        assert f"/{club.table().id}" in text(club.refreshed(found))
        assert "Cy" in text(club.table())


async def test_find_lists_the_games_that_a_member_can_see_and_does_not_play_in(hosted):
    async with hosted() as club:
        hidden = await club.new_channel("hidden")
        await club.start(humans=1, computers=2)
        await club.start("rusty", humans=2, channel=hidden)
        await club.hide(hidden, club.cy)
        found = club.said(await club.slash(club.di, "game find"))
        assert found.index("Games to watch") < found.index("Rusty Industry #2") < found.index("Industria #1")
        assert f"/{club.table().id}" in found and "ask for a computer’s seat" in found
        for member in (club.bo, club.cy):
            found = club.said(await club.slash(member, "game find"))
            assert "Industria #1" in found and "#2" not in found
        assert "Games to watch" not in club.said(await club.slash(club.ada, "game find"))


async def test_the_host_is_told_once_of_the_first_person_to_join(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        for label in ("Join", "Leave", "Join"):  # The host may be watching, so the mention waits a moment.
            await club.press(club.bo, label)
        await club.restart(down_for=16)
        assert notified(club) == {club.ada.id} and "someone has joined" in club.mentions()[0]
        await club.press(club.bo, "Leave")
        assert not club.mentions()
        await club.press(club.cy, "Join")
        await club.env.advance_time(HOUR)
        assert len(club.sent("has joined")) == 1


async def test_anyone_seated_may_start_once_the_host_has_been_away_for_ten_minutes(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        await club.press(club.bo, "Join")
        assert "away for 10 minutes" in text(club.table())
        await club.env.advance_time(9 * MINUTE)
        await club.choose(club.ada, "Hints: on")
        await club.restart(down_for=9 * MINUTE)
        then = int(club.env.now().timestamp()) + MINUTE
        refusal = club.said(await club.press(club.bo, "Start"))
        assert abs(int(re.search(r"start it yourself <t:(\d+):R>", refusal)[1]) - then) <= 2
        await club.env.advance_time(MINUTE)
        assert "Press **Join** first" in club.said(await club.press(club.eve, "Start"))
        await club.press(club.bo, "Start")
        assert (await club.session()).table.status == "playing" and club.ada.id in notified(club)


async def test_invitations_mention_once_and_their_limit_outlasts_lobbies_and_restarts(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        page = club.reply(await club.press(club.ada, "Invite"))
        (menu,) = [part["custom_id"] for part in parts(page.components) if part["type"] == 5]
        await club.ada.select(page, [club.bo, club.cy, club.ada], custom_id=menu)
        assert notified(club) == {club.bo.id, club.cy.id}
        assert "Not everyone was invited" in club.said(
            await club.slash(club.ada, "game invite", member=club.bo)
        )
        await club.press(club.cy, "Join")
        assert club.cy.mention not in club.mentions()[0] and club.bo.mention in club.mentions()[0]
        await club.press(club.cy, "Leave")

        for answer in ("Invited", "Invited", "3 to any one member"):
            await club.press(club.ada, "Leave")
            assert not club.mentions()
            await club.restart()
            await club.slash(club.ada, "game start", game="industria")
            assert answer in club.said(await club.slash(club.ada, "game invite", member=club.bo))
        await club.env.advance_time(DAY)
        assert "Invited" in club.said(await club.slash(club.ada, "game invite", member=club.bo))


async def test_the_servers_role_can_be_called_once_an_hour_and_is_never_everyone(hosted):
    async with hosted() as club:
        manager = await club.member_with("Mo", manage_guild=True)
        role = club.guild.create_role("Players", mentionable=True)
        everyone = club.guild.default_role
        assert "Nothing was changed" in club.said(
            await club.slash(manager, "settings players-role", role=everyone)
        )
        await club.slash(manager, "settings players-role", role=role)
        await club.slash(club.ada, "game start", game="industria")
        for wait, answer in ((0, "Invited"), (HOUR - 5, "called lately"), (5, "Invited")):
            await club.env.advance_time(wait)
            page = club.reply(await club.press(club.ada, "Invite"))
            assert answer in club.said(await club.press(club.ada, "Call @Players", page))
        sent = club.sent("needs players")
        assert [list(map(int, body["allowed_mentions"]["roles"])) for body in sent] == [[role.id]] * 2
        assert len(club.mentions()) == 1


async def test_calling_a_role_that_discord_would_not_notify_is_refused_and_uses_up_no_call(hosted):
    async with hosted() as club:
        manager, role = await club.member_with("Mo", manage_guild=True), club.guild.create_role("Players")
        await club.deny(mention_everyone=True)
        await club.slash(manager, "settings players-role", role=role)
        await club.slash(club.ada, "game start", game="industria")
        page = club.reply(await club.press(club.ada, "Invite"))
        assert "Allow anyone to @mention" in club.said(await club.press(club.ada, "Call @Players", page))
        assert not club.mentions() and not query(club.path, "SELECT target FROM invitations")


async def test_a_full_lobby_calls_its_host_anyone_starts_it_and_the_absent_hear_of_start_and_end(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        await club.env.advance_time(HOUR)
        for member in (club.bo, club.cy):
            await club.press(member, "Join")
        await club.env.advance_time(HOUR)
        await club.press(club.di, "Join")
        assert notified(club) == {club.ada.id} and "is full" in club.mentions()[0]
        for label in ("Leave", "Join"):
            await club.press(club.di, label)
        assert not club.mentions()

        await club.press(club.di, "Start")
        assert notified(club) == {club.ada.id, club.bo.id, club.cy.id} and "has begun" in club.mentions()[0]
        await skip_to_last_question(club)
        await club.env.advance_time(HOUR)
        last = await club.awaited()
        await club.finish()
        await club.restart()
        assert notified(club) == {member.id for member in club.members[:4]} - {last.id}
        assert "is over" in club.mentions()[0]


async def test_alone_one_click_starts_a_game_and_one_pick_sets_every_level(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria", pace="live")
        await club.press(club.ada, "Add computer")
        await club.choose(club.ada, "All computers: easy")
        await club.press(club.ada, "Start with a computer")
        assert await club.awaited() is club.ada and not club.mentions()
        assert sorted(seat.computer or "" for seat in (await club.session()).table.seats) == [
            "",
            "easy",
            "easy",
        ]


async def test_a_rematch_keeps_the_settings_and_invites_the_same_people(hosted):
    async with hosted() as club:
        await club.start(pace="daily", language="fr")
        await play_out(club)
        await club.press(club.bo, "Revanche")
        assert notified(club) == {club.ada.id, club.cy.id} and "on vous invite" in club.mentions()[0]
        assert (await club.session()).table.pace == "daily"


async def test_a_server_can_confine_games_to_channels_and_open_them_in_numbered_threads(hosted):
    async with hosted() as club:
        manager, other = await club.member_with("Mo", manage_guild=True), await club.new_channel()
        await club.slash(manager, "settings channels", channel=club.channel)
        assert club.channel.mention in club.said(await club.slash(manager, "settings threads", default=True))
        assert club.channel.mention in club.said(
            await club.slash(club.ada, "game start", other, game="rusty")
        )
        await club.slash(club.ada, "game start", game="rusty")
        (thread,) = club.channel.threads
        assert thread.name == "Rusty Industry #1" and (await club.session(thread)).table.id == 1
        await club.slash(club.ada, "game start", game="rusty", thread=False)
        assert "Join" in labels(club.table())
        await club.slash(manager, "settings channels")
        await club.slash(club.ada, "game start", other, game="rusty")
        assert other.threads
