"""The numbers by which a computer player values things. Amounts are in points unless they say otherwise."""

from typing import ClassVar

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    # For the tuner: those that may go below zero, and those that may not go above one.
    signed: ClassVar = ("margin", "envy", "denial")
    shares: ClassVar = ("held", "delay", "late", "own_maker", "rival_maker", "undrawn_maker", "last_call")

    # Money.
    taler: float = 1.0  # What a first Taler is worth, early on, above its score at the end.
    fade: float = 1.5  # The rounds left at which half of that remains.
    depth: float = 3.0  # How large a purse grows before more Talers matter less.
    income: float = 1.2  # Talers expected in each later round.

    # The share of its points that a pairing counts for, while the other card is not built.
    held: float = 0.7
    open_link: float = 0.25
    open_bonus: float = 0.2
    open_factory: float = 0.25

    # What a card does besides scoring.
    supply: float = 0.6  # Talers, for each unbuilt card that needs its resource.
    discount: float = 0.8  # Talers, for each era still to be drawn.
    spare: float = 0.15  # For each unbuilt card that a one-use card could serve.

    # The share of a card's worth that survives a wait.
    delay: float = 0.8
    late: float = 0.6

    # The chance of getting, in time, an input that nobody sells yet.
    own_maker: float = 0.8
    rival_maker: float = 0.6
    undrawn_maker: float = 0.35
    last_call: float = 0.5  # What remains of those chances in an era's last round.

    # Bidding.
    margin: float = 0.3  # The least gain that is worth a bid. Below zero, it pays to spoil a rival's lot.
    envy: float = 0.1  # The harm in each Taler paid to a rival.
    early_bid: float = 0.6  # The share of its limit to bid, while others are still to speak.
    last_bid: float = 0.5

    # Being auctioneer.
    denial: float = 0.3  # The gain in keeping a lot from a rival, less any harm in paying the table.
    gavel: float = 0.5  # Talers, for each further lot to sell.
    pick: float = 0.6  # What it is worth to stay auctioneer, for each point of the best further lot.
    interest: float = 0.5  # The gain at which a rival is expected to bid.
    takings: float = 0.4  # The share of that gain which the rival's bid will bring in.


# Fitted to the built-in sets by benchmarks/tuning.py. The defaults above are guesses, for the easy level.
WEIGHTS = {
    "industria": Weights(
        taler=1.19, fade=3.05, depth=12.59, income=3.38,
        held=0.81, open_link=0.45, open_bonus=0.18, open_factory=0.01,
        supply=0.76, discount=1.84, spare=0.12, delay=0.85, late=0.85,
        own_maker=1.0, rival_maker=1.0, undrawn_maker=0.75, last_call=0.81,
        margin=-0.36, envy=0.63, early_bid=0.56, last_bid=0.35,
        denial=0.09, gavel=0.46, pick=1.71, interest=0.53, takings=0.36,
    ),
    "industry": Weights(
        taler=1.93, fade=3.11, depth=7.82, income=2.65,
        held=0.86, open_link=0.39, open_bonus=0.23, open_factory=0.35,
        supply=0.74, discount=1.76, spare=0.04, delay=0.9, late=1.0,
        own_maker=0.89, rival_maker=0.79, undrawn_maker=0.68, last_call=0.42,
        margin=-0.55, envy=0.06, early_bid=0.51, last_bid=0.02,
        denial=-1.06, gavel=0.87, pick=0.69, interest=0.38, takings=1.0,
    ),
}  # fmt: skip
