"""Reading a time as people type it, such as "Saturday 8pm", "demain 20h30 Paris" or "in 2 hours".

Whatever could mean two moments is refused with both, where a date library would guess at one.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from itertools import dropwhile, product
from typing import NamedTuple

from babel import Locale
from babel.dates import get_day_names, get_month_names

from engine.protocol import Refused
from engine.spelling import fold
from engine.table.clock import DAY, HOUR, MINUTE
from engine.table.preferences import time_zone
from engine.tournament.model import TournamentRefusal
from render.time_zones import find_zones, zone_name
from render.wording import LANGUAGES, Wording, escape

# Less than a year, so that a date that has just passed is not taken for next year's.
MOST_DAYS_AHEAD = 300
_ZONES_LISTED = 5
_SECONDS = {"minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": 7 * DAY}

_DISCORD_TIME = r"<t:(\d{1,11})(?::\w)?>"
_OFFSET = r"\b(?:utc|gmt)\s*[-+−]\s*\d[\d:]*"
_ISO_DATE = r"\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)\b"
_NUMERIC_DATE = r"\b(\d\d?)[-/.](\d\d?)(?:[-/.](\d{4}|\d\d))?\b(?!\s*[ap]\.?m\b)"
_TWELVE_HOUR_CLOCK = r"\b(\d\d?)(?:[:.](\d\d))?\s*([ap])\.?m\b"
_FRENCH_CLOCK = r"\b(\d\d?)\s*h(?:eures?)?(?:\s?(\d\d))?\b"
_PLAIN_CLOCK = r"\b(\d\d?):(\d\d)(?::00)?\b"
_DAY_NUMBER = r"\b(\d\d?)(?:st|nd|rd|th|er)?\b"


class _Date(NamedTuple):
    """One way to read the typed date. A part that was not typed is None."""

    day: int | None = None
    month: int | None = None
    year: int | None = None

    def matches(self, day: date) -> bool:
        return all(
            typed in (None, part) for typed, part in zip(self, (day.day, day.month, day.year), strict=True)
        )


@dataclass
class _Text:
    """What is still to be read of a text."""

    rest: str

    def take(self, pattern: str) -> tuple[str, ...] | None:
        """Remove the first match, and return its groups. A group that is absent is empty."""
        if found := re.search(pattern, self.rest):
            self.rest = f"{self.rest[: found.start()]} {self.rest[found.end() :]}"
            return found.groups("") or (found[0],)
        return None

    def take_words(self, kind: str) -> bool:
        """Remove every word of a kind, and return whether there was one."""
        self.rest, count = re.subn(rf"\b{_any_of(kind)}\b", " ", self.rest)
        return count > 0


@dataclass
class _Reading:
    """What a text says. With more than one date or hour, it is ambiguous."""

    hours: list[int] = field(default_factory=list)
    minute: int = 0
    dates: list[_Date] = field(default_factory=lambda: [_Date()])
    weekday: int | None = None
    days_ahead: int | None = None  # 0 for "today", 1 for "tomorrow".
    says_next: bool = False
    zone_words: list[str] = field(default_factory=list)


def read_time(typed: str, now: float, own_zone: str | None, say: Wording) -> float:
    """The one future moment that a text means, in the zone that it names or else in `own_zone`.

    It raises Refused with what to type instead. It may read every time zone, so call it off the event loop.
    """
    try:
        exact = _without_zone(fold(typed).strip(), now)
        moments = [exact] if exact is not None else _in_zone(typed, now, own_zone, say)
    except (ValueError, OverflowError):
        raise Refused(TournamentRefusal.TIME_UNREADABLE, typed=escape(typed)) from None
    if not moments or not now < moments[0] <= now + MOST_DAYS_AHEAD * DAY:
        raise Refused(TournamentRefusal.TIME_NOT_AHEAD, typed=escape(typed), days=MOST_DAYS_AHEAD)
    return moments[0]


def _without_zone(text: str, now: float) -> float | None:
    """The moment of a text that needs no zone: "in 2 hours", Discord's timestamp, or ISO with an offset."""
    if found := re.fullmatch(_DISCORD_TIME, text):
        return int(found[1])
    with suppress(ValueError):
        if "t" in text and (written := datetime.fromisoformat(text.upper())).tzinfo:
            return written.timestamp()
    if not (found := re.fullmatch(rf"{_any_of('in')}\s+(.+)", text)):
        return None
    span, seconds = _Text(re.sub(r"(?<=h)(\d\d)$", r" \1 min", found[1])), 0.0
    for unit, length in _SECONDS.items():
        if amount := span.take(rf"\b(\d+(?:[.,]\d+)?|{_any_of('one')}\s)\s*{_any_of(unit)}\b"):
            seconds += length * (float(amount[0].replace(",", ".")) if amount[0][0].isdigit() else 1)
    span.take_words("filler")
    if span.rest.strip(" ,"):
        raise ValueError(text)
    return now + seconds


