"""All that is public in an auction game. The order of the undrawn lots is the only secret."""

from typing import Literal

from msgspec import Struct, structs

Step = Literal["choose", "bid", "decide", "build", "over"]
# A "late" factory was built after its era: it works, but its printed points are lost.
Status = Literal["undrawn", "offered", "held", "built", "late", "spent", "expired"]


class State(Struct):
    draws: tuple[int, ...]  # Lots a round, for each era that is played.

    # By card.
    status: list[Status]
    owner: list[int | None]

    # By seat.
    cash: list[int]
    points: list[int]
    discount: list[int]
    subsidised: list[bool]
    hand: list[tuple[int, ...]]  # Won, and still to be built or spent.
    built: list[tuple[int, ...]]

    makers: dict[str, tuple[int, ...]]  # For each resource, the seats whose factories make it.

    era: int = 1
    round: int = 0
    step: Step = "choose"
    turn: int = 0
    starter: int = 0
    auctioneer: int = 0
    offer: tuple[int, ...] = ()  # This round's unsold lots, the one under the hammer included.
    lot: int | None = None
    bid: int = 0
    bidder: int | None = None
    builds: tuple[int, ...] = ()  # What the awaited seat has built in this turn.
    changed: int | None = None  # The card last won, built or spent.

    def copy(self) -> "State":
        return structs.replace(
            self,
            status=self.status[:],
            owner=self.owner[:],
            cash=self.cash[:],
            points=self.points[:],
            discount=self.discount[:],
            subsidised=self.subsidised[:],
            hand=self.hand[:],
            built=self.built[:],
            makers=self.makers.copy(),
        )
