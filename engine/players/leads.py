"""How far a seat is ahead of its rivals, given what each seat is worth in points."""

from collections.abc import Sequence
from math import exp, log


def lead(worths: Sequence[float], seat: int) -> float:
    """The lead over the average rival, which takes far fewer games to estimate than the chance of winning."""
    return worths[seat] - (sum(worths) - worths[seat]) / (len(worths) - 1)


def lead_over_strongest(worths: Sequence[float], seat: int, close: float) -> float:
    """The lead over the strongest rival, reduced by any others within about `close` points of that one."""
    rivals = [worth for other, worth in enumerate(worths) if other != seat]
    best = max(rivals)
    return worths[seat] - best - close * log(sum([exp((worth - best) / close) for worth in rivals]))
