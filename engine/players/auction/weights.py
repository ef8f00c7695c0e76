"""The judgements behind a computer player's moves. Amounts are in points unless they say otherwise."""

from typing import ClassVar

from msgspec import Struct


class Weights(Struct, frozen=True):
    signed: ClassVar = ("margin", "envy", "denial")  # The tuner may take these below zero.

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

    # Holding the gavel.
    denial: float = 0.3  # The gain in keeping a lot from a rival, less any harm in paying the table.
    gavel: float = 0.5  # Talers, for each further lot to sell.
    pick: float = 0.6  # What the gavel is worth, for each point of the best further lot.
    interest: float = 0.5  # The gain at which a rival is expected to bid.
    takings: float = 0.4  # The share of that gain which his bid will bring in.


# Fitted by self-play on the built-in sets. The defaults above are plain guesses, for the easy level.
WEIGHTS = {
    "industria": Weights(
        taler=1.45, fade=1.52, depth=4.39, income=1.99,
        held=0.5, open_link=0.37, open_bonus=0.05, open_factory=0.05,
        supply=0.64, discount=2.11, spare=0.09, delay=0.89, late=0.74,
        own_maker=0.87, rival_maker=0.73, undrawn_maker=0.84, last_call=0.68,
        margin=-0.35, envy=0.44, early_bid=0.6, last_bid=0.29,
        denial=0.7, gavel=0.77, pick=1.48, interest=0.41, takings=0.4,
    ),
    "industry": Weights(
        taler=2.04, fade=3.0, depth=6.96, income=1.91,
        held=0.77, open_link=0.43, open_bonus=0.14, open_factory=0.34,
        supply=0.69, discount=2.21, spare=0.06, delay=0.9, late=0.87,
        own_maker=0.82, rival_maker=0.86, undrawn_maker=0.72, last_call=0.47,
        margin=-0.46, envy=0.03, early_bid=0.51, last_bid=0.08,
        denial=-1.14, gavel=0.83, pick=0.85, interest=0.37, takings=1.07,
    ),
}  # fmt: skip
