"""In a game's first round, an onlooker can ask the host for a computer's seat."""

import pytest

from tests.support.reading import labels, text
from tests.support.shortcut import play_out, skip


async def ask(club, member, robot="Piston"):
    page = club.reply(await club.press(member, "My seat"))
    return club.said(await club.press(member, f"Ask for {robot}", page))


@pytest.mark.parametrize("game", ["industria", "rusty"])
async def test_the_host_gives_a_computers_seat_to_an_onlooker_who_counts_as_a_substitute(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=1, computers=2)
        await club.step()
        assert "asks the host" in await ask(club, club.eve)
        assert ("would then be rated" in text(club.table())) == (game == "industria")
        await club.restart(down_for=16)
        assert club.ada.mention in club.mentions()[0] and "asks to join" in club.mentions()[0]
        assert "Only the host" in club.said(await club.press(club.eve, "Yes, let"))
        await club.press(club.ada, "Yes, let")
        assert f"{club.eve.mention}, the host said yes" in club.mentions()[0]
        assert "Undo" not in " ".join(labels(club.table()))

        await play_out(club)
        assert "Eve came in as a substitute" in text(club.table()) and "having left" not in text(club.table())
        stats = club.said(await club.slash(club.eve, "stats"))
        assert ("Rating **" if game == "industria" else "Unrated games with people") in stats
        record = await club.reply(await club.slash(club.eve, "game export")).attachments[0].read()
        assert b'"name":"Piston"' in record


async def test_if_the_newcomer_does_not_stay_the_host_keeps_a_result_against_computers(hosted):
    async with hosted() as club:
        await club.start(humans=1, computers=2)
        await ask(club, club.eve)
        await club.press(club.ada, "Yes, let")
        await club.slash(club.eve, "game leave")
        await play_out(club)
        assert "Against computers: 1 game" in club.said(await club.slash(club.ada, "stats"))
        assert "No result" in club.said(await club.slash(club.eve, "stats"))


async def test_each_onlooker_asks_once_and_a_request_lapses_with_the_first_round(hosted):
    async with hosted() as club:
        mo = await club.member_with("Mo", manage_guild=True)
        await club.start(humans=1, computers=2)
        late = club.reply(await club.press(club.bo, "My seat"))
        await ask(club, club.eve)
        assert "already asked" in await ask(club, club.eve, "Dynamo")
        assert "Someone else is asking" in await ask(club, club.di, "Dynamo")
        old_yes = club.meaning("[do,answer-seat").custom_id
        await club.press(club.ada, "No")
        assert "keeping the computer" in club.mentions()[0]
        assert "has said no" in await ask(club, club.eve)

        await ask(club, club.di)
        assert "no longer open" in club.said(await club.click_as(club.ada, club.table(), old_yes))
        await club.slash(mo, "mod ban", member=club.di)
        assert "🙋" not in text(club.table()) and "banned" in await ask(club, club.di)

        await ask(club, club.cy)
        await skip(club, lambda session: session.game.round == 2)
        assert "🙋" not in text(club.table()) and not await club.services.index.of_user(club.cy.id)
        assert "too late" in club.said(await club.press(club.bo, "Ask for Piston", late))
        assert not labels(club.reply(await club.press(club.bo, "My seat")))
