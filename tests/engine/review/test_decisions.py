import pytest
from msgspec.structs import replace

from engine.auction.actions import Build, Done
from engine.games import ANALYSTS, GAMES
from engine.review.accounts import accounts
from engine.review.decisions import LAST_OWNER, decisions, position_before
from engine.rusty.actions import End
from engine.table.model import Entry, Notice
from tests.support.reviews import finished


def by_hand(log, **causes):
    """Seat 0 is a person's. `clock=numbers` gives those entries another cause."""
    other = {number: cause for cause, numbers in causes.items() for number in numbers}
    return [
        replace(entry, cause=other.get(entry.number, "click"))
        if entry.seat == 0 and entry.cause != "forced"
        else entry
        for entry in log
    ]


def numbers(game, deal, log, *owners):
    return [decision.number for decision in decisions(game, deal, log, 0, owners or (LAST_OWNER,))]


def test_moves_that_were_forced_or_made_by_a_clock_or_a_stand_in_are_left_out():
    deal, log = finished("industria")
    first, second, third, *rest = numbers("industria", deal, by_hand(log))
    assert any(entry.seat == 0 and entry.cause == "forced" for entry in log)
    assert not {entry.number for entry in log if entry.cause == "forced"} & {first, second, third, *rest}
    assert numbers("industria", deal, by_hand(log, clock=[first], computer=[second], order=[third])) == [
        third,
        *rest,
    ]


def test_each_owner_of_a_seat_answers_for_their_own_moves():
    deal, log = finished("industria")
    log = [replace(entry, number=2 * entry.number) for entry in by_hand(log)]
    everything = numbers("industria", deal, log)
    taken = everything[20] - 1
    log = sorted([*log, Entry(taken, 0, notice=Notice.TOOK_OVER)], key=lambda entry: entry.number)
    assert numbers("industria", deal, log, taken) == everything[:20]
    assert numbers("industria", deal, log) == everything[20:]


def test_a_turn_to_build_is_one_decision():
    found = decisions("industry", *finished("industry"), 0)
    builds = [d.played for d in found if any(isinstance(action, Build) for _, action in d.played)]
    assert builds and all(move[-1] == (0, Done()) for move in builds)


def test_a_rusty_turn_is_judged_whole_or_not_at_all():
    deal, log = finished("rusty")
    turns = [d for d in decisions("rusty", deal, by_hand(log), 0) if d.view.awaited == 0]
    assert len(turns) == len({turn.view.round for turn in turns}) > 3
    assert all(turn.played[-1] == (0, End()) for turn in turns)
    ending = next(entry.number for entry in log if entry.seat == 0 and End() in entry.actions)
    assert turns[0].number not in numbers("rusty", deal, by_hand(log, clock=[ending]))


@pytest.mark.parametrize("game", GAMES)
def test_every_coin_of_a_random_game_is_accounted_for(game):
    deal, log = finished(game, "random")
    end, analyst = position_before(deal, log, len(log) + 1), ANALYSTS[game]
    for seat in range(4):
        found = accounts(analyst, deal, log, seat)
        assert len(found.received) > 1 and len(found.spent) > 1
        assert found.start + sum(found.received.values()) - sum(found.spent.values()) == analyst.money(
            end, seat
        )
