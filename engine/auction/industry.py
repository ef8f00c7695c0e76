"""Industry (2010). Drawing column tokens from the bag is the same as dealing a shuffled era."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from engine.auction.cards import ERAS, Card, Kind
from engine.auction.edition import SUBSIDY_POINTS, Edition

JOKER_POINTS = 2
COIN_COLUMN = "A"


class Industry(Edition):
    name = "industry"
    options = MappingProxyType({"recommended_draws": True})
    one_use = "joker"
    networks = ("river", "tracks", "pipeline", "power")
    bank_from = MappingProxyType({
        "stone": 2, "brick": 2, "wood": 2,
        "iron": 3, "ceramic": 3, "glass": 3,
        "cable": 4, "cement": 4, "steel": 4,
        "plastic": 5, "computers": 5,
    })  # fmt: skip
    cashes_cards = False
    has_subsidy = True
    bonus_values = (2, 3)
    jokers = 7

    def draws(self, players: int, options: Mapping[str, bool]) -> tuple[int, ...]:
        """Five eras always. The recommended draws let everyone start equally often."""
        if not options["recommended_draws"]:
            return (players,) * ERAS
        return (3, 3, 3, 4, 4) if players == 3 else (4, 4, 4, 4, 3)

    def grant(self, new_era: bool, lots: Sequence[Card]) -> int:
        """A Taler when the column with the coin is drawn."""
        return sum(card.column == COIN_COLUMN for card in lots)

    def keep_price(self, bid: int) -> int:
        return bid

    def may_build(self, kind: Kind, this_turn: Sequence[Kind]) -> bool:
        """Two a turn, of any kinds."""
        return len(this_turn) < 2

    def scoring_bonuses(self, bonuses: Sequence[Card]) -> Sequence[Card]:
        """Fields on the same network stack."""
        return bonuses

    def own_parts(self, unused: int, subsidised: bool) -> dict[str, int]:
        return {"jokers": JOKER_POINTS * unused, "subsidy": SUBSIDY_POINTS * subsidised}
