from datetime import UTC, datetime
from zoneinfo import available_timezones

import pytest

from engine.table.preferences import Preferences, QuietHours
from render.table.preferences import preferences_page, zone_label
from render.time_zones import find_zones
from render.wording import LANGUAGES, Wording

NOON = datetime(2026, 7, 1, 12, tzinfo=UTC).timestamp()
MEANINGS = {
    "UTC+02:00": ["GMT+2", "utc + 2", "+02:00", "UTC+0200", "(GMT+02:00)", "UTC+2h"],
    "UTC-05:00": ["UTC-5", "UTC−5", "GMT –5"],
    "UTC+05:30": ["UTC+5:30", "UTC+5.5", "GMT+5,5", "UTC+5h30", "+530", "UTC+5.30"],
    "UTC+10:00": ["UTC+10"],
    "UTC": ["UTC", "GMT+0", "Etc/UTC"],
    "America/New_York": ["EST", "edt", "ET", "New York", "new_york", "Eastern Time", "US/Eastern"],
    "America/Los_Angeles": ["PDT", "Pacific Time"],
    "Europe/Paris": ["Paris", " PARIS ", "Paris, France", "CEST", "CET", "heure d'Europe centrale"],
    "Europe/London": ["Londres", "UK", "Royaume-Uni", "BST"],
    "Europe/Berlin": ["Germany", "Allemagne"],
    "Europe/Oslo": ["Oslo"],
    "Asia/Kolkata": ["India", "Inde", "Asia/Calcutta"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo"],
}


@pytest.mark.parametrize("zone", MEANINGS)
def test_a_zone_is_found_however_people_type_it(zone):
    for typed in MEANINGS[zone]:
        zones, certain = find_zones(typed, NOON)
        assert certain and zones[0] == zone, typed


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("MST", {"America/Denver", "America/Phoenix"}),
        ("GMT", {"UTC", "Europe/London"}),
        ("Etc/GMT+2", {"UTC+02:00", "UTC-02:00"}),
        ("USA", {"America/New_York", "America/Chicago", "America/Los_Angeles"}),
        ("York", {"America/New_York"}),
        ("lond", {"Europe/London"}),
    ],
)
def test_a_name_with_several_meanings_or_part_of_a_name_is_a_choice(typed, among):
    zones, certain = find_zones(typed, NOON)
    assert not certain and among <= set(zones[:10])


@pytest.mark.parametrize("typed", ["Narnia", "UTC+15", "UTC-13", "UTC+2:75", "localtime"])
def test_what_is_no_zone_finds_nothing(typed):
    assert find_zones(typed, NOON) == ([], False)


def test_every_place_is_found_by_its_id_and_by_the_label_of_its_suggestion():
    for name in available_timezones():
        if name.startswith(("Africa/", "America/", "Asia/", "Australia/", "Europe/", "Pacific/")):
            (zone,), _ = find_zones(name, NOON)
            for language in LANGUAGES:
                label = zone_label(zone, NOON, Wording(language))
                assert label.partition("·")[2] == zone_label(name, NOON, Wording(language)).partition("·")[2]
                assert len(label) <= 100 and find_zones(label, NOON) == ([zone], True)


@pytest.mark.parametrize(
    ("stored", "language", "words"),
    [
        ("Etc/GMT+2", "en", ["10:00 there now", "means **UTC-2**"]),
        ("Etc/GMT-10", "fr", ["il y est 22:00", "signifie **UTC+10**"]),
        ("EST", "en", ["07:00 there now", "no summer time"]),
    ],
)
def test_a_member_with_a_misleading_zone_stored_is_told(stored, language, words):
    page = "\n".join(preferences_page(Preferences(quiet=QuietHours(22, 8, stored)), NOON, Wording(language)))
    assert all(word in page for word in words)
