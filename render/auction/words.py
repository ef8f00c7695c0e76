"""Names of cards and players, cut short where room is tight, and what is printed on a card."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from engine.auction.cards import ONE_USE, WILD, CardSet
from engine.auction.game import AuctionView
from render.context import SEAT_MARKS, RenderContext
from render.limits import shorten, size
from render.wording import Wording, escape, one_line

ROMAN = ("", "I", "II", "III", "IV", "V")
_NAME_ROOMS = (64, 20, 12, 6)


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def lines(parts: Iterable[str]) -> str:
    return "\n".join(filter(None, parts))


@lru_cache(maxsize=32)
def _ambiguous(cards: CardSet) -> frozenset[int]:
    """The places of cards with a namesake. One-use cards of different eras are never on show together."""
    return frozenset(
        place
        for place, card in enumerate(cards.board)
        if sum(o.name == card.name and (card.kind not in ONE_USE or o.era == card.era) for o in cards.board)
        > 1
    )


@dataclass(frozen=True)
class CardWords:
    cards: CardSet
    say: Wording
    markdown: bool = True
    room: int = _NAME_ROOMS[0]  # For each name.

    def fit(self, room: int, write: Callable[[Self], str]) -> str:
        """The text with the longest names that let it fit, or failing that with the shortest."""
        text = write(self)
        for name_room in _NAME_ROOMS[1:]:
            if size(text) > room:
                text = write(replace(self, room=name_room))
        return text

    def _safe(self, users_text: str) -> str:
        text = shorten(one_line(users_text), self.room)
        return escape(text) if self.markdown else text

    def place(self, place: int) -> str:
        card = self.cards.board[place]
        return f"{ROMAN[card.era]}-{card.column}"

    def card(self, place: int) -> str:
        """A card's name, with its place on the board if it could be taken for another."""
        card = self.cards.board[place]
        name = self._safe(self.say.card(card.name))
        if card.kind in ONE_USE:
            name = self.say("auction-one-use", kind=card.kind, name=name)
        return f"{name} {self.place(place)}" if place in _ambiguous(self.cards) else name

    def card_list(self, places: Sequence[int], most: int = 60) -> str:
        names = [self.card(place) for place in places[:most]]
        if len(places) > most:
            names.append(self.say("auction-more", count=len(places) - most))
        return self.say.series(names)

    def resource(self, resource: str) -> str:
        return self.say(f"resource-{resource}")

    def networks(self, place: int) -> str:
        return self.say.series(self.say(f"network-{name}") for name in self.cards.board[place].networks)

    def talers(self, amount: int) -> str:
        return self.say("auction-talers", count=amount)

    def points(self, points: int) -> str:
        return self.say("auction-points", count=points)

    def face(self, place: int) -> str:
        """What a card takes and gives, as in "factory: 3 Talers + Stone → makes Wood, 2 points"."""
        card, say = self.cards.board[place], self.say
        if card.kind in ONE_USE:
            resource = WILD if card.makes == WILD else self.resource(str(card.makes))
            return say(f"auction-face-{card.kind}", resource=resource)
        takes = [self.talers(card.cost)] if card.cost else []
        takes += map(self.resource, card.needs)
        gives = [say("auction-makes", resources=self.resource(card.makes))] if card.makes else []
        if card.discount:
            gives.append(say("auction-face-discount", amount=card.discount))
        if card.kind == "bonus":
            gives.append(say("auction-face-bonus", points=card.points, network=self.networks(place)))
        elif card.points or not gives:
            gives.append(self.points(card.points))
        face = say(
            "auction-face",
            kind=say(f"kind-{card.kind}").lower(),
            takes=" + ".join(takes) or say("auction-free"),
            gives=", ".join(gives),
        )
        if card.kind == "factory" and card.networks:
            return dotted([face, say("auction-face-networks", networks=self.networks(place))])
        return face

    def links(self, place: int, most: int) -> str:
        linked = sorted(self.cards.neighbours[place])
        return self.say("auction-linked", cards=self.card_list(linked, most)) if linked else ""

    def described(self, place: int) -> str:
        return f"**{self.card(place)}** · {self.face(place)}"


@dataclass(frozen=True, kw_only=True)
class Words(CardWords):
    context: RenderContext[AuctionView]

    @classmethod
    def of(cls, context: RenderContext[AuctionView]) -> Self:
        say = context.say.about(context.view.edition.name)
        return cls(context.view.cards, say, context.markdown, context=context)

    @property
    def view(self) -> AuctionView:
        return self.context.view

    @property
    def plain(self) -> Self:
        return self.of(self.context.plain)

    def name(self, seat: int) -> str:
        """A name that is cut short, or shared, is told from the others by its seat's mark."""
        names = self.context.names
        unclear = size(names[seat]) > self.room or names.count(names[seat]) > 1
        return self.marked(seat) if unclear else self._safe(names[seat])

    def marked(self, seat: int) -> str:
        return f"{SEAT_MARKS[seat]} {self._safe(self.context.names[seat])}"
