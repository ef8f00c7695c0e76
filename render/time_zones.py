"""Finding the time zone that somebody means by a city, a country, a zone's name or an offset from UTC."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from babel import Locale
from babel.core import get_global

from engine.spelling import fold
from engine.table.preferences import DAY, time_zone
from render.wording import LANGUAGES

# A few places on these times keep no summer time, such as Panama on Eastern Time. People mean the others.
_USUAL_ZONES = {
    "America_Eastern": "America/New_York",
    "America_Central": "America/Chicago",
    "America_Pacific": "America/Los_Angeles",
    "Europe_Central": "Europe/Paris",
    "Europe_Eastern": "Europe/Athens",
    "Europe_Western": "Europe/Lisbon",
}
_FIRST_OFFERED = {*_USUAL_ZONES.values(), "America/Denver", "Europe/London", "Australia/Sydney"}
_SHORT_COUNTRY_NAMES = {"GB": ("UK", "Britain", "England", "Scotland", "Wales"), "US": ("US", "USA")}
_OFFSET = re.compile(
    r"(?P<etc>etc/)?(?:utc|gmt)?(?P<sign>[-+])(?P<hours>\d\d??)"
    r"(?:[:h.]?(?P<minutes>00|30|45)|[.,](?P<fraction>0|5|50|75)|h)?"
)
_MINUS_SIGNS = str.maketrans("−–—‑", "----")


class Matches(NamedTuple):
    zones: list[str]  # The likeliest first.
    certain: bool  # Whether the text can only mean the first.


def find_zones(typed: str, now: float) -> Matches:
    """The zones that a text may mean. The first call reads every zone, so make it off the event loop."""
    typed = typed.partition("·")[0]  # Discord may send a suggestion's whole label, with the time there.
    if offsets := _offsets(typed):
        clock = _offset(offsets[0], now)
        places = (zone for zone in _countries() if _offset(zone, now) == clock)
        return Matches([*offsets, *_one_for_each_clock(places, now)], len(offsets) == 1)
    wanted, index = _key(typed), _zones_by_name(datetime.fromtimestamp(now, time_zone("UTC")).year)
    if not wanted:
        return Matches(_one_for_each_clock(_countries(), now), False)
    if exact := _one_for_each_clock(index.get(wanted, ()), now):
        return Matches(exact, len(exact) == 1)
    names = [name for name in index if f" {wanted}" in f" {name}"]
    names.sort(key=lambda name: (not name.startswith(wanted), len(name)))
    similar = (zone for name in names for zone in _one_for_each_clock(index[name], now))
    return Matches(list(dict.fromkeys(similar)), False)


def zone_name(zone: str, language: str) -> str:
    """A zone as people know it, such as "Londres, Royaume-Uni" or "UTC+5:30"."""
    if zone not in _countries():
        return re.sub(r"(?<=^UTC[-+])0|:00$", "", zone)
    locale = _locale(language)
    city, country = _city(zone, locale), locale.territories.get(_countries()[zone], "")
    return city if country in ("", city) else f"{city}, {country}"


def _offsets(typed: str) -> list[str]:
    """The fixed offset that a text such as "GMT+2" states, in the form that is stored."""
    found = _OFFSET.fullmatch("".join(fold(typed).translate(_MINUS_SIGNS).split()).strip("()"))
    if not found:
        return []
    hours = int(found["hours"])
    minutes = int(found["minutes"] or 60 * float(f"0.{found['fraction'] or 0}"))
    if not hours and not minutes:
        return ["UTC"]
    # In the zone database, Etc/GMT+2 is two hours behind UTC. Few of those who type it know that.
    signs = "+-" if found["etc"] else found["sign"]
    return [f"UTC{sign}{hours:02}:{minutes:02}" for sign in signs if hours <= (14 if sign == "+" else 12)]


def _offset(zone: str, moment: float) -> timedelta | None:
    return datetime.fromtimestamp(moment, time_zone(zone)).utcoffset()


def _one_for_each_clock(zones: Iterable[str], now: float) -> list[str]:
    """Of zones whose clocks agree throughout the coming year, only the first is worth offering."""
    firsts: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        firsts.setdefault(_weekly_offsets(zone, int(now // DAY)), zone)
    return list(firsts.values())


@lru_cache(maxsize=1024)
def _weekly_offsets(zone: str, first_day: int) -> tuple[timedelta | None, ...]:
    clock = time_zone(zone)
    return tuple(
        datetime.fromtimestamp(day * DAY, clock).utcoffset() for day in range(first_day, first_day + 366, 7)
    )


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|\+", fold(name)))


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def _city(zone: str, locale: Locale) -> str:
    return str(locale.time_zones.get(zone, {}).get("city") or zone.rpartition("/")[2].replace("_", " "))


def _tzdata_rows(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _countries() -> dict[str, str]:
    """The country code of every zone that is a place. The best-known zones come first."""
    largest = {row[2] for row in _tzdata_rows("zonenow.tab")}  # The largest city on each clock.
    well_known = set(get_global("windows_zone_mapping").values())
    rows = sorted(
        _tzdata_rows("zone.tab"),
        key=lambda row: (row[2] not in _FIRST_OFFERED, row[2] not in largest, row[2] not in well_known),
    )
    return {row[2]: row[0] for row in rows}


def _names(zone: str, year: int) -> Iterator[str]:
    """Everything that a zone is called, in each of our languages."""
    country, shared_time = _countries()[zone], get_global("meta_zones").get(zone, "")
    stands_for_its_time = _USUAL_ZONES.get(shared_time, zone) == zone
    yield from (zone, zone.rpartition("/")[2], *_SHORT_COUNTRY_NAMES.get(country, ()))
    for language in LANGUAGES:
        locale = _locale(language)
        yield from (_city(zone, locale), locale.territories.get(country, ""), zone_name(zone, language))
        if stands_for_its_time:
            for names in (locale.meta_zones.get(shared_time, {}), locale.time_zones.get(zone, {})):
                yield from (*names.get("long", {}).values(), *names.get("short", {}).values())
    if stands_for_its_time:
        abbreviations = (datetime(year, month, 1, tzinfo=time_zone(zone)).tzname() or "" for month in (1, 7))
        yield from filter(str.isalpha, abbreviations)


@lru_cache(maxsize=1)
def _zones_by_name(year: int) -> dict[str, list[str]]:
    # The British say GMT for their own time, which is an hour ahead of it in summer. So GMT is a choice.
    index = defaultdict(list, {"utc": ["UTC"], "gmt": ["UTC"]})
    for zone in _countries():
        for name in dict.fromkeys(map(_key, _names(zone, year))):
            index[name].append(zone)
    # Former names, such as Asia/Calcutta and US/Eastern, never override a present one.
    former = defaultdict(list)
    aliases = get_global("zone_aliases").items()
    for alias, zone in sorted(aliases, key=lambda pair: pair[1] not in _FIRST_OFFERED):
        zone = "UTC" if zone in ("Etc/UTC", "Etc/GMT") else zone
        if zone == "UTC" or zone in _countries():
            former[_key(alias)].append(zone)
            former[_key(alias.rpartition("/")[2])].append(zone)
    return {"etc utc": ["UTC"], "etc gmt": ["UTC"], **former, **index}
