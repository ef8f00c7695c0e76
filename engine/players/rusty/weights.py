"""How the normal level weighs things."""

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    """The defaults come from `python -m benchmarks.tuning rusty`."""

    order: float = 0.97  # An order, before its sets.
    crate: float = 1.0
    sets: float = 0.73
    economy: float = 1.2
    competition: float = 0.62
    rivalry: float = 0.53  # How much the rivals' mean gain counts as a loss.
    forgone: float = 0.5  # In a last turn, the share of an order's goods that would have become crates.
    exportable: float = 0.9  # The same in any turn, for goods given in a deal.

    # A good's worth is a mean of these three.
    any_good: float = 0.27
    as_crate: float = 0.76
    as_price: float = 0.36  # Its price, at what gold buys in orders.

    kept: float = 1.06  # A good kept for the next turn, against its worth.
    variety: float = 0.18  # The extra for a good that the seat does not make.
    feed: float = 0.58  # For an input that a processor lacks, the share of what processing adds.
    income: float = 0.68  # A good still to be made.
    own_make: float = 0.24  # What it adds to a good that the seat made it, and so scores by selling it.
    plenty: float = 0.95  # How a good's worth shrinks towards its crate's, for each more made in a turn.
    batch: float = 0.53  # A loaded batch.
    unfed: float = 0.19  # The chance of finding inputs that the seat does not make.
    slack: float = 0.13  # A spare place in the warehouse, each turn.
    market: float = 0.07  # One more sale to the Royal Warehouse, each turn.
    exporter: float = 0.7

    gold: float = 0.45  # A gold coin with one turn left, against the goods that it stands for.
    gold_growth: float = 0.11  # The same, for each further turn.
    purse: float = 13.99  # Gold beyond this is hard to spend.

    saleable: float = 0.87  # The chance that the first good on the trade board finds a buyer.
    glut: float = 0.84  # How that chance shrinks with each further one.
    last_call: float = 1.0  # How much better both are just before the last round, for the last seat.
    asking: float = 0.5  # Prices on the trade board, against what the Royal Warehouse pays.

    # In a turn.
    order_pace: float = 1.52  # Orders drawn.
    crate_pace: float = 0.56
    economy_pace: float = 2.65
