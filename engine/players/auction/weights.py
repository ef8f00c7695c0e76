"""The judgements behind a computer player's moves. Amounts are in points unless they say otherwise."""

from msgspec import Struct


class Weights(Struct, frozen=True):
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
    margin: float = 0.3  # The least gain that is worth a bid.
    envy: float = 0.1  # The harm in each Taler paid to a rival.
    early_bid: float = 0.6  # The share of its limit to bid, while others are still to speak.
    last_bid: float = 0.5

    # Holding the gavel.
    denial: float = 0.3  # The gain in keeping a lot from a rival.
    gavel: float = 0.5  # Talers, for each further lot to sell.
    pick: float = 0.6  # The share of the best further lot that the gavel secures.
    interest: float = 0.5  # The gain at which a rival is expected to bid.
    takings: float = 0.4  # The share of that gain which his bid will bring in.


WEIGHTS = {"industria": Weights(), "industry": Weights()}
