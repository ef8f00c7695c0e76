from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.table import clock, stopping
from engine.table.clock import DAY, HOUR, MINUTE
from engine.table.model import Notice
from engine.table.preferences import Breaks, Preferences, QuietHours, quiet_hours
from engine.table.refusals import TableRefusal
from tests.engine.table.tables import ADA, BO, CY, NOON, refused, started

NIGHTS = QuietHours(22, 8, "Europe/Paris")
EVERYONE_SLEEPS = dict.fromkeys((ADA, BO, CY), Preferences(quiet=NIGHTS))


def paris(*parts):
    return datetime(*parts, tzinfo=ZoneInfo("Europe/Paris")).timestamp()


def choose(stored, user, own):
    stored.preferences[user] = own
    with stored.change() as session:
        clock.apply_preferences(session.table, user, own, session.now)


def back_to(stored, user):
    stored.step()
    while stored.awaited != user:
        stored.step()


def timeouts(stored):
    return [entry.notice for entry in stored.log].count(Notice.TIMED_OUT)


def test_the_reserve_is_spent_only_beyond_a_decisions_own_time_and_never_comes_back():
    stored = started(pace="live")
    slow = stored.awaited
    for thought, left in ((100, 420), (200, 340), (339, 121), (1, 121)):
        stored.wait(thought)
        back_to(stored, slow)
        assert stored.time_left == left
    assert not timeouts(stored)


def test_running_out_of_time_empties_the_reserve():
    stored = started(pace="live")
    slow = stored.awaited
    stored.wait(7 * MINUTE)
    assert timeouts(stored) == 1
    while stored.awaited != slow:
        stored.step()
    assert stored.time_left == 2 * MINUTE


@pytest.mark.parametrize(
    ("start", "deadline"),
    [
        ((2026, 6, 1, 12), (2026, 6, 2, 21, 59, 59)),  # Ten hours, then all but a second of fourteen.
        ((2026, 6, 1, 23), (2026, 6, 3, 17, 59, 59)),
        ((2026, 3, 28, 12), (2026, 3, 29, 21, 59, 59)),  # That night is an hour shorter,
        ((2026, 10, 24, 12), (2026, 10, 25, 21, 59, 59)),  # and this one an hour longer.
    ],
)
def test_a_clock_stands_still_in_quiet_hours_by_the_local_time(start, deadline):
    breaks = Breaks(NIGHTS)
    assert breaks.after(paris(*start), DAY - 1) == paris(*deadline)
    assert breaks.between(paris(*start), paris(*deadline)) == DAY - 1


def test_quiet_hours_that_start_in_the_hour_that_spring_skips_still_end():
    assert Breaks(QuietHours(2, 3, "Europe/Paris")).after(paris(2026, 3, 29, 1), 2 * HOUR) == paris(
        2026, 3, 29, 4
    )


@pytest.mark.parametrize(("pace", "seconds"), [("daily", DAY + 20 * HOUR), ("live", 7 * MINUTE)])
def test_quiet_hours_stop_only_a_daily_clock(pace, seconds):
    assert started(pace=pace, now=paris(2026, 6, 1, 21, 59), preferences=EVERYONE_SLEEPS).time_left == seconds


@pytest.mark.parametrize(("start", "end"), [(20, 9), (0, 24)])
def test_quiet_hours_are_twelve_at_most(start, end):
    assert quiet_hours(20, 8, "UTC") and quiet_hours(7, 7, "UTC") is None
    with refused(TableRefusal.TOO_QUIET):
        quiet_hours(start, end, "UTC")


def test_moving_ones_quiet_hours_along_cannot_stop_a_clock_for_ever():
    stored = started(pace="daily")
    slow = stored.awaited
    for hour in range(12, 12 + 60, 6):
        choose(stored, slow, Preferences(quiet=QuietHours(hour % 24, (hour + 12) % 24, "UTC")))
        stored.wait(6 * HOUR)
    assert timeouts(stored)


def test_being_away_stops_a_slow_clock_and_coming_back_restarts_it():
    stored = started(pace="daily")
    user = stored.awaited
    stored.wait(20 * HOUR)
    choose(stored, user, own := Preferences().away(14, stored.now))
    assert stored.time_left == 14 * DAY + 4 * HOUR
    stored.wait(14 * DAY - HOUR)
    assert stored.table.status == "playing" and not timeouts(stored)
    choose(stored, user, own.away(0, stored.now))
    assert stored.time_left == 4 * HOUR


@pytest.mark.parametrize(("pace", "late"), [("daily", DAY + 1), ("live", 0)])
def test_being_away_neither_rescues_a_passed_deadline_nor_stops_a_live_clock(pace, late):
    stored = started(pace=pace)
    deadline = stored.table.wait.deadline
    stored.now += late
    choose(stored, stored.awaited, Preferences().away(3, stored.now))
    assert stored.table.wait.deadline == deadline


def test_with_no_clock_a_player_who_is_away_can_be_replaced_only_a_day_after_their_return():
    stored = started()
    choose(stored, stored.awaited, Preferences().away(3, stored.now))
    stored.wait(4 * DAY - 1)
    assert not stored.table.wait.overdue
    stored.wait(1)
    assert stored.table.wait.overdue


def test_an_absence_is_fourteen_days_at_a_time_and_thirty_a_year():
    own = Preferences().away(14, NOON)
    with refused(TableRefusal.AWAY_TOO_LONG):
        own.away(2, NOON + 13 * DAY)
    own = own.away(14, NOON + 20 * DAY)
    with refused(TableRefusal.AWAY_TOO_OFTEN):
        own.away(3, NOON + 40 * DAY)
    assert own.away_days_left(NOON + 40 * DAY) == 2
    assert own.away_days_left(NOON + 380 * DAY) == 16


def test_coming_back_early_gives_back_the_days_not_begun():
    assert Preferences().away(14, NOON).away(0, NOON + DAY + 1).away_days_left(NOON + 2 * DAY) == 28


def test_a_pause_needs_everyone_and_keeps_the_time_that_was_left():
    stored = started(pace="live")
    stored.wait(100)
    stored.do(stopping.pause, ADA)
    stored.do(stopping.answer, BO, "pause", True)
    assert not stored.table.paused
    stored.do(stopping.answer, CY, "pause", True)
    stored.wait(DAY)
    stored.do(stopping.resume, BO, False)
    assert stored.time_left == 320 and not timeouts(stored)


def test_a_game_that_stays_paused_is_shelved():
    stored = started(pace="daily")
    stored.do(stopping.pause_as_moderator)
    with refused(TableRefusal.PAUSED_BY_MODERATOR):
        stored.step()
    with refused(TableRefusal.PAUSED_BY_MODERATOR):
        stored.do(stopping.resume, ADA, False)
    stored.wait(14 * DAY)
    assert stored.table.status == "shelved"
    with refused(TableRefusal.PAUSED_BY_MODERATOR):
        stored.do(stopping.resume, ADA, False)
    stored.do(stopping.resume, ADA, True)
    assert stored.table.running


def test_the_players_cannot_make_a_moderators_pause_their_own():
    stored = started(pace="daily", humans=2)
    stored.do(stopping.pause, ADA)
    stored.do(stopping.pause_as_moderator)
    with refused(TableRefusal.NO_PROPOSAL):
        stored.do(stopping.answer, BO, "pause", True)
    assert stored.table.paused_by == "moderator" and not stored.table.calls
