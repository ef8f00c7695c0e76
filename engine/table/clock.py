"""How long a table waits, and for what. The time is always passed in."""

from msgspec.structs import replace

from engine.table.model import OPEN, Pace, Table, Wait
from engine.table.preferences import LONGEST_ABSENCE, Breaks, Preferences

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
HOST_AWAY_AFTER = 10 * MINUTE  # Without a click. Any player may then start the lobby's game.
SHELVED_AFTER = 14 * DAY
TIME_TO_TURN_UP = 3 * DAY  # For each player of a game that is taken off the shelf.
CLOCK_SET_BACK = MINUTE  # A stored time this far ahead shows that the machine's clock was or is wrong.


def is_active(table: Table, now: float) -> bool:
    return now - table.touched_before < ACTIVE_WITHIN


def waiting_since(table: Table) -> float:
    """When the game last moved on, whatever has been clicked since."""
    wait = table.wait
    return wait.since if wait else table.paused_at if table.paused_wait else table.touched


def is_stalled(table: Table, now: float) -> bool:
    """Whether a game in play is paused, deserted or unseen, or has waited a day for one answer."""
    return not table.running or table.unseen or now - waiting_since(table) >= DAY


def mention_time(table: Table, now: float) -> float:
    """When to mention a player. At an active table they are probably watching, and get a moment to answer.

    Where only a click's token can write, the mention goes with the click.
    """
    return now + (MENTION_DELAY if is_active(table, now) and not table.place.needs_token else 0)


def _is_away(own: Preferences, now: float) -> bool:
    """Whether a member is away. An absence that a wrong clock dated too far ahead is ignored."""
    return now < own.away_until <= now + (LONGEST_ABSENCE + 1) * DAY


def _away_until(table: Table, own: Preferences, now: float) -> float:
    applies = table.pace != "live" and not table.tournament
    return own.away_until if applies and _is_away(own, now) else 0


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
    company = table.has_company
    timed = company and table.pace != "none"
    same_turn = old is not None and old.seat == awaited and (old.serial == table.prompt or long_turns)
    deadline: float | None
    if old and same_turn and timed and old.deadline:
        breaks, deadline = old.breaks, old.deadline
    else:
        end_wait(table, now)
        breaks = Breaks(own.quiet if table.pace == "daily" else None, _away_until(table, own, now))
        seconds = ALLOWANCE[table.pace][long_turns] + table.seats[awaited].reserve if timed else 0
        deadline = max(breaks.after(now, seconds), table.seats[awaited].turn_up_by) if timed else None
    if old and same_turn and old.serial == table.prompt:
        table.wait = replace(old, deadline=deadline, overdue=old.overdue and company)
        return
    mention_at = mention_time(table, now) if company and awaited != present else None
    table.wait = Wait(awaited, table.prompt, now, mention_at, deadline, breaks=breaks)


def end_wait(table: Table, now: float) -> None:
    """Stop waiting for a player, and take the time that they used off their reserve."""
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
    """When the awaited player is reminded: a few times, further and further apart."""
    times = (max(wait.since, wait.breaks.away_until) + delay for delay in REMINDERS)
    return [time for time in times if wait.deadline is None or time < wait.deadline]


def mention_breaks(table: Table, user: int | None, own: Preferences, now: float) -> Breaks:
    """When a member is not to be mentioned from this table. Quiet hours do not hold on a live clock."""
    seat = next((seat for seat in table.seats if user is not None and seat.user == user), None)
    if seat is None:
        return Breaks(own.quiet, own.away_until if _is_away(own, now) else 0)
    on_live_clock = table.pace == "live" and table.running and table.has_company and seat.turn_up_by <= now
    return Breaks(None if on_live_clock else own.quiet, _away_until(table, own, now))


def replaceable_at(table: Table) -> float | None:
    """At a table with no clock, when the others may replace the awaited player."""
    wait = table.wait
    if wait is None or wait.overdue or table.pace != "none" or len(table.humans) < 2:
        return None
    if not table.place.is_server:
        return None
    return max(max(wait.since, wait.breaks.away_until) + REPLACEABLE_AFTER, table.seats[wait.seat].turn_up_by)


def hold_ends(table: Table) -> float | None:
    """When a computer stops waiting for an answer to its offer. Alone, or outside servers, it never does."""
    return table.hold if table.has_company and table.place.is_server else None


def closes_at(table: Table) -> float | None:
    """When an idle lobby expires, an idle game is shelved, or a tournament's round is out of time."""
    if table.status == "lobby":
        return table.touched + LOBBY_LIFE[table.pace]
    if table.status != "playing" or table.purpose != "game":
        return None
    if table.tournament:
        return table.tournament.ends if table.humans and not table.unseen else None
    return max(table.touched, table.wait.breaks.away_until if table.wait else 0) + SHELVED_AFTER


def next_due(table: Table) -> float | None:
    """When time alone next changes the table, if ever."""
    deadline = table.wait and table.wait.deadline
    clocks = () if table.unseen else (hold_ends(table), deadline, replaceable_at(table))
    return min((time for time in (*clocks, closes_at(table)) if isinstance(time, float | int)), default=None)


def give_back_lost_time(table: Table, down_since: float | None, now: float) -> None:
    """Bring a table's times up to date, so that time counts only while a player could have moved.

    `down_since` is when the bot stopped being able to take this table's moves, if it has. All that was lost
    before the table was last saved has been given back already.
    """
    if table.saved > now + CLOCK_SET_BACK:
        _set_back(table, now)
        return
    if down_since is not None:
        began = table.saved if down_since > now + CLOCK_SET_BACK else max(down_since, table.saved)
        if table.status in OPEN:
            table.touched += max(0, now - began)
        if not table.unseen:
            stop_clocks(table, began, now)
    if table.unseen:
        stop_clocks(table, table.saved, now)


def stop_clocks(table: Table, began: float, ended: float) -> None:
    """Push back every limit on the players' time, as if the clocks had stood still for this period."""
    if ended > began:
        _shift(table, began, ended)


def _shift(table: Table, began: float, ended: float) -> None:
    lost = ended - began
    if table.status == "playing" and table.tournament:
        table.tournament.ends += lost
    if table.hold:
        table.hold += lost
    for seat in table.seats:
        if seat.turn_up_by > began:
            seat.turn_up_by += lost
    for wait in filter(None, [table.wait, *(point.wait for point in table.undo)]):
        wait.since += lost
        left = wait.deadline and wait.breaks.between(began, wait.deadline)
        if lost < 0:
            wait.breaks = Breaks(wait.breaks.quiet)
        if wait.deadline and wait.breaks == Breaks() and lost > 0:
            wait.deadline += lost
        elif left is not None:
            wait.deadline = wait.breaks.after(ended, left)


def _set_back(table: Table, now: float) -> None:
    """Move all of a table's times back, because the machine's clock has gone back since it was saved."""
    _shift(table, table.saved, now)
    table.touched, table.filled_at = now, min(table.filled_at, now)
    table.touched_before = min(table.touched_before, now)
    table.calls = [replace(call, at=min(call.at, now)) for call in table.calls]
    for seat in table.seats:
        seat.seen = min(seat.seen, now)
    if table.wait and table.wait.mention_at:
        table.wait.mention_at = min(table.wait.mention_at, now)
