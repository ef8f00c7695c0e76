"""How long a table waits, and for what. The time is always passed in."""

from msgspec.structs import replace

from engine.table.model import Pace, Table, Wait
from engine.table.preferences import Breaks, Preferences

MINUTE, HOUR, DAY = 60, 3600, 86400

# For a decision, and for a whole turn in a game with long turns.
ALLOWANCE: dict[Pace, tuple[int, int]] = {"live": (2 * MINUTE, 6 * MINUTE), "daily": (DAY, 36 * HOUR)}
RESERVE = 5 * MINUTE  # For each player of a live game.
MISSES_ALLOWED = 3
HOLD = 30
MENTION_DELAY = 15
ACTIVE_WITHIN = 3 * MINUTE  # A table is active if its last two clicks came within this time.
REMINDERS = (6 * HOUR, DAY, 3 * DAY)
REPLACEABLE_AFTER = DAY
LOBBY_LIFE: dict[Pace, int] = {"live": DAY, "daily": 7 * DAY, "none": 7 * DAY}
SHELVED_AFTER = 14 * DAY
KEPT_FOR = 365 * DAY


def is_active(table: Table, now: float) -> bool:
    return now - table.touched_before < ACTIVE_WITHIN


def is_stalled(table: Table, now: float) -> bool:
    """A game in play that is paused or deserted, or has had no click for a day."""
    return not table.running or now - table.touched >= DAY


def mention_time(table: Table, now: float) -> float:
    """At an active table the player is probably watching, and gets a moment to answer unmentioned."""
    return now + (MENTION_DELAY if is_active(table, now) else 0)


def _away_until(table: Table, preferences: Preferences, now: float) -> float:
    applies = table.pace != "live" and not table.tournament
    return preferences.away_until if applies and preferences.away_until > now else 0


def wait_for(
    table: Table, awaited: int | None, long_turns: bool, present: int | None, now: float, own: Preferences
) -> None:
    """Start, keep or drop the wait for a human, whose preferences are `own`."""
    if table.paused_wait and not table.paused:
        table.wait, table.paused_wait = _resumed(table.paused_wait, table.paused_at, now), None
        if table.wait.seat == awaited:
            apply_preferences(table, table.seats[awaited].user or 0, own, now)
    old = table.wait
    if awaited is None or not table.running or table.seats[awaited].computer:
        end_wait(table, now)
        return
    company = len(table.humans) > 1 or table.tournament is not None  # Other tables wait for it.
    timed = company and table.pace != "none"
    same_turn = old is not None and old.seat == awaited and (old.serial == table.prompt or long_turns)
    deadline: float | None
    if old and same_turn and timed and old.deadline:
        breaks, deadline = old.breaks, old.deadline
    else:
        end_wait(table, now)
        breaks = Breaks(own.quiet if table.pace == "daily" else None, _away_until(table, own, now))
        seconds = ALLOWANCE[table.pace][long_turns] + table.seats[awaited].reserve if timed else 0
        deadline = breaks.after(now, seconds) if timed else None
    if old and same_turn and old.serial == table.prompt:
        table.wait = replace(old, deadline=deadline, overdue=old.overdue and company)
        return
    mention_at = mention_time(table, now) if company and awaited != present else None
    table.wait = Wait(awaited, table.prompt, now, mention_at, deadline, breaks=breaks)


def end_wait(table: Table, now: float) -> None:
    """A deadline includes the reserve, so whatever of that has been used is now taken off."""
    if (wait := table.wait) and wait.deadline:
        seat = table.seats[wait.seat]
        seat.reserve = min(seat.reserve, max(0, wait.deadline - now))
    table.wait = None


def _resumed(wait: Wait, paused_at: float, now: float) -> Wait:
    deadline = wait.deadline and wait.breaks.after(now, wait.breaks.between(paused_at, wait.deadline))
    mention_at = wait.mention_at and now
    return replace(wait, since=wait.since + now - paused_at, mention_at=mention_at, deadline=deadline)


def apply_preferences(table: Table, user: int, own: Preferences, now: float) -> None:
    """Stop or restart the clock of a player who has changed their breaks. Time that has run out stays out."""
    wait = table.wait
    if wait is None or table.seats[wait.seat].user != user or table.pace == "live" or wait.overdue:
        return
    if (limit := wait.deadline or replaceable_at(table)) and now >= limit:
        return
    quiet = wait.breaks.quiet or (own.quiet if table.pace == "daily" else None)
    breaks = Breaks(quiet, _away_until(table, own, wait.since))
    if wait.deadline:
        wait.deadline = breaks.after(now, wait.breaks.between(now, wait.deadline))
    wait.breaks = breaks


def reminder_times(wait: Wait) -> list[float]:
    """They thin out, and stop."""
    times = (max(wait.since, wait.breaks.away_until) + delay for delay in REMINDERS)
    return [time for time in times if wait.deadline is None or time < wait.deadline]


def mention_breaks(table: Table, own: Preferences, now: float) -> Breaks:
    """When a member is not to be mentioned from this table."""
    return Breaks(own.quiet, _away_until(table, own, now))


def replaceable_at(table: Table) -> float | None:
    wait = table.wait
    if wait is None or wait.overdue or table.pace != "none" or len(table.humans) < 2:
        return None
    return max(wait.since, wait.breaks.away_until) + REPLACEABLE_AFTER


def closes_at(table: Table) -> float:
    """When an idle lobby expires, an idle game is shelved, a round's time is up, or a game is deleted."""
    if table.status == "lobby":
        return table.touched + LOBBY_LIFE[table.pace]
    if table.status == "playing" and table.tournament:
        return table.tournament.ends if table.humans else table.touched + KEPT_FOR
    if table.status == "playing":
        return max(table.touched, table.wait.breaks.away_until if table.wait else 0) + SHELVED_AFTER
    return table.touched + KEPT_FOR


def next_due(table: Table) -> float:
    """When time alone next changes the table."""
    times = (table.hold, table.wait and table.wait.deadline, replaceable_at(table), closes_at(table))
    return min(time for time in times if isinstance(time, float | int))


def discount_downtime(table: Table, began: float, ended: float) -> None:
    """Push every time back by the part of an outage that came after the table was last saved."""
    began = max(began, table.saved)
    if (lost := ended - began) <= 0:
        return
    if table.status in ("lobby", "playing"):
        table.touched += lost
    if table.status == "playing" and table.tournament:
        table.tournament.ends += lost
    if table.hold:
        table.hold += lost
    for wait in filter(None, [table.wait, *(point.wait for point in table.undo)]):
        wait.since += lost
        if wait.deadline and wait.breaks == Breaks():
            wait.deadline += lost
        elif wait.deadline:
            wait.deadline = wait.breaks.after(ended, wait.breaks.between(began, wait.deadline))
