"""The figures along a chart's axis."""

from itertools import count


def ticks(lowest: int, highest: int, most: int = 7) -> range:
    """Round figures for an axis that covers `lowest` to `highest` in at most `most` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if -(-highest // step) - lowest // step <= most)
    return range(lowest // step * step, highest + step, step)
