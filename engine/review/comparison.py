"""Comparing two moves by playing both out on the same deals, so that luck cancels out."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

# How many standard errors make a side effect clear. Many are looked at, so the bar is high.
_CLEAR = 3

Facts = dict[tuple[str | int, ...], float]


class Outcome(NamedTuple):
    """How one simulated game went for the reviewed seat."""

    lead: float
    facts: Facts  # For explanations. A fact that is absent counts as 0.


class Estimate(NamedTuple):
    mean: float
    error: float  # The standard error.
    size: int

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate":
        return cls(fmean(values), stdev(values) / sqrt(len(values)), len(values))

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval. The formula is within 2% of Student's t from four values on."""
        freedom = self.size - 1
        reach = (1.96 + 2.4 / freedom + 3.9 / freedom**2) * self.error
        return self.mean - reach, self.mean + reach

    @property
    def if_clear(self) -> float:
        return self.mean if abs(self.mean) > _CLEAR * self.error else 0


@dataclass
class Comparison:
    pairs: list[Sequence[Outcome]]  # For each deal, the better move's outcome and then the worse one's.

    @property
    def gap(self) -> Estimate:
        return Estimate.of([better.lead - worse.lead for better, worse in self.pairs])

    def means(self, *fact: str | int) -> tuple[float, float]:
        """A fact's mean value after the better move, and after the worse one."""
        better, worse = (fmean([pair[side].facts.get(fact, 0) for pair in self.pairs]) for side in (0, 1))
        return better, worse

    def shift(self, *fact: str | int) -> float:
        """What the better move adds to a fact, or 0 if that could be chance."""
        return Estimate.of([b.facts.get(fact, 0) - w.facts.get(fact, 0) for b, w in self.pairs]).if_clear


def tenths(chance: float) -> int:
    """A chance in tenths. It is 0 only for what happened in no playout, and 10 for what happened in all."""
    return round(10 * chance) if chance in (0, 1) else min(9, max(1, round(10 * chance)))
