"""What a seat can do in the auction games, and why it may be refused."""

from enum import StrEnum
from typing import ClassVar, Literal

from msgspec import Struct

from engine.protocol import Action


class Source(Struct, frozen=True, array_like=True):
    """Where one input of a build comes from."""

    kind: Literal["own", "bank", "rival", "card"]
    which: int = 0  # The rival's seat, or the one-use card.


class Auction(Action, frozen=True):
    """The auctioneer chooses the next lot."""

    card: int


class Bid(Action, frozen=True):
    amount: int


class Pass(Action, frozen=True):
    pass


class Sell(Action, frozen=True):
    pass


class Keep(Action, frozen=True):
    pass


class Build(Action, frozen=True):
    card: int
    sources: tuple[Source, ...] = ()  # One for each of the card's needs, in their order.


class Done(Action, frozen=True):
    """Build nothing more this round."""


class Cash(Action, frozen=True):
    anytime: ClassVar[bool] = True
    final: ClassVar[bool] = True
    card: int


class Subsidy(Action, frozen=True):
    anytime: ClassVar[bool] = True
    final: ClassVar[bool] = True


ACTIONS = (Auction, Bid, Pass, Sell, Keep, Build, Done, Cash, Subsidy)


class AuctionRefusal(StrEnum):
    GAME_OVER = "auction-refused-game-over"
    NOT_YOUR_TURN = "auction-refused-not-your-turn"
    NOT_ASKED = "auction-refused-not-asked"
    NOT_ON_OFFER = "auction-refused-not-on-offer"
    BID_TOO_LOW = "auction-refused-bid-too-low"
    CANNOT_AFFORD = "auction-refused-cannot-afford"
    NOT_IN_HAND = "auction-refused-not-in-hand"
    BUILD_LIMIT = "auction-refused-build-limit"
    NO_SUCH_SOURCE = "auction-refused-no-such-source"
    NOT_CASHABLE = "auction-refused-not-cashable"
    NO_SUBSIDY = "auction-refused-no-subsidy"
