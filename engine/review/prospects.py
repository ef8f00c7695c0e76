"""The chart of a review: each seat's expected lead after each round, and where one seat's fell far."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

from engine.players.leads import lead
from engine.protocol import Game
from engine.review.model import Steps
from engine.review.protocol import Analyst, after_move
from engine.review.tasks import Task, Work, part

_DEALS_A_TASK = 6
_LARGE = 3  # A large fall is this many times the least gap that is worth telling.
_CLOSER_LOOK = 3  # The two ends of a large fall get this many times the chart's deals.

Leads = list[float]  # By seat.


def sample_leads(analyst: Analyst, position: Game, move: Steps, seed: str, deals: range) -> Work[list[Leads]]:
    """For each deal of the unseen cards, the leads once the move is made and the game is played on."""
    samples: list[Leads] = []
    for first in range(0, len(deals), _DEALS_A_TASK):
        seeds = [f"{seed} {deal}" for deal in deals[first : first + _DEALS_A_TASK]]
        samples += yield Task(partial(_leads, analyst, position, move, seeds))
    return samples


def _leads(analyst: Analyst, position: Game, move: Steps, seeds: Sequence[str]) -> list[Leads]:
    games = (
        analyst.worths(after_move(analyst.redealt(position, rng), move), rng) for rng in map(Random, seeds)
    )
    return [[lead(worths, seat) for seat in range(len(worths))] for worths in games]


def prospects(
    analyst: Analyst, positions: Sequence[Game], seat: int, seed: int, deals: int
) -> Work[tuple[tuple[float, ...], ...]]:
    """Each seat's expected lead in each position.

    The luck of a few deals can look like a fall, so the ends of this seat's large falls get more deals.
    """
    samples: list[list[Leads]] = []
    for at, position in enumerate(positions):
        done = 0.7 * at / len(positions)
        samples.append(
            (yield from part(sample_leads(analyst, position, (), f"{seed} chart", range(deals)), done, done))
        )
    while True:
        means = [[round(fmean(leads), 1) for leads in zip(*sample, strict=True)] for sample in samples]
        chart = tuple(zip(*means, strict=True))
        ends = {end for fall in large_falls(chart[seat], analyst.least_gap) for end in fall}
        if not (rough := [end for end in sorted(ends) if len(samples[end]) == deals]):
            return chart
        for end in rough:
            more = sample_leads(
                analyst, positions[end], (), f"{seed} chart", range(deals, _CLOSER_LOOK * deals)
            )
            samples[end] += yield from part(more, 0.7, 0.7)


def large_falls(leads: Sequence[float], least_gap: float) -> list[tuple[int, int]]:
    """The places at which each large fall of one or two rounds begins and ends. No two overlap."""
    drops = {(at, at + 1): leads[at] - leads[at + 1] for at in range(len(leads) - 1)}
    for at in range(len(leads) - 2):
        both = drops[at, at + 1], drops[at + 1, at + 2]
        # A round that adds little to a fall is left out of it, if the other round's is large by itself.
        if min(both) > 0 and (max(both) < _LARGE * least_gap or min(both) >= least_gap):
            drops[at, at + 2] = sum(both)
    falls: list[tuple[int, int]] = []
    for (start, end), drop in sorted(drops.items(), key=lambda item: -item[1]):
        if drop >= _LARGE * least_gap and all(end <= first or last <= start for first, last in falls):
            falls.append((start, end))
    return sorted(falls)
