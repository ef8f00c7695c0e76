"""What can happen in the auction games."""

from typing import ClassVar

from engine.auction.actions import Source
from engine.protocol import Event


class EraBegan(Event, frozen=True):
    era: int


class RoundBegan(Event, frozen=True):
    """Everyone has had their income, and these lots are turned up."""

    reveals: ClassVar[bool] = True
    round: int
    lots: tuple[int, ...]


class Granted(Event, frozen=True):
    """Everyone receives this on top of their income."""

    amount: int


class Offered(Event, frozen=True):
    seat: int
    card: int


class BidMade(Event, frozen=True):
    seat: int
    amount: int


class Passed(Event, frozen=True):
    seat: int


class Sold(Event, frozen=True):
    seat: int
    card: int
    buyer: int
    amount: int


class Kept(Event, frozen=True):
    seat: int
    card: int
    amount: int  # What keeping cost the auctioneer, net.


class Unsold(Event, frozen=True):
    """Nobody bid, so the auctioneer takes the lot."""

    seat: int
    card: int


class Built(Event, frozen=True):
    seat: int
    card: int
    sources: tuple[Source, ...]
    amount: int
    points: int


class BuiltNothing(Event, frozen=True):
    seat: int


class Cashed(Event, frozen=True):
    seat: int
    card: int


class Subsidised(Event, frozen=True):
    seat: int


class Expired(Event, frozen=True):
    seat: int
    card: int


class GameOver(Event, frozen=True):
    pass


EVENTS = (
    EraBegan, RoundBegan, Granted, Offered, BidMade, Passed, Sold, Kept, Unsold,
    Built, BuiltNothing, Cashed, Subsidised, Expired, GameOver,
)  # fmt: skip