def _in_zone(typed: str, now: float, own_zone: str | None, say: Wording) -> list[float]:
    """The future moment that a date and an hour mean, or none. It refuses to choose between two."""
    reading = _read(_Text(re.sub(r"(?<=\d)t(?=\d)", " ", fold(typed))), say.language)
    zone = _named_zone(reading.zone_words, now, say) or own_zone
    if not reading.hours:
        raise Refused(TournamentRefusal.TIME_NO_HOUR, typed=escape(typed))
    if zone is None:
        raise Refused(TournamentRefusal.TIME_NO_ZONE, typed=escape(typed))
    if len(moments := _moments(reading, now, time_zone(zone))) > 1:
        choices = "\n".join(_choice(moment, time_zone(zone), say) for moment in moments)
        raise Refused(TournamentRefusal.TIME_AMBIGUOUS, typed=escape(typed), choices=choices)
    return moments


def _choice(moment: float, zone: tzinfo, say: Wording) -> str:
    """A moment that may be meant, with a way to type it that means nothing else."""
    written = datetime.fromtimestamp(moment, zone).isoformat(" ", "minutes")
    return say("time-choice", time=f"<t:{int(moment)}:F>", typed=f"{written[:16]} UTC{written[16:]}")


def _read(text: _Text, language: str) -> _Reading:
    """Take the parts out of a text one by one. Any words that are left should name a time zone."""
    reading, offset = _Reading(), text.take(_OFFSET)
    if iso := text.take(_ISO_DATE):
        reading.dates = [_Date(*map(int, reversed(iso)))]
    elif numeric := text.take(_NUMERIC_DATE):
        first, second, year = (
            int(numeric[0]),
            int(numeric[1]),
            2000 + int(numeric[2]) % 100 if numeric[2] else None,
        )
        reading.dates = [_Date(first, second, year), _Date(second, first, year)]
        if min(first, second) not in range(1, 13):
            raise ValueError(numeric)
    today = bool(
        re.search(rf"\b{_any_of('today')}\b", text.rest)
    )  # "Tonight" also says which half of the day.
    _read_clock(text, reading, may_be_evening=not iso and _has_twelve_hour_clock(language))
    if not iso and not numeric:
        reading.dates = [_named_date(text)]
    if weekday := text.take(rf"\b({'|'.join(_weekdays())})\b"):
        reading.weekday = _weekdays()[weekday[0]]
    text.take_words("today")
    reading.days_ahead = 1 if text.take_words("tomorrow") else 0 if today else None
    reading.says_next = text.take_words("next")
    if reading.says_next and reading.weekday is None:
        raise ValueError(text.rest)
    reading.zone_words = [*(offset or ()), *re.findall(r"[^\W_]+", text.rest)]
    return reading


def _read_clock(text: _Text, reading: _Reading, may_be_evening: bool) -> None:
    """Read the time of day. With `may_be_evening`, "8:00" can also mean 20:00."""
    half = "p" if text.take_words("evening") else "a" if text.take_words("morning") else ""
    if found := text.take(_TWELVE_HOUR_CLOCK):
        half = found[2]
    elif found := text.take(_FRENCH_CLOCK):
        may_be_evening = False
    elif text.take_words("noon"):
        found = ("12", "")
    else:
        found = text.take(_PLAIN_CLOCK) or text.take(rf"\b{_any_of('at')}\s+(\d\d?)()\b")
    if found is None:
        return
    hour, reading.minute = int(found[0]), int(found[1] or 0)
    time(hour, reading.minute)  # It raises ValueError for a time that no clock shows.
    if half == "a" and hour > 12:
        raise ValueError(found)
    if half:
        reading.hours = [hour % 12 + 12 * (half == "p")]
    else:
        unsure = may_be_evening and hour < 12 and not found[0].startswith("0")
        reading.hours = [hour, hour + 12] if unsure else [hour]


