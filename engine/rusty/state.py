"""All that is public in Rusty Industry. The decks and the filled orders are kept apart from it."""

from typing import Literal
from zlib import crc32

from msgspec import Struct, json, structs

from engine.rusty.goods import Bundle

STARTING_GOLD = (5, 5, 7, 7)
STARTING_GOODS: Bundle = (1, 1, 0, 0, 0, 0, 0)
ORDERS_A_PLAYER = 8
CRATES_A_PLAYER = 4
STORAGE = 5
SALES = 2
INSTEAD_OF_BUILDING = 5

# With its switch on, the most that a seat's sales score in one round.
ECONOMY_CAP = 2

# Limits of ours, which keep a table readable.
HIGHEST_PRICE = 99
OFFERS_A_TURN = 12  # For each seat.

Step = Literal["load", "discard", "act", "over"]
Ending = Literal["crates", "orders"]
# Why an offer is turned down: a side lacks the means, no turn is left to use the goods, it helps the
# other side more, the goods would not fit in the warehouse, it costs too much, it brings too little, or it
# would undo a sale or a purchase of the same turn.
Objection = Literal["means", "late", "rival", "room", "dear", "cheap", "undo"]
# What a seat did with a good: bought it or got it in a deal, sold or discarded it, or listed it for sale.
Handling = Literal["acquired", "shed", "listed"]


class Offer(Struct, frozen=True, array_like=True):
    """A deal that `seat` puts to `to`. Two seats have at most one open between them."""

    id: int
    seat: int
    to: int
    gives: Bundle
    takes: Bundle
    gold: int  # What `seat` pays. If it is negative, `to` pays.

    @property
    def seal(self) -> int:
        """A digest of the terms, because an id can come round again after a move is taken back."""
        return crc32(json.encode(self)) % 1_000_000


class State(Struct):
    wash_guard: bool
    extra_lap: bool

    # By seat.
    character: tuple[int, ...]
    gold: list[int]
    economy: list[int]
    crates: list[int]
    stock: list[Bundle]
    posted: list[Bundle]  # On the trade board.
    asking: list[Bundle]  # The price of each good there.
    allowance: list[Bundle]  # Goods made and not yet scored in a sale.
    earned: list[int]  # Economy points from sales in this round.
    offers_made: list[int]
    built: list[tuple[int, ...]]

    # By building.
    level: list[int]  # 0 until it is built.
    batch: list[int]  # The level at which it was loaded, or 0 if it is empty.

    # The main board. A gap in a track stays until the turn ends.
    piles: tuple[tuple[int, ...], ...]  # The top card first.
    auction: tuple[int | None, ...]
    orders: tuple[int | None, ...]
    scrapped: tuple[int, ...]  # Auction buildings that left the track unsold.
    auction_left: int
    orders_left: int  # In the prepared deck. The spare ones are not counted.
    crates_left: int

    economy_cap: int | None = None  # None under the printed rules.
    round: int = 1
    turn: int = 0
    step: Step = "act"
    ending: Ending | None = None  # What ran out first.
    last_round: int | None = None

    # In this turn.
    bought: int | None = None  # The building.
    took_gold: bool = False
    sold: int = 0  # Goods, to the Royal Warehouse.
    offers: tuple[Offer, ...] = ()  # Those still open.
    approaches: tuple[tuple[int, int], ...] = ()  # The two seats of every offer, its maker first.

    # Whether a round follows when the refill after the last seat empties the order deck, as printed.
    # Games of the first release stop there.
    final_round: bool = False
    # In this turn, the last offer that was answered, if it was turned down with a reason.
    objection: tuple[Offer, Objection] | None = None
    # In this turn, the last offer that was answered, if it was accepted.
    accepted: Offer | None = None
    # No rule reads these two. They let a computer or a hint keep to what a seat has done in this turn.
    handled: tuple[tuple[int, Handling, Bundle], ...] = ()  # Each begins with the seat that chose to do it.
    quoted: tuple[Offer, ...] = ()  # Every offer, open or not.

    def copy(self) -> "State":
        return structs.replace(
            self,
            gold=self.gold[:],
            economy=self.economy[:],
            crates=self.crates[:],
            stock=self.stock[:],
            posted=self.posted[:],
            asking=self.asking[:],
            allowance=self.allowance[:],
            earned=self.earned[:],
            offers_made=self.offers_made[:],
            built=self.built[:],
            level=self.level[:],
            batch=self.batch[:],
        )
