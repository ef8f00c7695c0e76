"""Members who have asked for it are mentioned when a lobby has waited a minute."""

import pytest

from engine.table.clock import DAY, HOUR, MINUTE
from tests.support.databases import query
from tests.support.reading import labels, text


@pytest.fixture(autouse=True)
def few_heartbeats(monkeypatch):
    monkeypatch.setattr("cogs.timer.LONGEST_SLEEP", DAY)


def alerted(club):
    """Whom each alert so far has notified."""
    return [set(map(int, body["allowed_mentions"]["users"])) for body in club.sent("🔔")]


async def wait_in_a_lobby(club):
    await club.slash(club.ada, "game start", game="industria")
    await club.env.advance_time(MINUTE)
    await club.press(club.ada, "Leave")


async def test_an_alert_goes_after_a_minute_to_those_who_want_that_game_and_could_join(hosted):
    async with hosted() as club:
        mo, gone = await club.member_with("Mo", manage_guild=True), await club.member_with("Gone")
        for member in (club.ada, club.bo, club.di, club.eve, gone):
            assert "alerts for **Industria**" in text(await club.ask_for_alerts(member, "Industria"))
        await club.ask_for_alerts(club.cy, "Industry", "Rusty Industry")
        await club.slash(mo, "mod ban", member=club.eve)
        await club.hide(club.channel, club.di)
        club.guild.remove_member(gone)
        await club.slash(club.ada, "game start", game="industria")
        await club.restart(down_for=50)
        assert not alerted(club)
        await club.env.advance_time(10)
        assert alerted(club) == [{club.bo.id}] and f"/{club.table().id}" in club.mentions()[0]
        assert not query(club.path, f"SELECT 1 FROM table_alerts WHERE user = {gone.id}")
        await club.restart(down_for=HOUR)
        assert len(alerted(club)) == 1

        assert "Invited" in club.said(await club.slash(club.ada, "game invite", member=club.bo))
        await club.press(club.bo, "Join")
        assert not any(club.bo.mention in mention for mention in club.mentions())


async def test_a_game_that_starts_within_the_minute_alerts_nobody(hosted):
    async with hosted() as club:
        await club.ask_for_alerts(club.bo, "Industria")
        await club.start(humans=1)
        await club.env.advance_time(HOUR)
        assert not alerted(club) and not query(club.path, "SELECT * FROM pending_alerts")


async def test_a_member_gets_two_alerts_a_day_and_one_click_on_an_alert_stops_them(hosted):
    async with hosted() as club:
        await club.ask_for_alerts(club.bo, "Industria", "Industry")
        for _ in range(2):
            await wait_in_a_lobby(club)
        await club.restart()
        await wait_in_a_lobby(club)
        assert len(alerted(club)) == 2 and not club.mentions()

        await club.env.advance_time(DAY)
        await club.slash(club.ada, "game start", game="industria")
        await club.env.advance_time(MINUTE)
        page = club.reply(await club.press(club.bo, "Stop my table alerts", next(club.posts())))
        assert "no alerts" in text(page) and labels(page)[:2] == ["Industria: off", "Industry: off"]
        await club.press(club.ada, "Leave")
        await wait_in_a_lobby(club)
        assert len(alerted(club)) == 3


async def test_an_alert_follows_quiet_hours_absence_and_the_choice_of_mentions(hosted):
    async with hosted() as club:
        hour = club.env.now().hour
        await club.slash(club.bo, "me quiet", start=hour, end=(hour + 3) % 24, zone="UTC")
        await club.slash(club.cy, "me mentions", style="silent")
        await club.slash(club.di, "me mentions", style="never")
        await club.slash(club.eve, "me away", days=1)
        for member in club.members[1:]:
            page = await club.ask_for_alerts(member, "Industria")
            assert ("no alert will reach you" in text(page)) == (member is club.di)
        await club.slash(club.ada, "game start", game="industria")
        await club.env.advance_time(HOUR)
        assert alerted(club) == [{club.cy.id}] and club.sent("🔔")[0]["flags"] & 1 << 12
        await club.restart(down_for=2 * HOUR)
        assert alerted(club)[1:] == [{club.bo.id}]
        await club.env.advance_time(DAY)
        assert alerted(club)[2:] == [{club.eve.id}]


async def test_alerts_lapse_after_thirty_days_without_a_game(hosted):
    async with hosted() as club:
        for member in (club.bo, club.cy):
            await club.ask_for_alerts(member, "Industria")
        await club.restart(down_for=20 * DAY)
        await club.start("industry", humans=2, channel=await club.new_channel())
        await club.restart(down_for=11 * DAY)
        await wait_in_a_lobby(club)
        assert alerted(club) == [{club.bo.id}]
        await club.restart(down_for=20 * DAY)
        assert not query(club.path, "SELECT user FROM table_alerts UNION SELECT user FROM sent_alerts")


async def test_an_alert_is_tried_again_if_discord_cannot_say_who_sees_the_lobby(hosted):
    async with hosted() as club:
        await club.ask_for_alerts(club.bo, "Industria")
        await club.slash(club.ada, "game start", game="industria")
        club.env.inject_error("GET", "/guilds/*", status=500, code=0, times=1)
        await club.env.advance_time(MINUTE)
        assert not alerted(club)
        await club.env.advance_time(5 * MINUTE)
        assert alerted(club) == [{club.bo.id}]
