from engine.table.clock import DAY, HOUR
from tests.support.reading import text


async def hand_over(club, command, **options):
    """The next player makes this choice, and is then given the turn. It is one in the morning, in UTC."""
    await club.start(pace="daily")
    member = club.member((await club.session()).table.seats[1].user)
    answer = club.said(await club.slash(member, command, **options))
    await club.env.advance_time(HOUR)
    await club.step()
    assert await club.awaited() is member
    return member, answer


async def test_in_quiet_hours_the_clock_stands_still_and_the_mention_waits_even_across_a_restart(hosted):
    async with hosted() as club:
        midnight = int(club.env.now().timestamp())
        member, answer = await hand_over(club, "me quiet", start=22, end=8, zone="europe/paris")
        assert "22:00 to 8:00" in answer and "Paris, France · 01:00 there now" in answer
        assert f"<t:{midnight + 7 * HOUR + DAY + 10 * HOUR}:R>" in text(club.table())
        await club.restart()
        await club.env.advance_time(6 * HOUR - 5)
        assert member.mention not in "".join(club.mentions())
        await club.env.advance_time(10)
        assert member.mention in club.mentions()[0]


async def test_bad_quiet_hours_are_refused_by_cause_and_zones_are_suggested(hosted):
    async with hosted() as club:
        for options, cause in (
            ({"start": 20, "end": 9, "zone": "UTC"}, "13 hours"),
            ({"start": 10, "end": 7}, "24-hour clock"),
            ({"start": 22, "end": 8, "zone": "../Narnia"}, "not a time zone"),
            ({"start": 22, "end": 8, "zone": "IST"}, "- Kolkata, India · 05:30 there now"),
            ({"start": 22, "end": 8}, "Give your time zone"),
        ):
            assert cause in club.said(await club.slash(club.ada, "me quiet", **options))
        assert "Quiet hours: **none**" in club.said(await club.slash(club.ada, "me show"))
        found = await club.ada.autocomplete(club.channel, "me quiet", "zone", "new york")
        assert [choice["value"] for choice in found] == ["America/New_York"]
        assert len(await club.ada.autocomplete(club.channel, "me quiet", "zone", "")) == 25


async def test_an_offset_is_suggested_saved_and_kept_the_way_round_that_it_was_typed(hosted):
    async with hosted() as club:
        first, *_ = await club.ada.autocomplete(club.channel, "me quiet", "zone", "GMT+2")
        assert first["name"] == "UTC+2 · 02:00 there now"
        member, answer = await hand_over(club, "me quiet", start=22, end=8, zone=first["value"])
        assert "UTC+2 · 02:00 there now" in answer and "no summer time" in answer
        await club.env.advance_time(5 * HOUR - 5)
        assert member.mention not in "".join(club.mentions())
        await club.env.advance_time(10)
        assert member.mention in club.mentions()[0]
        await club.slash(member, "me language", language="fr")
        answer = club.said(await club.slash(member, "me quiet", start=22, end=8, zone="Londres"))
        assert "Londres, Royaume-Uni · il y est 06:00" in answer


async def test_the_table_says_until_when_a_player_is_away_and_calls_them_when_they_are_back(hosted):
    async with hosted() as club:
        back = int(club.env.now().timestamp()) + 3 * DAY
        member, answer = await hand_over(club, "me away", days=3)
        assert "27 days left" in answer and f"{member.name} is away until <t:{back}:f>" in text(club.table())
        await club.restart()
        await club.env.advance_time(2 * DAY)
        assert member.mention not in "".join(club.mentions()) and await club.awaited() is member
        await club.slash(member, "me away", days=0)
        assert member.mention in club.mentions()[0] and "away" not in text(club.table())
        await club.env.advance_time(DAY + 1)
        assert f"{member.name} ran out of time" in text(club.table())


async def test_a_member_can_be_mentioned_silently_or_never(hosted):
    async with hosted() as club:
        member, _ = await hand_over(club, "me mentions", style="silent")
        sent = club.sent("your turn")
        assert sent[-1]["flags"] & 1 << 12 and member.mention in sent[-1]["content"]
        await club.slash(member, "me mentions", style="never")
        await club.env.advance_time(7 * HOUR)
        assert member.mention not in "".join(club.mentions())


async def test_a_members_language_outranks_their_discords_until_they_go_back(hosted):
    async with hosted() as club:
        assert "Vos choix" in club.said(await club.slash(club.ada, "me language", language="fr"))
        assert "Bienvenue" in club.said(await club.slash(club.ada, "help"))
        assert "Your choices" in club.said(await club.slash(club.ada, "me language", language="discord"))


async def test_a_table_pauses_when_all_agree_and_any_of_them_resumes_it(hosted):
    async with hosted() as club:
        await club.start(pace="live", humans=2, computers=1)
        await club.slash(club.ada, "game pause")
        await club.press(club.bo, "Keep playing")
        assert "pause" not in text(club.table())
        await club.slash(club.ada, "game pause")
        await club.press(club.bo, "Agree to pause")
        log = await club.log()
        await club.restart()
        await club.env.advance_time(HOUR)
        assert "Paused by the players" in text(club.table()) and await club.log() == log
        await club.press(club.bo, "Resume")
        assert "reserve ends" in text(club.table())
