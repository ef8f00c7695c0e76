"""Valid auction sets that play nothing like the built-in ones, as a server might upload them."""

from random import Random

from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.auction.cards import ONE_USE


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


CHANGES = {"free": _free, "dear": _dear, "falling": _falling, "scrambled": _scrambled}


def unlike_set(game, name):
    cards, rng = builtin_cards(game), Random(name)

    def changed(card):
        fields = {} if card.kind in ONE_USE else CHANGES[name](card, rng)
        return replace(card, **fields | ({"points": card.points} if card.kind == "bonus" else {}))

    return replace(cards, card=tuple(map(changed, cards.card)))