def _named_date(text: _Text) -> _Date:
    """A date such as "9 January 2027", "Jan 9th" or "the 9th"."""
    month, year = rf"({'|'.join(_months())})\b\.?", r"(?:,?\s*(\d{4})\b)?"
    if found := text.take(rf"{_DAY_NUMBER}\s*(?:{_any_of('filler')}\s+)?{month}{year}"):
        day, name, typed_year = found
    elif found := text.take(rf"\b{month}\s*{_DAY_NUMBER}{year}"):
        name, day, typed_year = found
    else:
        return _Date(int(found[0]) if (found := text.take(_DAY_NUMBER)) else None)
    return _Date(int(day), _months()[name], int(typed_year) if typed_year else None)


def _named_zone(words: list[str], now: float, say: Wording) -> str | None:
    """The time zone that these words name, or None if they are only small words such as "at"."""
    is_small = re.compile(f"{_any_of('filler')}|{_any_of('at')}").fullmatch
    if not (bare := [word for word in words if not is_small(word)]):
        return None
    # Small words may belong to the name, as in "Eastern Time" or "Rio de Janeiro".
    for name in (words, dropwhile(is_small, words), bare):
        zones, certain = find_zones(" ".join(name), now)
        if certain:
            return zones[0]
    if not zones:
        raise ValueError(words)
    choices = say.listed(zone_name(zone, say.language) for zone in zones[:_ZONES_LISTED])
    raise Refused(TournamentRefusal.TIME_WHICH_ZONE, zone=escape(" ".join(bare)), choices=choices)


def _moments(reading: _Reading, now: float, zone: tzinfo) -> list[float]:
    """For each way to read the text, the first moment after now that fits it."""
    today = datetime.fromtimestamp(now, zone).date()
    earliest = [int(reading.says_next)]
    if reading.says_next and (reading.weekday or 0) > today.weekday():
        earliest.append(7)  # Some people mean this week's Saturday by "next Saturday", and some next week's.
    found: set[float] = set()
    for typed, hour, first in product(reading.dates, reading.hours, earliest):
        for ahead in range(first, MOST_DAYS_AHEAD + 1):
            day = today + timedelta(ahead)
            if typed.matches(day) and reading.days_ahead in (None, ahead):
                # On the night when the clocks change, one time of day can stand for two moments.
                clocks = (time(hour, reading.minute, fold=fold) for fold in (0, 1))
                moments = {
                    at for clock in clocks if (at := datetime.combine(day, clock, zone).timestamp()) > now
                }
                if moments and reading.weekday in (None, day.weekday()):
                    found |= moments
                    break
                if moments and typed.day:  # The date is not on the weekday that was typed.
                    break
    return sorted(found)


@cache
def _any_of(kind: str) -> str:
    """A pattern for the words of one kind, in all our languages."""
    words = (word for language in LANGUAGES for word in fold(Wording(language)(f"time-words-{kind}")).split())
    return f"(?:{'|'.join(map(re.escape, words))})"


@cache
def _weekdays() -> dict[str, int]:
    """The full and short names of the days of the week, in all our languages. Monday is 0."""
    names = (
        get_day_names(width, locale=locale) for locale in _locales() for width in ("wide", "abbreviated")
    )
    return {fold(name).rstrip("."): number for each in names for number, name in each.items()}


@cache
def _months() -> dict[str, int]:
    names = (
        get_month_names(width, locale=locale) for locale in _locales() for width in ("wide", "abbreviated")
    )
    return {fold(name).rstrip("."): number for each in names for number, name in each.items()}


def _locales() -> list[Locale]:
    return [Locale.parse(language, sep="-") for language in LANGUAGES]


def _has_twelve_hour_clock(language: str) -> bool:
    return "h" in Locale.parse(language, sep="-").time_formats["short"].pattern
