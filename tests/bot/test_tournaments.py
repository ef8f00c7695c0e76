import re
import sqlite3
from contextlib import closing

import pytest
from discord import Permissions
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from data.cards.builtin import builtin_text
from engine.table.clock import DAY, HOUR
from engine.tournament.standings import standings
from tests.support.reading import labels, pictures, text
from tests.support.shortcut import play_out
from tests.support.tournaments import Cup


def announcement(club):
    (found,) = [post for post in club.posts() if "**Winter Cup**" in post.content and "https" in post.content]
    return found.content


async def test_eleven_play_to_a_final_through_restarts_a_withdrawal_and_a_timed_out_table(hosted):
    async with hosted() as club:
        cup = await Cup.open(club, 11, start=False, rounds=2, final=True, pace="daily", hours=3)
        await club.restart()
        await cup.start()
        pinned, (first, slow, third) = cup.message.id, await cup.in_play()
        for thread, size in ((first, 4), (slow, 4), (third, 3)):
            called = set(re.findall(r"<@(\d+)>", club.mentions(thread)[0]))
            assert called == {str(member.id) for member in await cup.players(thread)} and len(called) == size

        quitter = (await cup.players(first))[0]
        await club.press(quitter, "Withdraw", club.reply(await club.press(quitter, "Withdraw", cup.message)))
        assert (await club.session(first)).table.seats[0].vacant
        await cup.skip(first)
        await cup.skip(third)
        assert f"{quitter.name} (withdrew)" in text(cup.message) and pictures(cup.message)
        assert "◀" in club.said(await club.press(quitter, "Standings", club.table(first)))
        assert f"In play: <#{slow.id}>\n" in text(cup.message)

        await cup.skip_to_last_round(slow)
        await club.restart(down_for=2 * HOUR)
        await club.env.advance_time(3 * HOUR - 60)
        assert "Round 1 of 2" in text(cup.message), "Downtime must not count against the round"
        await club.env.advance_time(61)
        assert "computers finished the game" in text(club.table(slow)) and " wins with" in text(
            club.table(slow)
        )
        assert not any(placing.left for placing in (await cup.stored()).rounds[0].matches[1].placings)

        second_round = await cup.in_play()
        seated = [member for thread in second_round for member in await cup.players(thread)]
        assert "Round 2 of 2" in text(cup.message) and len(set(seated)) == 10 and quitter not in seated
        await club.tournaments.close()  # As if it crashed just as the last game ended.
        for thread in second_round:
            await cup.skip(thread)
        await club.restart()

        (final,), tournament = await cup.in_play(), await cup.stored()
        best = {tournament.entrants[line.entrant].user for line in standings(tournament)[:4]}
        assert final.name == "Winter Cup · Final" and {each.id for each in await cup.players(final)} == best
        session = await play_out(club, final)
        winner = club.member(
            session.table.seats[[score.rank for score in session.game.scores()].index(1)].user
        )
        await club.restart()
        assert announcement(club).startswith(f"🏆 <@{winner.id}> wins **Winter Cup**")
        assert cup.message.id == pinned and f"**{winner.name}** wins" in text(cup.message)
        assert len(cup.threads) == len(await club.services.database.read("SELECT id FROM tables")) == 7
        assert "Tournaments won: 1** · Winter Cup" in club.said(await club.slash(winner, "stats"))

        rows = await cup.export()
        assert len(rows) == 11 and (rows[0]["Name"], rows[0]["Final – Place"]) == (winner.name, "1")
        assert (rows[-1]["Name"], rows[-1]["Withdrew"], rows[-1]["Round 1 – Place"]) == (
            quitter.name,
            "1",
            "left",
        )
        assert len(await cup.export("mod export")) == 11 + 10 + 4


async def test_only_moderators_run_a_tournament_and_each_refusal_says_why(hosted):
    async with hosted() as club:
        create = {"name": "Cup", "game": "industria", "rounds": 1}
        assert "no tournament here" in club.said(await club.slash(club.ada, "tournament standings"))
        cup = await Cup.open(club, 2, start=False)
        thread = await club.new_thread()
        await club.slash(cup.mo, "mod ban", member=club.di)
        for result, why in [
            (await club.slash(club.ada, "tournament create", **create), "moderator"),
            (await club.slash(club.ada, "tournament cancel"), "moderator"),
            (await club.slash(club.ada, "tournament export"), "moderator"),
            (await club.slash(club.ada, "mod export"), "moderator"),
            (await club.press(club.ada, "Start", cup.message), "moderator"),
            (await club.press(cup.mo, "Start", cup.message), "needs 3 entrants, and this one has 2"),
            (await club.press(club.ada, "Join", cup.message), "already entered"),
            (await club.press(club.di, "Join", cup.message), "banned"),
            (await club.press(club.eve, "Leave", cup.message), "not in this tournament"),
            (await club.slash(cup.mo, "tournament create", thread, **create), "text channel"),
            (
                await club.slash(cup.mo, "tournament create", **create | {"name": "\u2028"}),
                "visible character",
            ),
            (await club.slash(cup.mo, "tournament cancel", tournament="Summer"), "no such tournament"),
            (await club.slash(cup.mo, "mod export"), "no results"),
        ]:
            assert why in club.said(result)
        await club.press(club.bo, "Leave", cup.message)
        assert "**Entrants: 1**" in text(cup.message)
        await club.deny(create_public_threads=True)
        assert "Create Public Threads" in club.said(await club.slash(cup.mo, "tournament create", **create))


