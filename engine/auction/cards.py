"""The shape of an Industria or Industry card set.

A card is known by its place on the board: 12 × (era − 1) + column, with column A as 0.
"""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from engine.protocol import Cards

ERAS = 5
PER_ERA = 12
HIGHEST_VALUE = 20  # Of a card's cost, and of its points.

Column = Literal["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"]
COLUMNS: tuple[Column, ...] = get_args(Column)
Kind = Literal["factory", "technology", "bonus", "raw", "joker"]
Resource = Literal[
    "stone", "brick", "wood", "iron", "ceramic", "glass",
    "electricity", "cable", "cement", "steel", "plastic", "computers",
]  # fmt: skip
Network = Literal["canal", "port", "tracks", "pipeline", "data", "river", "power"]
Name = Annotated[str, Meta(min_length=1, max_length=32)]

WILD = "any"
ONE_USE: frozenset[Kind] = frozenset({"raw", "joker"})


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    era: Annotated[int, Meta(ge=1, le=ERAS)]
    column: Column
    kind: Kind
    cost: Annotated[int, Meta(ge=0, le=HIGHEST_VALUE)] = 0
    needs: Annotated[tuple[Resource, ...], Meta(max_length=2)] = ()
    makes: Resource | Literal["any"] | None = None
    # For a bonus card, the points it gives each factory on its network.
    points: Annotated[int, Meta(ge=0, le=HIGHEST_VALUE)] = 0
    # The networks that a factory is on, or the one that a bonus card rewards.
    networks: Annotated[tuple[Network, ...], Meta(max_length=4)] = ()
    # Names of the cards it is joined to. Naming a link at one of its ends is enough.
    links: Annotated[tuple[Name, ...], Meta(max_length=6)] = ()
    discount: Annotated[int, Meta(ge=0, le=5)] = 0


class CardSet(Cards, frozen=True, forbid_unknown_fields=True, dict=True, cache_hash=True):
    game: Literal["industria", "industry"]
    card: tuple[Card, ...]
    format: Literal[1] = 1

    @cached_property
    def board(self) -> tuple[Card, ...]:
        """The cards by their place."""
        return tuple(sorted(self.card, key=lambda card: (card.era, card.column)))

    @cached_property
    def neighbours(self) -> tuple[frozenset[int], ...]:
        """For each place, the places that it is linked to."""
        places = {
            card.name: place
            for place, card in enumerate(self.board)
            if card.kind in ("factory", "technology")
        }
        linked: list[set[int]] = [set() for _ in self.board]
        for place, card in enumerate(self.board):
            for name in card.links:
                linked[place].add(places[name])
                linked[places[name]].add(place)
        return tuple(map(frozenset, linked))
