"""Valid sets that play nothing like the built-in ones, as a server might upload them."""

from random import Random

from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.auction.cards import ONE_USE
from engine.rusty.cards import Cost, Goods
from engine.rusty.goods import GOODS


def _free(card, rng):
    return {"cost": 0, "needs": (), "points": 2 * card.points}


def _dear(card, rng):
    return {"cost": 2 * card.cost, "points": 2 * card.points}


def _falling(card, rng):
    return {"points": 12 - 2 * card.era, "links": ()}


def _scrambled(card, rng):
    return {
        "cost": rng.choice([0, 0, 1, 2, 7]) if card.cost else 0,
        "points": rng.randrange(21),
        "discount": rng.choice([0, 0, 0, 2]) if card.kind == "factory" else 0,
    }


def _retouched(card, rng):
    """As an owner of the box might enter its printed values: about half of the numbers are one off."""
    return {
        "cost": max(0, card.cost + rng.choice([-1, 0, 0, 1])) if card.cost else 0,
        "points": max(0, card.points + rng.choice([-1, 0, 0, 1])),
    }


def _auction_set(change):
    def changed(card, rng):
        fields = {} if card.kind in ONE_USE else change(card, rng)
        return replace(card, **fields | ({"points": card.points} if card.kind == "bonus" else {}))

    return lambda cards, rng: replace(cards, card=tuple(changed(card, rng) for card in cards.card))


def _free_huge_producers(cards, rng):
    def changed(building):
        if building.kind != "producer":
            return building
        levels = tuple(replace(level, makes=Goods(*[9] * len(GOODS))) for level in building.levels)
        return replace(building, cost=Cost(), upgrades=(Cost(), Cost()), levels=levels)

    return replace(cards, building=tuple(map(changed, cards.building)))


def _dear_buildings(cards, rng):
    def changed(building):
        upgrades = tuple(replace(cost, gold=2 * cost.gold + 2) for cost in building.upgrades)
        return replace(building, cost=replace(building.cost, gold=building.cost.gold + 3), upgrades=upgrades)

    return replace(cards, building=tuple(map(changed, cards.building)))


def _cheap_crates(cards, rng):
    return replace(cards, crate_rates=(2, 1))


def _scrambled_prices(cards, rng):
    def cost(goods):
        chosen = rng.choices(GOODS, k=goods)
        return Cost(gold=rng.randrange(6), **{good: chosen.count(good) for good in chosen})

    sells = [rng.randrange(8) for _ in GOODS]
    return replace(
        cards,
        good=tuple(replace(good, sell=n, buy=n + 3) for good, n in zip(cards.good, sells, strict=True)),
        building=tuple(replace(card, cost=cost(0), upgrades=(cost(0), cost(1))) for card in cards.building),
        order=tuple(replace(order, cost=cost(rng.randint(1, 4))) for order in cards.order),
    )


_AUCTION = {
    "retouched": _auction_set(_retouched),
    "free": _auction_set(_free),
    "dear": _auction_set(_dear),
    "falling": _auction_set(_falling),
    "scrambled": _auction_set(_scrambled),
}
CHANGES = {
    "industria": _AUCTION,
    "industry": _AUCTION,
    "rusty": {
        "free": _free_huge_producers,
        "dear": _dear_buildings,
        "crates": _cheap_crates,
        "scrambled": _scrambled_prices,
    },
}


def unlike_set(game, name):
    return CHANGES[game][name](builtin_cards(game), Random(name))
