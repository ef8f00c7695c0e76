"""Playing moves out on fresh deals, a few deals to a task."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from engine.protocol import View
from engine.review.comparison import Comparison, Estimate, Outcome
from engine.review.model import Steps
from engine.review.protocol import Analyst, Horizon, Stage
from engine.review.tasks import Task, Work

_PLAYOUTS_A_TASK = 8  # A live table's computer may have to wait for one task.
_FIRST_LOOK, _LOOK_EVERY = 16, 8  # Deals.


def _play_deals(
    analyst: Analyst, view: View, moves: Sequence[Steps], seed: str, deals: range, rounds: Horizon
) -> list[Sequence[Outcome]]:
    """For each deal, each move's outcome."""
    return [analyst.outcomes(view, moves, Random(f"{seed} {deal}"), rounds) for deal in deals]


def sample(
    analyst: Analyst,
    view: View,
    moves: Sequence[Steps],
    seed: str,
    deals: range,
    rounds: Horizon,
) -> Work[list[Sequence[Outcome]]]:
    outcomes: list[Sequence[Outcome]] = []
    batch = max(1, _PLAYOUTS_A_TASK // len(moves))
    for at in range(0, len(deals), batch):
        outcomes += yield Task(
            partial(_play_deals, analyst, view, moves, seed, deals[at : at + batch], rounds)
        )
    return outcomes


def compare(
    analyst: Analyst,
    view: View,
    better: Steps,
    worse: Steps,
    seed: str,
    stage: Stage,
    settled: Callable[[Estimate], bool],
) -> Work[Comparison]:
    """Play two moves out on more and more deals, until their gap is settled or the stage has no more.

    The worse move is given whichever of its follow-ups suits it best.
    """
    moves = better, worse, *analyst.follow_ups(worse)
    outcomes: list[Sequence[Outcome]] = []
    for upto in (*range(_FIRST_LOOK, stage.deals, _LOOK_EVERY), stage.deals):
        outcomes += yield from sample(analyst, view, moves, seed, range(len(outcomes), upto), stage.rounds)
        comparisons = (Comparison([(deal[0], deal[at]) for deal in outcomes]) for at in range(1, len(moves)))
        comparison = min(comparisons, key=lambda comparison: comparison.gap.mean)
        if settled(comparison.gap):
            break
    return comparison
