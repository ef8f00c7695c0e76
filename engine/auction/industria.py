"""Industria (2003)."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from engine.auction.cards import Card, Kind
from engine.auction.edition import Edition


class Industria(Edition):
    name = "industria"
    options = MappingProxyType({})
    one_use = "raw"
    networks = ("canal", "port", "tracks", "pipeline", "data")
    bank_from = MappingProxyType({
        "stone": 2, "brick": 2, "wood": 2,
        "iron": 3, "ceramic": 3, "glass": 3,
        "electricity": 4, "cement": 4, "steel": 4,
        "plastic": 5, "computers": 5,
    })  # fmt: skip
    cashes_cards = True
    has_subsidy = False
    bonus_values = (2,)
    jokers = 0

    def draws(self, players: int, options: Mapping[str, bool]) -> tuple[int, ...]:
        """One lot a player. Three players leave out the fifth era."""
        return (players,) * (4 if players == 3 else 5)

    def grant(self, new_era: bool, lots: Sequence[Card]) -> int:
        """A Taler on entering the third, fourth and fifth eras."""
        return int(new_era and lots[0].era >= 3)

    def keep_price(self, bid: int) -> int:
        return 0

    def may_build(self, kind: Kind, this_turn: Sequence[Kind]) -> bool:
        """One of each kind a turn."""
        return kind not in this_turn

    def scoring_bonuses(self, bonuses: Sequence[Card]) -> Sequence[Card]:
        """A second card for the same network adds nothing."""
        return list({card.networks: card for card in sorted(bonuses, key=lambda c: c.points)}.values())

    def own_parts(self, unused: int, subsidised: bool) -> dict[str, int]:
        return {}
