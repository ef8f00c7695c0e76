"""What a seat can do in Rusty Industry, and why it may be refused."""

from enum import StrEnum
from typing import ClassVar

from engine.protocol import Action
from engine.rusty.goods import Bundle
from engine.rusty.state import Objection

# The industrial phase.


class Load(Action, frozen=True):
    """Put one batch on each of these processors. In the action phase, only on one just bought."""

    buildings: tuple[int, ...]


class Ready(Action, frozen=True):
    """Load nothing more, and go on to the warehouse check."""


class Discard(Action, frozen=True):
    """Give up all or part of what the warehouse cannot hold."""

    goods: Bundle


# The action phase.


class Build(Action, frozen=True):
    building: int
    gold: int  # The surcharge included.


class TakeGold(Action, frozen=True):
    """Take gold instead of a building."""


class Upgrade(Action, frozen=True):
    building: int
    level: int  # The one that it reaches.


class Buy(Action, frozen=True):
    """Buy from the Royal Warehouse."""

    goods: Bundle


class Sell(Action, frozen=True):
    """Sell to the Royal Warehouse: from the trade board first, since stock has more uses."""

    goods: Bundle


class Export(Action, frozen=True):
    goods: Bundle
    crates: int = 1
    building: int | None = None  # None for the main board's rates.


class Fill(Action, frozen=True):
    order: int


class End(Action, frozen=True):
    """End the turn. A seat that has neither built nor taken its gold gets the gold."""


# Trade between players.


class Post(Action, frozen=True):
    """Move goods to the trade board for good. The price holds for all of that good there."""

    good: int
    count: int
    price: int


class Reprice(Action, frozen=True):
    anytime: ClassVar[bool] = True
    good: int
    price: int


class Take(Action, frozen=True):
    """Buy from another seat's part of the trade board."""

    seller: int
    good: int
    count: int
    price: int  # For each.


class Propose(Action, frozen=True):
    """Make an offer. It replaces the one open between the two seats, so this is also how to counter."""

    anytime: ClassVar[bool] = True
    survives_undo: ClassVar[bool] = True
    offer: int  # The position's `next_offer` for this seat.
    to: int
    gives: Bundle
    takes: Bundle
    gold: int  # What this seat pays. If it is negative, the other pays.
    why: Objection | None = None  # Against the offer that it counters.


class Accept(Action, frozen=True):
    anytime: ClassVar[bool] = True
    final: ClassVar[bool] = True
    offer: int
    seal: int


class Decline(Action, frozen=True):
    anytime: ClassVar[bool] = True
    survives_undo: ClassVar[bool] = True
    offer: int
    why: Objection | None = None


class Withdraw(Action, frozen=True):
    anytime: ClassVar[bool] = True
    survives_undo: ClassVar[bool] = True
    offer: int


ACTIONS = (
    Load, Ready, Discard, Build, TakeGold, Upgrade, Buy, Sell, Export, Fill, End,
    Post, Reprice, Take, Propose, Accept, Decline, Withdraw,
)  # fmt: skip


class RustyRefusal(StrEnum):
    """Each with the facts that come with it."""

    GAME_OVER = "rusty-refused-game-over"
    NOT_YOUR_TURN = "rusty-refused-not-your-turn"  # seat
    NOT_NOW = "rusty-refused-not-now"
    BAD_GOODS = "rusty-refused-bad-goods"
    CANNOT_AFFORD = "rusty-refused-cannot-afford"  # seat, amount, gold
    SHORT_OF_GOODS = "rusty-refused-short-of-goods"  # seat, good, needed, held
    NOT_POSTED = "rusty-refused-not-posted"  # seat, good, needed, held
    NOT_YOURS = "rusty-refused-not-yours"
    CANNOT_LOAD = "rusty-refused-cannot-load"
    TOO_MANY_DISCARDS = "rusty-refused-too-many-discards"  # excess
    ONE_BUILDING = "rusty-refused-one-building"
    NOT_FOR_SALE = "rusty-refused-not-for-sale"
    PRICE_CHANGED = "rusty-refused-price-changed"  # price
    TOP_LEVEL = "rusty-refused-top-level"  # building
    WRONG_LEVEL = "rusty-refused-wrong-level"  # building, level (the next one)
    SALES_LIMIT = "rusty-refused-sales-limit"  # left
    NO_SUCH_RATE = "rusty-refused-no-such-rate"
    NO_SUCH_ORDER = "rusty-refused-no-such-order"
    BAD_PRICE = "rusty-refused-bad-price"  # highest
    SAME_PRICE = "rusty-refused-same-price"  # good, price
    NO_SUCH_PARTNER = "rusty-refused-no-such-partner"  # seat (the active one)
    OFFER_REPEATED = "rusty-refused-offer-repeated"
    TOO_MANY_OFFERS = "rusty-refused-too-many-offers"  # most
    NO_SUCH_OFFER = "rusty-refused-no-such-offer"
