"""The statistics, on a game whose every move has a known worth."""

from types import SimpleNamespace

import pytest

from engine.review.comparison import Estimate, Outcome, tenths
from engine.review.decisions import Decision
from engine.review.protocol import ALL, Budget, Stage
from engine.review.search import Search
from engine.review.tasks import run_here

BUDGET = Budget((Stage(ALL, ALL, 2, 1), Stage(8, 2, 6, 4)), Stage(5, 1, 56, 5), 1)


class Noisy:
    """A move is its own worth. Each deal adds the same luck to all moves, and some noise to each."""

    least_gap = 1.5

    def __init__(self, noise):
        self.noise = noise

    def alternatives(self, view, played):
        return view.others

    def follow_ups(self, move):
        return []

    def contrasts(self, played, other):
        return True

    def outcomes(self, view, moves, rng, rounds):
        luck = rng.gauss(0, 50)
        return [Outcome(move + luck + rng.gauss(0, self.noise), {}) for move in moves]

    def is_disproved(self, *_):
        return False

    is_wasted = is_disproved

    def explain(self, *_):
        return []


def searched(losses, noise, seed=0, progress=lambda done: None):
    found = [
        Decision(at, SimpleNamespace(round=1, others=[loss + 1e-9]), 0) for at, loss in enumerate(losses)
    ]
    search = Search(Noisy(noise), BUDGET, seed, end=None)
    return search, run_here(search.mistakes(found), progress)


def test_the_three_costliest_are_reported_in_order_with_intervals_that_hold_the_truth():
    losses, seen = [0, 4, -3, 12, 0, 8, 2, -9], []
    search, mistakes = searched(losses, noise=1, progress=seen.append)
    assert [moment.move for moment in mistakes] == [3, 5, 1]
    assert all(
        low - 0.5 < losses[moment.move] < high + 0.5 for moment in mistakes for low, high in [moment.interval]
    )
    assert run_here(search.best()).move == 7
    assert search.judged == 8 and seen == sorted(seen) and 0.5 < seen[-1] <= 1


def test_the_luckiest_of_many_harmless_moves_are_seldom_confirmed():
    runs = [searched([0] * 40, noise=4, seed=seed) for seed in range(20)]
    assert sum(len(mistakes) for _, mistakes in runs) <= 5  # Of 100 suspects.


def test_a_loss_that_the_deals_cannot_settle_is_too_close_to_call():
    runs = [searched([2], noise=15, seed=seed) for seed in range(10)]
    assert any(search.unclear for search, _ in runs)
    assert all(moment.interval[0] > 0 for _, mistakes in runs for moment in mistakes)


@pytest.mark.parametrize(("size", "student"), [(4, 3.182), (16, 2.131), (56, 2.004)])
def test_an_interval_follows_students_t(size, student):
    assert Estimate(0, 1, size).interval[1] == pytest.approx(student, rel=0.02)


def test_only_what_never_or_always_happened_is_told_so():
    assert [tenths(chance) for chance in (0, 0.02, 0.5, 0.98, 1)] == [0, 1, 5, 9, 10]
