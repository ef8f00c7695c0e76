"""Card sets made at random from a built-in one, to train the networks that play a server's own cards."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.auction.cards import ERAS, HIGHEST_VALUE, ONE_USE, Card, CardSet


class _Leaning(NamedTuple):
    """How all the changed cards of one set differ from the built-in ones."""

    points: float  # A multiplier.
    levelling: float  # At 1 every era scores alike, and at 2 the first scores as the last did.
    cost: float  # A multiplier.
    scatter: float  # How far single cards stray, as a share of the usual points and cost.
    lost_needs: float  # The chance that a card loses its inputs.
    lost_links: float
    new_links: float


def varied_cards(cards: CardSet, rng: Random) -> CardSet:
    """A valid set in which a few of these cards, half of them or all of them have other values."""
    share = rng.choice((0.15, 0.5, 1, 1, 1))
    leaning = _Leaning(
        points=rng.choice((1, rng.uniform(0.6, 1.6), rng.uniform(1, 3.5))),
        levelling=rng.choice((0, 0, 0, rng.uniform(0, 2.5))),
        cost=rng.choice((1, 1, rng.uniform(0, 1), rng.uniform(1, 2.2))),
        scatter=rng.choice((0.1, 0.3, 0.3, 0.7)),
        lost_needs=rng.choice((0, 0, 0, rng.random(), 1)),
        lost_links=rng.choice((0, 0, 0, rng.random(), 1)),
        new_links=rng.choice((0, 0, 0.3)),
    )
    changed = (_changed(card, cards, leaning, rng) if rng.random() < share else card for card in cards.card)
    return replace(cards, card=tuple(changed))


def _changed(card: Card, cards: CardSet, leaning: _Leaning, rng: Random) -> Card:
    if card.kind in ONE_USE:
        return card
    if card.kind != "technology":
        card = replace(card, cost=_scattered(card.cost * leaning.cost, 3 * leaning.cost, leaning, rng))
    if rng.random() < leaning.lost_needs:
        card = replace(card, needs=())
    if card.kind == "bonus":
        return card

    points = max(0, card.points + leaning.levelling * ((ERAS + 1) / 2 - card.era))
    links = () if rng.random() < leaning.lost_links else card.links
    if rng.random() < leaning.new_links:
        peers = [other for other in cards.card if other.kind == card.kind and other.name != card.name]
        links = (*links, rng.choice([other.name for other in peers if abs(other.era - card.era) <= 1]))
    if card.kind == "factory" and rng.random() < leaning.scatter**3:
        card = replace(card, discount=rng.choice((0, 1, 2)))
    points = _scattered(points * leaning.points, 3 * leaning.points, leaning, rng)
    return replace(card, points=points, links=links)


def _scattered(value: float, usual: float, leaning: _Leaning, rng: Random) -> int:
    return min(HIGHEST_VALUE, max(0, round(rng.gauss(value, usual * leaning.scatter))))
