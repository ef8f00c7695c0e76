"""The periods that a leaderboard can cover. They follow the calendar in UTC."""

from datetime import UTC, datetime
from typing import Literal, get_args

Period = Literal["month", "year", "all"]
PERIODS: tuple[Period, ...] = get_args(Period)


def start_of(period: Period, now: float) -> datetime | None:
    """When the present month or year began, or None for the period of all time."""
    if period == "all":
        return None
    today = datetime.fromtimestamp(now, UTC)
    return datetime(today.year, today.month if period == "month" else 1, 1, tzinfo=UTC)
