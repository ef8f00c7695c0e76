"""The seven goods. A good is its place in GOODS, and a bundle is a count for each."""

from functools import lru_cache
from operator import add, ge, mul, sub
from typing import Literal, get_args

GoodName = Literal["wood", "clay", "food", "sulphur", "brick", "iron", "cog"]
GOODS: tuple[GoodName, ...] = get_args(GoodName)
KINDS = range(len(GOODS))

Bundle = tuple[int, ...]
NOTHING: Bundle = (0,) * len(GOODS)


def only(good: int, count: int = 1) -> Bundle:
    return (*NOTHING[:good], count, *NOTHING[good + 1 :])


ONE = tuple(only(good) for good in KINDS)


def plus(held: Bundle, more: Bundle) -> Bundle:
    return tuple(map(add, held, more))


def minus(held: Bundle, less: Bundle) -> Bundle:
    return tuple(map(sub, held, less))


def covers(held: Bundle, wanted: Bundle) -> bool:
    return all(map(ge, held, wanted))


@lru_cache(maxsize=4096)  # The computers ask this over and over.
def beyond(wanted: Bundle, held: Bundle) -> Bundle:
    """What is wanted and not held."""
    return tuple([short if short > 0 else 0 for short in map(sub, wanted, held)])


def worth(goods: Bundle, prices: Bundle) -> int:
    return sum(map(mul, goods, prices))


def is_bundle(goods: Bundle) -> bool:
    return len(goods) == len(GOODS) and min(goods) >= 0
