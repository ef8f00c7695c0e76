from random import Random

import pytest

from engine.protocol import Refused, ranks
from engine.tournament import entry, rounds
from engine.tournament.model import Entrant, Match, Placing, Round, Tournament, TournamentRefusal
from engine.tournament.seating import COMPUTER
from engine.tournament.standings import standings, winners


def tournament(field, round_count=1, final=False, played=()):
    made = Tournament(1, 1, 1, "Cup", "industria", "en", "live", round_count, final, 3600)
    made.entrants = [Entrant(100 + number, f"P{number}") for number in range(field)]
    if played:
        made.status, made.rounds = "running", [Round(matches) for matches in played]
    return made


def finish(match, scores):
    places = ranks([(score,) for score in scores])
    match.placings = [Placing(rank, score) for rank, score in zip(places, scores, strict=True)]
    return match


def game(scores, table=None):
    return finish(Match(list(scores), table=table), list(scores.values()))


def order(made):
    return [line.entrant for line in standings(made)]


def test_wins_come_before_places_and_places_before_share():
    first, second = game({0: 41, 1: 40, 2: 39, 3: 1}), game({3: 50, 1: 49, 2: 48, 0: 2})
    assert order(tournament(4, played=[[first], [second]])) == [0, 3, 1, 2]


def test_tables_of_three_and_four_give_the_same_on_average():
    made = tournament(7, played=[[game({0: 60, 1: 50, 2: 30, 3: 20}), game({4: 90, 5: 50, 6: 40})]])
    lines = sorted(standings(made), key=lambda line: line.entrant)
    for table in (lines[:4], lines[4:]):
        assert sum(line.place_points for line in table) == 10 * len(table)
        assert sum(line.share for line in table) == pytest.approx(100 * len(table), abs=0.2)
    assert order(made) == [0, 4, 1, 5, 2, 6, 3]


def test_level_entrants_share_a_place_and_the_win_even_if_nobody_scored():
    made = tournament(3, played=[[game({0: 0, 1: 0, 2: -1})]])
    rounds.seat_next_round(made, Random(0))
    assert [line.place for line in standings(made)] == [1, 1, 3] and winners(made) == [0, 1]


def test_a_leaver_gets_nothing_and_a_void_game_counts_as_a_middling_one():
    left, voided = game({0: 30, 1: 20, 2: 10}), game({3: 30, 4: 20, COMPUTER: 10}, table=7)
    left.placings[2] = Placing(3, 10, left=True)
    made = tournament(5, played=[[left, voided]])
    rounds.void(made, 7)
    figures = {line.entrant: (line.wins, line.place_points, line.share) for line in standings(made)}
    assert figures == {0: (1, 15, 150), 1: (0, 10, 100), 2: (0, 0, 0), 3: (0, 10, 100), 4: (0, 10, 100)}


def test_the_best_four_who_remain_play_the_final_which_orders_them_unless_it_is_void():
    made = tournament(7, final=True, played=[[game({0: 60, 1: 50, 2: 30, 3: 20}), game({4: 9, 5: 5, 6: 4})]])
    entry.withdraw(made, 104)
    rounds.seat_next_round(made, Random(0))
    (final,) = made.rounds[-1].matches
    assert sorted(final.seats) == [0, 1, 2, 5]
    finish(final, [{5: 40, 2: 30, 1: 30, 0: 10}[player] for player in final.seats]).table = 9
    rounds.seat_next_round(made, Random(0))
    assert order(made) == [5, 1, 2, 0, 6, 3, 4] and winners(made) == [5]
    rounds.void(made, 9)
    assert winners(made) == [0]


def test_with_two_entrants_left_it_ends_on_the_standings():
    made = tournament(3, round_count=3, played=[[game({0: 30, 1: 20, 2: 10})]])
    entry.forget(made, 100)
    rounds.seat_next_round(made, Random(0))
    assert made.status == "finished" and winners(made) == [1] and made.entrants[0] == Entrant(None, "", True)


def test_nobody_wins_a_tournament_with_no_result():
    made = tournament(3, played=[[Match([0, 1, 2], void=True)]])
    rounds.seat_next_round(made, Random(0))
    assert made.status == "finished" and winners(made) == []


def test_it_takes_3_to_64_entrants():
    with pytest.raises(Refused, match=TournamentRefusal.TOO_FEW):
        rounds.start(tournament(2), Random(0))
    made = tournament(63)
    entry.join(made, 1, "Last")
    with pytest.raises(Refused, match=TournamentRefusal.FULL):
        entry.join(made, 2, "Late")
