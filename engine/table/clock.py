"""How long a table waits, and for what. The time is always passed in."""

from engine.table.model import Pace, Table, Wait

MINUTE, HOUR, DAY = 60, 3600, 86400

# For a decision, and for a whole turn in a game with long turns.
ALLOWANCE: dict[Pace, tuple[int, int]] = {"live": (2 * MINUTE, 6 * MINUTE), "daily": (DAY, 36 * HOUR)}
MISSES_ALLOWED = 3
HOLD = 30
MENTION_DELAY = 15
ACTIVE_WITHIN = 3 * MINUTE  # A table is active if its last two clicks came within this time.
REMINDERS = (6 * HOUR, DAY, 3 * DAY)
REPLACEABLE_AFTER = DAY
LOBBY_LIFE = DAY
SHELVED_AFTER = 14 * DAY
KEPT_FOR = 365 * DAY


def wait_for(table: Table, awaited: int | None, long_turns: bool, present: int | None, now: float) -> None:
    """Start, keep or drop the wait for a human."""
    old = table.wait
    if awaited is None or not table.running or table.seats[awaited].computer:
        table.wait = None
        return
    company = len(table.humans) > 1
    deadline = now + ALLOWANCE[table.pace][long_turns] if company and table.pace != "none" else None
    if old is not None and old.seat == awaited:
        same_question = old.serial == table.prompt
        if deadline and old.deadline and (same_question or long_turns):
            deadline = old.deadline
        if same_question:
            old.deadline, old.overdue = deadline, old.overdue and company
            return
    mention_at = None
    if company and awaited != present:
        mention_at = now + (MENTION_DELAY if now - table.touched_before < ACTIVE_WITHIN else 0)
    table.wait = Wait(awaited, table.prompt, now, mention_at, deadline)


def mention_times(wait: Wait) -> list[float]:
    """When the awaited player is mentioned: once, and then in reminders that thin out and stop."""
    first = [] if wait.mention_at is None else [wait.mention_at]
    times = first + [wait.since + delay for delay in REMINDERS]
    return [time for time in times if wait.deadline is None or time < wait.deadline]


def replaceable_at(table: Table) -> float | None:
    wait = table.wait
    if wait is None or wait.overdue or table.pace != "none" or len(table.humans) < 2:
        return None
    return wait.since + REPLACEABLE_AFTER


def closes_at(table: Table) -> float:
    """When an idle lobby expires, an idle game is shelved, or a closed one is deleted."""
    return table.touched + {"lobby": LOBBY_LIFE, "playing": SHELVED_AFTER}.get(table.status, KEPT_FOR)


def next_due(table: Table) -> float:
    """When time alone next changes the table."""
    times = (table.hold, table.wait and table.wait.deadline, replaceable_at(table), closes_at(table))
    return min(time for time in times if isinstance(time, float | int))


def discount_downtime(table: Table, began: float, ended: float) -> None:
    """Push every time back by the part of an outage that came after the table was last saved."""
    lost = ended - max(began, table.saved)
    if lost <= 0:
        return
    if table.status in ("lobby", "playing"):
        table.touched += lost
    if table.hold:
        table.hold += lost
    if wait := table.wait:
        wait.since += lost
        if wait.deadline:
            wait.deadline += lost
