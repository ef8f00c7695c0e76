"""A member's own choices, and the hours in which their clock stands still. A stored format."""

from datetime import datetime, time, timedelta, tzinfo
from math import ceil
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol import Refused
from engine.table.refusals import TableRefusal

DAY = 86400
LONGEST_QUIET = 12  # Hours a day.
LONGEST_ABSENCE, AWAY_A_YEAR = 14, 30  # Days.

MentionStyle = Literal["normal", "silent", "never"]


def time_zone(name: str) -> tzinfo:
    """The clock of a stored zone: a name such as "Europe/Paris", or a fixed offset such as "UTC+05:30"."""
    offset = datetime.strptime(name, "UTC%z").tzinfo if name.startswith(("UTC+", "UTC-")) else None
    return offset or ZoneInfo(name)


class QuietHours(Struct, frozen=True):
    start: int
    end: int
    zone: str

    def period_after(self, moment: float) -> tuple[float, float]:
        """The first quiet period that ends after this moment. It follows the zone's own wall clock."""
        zone = time_zone(self.zone)
        day = datetime.fromtimestamp(moment, zone).date() - timedelta(days=1)
        while True:
            last_day = day + timedelta(days=self.end <= self.start)
            end = datetime.combine(last_day, time(self.end), zone).timestamp()
            if end > moment:
                return datetime.combine(day, time(self.start), zone).timestamp(), end
            day += timedelta(days=1)


def quiet_hours(start: int, end: int, zone: str) -> QuietHours | None:
    """Quiet hours of an allowed length, or None if the two hours are the same."""
    if (hours := (end - start) % 24 or abs(end - start)) > LONGEST_QUIET:
        raise Refused(TableRefusal.TOO_QUIET, start=start, end=end, hours=hours, most=LONGEST_QUIET)
    return QuietHours(start % 24, end % 24, zone) if hours else None


class Breaks(Struct, frozen=True, omit_defaults=True):
    """When a clock does not run."""

    quiet: QuietHours | None = None
    away_until: float = 0

    def after(self, moment: float, seconds: float = 0) -> float:
        """When a clock that starts at this moment has run for so long. That is never within a break."""
        moment = max(moment, self.away_until)
        while self.quiet:
            start, end = self.quiet.period_after(moment)
            if moment + seconds < start:
                break
            moment, seconds = end, seconds - max(0, start - moment)
        return moment + seconds

    def between(self, moment: float, later: float) -> float:
        """For how long a clock runs from one moment to another."""
        moment, seconds = max(moment, self.away_until), 0.0
        while moment < later:
            start, end = self.quiet.period_after(moment) if self.quiet else (later, later)
            moment, seconds = end, seconds + max(0, min(start, later) - moment)
        return seconds


class Absence(Struct, frozen=True):
    start: float
    end: float

    @property
    def days(self) -> int:
        """The days that it uses up. A day that was begun counts, so that short absences are not free."""
        return max(1, ceil((self.end - self.start) / DAY - 1e-6))


class Preferences(Struct, frozen=True, omit_defaults=True):
    language: str | None = None  # Of private answers. With None, that of the member's Discord.
    quiet: QuietHours | None = None
    mentions: MentionStyle = "normal"
    absences: tuple[Absence, ...] = ()  # Those of the last year, the latest last.
    learnt: tuple[str, ...] = ()  # The games whose lesson they have finished.
    introduced: tuple[str, ...] = ()  # The games whose lesson is not to be offered to them again.
    tips: bool = True

    @property
    def away_until(self) -> float:
        return self.absences[-1].end if self.absences else 0

    def _last_year(self, now: float) -> tuple[Absence, ...]:
        return tuple(absence for absence in self.absences if absence.end > now - 365 * DAY)

    def away_days_left(self, now: float) -> int:
        return max(0, AWAY_A_YEAR - sum(absence.days for absence in self._last_year(now)))

    def away(self, days: int, now: float) -> "Preferences":
        """These preferences with an absence of so many days from now. With 0, the member is back at once."""
        absences, start = self._last_year(now), now
        if self.away_until > now:
            absences, start = absences[:-1], absences[-1].start
        elif not days:
            return self
        absence = Absence(start, now + days * DAY)
        used = Absence(start, now).days if start < now else 0
        if absence.days > LONGEST_ABSENCE:
            raise Refused(TableRefusal.AWAY_TOO_LONG, most=LONGEST_ABSENCE, left=LONGEST_ABSENCE - used)
        if days and absence.days > (left := replace(self, absences=absences).away_days_left(now)):
            raise Refused(TableRefusal.AWAY_TOO_OFTEN, most=AWAY_A_YEAR, left=max(0, left - used))
        return replace(self, absences=(*absences, absence))
