"""What can happen in Rusty Industry."""

from typing import ClassVar

from engine.protocol import Event
from engine.rusty.goods import Bundle
from engine.rusty.state import Ending, Objection, Offer


class TurnBegan(Event, frozen=True):
    seat: int
    round: int
    produced: Bundle


class Loaded(Event, frozen=True):
    seat: int
    building: int
    goods: Bundle


class Discarded(Event, frozen=True):
    seat: int
    goods: Bundle


class Built(Event, frozen=True):
    seat: int
    building: int
    gold: int


class TookGold(Event, frozen=True):
    seat: int
    gold: int


class Upgraded(Event, frozen=True):
    seat: int
    building: int
    level: int


class Bought(Event, frozen=True):
    """From the Royal Warehouse, for an economy point a good."""

    seat: int
    goods: Bundle
    gold: int


class Sold(Event, frozen=True):
    """To the Royal Warehouse."""

    seat: int
    goods: Bundle
    gold: int


class Exported(Event, frozen=True):
    seat: int
    goods: Bundle
    crates: int
    building: int | None


class Filled(Event, frozen=True):
    secret: ClassVar[bool] = True
    seat: int
    order: int


class Posted(Event, frozen=True):
    seat: int
    good: int
    count: int
    price: int


class Repriced(Event, frozen=True):
    seat: int
    good: int
    price: int


class Taken(Event, frozen=True):
    """Bought from the trade board."""

    seat: int
    seller: int
    good: int
    count: int
    gold: int  # In all.
    economy: int  # What the seller scored.


class Proposed(Event, frozen=True):
    offer: Offer
    counter: bool  # It takes the place of an offer made the other way.
    why: Objection | None = None


class Accepted(Event, frozen=True):
    offer: Offer
    economy: tuple[int, int]  # What the offer's maker scored, then the other seat.


class Declined(Event, frozen=True):
    offer: Offer
    why: Objection | None = None


class Withdrawn(Event, frozen=True):
    offer: Offer


class Lapsed(Event, frozen=True):
    offer: Offer


class Replenished(Event, frozen=True):
    """Both tracks are refilled. Even the number of new orders would tell how many were filled."""

    reveals: ClassVar[bool] = True
    buildings: tuple[int, ...]  # The new ones.


class RanOut(Event, frozen=True):
    ending: Ending
    last_round: int


class GameOver(Event, frozen=True):
    pass


EVENTS = (
    TurnBegan, Loaded, Discarded, Built, TookGold, Upgraded, Bought, Sold, Exported, Filled,
    Posted, Repriced, Taken, Proposed, Accepted, Declined, Withdrawn, Lapsed,
    Replenished, RanOut, GameOver,
)  # fmt: skip
