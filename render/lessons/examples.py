"""The pictures on the rules pages. Each shows a position from the game's lesson."""

from typing import NamedTuple


class Example(NamedTuple):
    name: str  # Its caption is the message `example-<name>`.
    step: str  # Of the lesson.
    marks: tuple[str, ...] | None = None  # With None, those of that step.


# By the number of the page. The last page of each game is the key to its picture.
_AUCTION = {
    1: Example("players", "bid", ("seats",)),
    2: Example("auction", "outbid"),
    3: Example("inputs", "rival-input"),
    4: Example("kinds", "gavel"),
    5: Example("scoring", "alone-build"),
    7: Example("table", "links", ()),
}
EXAMPLES = {
    "industria": _AUCTION,
    "industry": _AUCTION,
    "rusty": {
        1: Example("three-ways", "crate", ("orders", "crates", "economy")),
        2: Example("turn", "turn-begins"),
        3: Example("market", "first-building"),
        4: Example("trade", "economy", ("listed", "economy")),
        5: Example("ending", "crate", ("orders", "crates")),
        6: Example("sets", "sets", ("orders", "economy")),
        8: Example("table", "gold", ()),
    },
}