async def test_a_command_finds_a_tournament_by_name_but_not_in_a_hidden_channel(hosted):
    async with hosted() as club:
        cup, staff = await Cup.open(club, 1, start=False), await club.new_channel("staff")
        await club.slash(cup.mo, "tournament create", staff, name="Staff Cup", game="rusty", rounds=1)
        assert "Winter Cup" in club.said(await club.slash(club.ada, "tournament standings"))
        assert "Staff" in club.said(
            await club.slash(club.ada, "tournament standings", tournament="staff cup")
        )
        hidden = Overwrite(club.bo.id, OverwriteType.MEMBER, deny=Permissions(view_channel=True).value)
        club.env.backend.set_overwrite(staff.id, hidden)
        await club.env.settle()
        offered = await club.bo.autocomplete(club.channel, "tournament standings", "tournament", "cup")
        assert [choice["name"] for choice in offered] == ["Winter Cup (#1)"]
        assert "no such" in club.said(await club.slash(club.bo, "tournament standings", tournament="2"))
        assert "You have left" in club.said(await club.slash(club.ada, "tournament withdraw", staff))
        assert "**Entrants: 0**" in text(cup.message)


async def test_its_tables_have_a_clock_and_no_hints_takeover_pause_absence_or_end(hosted):
    async with hosted() as club:
        await club.slash(club.ada, "me away", days=5)
        cup = await Cup.open(club, 3, game="rusty", pace="daily")
        (thread,) = cup.threads
        session = await club.session(thread)
        assert session.table.options["economy_cap"] and "Hint" not in labels(club.table(thread))
        for member, command in ((club.ada, "game pause"), (club.ada, "game end"), (cup.mo, "mod pause")):
            assert "cannot be paused" in club.said(await club.slash(member, command, thread))

        for member in (club.bo, club.cy):
            await club.slash(member, "game leave", thread)
        page = club.reply(await club.press(club.eve, "My seat", club.table(thread)))
        assert "Only its entrants" in text(page) and not labels(page)
        seat = session.table.seat_of(club.bo.id)
        taken = await club.click_as(club.eve, club.table(thread), f"1:0:0:[do,take,[{seat}]]")
        assert "another player’s seat" in club.said(taken)

        await club.env.advance_time(31)  # In case a computer has made an offer.
        await club.slash(club.ada, "me away", days=6)
        assert (await club.session(thread)).table.wait.deadline <= club.env.now().timestamp() + 1.5 * DAY

        confirmation = club.reply(await club.slash(cup.mo, "tournament cancel", thread))
        await club.press(cup.mo, "Cancel the tournament", confirmation)
        assert "was cancelled" in text(cup.message) and not labels(cup.message)
        assert (await club.session(thread)).table.status == "ended"


async def test_a_no_show_a_ban_an_erasure_an_ended_game_and_a_void_never_block_it(hosted):
    async with hosted() as club:
        club.members[0] = club.ada = club.guild.add_member(club.env.create_user("Zenobia"))
        cup = await Cup.open(club, 9, rounds=2, pace="daily", hours=1)
        (erased,) = [thread for thread in cup.threads if club.ada in await cup.players(thread)]
        ended, missed = (thread for thread in cup.threads if thread.id != erased.id)
        renamed = builtin_text("industria").replace("Sawmill", "Lumber Yard")
        await club.upload_cards(cup.mo, renamed.encode())

        await club.press(cup.mo, "End the game", club.reply(await club.slash(cup.mo, "game end", ended)))
        banned, leaver = (member for member in await cup.players(erased) if member != club.ada)
        await cup.skip_to_last_round(erased)
        await club.slash(cup.mo, "mod ban", member=banned)
        await club.slash(leaver, "game leave", erased)
        await club.press(club.ada, "Erase my data", club.reply(await club.slash(club.ada, "forgetme")))
        assert f"**{banned.name}** wins" in text(club.table(erased)), "The others chose to leave"

        no_show = (await cup.players(missed))[0]
        await cup.skip_to_last_round(missed)
        async with club.services.tables.change(
            (await club.session(missed)).table.id, visible=False
        ) as session:
            session.table.seats[0].acted, session.table.seats[0].missed = 0, 1
        await club.env.advance_time(HOUR + 1)

        tournament, (one, other) = await cup.stored(), await cup.in_play()
        assert {each.user for each in tournament.entrants if each.withdrawn} == {None, banned.id, no_show.id}
        assert leaver in [*await cup.players(one), *await cup.players(other)]
        assert "Lumber Yard" not in repr((await club.session(one)).cards)
        await club.press(cup.mo, "End the game", club.reply(await club.slash(cup.mo, "game end", one)))
        await cup.skip(other)
        assert "🏆" in announcement(club)
        for thread in (other, missed):
            await club.slash(cup.mo, "mod void", number=(await club.session(thread)).table.id)
        assert "without a winner" in announcement(club) and "without a winner" in text(cup.message)
        assert not await club.services.database.read("SELECT 1 FROM entrants WHERE won")

        with closing(sqlite3.connect(club.path)) as database:
            stored = "\n".join(database.iterdump()) + text(cup.message)
        assert "Zenobia" not in stored and str(club.ada.id) not in stored


