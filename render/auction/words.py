"""The words for cards, players and amounts, of which the auction games' messages are made."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.auction.cards import ONE_USE, WILD, CardSet
from engine.auction.game import AuctionView
from render.auction.relations import namesake_numbers
from render.context import SEAT_MARKS, RenderContext
from render.limits import shorten, size
from render.wording import Wording, escape, one_line

ROMAN = ("", "I", "II", "III", "IV", "V")
_FIRST_LETTER = re.compile(r"^\**\w")
_NAME_ROOMS = (64, 20, 12, 6)


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def lines(parts: Iterable[str]) -> str:
    return "\n".join(filter(None, parts))


def sentences(phrases: Iterable[str]) -> str:
    """Phrases as a paragraph, each with a capital letter and a full stop."""
    return " ".join(_FIRST_LETTER.sub(lambda start: start[0].upper(), it) + "." for it in phrases if it)


def _sign(change: int) -> str:
    return "+" if change > 0 else "−" if change < 0 else ""


@dataclass(frozen=True)
class CardWords:
    """The words that need only a card set, and no game."""

    cards: CardSet
    say: Wording
    markdown: bool = True
    room: int = _NAME_ROOMS[0]  # The most characters that one name may have.

    def fit(self, room: int, write: Callable[[Self], str]) -> str:
        """Write a text, and while it is longer than `room`, write it again with shorter names."""
        text = write(self)
        for name_room in _NAME_ROOMS[1:]:
            if size(text) > room:
                text = write(replace(self, room=name_room))
        return text

    def _safe(self, users_text: str) -> str:
        text = shorten(one_line(users_text), self.room)
        return escape(text) if self.markdown else text

    def _shared_name(self, place: int) -> str:
        card = self.cards.board[place]
        name = self._safe(self.say.card(card.name))
        return self.say("auction-one-use", kind=card.kind, name=name) if card.kind in ONE_USE else name

    def card(self, place: int) -> str:
        """A card's name, with a number if an earlier card has that name too."""
        name, number = self._shared_name(place), namesake_numbers(self.cards)[place]
        return self.say("auction-namesake", name=name, number=number) if number else name

    def card_list(self, places: Sequence[int], most: int = 60, merged: bool = False) -> str:
        """About `most` cards by name, and a count of the rest. If `merged`, namesakes are named once."""
        names = list(dict.fromkeys(map(self._shared_name, places)) if merged else map(self.card, places))
        if len(names) > most + (most > 1):  # "And 1 more" would save hardly any room.
            names[most:] = [self.say("auction-more", count=len(names) - most)]
        return self.say.series(names)

    def resource(self, resource: str) -> str:
        return self.say(f"resource-{resource}")

    def networks(self, place: int) -> str:
        return self.say.series(self.say(f"network-{name}") for name in self.cards.board[place].networks)

    def talers(self, amount: int) -> str:
        return self.say("auction-talers", count=amount)

    def points(self, points: int) -> str:
        return self.say("auction-points", count=points)

    def talers_change(self, change: int) -> str:
        return _sign(change) + self.talers(abs(change))

    def points_change(self, change: int) -> str:
        return _sign(change) + self.points(abs(change))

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
    """The words for one position of a game."""

    context: RenderContext[AuctionView]

    @classmethod
    def of(cls, context: RenderContext[AuctionView]) -> Self:
        say = context.say.about(context.view.edition.name)
        return cls(context.view.cards, say, context.markdown, context=context)

    @property
    def view(self) -> AuctionView:
        return self.context.view

    @cached_property
    def plain(self) -> Self:
        """The same words without markdown, for the labels of controls."""
        return self.of(self.context.plain)

    def name(self, seat: int) -> str:
        """A player's name. If it is shortened, or another player has it too, the seat's mark comes first."""
        names = self.context.names
        unclear = size(names[seat]) > self.room or names.count(names[seat]) > 1
        return self.marked(seat) if unclear else self._safe(names[seat])

    def marked(self, seat: int) -> str:
        return f"{SEAT_MARKS[seat]} {self._safe(self.context.names[seat])}"
