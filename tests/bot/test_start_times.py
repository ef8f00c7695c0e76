"""A tournament with a start time reminds its entrants once, and then starts or says why it could not."""

import pytest

from cogs.services import Limits
from engine.table.clock import HOUR, MINUTE
from tests.support.reading import text
from tests.support.tournaments import Cup


async def open_cup(club, entrants, when="in 3 hours", **options):
    cup = await Cup.open(club, entrants, start=False, **options)
    await club.slash(cup.mo, "tournament schedule", start=when)
    return cup


async def test_it_reminds_once_and_starts_by_itself_across_restarts(hosted):
    async with hosted() as club:
        mo, hour = await club.member_with("Mo", manage_guild=True), club.env.now().hour
        options = {"name": "Cup", "game": "industria", "rounds": 1, "start": f"{(hour + 12) % 24:02}:00"}
        assert "your time zone" in club.said(await club.slash(mo, "tournament create", **options))
        assert not list(club.posts())
        await club.slash(mo, "me quiet", start=1, end=2, zone="Tokyo")  # Nine hours ahead of UTC.
        await club.slash(mo, "tournament create", **options)
        cup, start = Cup(club, mo), int(club.env.now().timestamp()) // HOUR * HOUR + 3 * HOUR
        assert f"<t:{start}:F>" in text(cup.message)
        for member in club.members[:5]:
            await club.press(member, "Join")
        await club.slash(club.cy, "me quiet", start=hour, end=(hour + 4) % 24, zone="UTC")
        await club.slash(club.di, "me mentions", style="never")

        await club.restart(down_for=start - HOUR - 5 - club.env.now().timestamp())
        assert not club.mentions()
        await club.env.advance_time(6)
        await club.restart(down_for=MINUTE)
        await club.press(club.eve, "Erase my data", club.reply(await club.slash(club.eve, "forgetme")))
        (reminder,) = club.sent("⏰")
        assert set(map(int, reminder["allowed_mentions"]["users"])) == {club.ada.id, club.bo.id, club.eve.id}
        assert club.bo.mention in club.mentions()[0] and club.eve.mention not in club.mentions()[0]

        await club.env.advance_time(58 * MINUTE)
        assert not cup.threads
        await club.env.advance_time(MINUTE)
        assert "Round 1 of" in text(club.table(cup.threads[0])) and "⏰" not in "".join(club.mentions())


@pytest.mark.parametrize(
    ("entrants", "down_for", "why"),
    [(2, 0, "fewer than 3"), (3, 4 * HOUR, "I was offline"), (6, 0, "too many open games")],
)
async def test_it_says_once_why_it_could_not_start_and_the_signup_stays_open(hosted, entrants, down_for, why):
    async with hosted(limits=Limits(open_games=1)) as club:
        cup = await open_cup(club, entrants)
        await club.restart(down_for)
        await club.env.advance_time(4 * HOUR)
        assert why in text(cup.message) and not cup.threads and len(club.sent(why)) == 1
        assert why in club.mentions()[0] and not any("⏰" in mention for mention in club.mentions())
        if entrants == 2:
            await club.press(club.cy, "Join")
            await club.env.advance_time(HOUR)
            assert not cup.threads
            await club.slash(cup.mo, "tournament schedule", start="in 10 minutes")
            assert why not in "".join([text(cup.message), *club.mentions()])
            await club.env.advance_time(10 * MINUTE)
            assert cup.threads and len(club.sent("⏰")) == 2


async def test_a_daily_tournament_starts_late_after_downtime_with_no_reminder(hosted):
    async with hosted() as club:
        cup = await open_cup(club, 3, pace="daily")
        await club.restart(down_for=9 * HOUR)
        assert len(cup.threads) == 1 and not club.sent("⏰")
        assert "has started" in club.said(await club.slash(cup.mo, "tournament schedule", start="in 1 hour"))


async def test_only_a_moderator_changes_or_removes_the_start_time(hosted):
    async with hosted() as club:
        cup = await open_cup(club, 3)
        assert "moderator" in club.said(await club.slash(club.ada, "tournament schedule"))
        unclear = await club.slash(cup.mo, "tournament schedule", start="tomorrow 8:00 Paris")
        assert "more than one" in club.said(unclear) and "Starts" in text(cup.message)
        await club.slash(cup.mo, "tournament schedule")
        await club.env.advance_time(4 * HOUR)
        assert "Starts" not in text(cup.message) and not cup.threads and not club.sent("⏰")
