"""Ready-made offers for a person, priced so that the other side has reason to accept."""

from engine.players.rusty.bargains import LARGEST, best_offer, offers, sensible
from engine.players.rusty.card_values import values_of
from engine.players.rusty.valuation import Valuation
from engine.players.rusty.weights import WEIGHTS
from engine.rusty.actions import Propose
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, only, worth
from engine.rusty.position import RustyPosition


def usual_offers(position: RustyPosition, seat: int, partners: list[int]) -> list[Propose]:
    """Offers to suggest, the best first: selling some of a good, buying one, and the normal level's own.

    Each is made to the partner with whom it gains the most. More goods always fetch more gold.
    """
    mine = Valuation(position, seat, values_of(position.cards, WEIGHTS))
    held, found = position.tradable(seat), list(offers(mine, partners))
    sales = [only(good, count) for good in KINDS if held[good] for count in (1, min(held[good], LARGEST))]
    for partner in partners:
        theirs, listed = Valuation(position, partner, mine.card_values), position.tradable(partner)
        lots = [(goods, NOTHING) for goods in sales] + [
            (NOTHING, ONE[good]) for good in KINDS if listed[good]
        ]
        for gives, takes in lots:
            if (rated := best_offer(mine, theirs, gives, takes)) is None:
                continue
            # What is listed at that price can be bought without asking.
            on_sale = any(takes) and rated[1].gold >= worth(takes, position.state.asking[partner])
            if not (on_sale and seat == position.state.turn):
                found.append(rated)
    chosen: dict[tuple[Bundle, Bundle], Propose] = {}
    for _, offer in sorted(sensible(found), key=lambda rated: -rated[0]):
        chosen.setdefault((offer.gives, offer.takes), offer)
    return list(chosen.values())
