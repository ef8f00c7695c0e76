import json
import re

from tests.support.reading import labels, text
from tests.support.shortcut import play_out, skip


async def at_round(club, number):
    await skip(club, lambda session: session.game.round == number and session.table.wait)


async def test_a_rated_game_ends_only_when_the_others_agree_and_the_table_says_who_ended_it(hosted):
    async with hosted() as club:
        await club.start()
        await at_round(club, 2)
        await club.press(club.ada, "Ask the others", club.reply(await club.slash(club.ada, "game end")))
        assert "Ada asks to end the game" in text(club.table())
        assert club.bo.mention in club.mentions()[0] and club.cy.mention in club.mentions()[0]
        assert "no seat" in club.said(await club.press(club.eve, "Agree to end"))
        await club.press(club.bo, "Agree to end")
        await club.restart()
        assert (await club.session()).table.status == "playing"
        await club.press(club.cy, "Agree to end")
        assert f"Ended by {club.ada.mention}, with the consent" in text(club.table())
        assert not club.mentions()


async def test_the_final_message_the_scores_the_export_and_the_stats_agree_that_a_leaver_is_last(hosted):
    async with hosted() as club:
        await club.start()
        await club.slash(club.bo, "game leave")
        session = await play_out(club)
        final, seat = text(club.table()), session.table.seat_of(club.bo.id)
        assert re.search(r"\*\*3\.\*\* . Bo \(computer\)", final) and "finished the game for Bo" in final
        winner = club.ada if "**Ada** wins" in final else club.cy
        assert f"**{winner.name}** wins" in final
        assert "1 win" in club.said(await club.slash(winner, "stats"))
        assert "0 wins" in club.said(await club.slash(club.bo, "stats"))
        assert re.search(r"\*\*3\.\*\* . Bo", club.said(await club.slash(club.eve, "game scores")))
        file = club.reply(await club.slash(club.eve, "game export")).attachments[0]
        assert json.loads(await file.read())["places"][seat] == 3


async def test_history_keeps_who_made_each_move_and_a_late_substitute_is_not_rated(hosted):
    async with hosted() as club:
        await club.start()
        await at_round(club, 15)
        await club.slash(club.bo, "game leave")
        await club.press(club.eve, "Take over from Bo", club.reply(await club.press(club.eve, "My seat")))
        log = club.reply(await club.slash(club.di, "game log"))
        assert "Bo has left" in text(log) and "Eve has taken over" in text(log)
        await club.press(club.di, "Previous", log)
        assert "Bo " in text(club.refreshed(log)) and "Eve " not in text(club.refreshed(log))
        await play_out(club)
        final = text(club.table())
        assert "Eve came in as a substitute" in final and re.search(r"^Bo: 1000 → ", final, re.M)
        assert "No result" in club.said(await club.slash(club.eve, "stats"))


async def test_the_lobby_says_whether_it_is_rated_and_a_hint_shows_only_if_it_is(hosted):
    async with hosted() as club:
        for casual in (False, True):
            channel = await club.new_channel()
            await club.slash(club.ada, "game start", channel, game="industria")
            assert "**Rated** if two people" in text(club.table(channel))
            for member in (club.bo, club.cy):
                await club.press(member, "Join", club.table(channel))
            if casual:
                await club.choose(club.ada, "Rated: on", channel=channel)
            assert ("**Casual:**" if casual else "**Rated.**") in text(club.table(channel))
            await club.press(club.ada, "Start", club.table(channel))
            awaited = await club.awaited(channel)
            for _ in range(2):
                hint = club.reply(await club.press(awaited, "Hint", club.table(channel)))
            assert text(club.table(channel)).count(f"{awaited.name} took a hint") == (not casual)
            assert "✅" in club.said(await club.press(awaited, "Do that", hint))


async def test_namesakes_are_told_apart_and_a_new_nickname_shows_from_the_next_click(hosted):
    async with hosted() as club:
        sams = [club.guild.add_member(club.env.create_user(name), nick="Sam") for name in ("one", "two")]
        club.members += sams
        await club.slash(club.ada, "game start", game="industria")
        for sam in reversed(sams):
            await club.press(sam, "Join")
        assert {"Remove Sam (1)", "Remove Sam (2)"} <= set(labels(await club.options(club.ada)))
        assert f"Sam (1) {sams[0].mention}" in text(club.table())
        await club.press(club.ada, "Start")
        club.env.backend.guilds[club.guild.id].members[sams[0].id].nick = "Samira"
        await club.press(sams[0], "Help")
        scores = club.said(await club.slash(club.eve, "game scores"))
        assert "Samira" in scores and "Sam (" not in scores


async def test_a_rematch_lobby_hides_no_finished_game(hosted):
    async with hosted() as club:
        await club.start()
        await play_out(club)
        await club.press(club.ada, "Rematch")
        for closed in (False, True):
            if closed:
                await club.press(club.ada, "Leave")
            assert "**1.**" in club.said(await club.slash(club.eve, "game scores"))
            assert "History" in club.said(await club.slash(club.eve, "game log"))
            assert "whole record" in club.said(await club.slash(club.eve, "game export"))
        await club.start("rusty")
        for command in ("game scores", "game log"):
            assert "Industria" in club.said(await club.slash(club.eve, command, number=1))


async def test_commands_agree_with_a_table_that_is_deserted_shelved_or_over(hosted):
    async with hosted() as club:
        await club.start(humans=2, computers=1)
        assert "not paused" in club.said(await club.slash(club.ada, "game resume"))
        await club.env.advance_time(14 * 86400 + 1)
        assert "shelved" in club.said(await club.slash(club.ada, "game pause"))
        assert "A computer now plays" in club.said(await club.slash(club.ada, "game leave"))
        await club.slash(club.bo, "game resume")
        await club.slash(club.bo, "game leave")
        assert "every player has left" in text(club.table())
        assert "Every player has left" in club.said(await club.slash(club.bo, "game resume"))
        assert "every player has left" in club.said(await club.slash(club.bo, "game list"))
        await club.press(club.bo, "End the game", club.reply(await club.slash(club.bo, "game end")))
        for command in ("leave", "pause", "resume", "end", "board"):
            assert "That game is over" in club.said(await club.slash(club.bo, f"game {command}"))


async def test_a_private_page_offers_the_tables_language_and_the_choice_is_kept(hosted):
    async with hosted() as club:
        await club.start(language="fr")
        page = club.reply(await club.press(club.bo, "Aide"))
        await club.press(club.bo, "En français", page)
        assert "Règles" in labels(club.refreshed(page)) and "En français" not in labels(club.refreshed(page))
        await club.restart()
        assert "Règles" in labels(club.reply(await club.press(club.bo, "Aide")))
        assert "Rules" in labels(club.reply(await club.press(club.cy, "Aide")))
