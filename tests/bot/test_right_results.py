"""Who gains what from a game in which somebody ties, leaves or is replaced."""

import re

import pytest

from engine.table.clock import DAY, HOUR
from tests.support.databases import query
from tests.support.reading import labels, text
from tests.support.shortcut import play_out, skip, skip_to_last_question
from tests.support.tournaments import Cup


def changes(message):
    """Each name's change of rating in a final message."""
    found = re.findall(r"(\w+): \d+ → \*\*\d+\*\* \((.\d+)\)", text(message))
    return {name: int(change.replace("−", "-")) for name, change in found}


async def replace_awaited(club):
    late, (other, *_) = await club.awaited(), await club.others()
    await club.env.advance_time(DAY + 1)
    await club.press(other, "Replace")
    return late


async def test_players_who_share_first_place_gain_more_than_the_third(hosted, monkeypatch):
    monkeypatch.setattr("engine.auction.position.ranks", lambda keys: [1, 1, 3, 4])
    async with hosted() as club:
        await club.start(humans=4)
        names = [seat.name for seat in (await play_out(club)).table.seats]
        first, second, third, last = map(changes(club.table()).get, names)
        assert first == second > third > last


async def test_entrants_who_all_walk_out_all_lose_rating(hosted):
    async with hosted() as club:
        (thread,) = (cup := await Cup.open(club, 3, game="rusty")).threads
        for member in await cup.players(thread):
            left = await club.slash(member, "game leave", thread)
        assert "now over" in club.said(left) and "take the seat back" not in club.said(left)
        assert len(lost := set(changes(club.table(thread)).values())) == 1 and max(lost) < 0


@pytest.mark.parametrize(("round_number", "gains"), [(1, False), (4, False), (5, True)])
async def test_a_game_that_all_the_others_left_in_its_first_quarter_gives_nothing(
    hosted, round_number, gains
):
    async with hosted() as club:
        await club.start(humans=4)
        await skip(club, lambda session: session.game.round == round_number)
        for member in (club.bo, club.cy, club.di):
            await club.slash(member, "game leave")
        await play_out(club)
        changed = changes(club.table())
        assert ("Ada" in changed) == gains and ("gets no result" in text(club.table())) != gains
        assert ("1 win" in club.said(await club.slash(club.ada, "stats"))) == gains
        assert changed["Bo"] == changed["Cy"] < 0


@pytest.mark.parametrize("substitute", [False, True])
async def test_a_player_replaced_near_the_end_is_mentioned_and_keeps_the_seats_place(hosted, substitute):
    async with hosted() as club:
        await club.start(humans=2, computers=1)
        await (
            skip(club, lambda s: s.game.round == 15 and s.table.wait)
            if substitute
            else skip_to_last_question(club)
        )
        at = (await club.session()).game.awaited
        late = await replace_awaited(club)
        (mention,) = club.sent("a computer now plays your seat")[:1]
        assert int(mention["allowed_mentions"]["users"][0]) == late.id
        if substitute:
            await club.press(club.eve, "Take over", club.reply(await club.press(club.eve, "My seat")))
            await play_out(club)
        score = (await club.session()).game.scores()[at]
        assert re.search(rf"\*\*{score.rank}\.\*\* . {late.name}: \*\*{score.total}", text(club.table()))
        assert query(club.path, f"SELECT score FROM results WHERE user = {late.id}") == [score.total]
        assert "ranks last" not in text(club.table()) and "Eve" not in changes(club.table())


async def test_a_player_whose_computer_played_more_than_a_quarter_ranks_last(hosted):
    async with hosted() as club:
        await club.start()
        await skip(club, lambda session: session.game.round == 12)
        late = await replace_awaited(club)
        await play_out(club)
        assert f"5 of the 16 rounds for {late.name}, who therefore ranks last" in text(club.table())
        assert changes(club.table())[late.name] < 0


@pytest.mark.parametrize("rated", [False, True])
async def test_rusty_industry_moves_ratings_only_with_the_cap_which_one_click_turns_on(hosted, rated):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="rusty")
        await club.press(club.bo, "Join")
        assert "**Unrated:**" in text(club.table())
        if rated:
            await club.press(club.ada, "Make it rated")
            assert "**Rated.**" in text(club.table()) and "Rated: on" in labels(await club.options(club.ada))
        await club.press(club.ada, "Start")
        assert (await play_out(club)).table.options["economy_cap"] == rated == bool(changes(club.table()))
        stats = club.said(await club.slash(club.ada, "stats"))
        assert ("Rating **" if rated else "Unrated games with people: 1 game") in stats


async def test_erasing_ones_data_is_no_way_into_a_better_seat(hosted):
    async with hosted() as club:
        await club.start()
        await club.slash(club.cy, "game leave")
        await club.press(club.bo, "Erase my data", club.reply(await club.slash(club.bo, "forgetme")))
        for member, answer in ((club.bo, "another seat"), (club.eve, "The seat is yours")):
            page = club.reply(await club.press(member, "My seat"))
            assert answer in club.said(await club.press(member, "Take over from Cy", page))
        assert not (await play_out(club)).table.erased


async def test_stalled_games_are_dated_by_their_wait_and_not_by_the_last_click(hosted):
    async with hosted() as club:
        await club.start()
        began, moderator = int(club.env.now().timestamp()), await club.member_with("Mo", manage_guild=True)
        await club.env.advance_time(DAY + HOUR)
        other, _ = await club.others()
        await club.press(other, "Pass on all lots") if "Pass on all lots" in labels(club.table()) else None
        await club.slash(other, "game leave")
        assert f"wait began <t:{began}:R>" in club.said(await club.slash(moderator, "mod stalled"))


@pytest.mark.parametrize("pace", ["none", "live"])
async def test_an_invitation_says_who_will_not_get_it_now(hosted, pace):
    async with hosted() as club:
        await club.slash(club.bo, "me away", days=3)
        await club.slash(club.cy, "me mentions", style="never")
        await club.slash(club.ada, "game start", game="industria", pace=pace)
        for member, why in ((club.bo, "not to be disturbed until"), (club.cy, "turned mentions off")):
            answer = club.said(await club.slash(club.ada, "game invite", member=member))
            assert why in answer and "Invited" not in answer and not club.mentions()
