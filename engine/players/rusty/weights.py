"""How the normal level weighs things."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace


class Weights(Struct, frozen=True, cache_hash=True):
    """The defaults come from `python -m benchmarks.tuning rusty`, except for three that are set by hand.

    Those are `market`, `saleable` and `gold_growth`. The last decides the opening, and so the seats' chances.
    """

    # For the tuner: those that may not go above one.
    shares: ClassVar = ("plenty", "unfed", "saleable", "glut", "last_call")

    # These count before the last turn. See `Valuation.scaled`.
    order: float = 0.62  # An order, before its sets.
    crate: float = 1.28
    sets: float = 0.25
    economy: float = 1.53
    competition: float = 0.86
    rivalry: float = 0.44  # How much the rivals' mean gain counts as a loss.
    forgone: float = 0.23  # In a last turn, the share of an order's goods that would have become crates.
    exportable: float = 0.44  # The same in any turn, for goods given in a trade.

    # A good's worth is a mean of these three.
    any_good: float = 0.45
    as_crate: float = 0.38
    as_price: float = 0.2  # Its price, at what gold buys in orders.

    kept: float = 1.05  # A good kept for the next turn, against its worth.
    variety: float = 0.34  # The extra for a good that the seat does not make.
    feed: float = 0.32  # For an input that a processor lacks, the share of what processing adds.
    income: float = 0.49  # A good still to be made.
    own_make: float = 0.64  # What it adds to a good that the seat made it, and so scores by selling it.
    plenty: float = 1.0  # How a good's worth shrinks towards its crate's, for each more made in a turn.
    batch: float = 0.32  # A loaded batch.
    unfed: float = 0.16  # The chance of finding inputs that the seat does not make.
    slack: float = 0.22  # A spare place in the warehouse, each turn.
    market: float = 0.1  # One more sale to the Royal Warehouse, each turn.
    exporter: float = 0.43

    gold: float = 0.46  # A gold coin with one turn left, against the goods that it stands for.
    gold_growth: float = 0.14  # The same, for each further turn.
    purse: float = 13.36  # Gold beyond this is hard to spend.

    saleable: float = 0.7  # The chance that the first good on the trade board finds a buyer.
    glut: float = 1.0  # How that chance shrinks with each further one.
    last_call: float = 0.88  # How much better both are just before the last round, for the last seat.
    asking: float = 0.91  # Prices on the trade board, against what the Royal Warehouse pays.

    order_pace: float = 0.42  # Orders drawn in a turn.
    crate_pace: float = 0.37  # A seat's crates in the first round of exports.
    economy_pace: float = 2.49  # Economy points scored in a turn.


WEIGHTS = Weights()
# For whole turns. Normal underrates orders and buildings, because it pays for them before it sees what else
# the goods and gold could do. And it overrates the trade board, which is only its last resort.
PLANNING = replace(WEIGHTS, order=1.0, sets=1.0, saleable=0.6, glut=0.8)
