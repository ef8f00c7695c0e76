from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine.tournament.seating import COMPUTER, seat_round, splits


def schedule(field, rounds, seed=0):
    seated, rng = [], Random(seed)
    for number in range(1, rounds + 1):
        seated.append(seat_round(range(field), seated, number < rounds, rng))
    return seated


def repeats(seated):
    met = Counter(pair for seating in seated for table in seating for pair in combinations(sorted(table), 2))
    return sum(met.values()) - len(met)


def test_every_field_is_seated_in_threes_and_fours_and_large_ones_evenly_with_no_repeat():
    for field in range(3, 65):
        seated = schedule(field, 3)
        for seating in seated:
            assert {len(table) for table in seating} <= {3, 4}, field
            everyone = sorted(player for table in seating for player in table)
            assert everyone == [*[COMPUTER] * (field == 5), *range(field)]
        if field == 9 or field >= 12:
            assert repeats(seated) == 0, field
        if field >= 15:
            threes = Counter(p for seating in seated for table in seating if len(table) == 3 for p in table)
            assert max(threes.values(), default=0) - min(threes[p] for p in range(field)) <= 1, field
            assert all(len(seating) == -(-field // 4) for seating in seated), field
        seats = Counter((p, at) for seating in seated for table in seating for at, p in enumerate(table))
        assert max(seats.values()) < 3, field


def every_seating(players, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(players, sizes[0]):
        rest = [player for player in players if player not in table]
        yield from ([table, *others] for others in every_seating(rest, sizes[1:]))


@pytest.mark.parametrize("field", [6, 7, 8, 10])
def test_a_small_field_repeats_no_more_than_it_must(field):
    first, second = schedule(field, 2)
    (sizes,) = splits(field)
    assert repeats([first, second]) == min(
        repeats([first, each]) for each in every_seating(range(field), sizes)
    )


@pytest.mark.parametrize(("rounds", "seeds"), [(3, 20), (5, 1)])
def test_sixteen_play_in_fours_with_no_pair_repeated(rounds, seeds):
    for seed in range(seeds):
        seated = schedule(16, rounds, seed)
        assert repeats(seated) == 0 and {len(seating) for seating in seated} == {4}


def test_four_players_sit_once_in_each_seat():
    tables = [seating[0] for seating in schedule(4, 4)]
    assert all(sorted(seat) == [0, 1, 2, 3] for seat in zip(*tables, strict=True))
