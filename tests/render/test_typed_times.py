import re
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.protocol import Refused
from render.typed_times import read_time
from render.wording import Wording

NOW = datetime(2027, 1, 6, 14, 0, tzinfo=UTC).timestamp()  # A Wednesday, at 15:00 in Paris.


def read(typed, language="en", zone="Europe/Paris"):
    """The moment in UTC."""
    return f"{datetime.fromtimestamp(read_time(typed, NOW, zone, Wording(language)), UTC):%m-%d %H:%M}"


def refusal(typed, zone="Europe/Paris"):
    with pytest.raises(Refused) as refused:
        read(typed, zone=zone)
    return Wording()(refused.value.reason.why, **refused.value.reason.facts)


MEANINGS = {
    "01-09 19:00": (
        "Saturday 8pm", "sat 20:00", "on Saturday at 8 p.m.", "samedi 20h", "Samedi à 20 h",
        "this sat evening at 8", "9 January 20:00", "Jan 9th, 8pm", "20:00 jan 9", "le 9 janv. à 20h",
        "the 9th of January 2027 at 8pm", "2027-01-09 20:00", "2027-01-09T20:00", "2027-01-09T19:00Z",
        "sat 9/1 20:00", "samedi 9 à 20 heures", "Saturday 7pm London", "sat 2pm EST", "sat 21:00 UTC+2",
        "Saturday at 2pm Eastern Time", "sat 19:00 UTC", "samedi 20h heure de Paris", "sat 8pm Paris time",
        "sat 14:00 America/New_York", "<t:1799521200:F>",
    ),
    "01-06 19:30": ("20:30", "8.30 pm", "tonight 8:30", "today 8:30", "ce soir 20h30", "aujourd’hui 20h30"),
    "01-07 08:00": ("9am", "09:00", "9h", "tomorrow morning at 9", "demain 9h", "2027-01-07 9:00"),
    "01-07 11:00": ("noon", "tomorrow 12:00", "12pm", "demain midi"),
    "01-13 09:00": ("Wednesday 10am", "next Wednesday 10am", "13/1 10am", "1/13/27 10am"),
    "01-12 19:00": ("next Tuesday 8pm", "mar 20h", "mardi prochain 20h"),
    "01-06 15:00": ("in an hour", "in 60 min", "dans une heure", "dans 1h"),
    "01-06 16:30": ("in 2 hours and 30 minutes", "dans 2h30", "in 2.5 hours"),
    "07-01 18:00": ("1er juillet 20h", "July 1 8pm"),
}  # fmt: skip


@pytest.mark.parametrize("meant", MEANINGS)
def test_a_time_is_read_as_people_type_it_in_their_own_zone(meant):
    assert {typed: read(typed) for typed in MEANINGS[meant]} == dict.fromkeys(MEANINGS[meant], meant)


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("Saturday 8:00", ["01-09 07:00", "01-09 19:00"]),
        ("tomorrow at 8", ["01-07 07:00", "01-07 19:00"]),
        ("2/3 20:00", ["02-03 19:00", "03-02 19:00"]),
        ("next Saturday 8pm", ["01-09 19:00", "01-16 19:00"]),
        ("31 October 02:30", ["10-31 00:30", "10-31 01:30"]),  # The clocks go back.
        ("28 March 02:30", ["03-28 00:30", "03-28 01:30"]),  # They go forward, and skip that time.
    ],
)
def test_an_ambiguous_time_is_refused_with_a_way_to_type_each_meaning(typed, meanings):
    assert [read(exact, zone=None) for exact in re.findall("`(.+?)`", refusal(typed))] == meanings


def test_french_has_no_twelve_hour_clock():
    assert read("samedi 8:00", "fr") == "01-09 07:00"


@pytest.mark.parametrize(
    ("said", "texts"),
    [
        (
            "could not read",
            ("whenever", "25:00", "20:00-22:00", "8pm sharp", "midnight", "in 2 moons", "next week 8pm"),
        ),
        ("time of day", ("Saturday", "9 January", "tomorrow 8")),
        (
            "next 300 days",
            ("today 10am", "5 January 8pm", "Friday 9 January 8pm", "30 February 8pm", "in 99 weeks"),
        ),
        ("several time zones", ("sat 8pm IST", "sat 8pm Australia")),
    ],
)
def test_a_refusal_says_what_is_wrong(said, texts):
    assert [typed for typed in texts if said not in refusal(typed)] == []


def test_without_a_zone_only_a_time_that_needs_none_is_read():
    assert "your time zone" in refusal("Saturday 8pm", zone=None)
    assert read("in an hour", zone=None) == "01-06 15:00"


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["in ", "sat ", "jan ", "utc+", "<t:", "pm", *"019 :/.-ht>٣"]), max_size=14))
def test_any_text_is_a_future_time_or_a_refusal(pieces):
    try:
        assert read_time("".join(pieces), NOW, "UTC", Wording()) > NOW
    except Refused as refused:
        assert Wording()(refused.reason.why, **refused.reason.facts)