async def test_seating_goes_on_after_discord_fails_and_makes_no_thread_twice(hosted):
    async with hosted() as club:
        cup = await Cup.open(club, 5, start=False)
        await club.deny(create_public_threads=True)
        await cup.start()
        assert "Create Public Threads" in text(cup.message) and not cup.threads
        club.hooks.lose_reply_to = "POST */threads"
        await club.deny()
        assert len(cup.threads) == 1 and "making me wait" in text(cup.message)
        club.env.inject_error("POST", "/channels/*/threads", status=400, code=200001)
        await club.restart()
        assert [thread.name for thread in cup.threads] == [
            "Winter Cup · Round 1, table 1",
            "Tournament 1 · Round 1, table 2",
        ]
        robots = [seat.robot for thread in cup.threads for seat in (await club.session(thread)).table.seats]
        assert len(robots) == 6 and robots.count(None) == 5 and "making me wait" not in text(cup.message)

        unlinked = "json_set(snapshot, '$.rounds[0].matches[1].table', NULL)"  # As after a crash.
        await club.services.database.write(f"UPDATE tournaments SET snapshot = {unlinked}")
        await club.restart()
        assert [match.table for match in (await cup.stored()).rounds[0].matches] == [1, 2]

        before = text(cup.message)
        club.env.backend.delete_message(club.channel.id, cup.message.id)
        await club.env.settle()
        assert text(cup.message) == before
        del club.env.backend.messages[club.channel.id][cup.message.id]  # With no event.
        await club.slash(cup.mo, "tournament standings")
        assert text(cup.message) == before


@pytest.mark.parametrize("heard", [True, False])
async def test_a_tournament_outlives_its_channel_and_goes_on_where_a_moderator_moves_it(hosted, heard):
    async with hosted() as club:
        cup, hall = await Cup.open(club, 6, rounds=2), await club.new_channel()
        assert "still has its channel" in club.said(await club.slash(cup.mo, "tournament move", hall))
        await cup.skip(cup.threads[0])
        before = (await club.session(cup.threads[1])).table
        with pytest.MonkeyPatch.context() as patch:
            if not heard:
                patch.setattr(club.env.backend, "emit", lambda *_, **__: None)
            for place in (club.channel, *cup.threads):
                club.env.backend.delete_channel(place.id)
        await (club.env.settle() if heard else club.restart())
        await club.env.advance_time(3 * HOUR)  # Longer than the round's limit.
        assert "/tournament move" in club.said(await club.slash(club.bo, "tournament standings", hall))
        assert "for moderators" in club.said(await club.slash(club.bo, "tournament move", hall))

        club.channel = hall
        await club.slash(cup.mo, "tournament move")
        (thread,) = cup.threads
        after = (await club.session(thread)).table
        assert (after.id, after.logged, after.unseen) == (before.id, before.logged, False)
        assert all(f"<@{seat.user}>" in club.mentions(thread)[0] for seat in after.seats)
        assert "Round 1 of 2" in text(cup.message)
        await cup.skip(thread)
        assert len(await cup.in_play()) == 2 and "Round 2 of 2" in text(cup.message)


async def test_a_sign_up_is_cancelled_with_its_channel(hosted):
    async with hosted() as club:
        cup = await Cup.open(club, 3, start=False)
        club.env.backend.delete_channel(club.channel.id)
        await club.env.settle()
        assert (await cup.stored()).status == "cancelled"


async def test_names_stay_text_in_both_exports_and_french_ones_use_semicolons(hosted):
    async with hosted() as club:
        names = ["=1+1", "@SUM(A1)", 'Zoë, "Z"; x']
        club.members[:3] = [club.guild.add_member(club.env.create_user(name)) for name in names]
        cup = await Cup.open(club, 3, name="+Cup")
        await cup.skip(cup.threads[0])
        wanted = {"'=1+1", "'@SUM(A1)", names[2]}
        rows = await cup.export("mod export", period="month")
        assert {row["Name"] for row in rows} == wanted and {row["Tournament"] for row in rows} == {"'+Cup"}
        assert {row["User id"] for row in rows} == {f"'{member.id}" for member in club.members[:3]}
        club.hooks.locales[cup.mo.id] = "fr"
        rows = await cup.export(delimiter=";")
        assert {row["Nom"] for row in rows} == wanted and re.fullmatch(r"\d+,\d", rows[0]["Part (%)"])
