"""The points on which Industria and Industry differ, and the figures that they share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from engine.auction.cards import Card, Kind, Network, Resource

STARTING_CASH = 4
INCOME = 1
RESOURCE_PRICE = 1
CASH_VALUE = 1
SUBSIDY = 3
SUBSIDY_POINTS = -5
LINK_POINTS = 3
TALERS_A_POINT = 3
SHORT_GAME, SHORT_ERAS = "short_game", 3  # A house variant: its lobby switch, and the eras that it plays.


class Edition(ABC):
    name: str
    options: Mapping[str, bool]  # Its own switches.
    one_use: Kind
    networks: tuple[Network, ...]
    bank_from: Mapping[Resource, int]  # The first era in which the bank sells each resource.
    cashes_cards: bool
    has_subsidy: bool
    bonus_values: tuple[int, ...]  # What a bonus card may give each factory.
    jokers: int  # How many the box holds.

    @abstractmethod
    def draws(self, players: int, options: Mapping[str, bool]) -> tuple[int, ...]:
        """Lots a round, for each era of a full game."""

    @abstractmethod
    def grant(self, new_era: bool, lots: Sequence[Card]) -> int:
        """What everyone receives on top of their income, in a round with these lots."""

    @abstractmethod
    def keep_price(self, bid: int) -> int:
        """What the auctioneer must hold, and deal round the table, to keep a lot."""

    @abstractmethod
    def may_build(self, kind: Kind, this_turn: Sequence[Kind]) -> bool: ...

    @abstractmethod
    def scoring_bonuses(self, bonuses: Sequence[Card]) -> Sequence[Card]:
        """Those of a seat's built bonus cards that score."""

    @abstractmethod
    def own_parts(self, unused: int, subsidised: bool) -> dict[str, int]:
        """The parts of a score that only this edition has, given the unused one-use cards."""
