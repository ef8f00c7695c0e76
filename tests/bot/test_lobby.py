import discord
import pytest

from cogs.services import Limits
from engine.games import GAMES
from tests.support.reading import controls, labels, pictures, text


async def test_whoever_opens_a_lobby_is_seated_and_hosts_it(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        assert labels(club.table())[:4] == ["Join", "Leave", "Add computer", "Start with 2 computers"]
        assert "Ada (host)" in text(club.table())
        assert "already have a seat" in club.said(await club.press(club.ada, "Join"))
        unfilled = club.meaning("[do,start").custom_id.replace("[1]", "[0]")
        assert "needs 3 players and has 1" in club.said(await club.click_as(club.ada, club.table(), unfilled))
        assert "Press **Join** first" in club.said(await club.press(club.eve, "Add computer"))


async def test_only_the_host_starts_removes_a_seat_or_changes_the_settings(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industry")
        await club.press(club.bo, "Join")
        await club.press(club.bo, "Add computer")
        before = text(club.table()), labels(club.table())
        assert "Only the host can start" in club.said(await club.press(club.bo, "Start"))
        for control in controls(await club.options(club.ada)):
            if control.label in ("Remove Piston", "Live", "Hints: on", "Français"):
                # Lobbies that release 1.1 posted have these controls on the message itself.
                clicked = await club.click_as(club.bo, club.table(), control.custom_id, control.value)
                assert club.said(clicked) == "Only the host can do that."
        assert (text(club.table()), labels(club.table())) == before

        onlookers, players = await club.options(club.eve), await club.options(club.bo)
        assert labels(onlookers) == ["Rules"] and "Hints: on" in text(onlookers)
        assert {label.split()[0] for label in labels(players)} == {"All", "Make", "Rules"}
        assert "Remove Bo" not in labels(await club.choose(club.ada, "Remove Bo"))
        assert "Bo" not in text(club.table())


@pytest.mark.parametrize("game", GAMES)
async def test_a_lobby_has_seven_controls_and_a_line_for_each_choice_that_is_not_the_default(hosted, game):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game=game)
        assert len(controls(club.table())) == 7 and "⚙️" not in text(club.table())
        page = await club.choose(club.ada, "Live", "All computers: hard", "Hints: on")
        for name in GAMES[game].options:
            switch = next(one for one in controls(club.refreshed(page)) if name in one.meaning)
            await club.use(club.ada, switch, club.refreshed(page))
        shown = text(club.table())
        assert shown.count("⚙️") == 3 + len(GAMES[game].options) and len(controls(club.table())) == 7
        assert "Hints: off" in shown and ("6 minutes" if game == "rusty" else "2 minutes") in shown

        await club.press(club.ada, "Start")
        assert "already started" in club.said(await club.press(club.ada, "Daily", club.refreshed(page)))


async def test_the_estimate_of_length_is_for_the_game_that_start_would_begin(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        for _ in range(2):
            assert "About 15 minutes against computers." in text(club.table())
            await club.press(club.ada, "Add computer")
        await club.press(club.bo, "Join")
        assert "About 30 minutes in one sitting, or 7 days if" in text(club.table())


async def test_a_lobby_switch_changes_the_game_that_is_dealt(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industry")
        await club.choose(club.ada, "Equal starts", "Hints: on")
        await club.press(club.ada, "Start")
        assert "of 20" in text(club.table())
        assert "Hint" not in labels(club.table())


async def test_two_people_racing_for_the_last_seat_do_not_both_get_it(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        await club.press(club.bo, "Join")
        await club.press(club.cy, "Join")
        async with club.hooks.at_once():
            await club.press(club.di, "Join")
            late = await club.press(club.eve, "Join")
        assert club.said(late) == "All 4 seats are taken."
        assert [seat.name for seat in (await club.session()).table.seats] == ["Ada", "Bo", "Cy", "Di"]


async def test_a_doubled_click_adds_one_computer(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        async with club.hooks.at_once():
            await club.press(club.ada, "Add computer")
            await club.press(club.ada, "Add computer")
        assert len((await club.session()).table.seats) == 2


async def test_the_hosts_role_passes_on_and_an_empty_lobby_closes(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        await club.press(club.bo, "Join")
        await club.press(club.ada, "Leave")
        assert "Bo (host)" in text(club.table())
        await club.slash(club.bo, "game leave")
        assert not controls(club.table())
        await club.slash(club.cy, "game start", game="industry")
        assert "Cy (host)" in text(club.table())


async def test_a_leave_that_arrives_after_the_start_costs_nobody_their_seat(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        await club.press(club.bo, "Join")
        await club.press(club.cy, "Join")
        with club.hooks.held() as late:
            leave = await club.press(club.bo, "Leave")
        await club.press(club.ada, "Start")
        await club.hooks.release(late)
        assert "already started" in club.said(leave)
        assert len((await club.session()).table.humans) == 3


async def test_a_channel_holds_one_game_and_a_user_plays_in_many(hosted):
    async with hosted() as club:
        async with club.hooks.at_once():
            await club.ada.slash(club.channel, "game start", game="industria")
            second = await club.bo.slash(club.channel, "game start", game="industry")
        assert "already a game" in club.said(second)
        assert len(list(club.posts())) == 1

        other, thread = await club.new_channel(), await club.new_thread()
        await club.start("industry", channel=other)
        await club.start("industria", channel=thread)
        untouched = text(club.table(other))
        await club.step(thread)
        assert text(club.table(other)) == untouched
        assert len(await club.log(thread)) == 1


async def test_a_game_can_open_its_own_thread(hosted):
    async with hosted() as club:
        for _ in range(2):
            result = await club.slash(club.ada, "game start", game="industria", thread=True)
            thread = club.channel.threads[-1]
            assert thread.mention in club.said(result)
            assert "Ada (host)" in text(club.table(thread))
        assert len(club.channel.threads) == 2


@pytest.mark.parametrize(
    ("denied", "options", "named"),
    [
        ("send_messages", {}, "Send Messages"),
        ("view_channel", {}, "View Channel"),
        ("create_public_threads", {"thread": True}, "Create Public Threads"),
        ("send_messages_in_threads", {"thread": True}, "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named_and_no_game_opens(hosted, denied, options, named):
    async with hosted() as club:
        await club.deny(**{denied: True})
        result = await club.slash(club.ada, "game start", game="industria", **options)
        assert f"**{named}**" in club.said(result)
        assert not await club.services.index.open_in_guild(club.guild.id)


async def test_without_attach_files_the_game_is_played_from_text(hosted):
    async with hosted() as club:
        await club.deny(attach_files=True)
        assert "**Attach Files**" in club.said(await club.slash(club.ada, "game start", game="industria"))
        for label in ("Add computer", "Add computer", "Start"):
            await club.press(club.ada, label)
        assert not club.hooks.uploads
        page = club.reply(await club.press(club.eve, "Board as text"))
        assert "Page 1 of" in text(page)

        await club.deny()
        await club.step()
        assert pictures(club.table())


async def test_ending_a_game_asks_first_and_is_for_the_host_or_a_moderator(hosted):
    async with hosted() as club:
        await club.start()
        assert "Only the host, a moderator or a member who may manage" in club.said(
            await club.slash(club.bo, "game end")
        )
        question = club.reply(await club.slash(club.ada, "game end"))
        await club.press(club.ada, "Cancel", question)
        assert (await club.session()).table.status == "playing"

        moderator = await club.member_with("Mod", manage_channels=True)
        await club.press(moderator, "End the game", club.reply(await club.slash(moderator, "game end")))
        assert "was ended" in text(club.table())
        assert not controls(club.table())
        assert "That game is over" in club.said(await club.slash(club.ada, "game board"))


async def test_an_old_confirmation_cannot_end_the_channels_next_game(hosted):
    async with hosted() as club:
        await club.start()
        first, second = [club.reply(await club.slash(club.ada, "game end")) for _ in range(2)]
        await club.press(club.ada, "End the game", first)
        await club.start()
        assert "That game is over" in club.said(await club.press(club.ada, "End the game", second))
        assert (await club.session()).table.status == "playing"


async def test_open_games_and_clicks_have_limits_with_a_clear_refusal(hosted):
    async with hosted(limits=Limits(open_games=1, clicks=3)) as club:
        await club.slash(club.ada, "game start", game="industria")
        refused = await club.slash(club.bo, "game start", await club.new_channel(), game="industria")
        assert "which is the limit" in club.said(refused)

        await club.press(club.ada, "Add computer")
        await club.press(club.ada, "Add computer")
        assert "clicked 3 times" in club.said(await club.press(club.ada, "Start"))
        await club.env.advance_time(15 * 60 + 1)
        await club.press(club.ada, "Start")
        assert (await club.session()).table.status == "playing"


async def test_the_bot_asks_for_no_privileged_intent(hosted):
    async with hosted() as club:
        privileged = discord.Intents(members=True, presences=True, message_content=True)
        assert not club.env.bot.intents.value & privileged.value
