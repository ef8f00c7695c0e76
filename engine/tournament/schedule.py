"""A tournament's start time: setting it, and deciding what happens when it comes."""

from engine.table.clock import HOUR, MINUTE
from engine.tournament.entry import require_signup
from engine.tournament.model import FEWEST_ENTRANTS, MissedStart, Tournament

REMINDER_BEFORE = HOUR
# If the bot was down, a live tournament starts at most this late. After that its entrants may have gone.
LATEST_LIVE_START = 15 * MINUTE


def set_start_time(tournament: Tournament, start_time: float | None, now: float) -> None:
    """Set or remove the start time. The reminder comes an hour before it, or halfway if that is later."""
    require_signup(tournament)
    if start_time is not None and start_time != tournament.start_time:
        tournament.reminder_time = max(start_time - REMINDER_BEFORE, (now + start_time) / 2)
    tournament.start_time, tournament.missed_start = start_time, None


def is_due(tournament: Tournament, now: float) -> bool:
    return tournament.planned_start is not None and tournament.planned_start <= now


def obstacle(tournament: Tournament, now: float) -> MissedStart | None:
    """Why a tournament whose start time has come cannot start, if anything in the tournament says so."""
    assert tournament.start_time is not None
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        return "too-few"
    return (
        "offline" if tournament.pace == "live" and now > tournament.start_time + LATEST_LIVE_START else None
    )
