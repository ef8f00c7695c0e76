"""Which cards of a set need, supply or score with which others. It is worked out once for each set."""

from functools import lru_cache
from typing import NamedTuple

from engine.auction.cards import ONE_USE, CardSet
from engine.auction.edition import LINK_POINTS


class Relations(NamedTuple):
    needed_by: dict[str, list[int]]  # For each resource, the cards that need it.
    made_by: dict[str, list[int]]  # For each resource, the factories that make it.
    one_use: frozenset[int]
    partners: list[dict[int, int]]  # For each card, the points that it scores together with another.
    twins: list[set[int]]  # For each bonus card, the others for the same network.
    related: list[set[int]]  # For each card, its partners and its twins.


@lru_cache(maxsize=32)
def relations_of(cards: CardSet) -> Relations:
    board = cards.board
    one_use = frozenset(place for place, card in enumerate(board) if card.kind in ONE_USE)
    found = Relations(
        {}, {}, one_use, [dict.fromkeys(linked, LINK_POINTS) for linked in cards.neighbours], [], []
    )
    for place, card in enumerate(board):
        for resource in card.needs:
            found.needed_by.setdefault(resource, []).append(place)
        if card.makes and card.kind == "factory":
            found.made_by.setdefault(card.makes, []).append(place)
        found.twins.append(set())
        if card.kind != "bonus":
            continue
        for other, member in enumerate(board):
            if other == place or card.networks[0] not in member.networks:
                continue
            if member.kind == "factory":
                found.partners[place][other] = found.partners[other][place] = card.points
            elif member.kind == "bonus":
                found.twins[place].add(other)
    found.related.extend(
        twins.union(others) for twins, others in zip(found.twins, found.partners, strict=True)
    )
    return found
