import pytest

from engine.table import lobby, seats, stopping
from engine.table.refusals import TableRefusal
from engine.table.results import results
from engine.table.session import TableSession
from tests.engine.table.tables import ADA, BO, CY, EVE, StoredTable, refused, started


def outcome(stored):
    stored.play_to()
    session = stored.load()
    return {
        result.user: result for result in results(session.table, session.game.scores(), session.game.round)
    }


def take_over(stored, user, leaver):
    seat = stored.table.seat_of(leaver)
    if not stored.table.seats[seat].vacant:
        stored.do(seats.leave, leaver)
    stored.do(seats.take, user, "Newcomer", seat)


def test_a_leaver_ranks_last_however_their_computer_does_and_the_others_move_up():
    winner = next(user for user, result in outcome(started()).items() if result.rank == 1)
    stored = started()
    stored.do(seats.leave, winner)
    ranks = {user: result.rank for user, result in outcome(stored).items()}
    assert stored.game.scores()[stored.table.seat_of(winner)].rank == 1
    assert ranks.pop(winner) == 4 and sorted(ranks.values()) == [1, 2]


@pytest.mark.parametrize(("round_number", "counted"), [(9, True), (10, False), (16, False)])
def test_a_substitute_counts_only_for_half_of_the_rounds_or_more(round_number, counted):
    stored = started()
    stored.play_to(round_number)
    take_over(stored, EVE, BO)
    ranked = outcome(stored)
    assert stored.game.round == 16
    assert (EVE in ranked) == counted and ranked[BO].rank == 4


def test_coming_back_for_the_last_round_does_not_take_a_computers_result():
    stored = started()
    stored.do(seats.leave, BO)
    stored.play_to(16)
    take_over(stored, BO, BO)
    assert (outcome(stored)[BO].rank, outcome(stored)[BO].score) == (4, None)


def test_a_late_substitute_who_leaves_again_loses_nothing():
    stored = started()
    stored.play_to(14)
    take_over(stored, EVE, BO)
    stored.do(seats.leave, EVE)
    assert set(outcome(stored)) == {ADA, BO, CY}


def test_a_leaver_cannot_come_back_in_a_better_seat():
    stored = started()
    take_over(stored, EVE, BO)
    stored.do(seats.leave, CY)
    with refused(TableRefusal.OTHER_SEAT):
        take_over(stored, BO, CY)


def test_an_opponent_who_erases_their_data_leaves_the_game_rated():
    stored = started(humans=2)
    stored.play_to(5)
    stored.do(seats.forget, BO)
    ranked = outcome(stored)
    assert ranked[ADA].rated and set(ranked) == {ADA, -1} and ranked[-1].rank > ranked[ADA].rank
    assert BO not in stored.table.known_users


def test_a_casual_game_leaves_no_result_and_shows_no_hint():
    stored = StoredTable()
    stored.do(lobby.join, BO, "Bo")
    stored.do(lobby.set_switch, ADA, lobby.RATED, False)
    stored.do(lobby.start, ADA, stored.rng, True)
    stored.do(TableSession.note_hint, BO)
    assert not any(entry.notice for entry in stored.log) and outcome(stored) == {}


@pytest.mark.parametrize(
    ("round_number", "user", "manages", "moderator", "authority"),
    [
        (1, ADA, False, False, "host"),
        (1, BO, False, False, None),
        (1, EVE, True, False, "host"),
        (2, ADA, False, False, "players"),
        (2, BO, False, False, "players"),
        (2, EVE, True, False, None),
        (2, EVE, False, True, "moderator"),
    ],
)
def test_who_may_end_a_rated_game(round_number, user, manages, moderator, authority):
    stored = started()
    stored.play_to(round_number)
    if authority:
        assert stored.do(stopping.authority_to_end, user, manages, moderator) == authority
    else:
        with refused(TableRefusal.MAY_NOT_END):
            stored.do(stopping.authority_to_end, user, manages, moderator)


def test_a_host_who_has_left_cannot_end_the_game_that_they_are_losing():
    stored = started()
    stored.play_to(2)
    stored.do(seats.leave, ADA)
    with refused(TableRefusal.MAY_NOT_END):
        stored.do(stopping.authority_to_end, ADA, False, False)


def test_one_refusal_or_the_rounds_end_drops_a_proposal_and_it_mentions_the_others_once_a_round():
    stored = started()
    stored.play_to(2)
    stored.do(stopping.end, ADA, "players")
    assert {call.target for call in stored.table.calls if call.kind == "proposal"} == {BO, CY}
    stored.do(stopping.answer, BO, "end", False)
    stored.do(stopping.end, ADA, "players")
    assert not any(call.kind == "proposal" for call in stored.table.calls)
    stored.do(stopping.answer, BO, "end", True)
    stored.play_to(3)
    with refused(TableRefusal.NO_PROPOSAL):
        stored.do(stopping.answer, CY, "end", True)
