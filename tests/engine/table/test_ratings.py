from hypothesis import given, settings
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from engine.protocol import ranks
from engine.table.ratings import Rating, Result, rerate

seeded = settings(max_examples=120, deadline=None, derandomize=True, database=None)
ratings = st.builds(Rating, st.floats(0, 50), st.floats(0.8, Rating().sigma))
# Each player's score, from few enough values that they often tie, or None for one who leaves.
games = st.lists(st.sampled_from([None, 1, 2, 3, 4]), min_size=2, max_size=4)


def outcome(scores):
    places = ranks([(score or 0,) for score in scores])
    return [
        Result(user, True, place if score else 5, score, left=score is None)
        for user, (score, place) in enumerate(zip(scores, places, strict=True))
    ]


def gains(rating, results):
    after = rerate({result.user: rating for result in results}, results)
    return {user: own.shown - rating.shown for user, own in after.items()}


@seeded
@given(ratings, games)
def test_a_better_place_never_gains_less_and_players_who_tie_gain_the_same(rating, scores):
    gained = gains(rating, results := outcome(scores))
    for one in results:
        assert all(gained[one.user] >= gained[other.user] for other in results if one.rank <= other.rank)


@seeded
@given(st.lists(ratings, min_size=4, max_size=4), games)
def test_a_leavers_shown_rating_always_falls_whoever_the_others_are(before, scores):
    results = outcome([None, *scores[1:]])
    assert rerate(dict(enumerate(before)), results)[0].shown < before[0].shown


@seeded
@given(ratings, games)
def test_a_leaver_never_makes_a_stayers_result_worse_even_if_a_substitute_takes_the_seat(rating, scores):
    stayed = gains(rating, outcome(scores))
    left = gains(rating, outcome([None, *scores[1:]]))
    succeeded = gains(rating, [*outcome(scores), Result(9, True, 5, None, left=True, succeeded=True)])
    for user, score in enumerate(scores):
        if user and score:
            assert left[user] >= stayed[user] and succeeded[user] >= stayed[user]


@seeded
@given(st.lists(ratings, min_size=2, max_size=4), st.permutations([1, 2, 3, 4]))
def test_a_game_without_ties_or_leavers_moves_ratings_as_openskill_does(before, scores):
    model, results = PlackettLuce(), outcome(scores[: len(before)])
    teams = model.rate([[model.rating(r.mu, r.sigma)] for r in before], ranks=[r.rank for r in results])
    assert rerate(dict(enumerate(before)), results) == {
        user: Rating(team[0].mu, team[0].sigma) for user, team in enumerate(teams)
    }


def test_two_who_share_first_place_get_the_mean_of_first_and_second():
    first, second, third, last = gains(Rating(), outcome([4, 3, 2, 1])).values()
    tied = gains(Rating(), outcome([4, 4, 2, 1]))
    assert abs(tied[0] - (first + second) / 2) <= 1 and (tied[2], tied[3]) == (third, last)
