"""A tournament's time limits, its cancellation, its mentions and its names."""

import pytest

from engine.table.clock import DAY, HOUR
from engine.tournament.standings import standings
from tests.support.databases import query
from tests.support.reading import text
from tests.support.tournaments import Cup


async def quiet_for_six_hours(club, member):
    hour = club.env.now().hour
    await club.slash(member, "me quiet", start=hour, end=(hour + 6) % 24, zone="UTC")


def notified(body):
    return {int(user) for user in body["allowed_mentions"].get("users", ())}


@pytest.mark.parametrize("game", ["industria", "industry"])
async def test_the_default_limit_lets_players_who_answer_every_five_hours_finish(hosted, game):
    async with hosted() as club:
        (thread,) = (cup := await Cup.open(club, 4, game=game, pace="daily")).threads
        await cup.skip(thread)
        questions = sum(entry.cause == "click" for entry in await club.log(thread))
        assert (await cup.stored()).round_limit > questions * 5 * HOUR > 21 * DAY


async def test_a_limit_that_is_too_short_is_warned_of_at_creation(hosted):
    async with hosted() as club:
        mo, cup = (
            await club.member_with("Mo", manage_guild=True),
            {"name": "Cup", "game": "industria", "rounds": 1},
        )
        answer = club.said(await club.slash(mo, "tournament create", pace="daily", days=21, **cup))
        assert "21 days a round is probably too short" in answer and "about 75 days" in answer


async def test_whoever_held_the_table_up_all_round_is_last_and_out_and_the_computers_game_is_unrated(hosted):
    async with hosted() as club:
        (thread,) = (cup := await Cup.open(club, 4, game="rusty", pace="daily", hours=12, rounds=2)).threads
        idle = await club.awaited(thread)
        await club.env.advance_time(12 * HOUR + 1)
        tournament = await cup.stored()
        assert [each.user for each in tournament.entrants if each.withdrawn] == [idle.id]
        assert [placing.left for placing in tournament.rounds[0].matches[0].placings].count(True) == 1
        assert "so it is unrated" in text(club.table(thread)) and not query(
            club.path, "SELECT 1 FROM ratings"
        )


async def test_a_cancellation_tells_each_table_why_and_gives_no_points_for_the_unplayed_round(hosted):
    async with hosted() as club:
        cup = await Cup.open(club, 3, game="rusty", rounds=2)
        await cup.skip(cup.threads[0])
        before, (thread,) = standings(await cup.stored()), await cup.in_play()
        await club.press(
            cup.mo, "Cancel the tournament", club.reply(await club.slash(cup.mo, "tournament cancel"))
        )
        assert "cancelled the tournament" in text(club.table(thread))
        assert notified(club.sent("is over")[-1]) == {member.id for member in club.members[:3]}
        assert standings(await cup.stored()) == before


async def test_standings_with_no_result_yet_say_that_it_was_cancelled(hosted):
    async with hosted() as club:
        cup = await Cup.open(club, 3)
        await club.press(
            cup.mo, "Cancel the tournament", club.reply(await club.slash(cup.mo, "tournament cancel"))
        )
        assert "was cancelled" in club.said(await club.slash(club.ada, "tournament standings"))


async def test_quiet_hours_hold_back_no_mention_while_a_live_clock_runs_but_do_the_winners(hosted):
    async with hosted() as club:
        players = club.members[:3]
        for member in players:
            await quiet_for_six_hours(club, member)
        cup = await Cup.open(club, 3, game="rusty")
        assert notified(club.sent("has begun")[0]) == {member.id for member in players}
        await cup.skip(cup.threads[0])
        assert [notified(body) for body in club.sent("**Winter Cup**!")] == [set()]
        await club.env.advance_time(6 * HOUR)
        assert [len(notified(body)) for body in club.sent("**Winter Cup**!")] == [0, 1]
        assert sum("**Winter Cup**!" in line for line in club.mentions()) == 1


@pytest.mark.parametrize(("style", "mentioned"), [("never", 0), ("silent", 1)])
async def test_the_winner_is_mentioned_as_they_chose(hosted, style, mentioned):
    async with hosted() as club:
        for member in club.members[:3]:
            await club.slash(member, "me mentions", style=style)
        cup = await Cup.open(club, 3, game="rusty")
        await cup.skip(cup.threads[0])
        (body,) = club.sent("**Winter Cup**!")
        assert len(notified(body)) == mentioned == bool(body.get("flags", 0) & 4096)


async def test_names_read_the_same_at_the_tables_and_in_the_standings_and_a_title_pings_nobody(hosted):
    async with hosted() as club:
        nicks = ["Kit", "Kit", "Kit", "[Tabletop Guild] Robin"]
        club.members[:4] = [
            club.guild.add_member(club.env.create_user(f"u{at}"), nick=nick) for at, nick in enumerate(nicks)
        ]
        cup = await Cup.open(club, 6, name="@everyone Cup")
        assert "Robin" in text(cup.message) and "Tabletop" in text(cup.message)
        for thread in cup.threads:
            assert "@everyone" not in thread.name and "everyone Cup" in thread.name
            line = next(line for line in text(cup.message).splitlines() if f"<#{thread.id}>" in line)
            scores = club.said(await club.slash(cup.mo, "game scores", thread))
            for number, member in enumerate(club.members[:3], 1):
                seated = member in await cup.players(thread)
                assert (f"Kit ({number})" in line) == (f"Kit ({number})" in scores) == seated
