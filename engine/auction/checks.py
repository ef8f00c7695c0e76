"""What makes an Industria or Industry card set playable."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from engine.auction.cards import COLUMNS, ERAS, ONE_USE, PER_ERA, WILD, Card, CardSet, Kind
from engine.auction.edition import Edition
from engine.faults import Fact, Fault
from engine.spelling import plain, suggestion

CARDS = ERAS * PER_ERA
# Finding the name that a link nearly spells is by far the slowest check.
_MOST_HINTS = 30


class Flaw(StrEnum):
    CARD_COUNT = "fault-card-count"
    JOKER_COUNT = "fault-joker-count"
    WILD_COUNT = "fault-wild-count"
    PLACE_TAKEN = "fault-place-taken"
    PLACES_EMPTY = "fault-places-empty"
    OTHER_EDITION = "fault-other-edition"
    NOT_FOR_KIND = "fault-not-for-kind"
    MAKES_NOTHING = "fault-makes-nothing"
    NOT_WILD = "fault-not-wild"
    BONUS_NETWORK = "fault-bonus-network"
    BONUS_POINTS = "fault-bonus-points"
    LISTED_TWICE = "fault-listed-twice"
    NAME_TAKEN = "fault-name-taken"
    UNKNOWN_LINK = "fault-unknown-link"
    SELF_LINK = "fault-self-link"
    MIXED_LINK = "fault-mixed-link"
    UNOBTAINABLE = "fault-unobtainable"


# The fields that mean nothing on each kind of card.
_UNUSED: dict[Kind, tuple[str, ...]] = {
    "factory": (),
    "technology": ("cost", "makes", "networks", "discount"),
    "bonus": ("makes", "links", "discount"),
    **dict.fromkeys(ONE_USE, ("cost", "needs", "points", "networks", "links", "discount")),
}


def card_faults(edition: Edition, cards: CardSet) -> list[Fault]:
    count = len(cards.card)
    faults = [] if count == CARDS else [Fault(Flaw.CARD_COUNT, (), {"count": count, "wanted": CARDS})]
    # So far from the mark, a fault for each card would only bury this one.
    if not 0 < count < 2 * CARDS:
        return faults
    for at, card in enumerate(cards.card):
        faults += _edition_faults(edition, at, card)
        faults += _kind_faults(edition, at, card)
    return [
        *faults,
        *_joker_faults(edition, cards),
        *_place_faults(cards),
        *_link_faults(cards),
        *_supply_faults(edition, cards),
    ]


def _fault(why: Flaw, at: int, field: str, **facts: Fact) -> Fault:
    return Fault(why, ("card", at, field), facts)


def _edition_faults(edition: Edition, at: int, card: Card) -> Iterator[Fault]:
    """The file's shape admits the words of both editions."""
    makes = () if card.makes in (None, WILD) else (str(card.makes),)
    fields: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
        "kind": ((card.kind,), ("factory", "technology", "bonus", edition.one_use)),
        "needs": (card.needs, tuple(edition.bank_from)),
        "makes": (makes, tuple(edition.bank_from)),
        "networks": (card.networks, edition.networks),
    }
    for field, (words, known) in fields.items():
        for word in dict.fromkeys(words):
            if word not in known:
                yield _fault(Flaw.OTHER_EDITION, at, field, value=word, known=known)


def _kind_faults(edition: Edition, at: int, card: Card) -> Iterator[Fault]:
    for field in _UNUSED[card.kind]:
        if getattr(card, field):
            yield _fault(Flaw.NOT_FOR_KIND, at, field, kind=card.kind)
    if card.kind in ONE_USE and card.makes is None:
        yield _fault(Flaw.MAKES_NOTHING, at, "makes")
    if card.makes == WILD and card.kind != "joker":
        yield _fault(Flaw.NOT_WILD, at, "makes")
    if card.kind == "bonus":
        if len(card.networks) != 1:
            yield _fault(Flaw.BONUS_NETWORK, at, "networks", count=len(card.networks))
        if card.points not in edition.bonus_values:
            least, most = min(edition.bonus_values), max(edition.bonus_values)
            yield _fault(Flaw.BONUS_POINTS, at, "points", count=card.points, least=least, most=most)
    for network, count in Counter(card.networks).items():
        if count > 1:
            yield _fault(Flaw.LISTED_TWICE, at, "networks", value=network)


def _joker_faults(edition: Edition, cards: CardSet) -> Iterator[Fault]:
    if not edition.jokers:
        return
    jokers = [card for card in cards.card if card.kind == "joker"]
    if len(jokers) != edition.jokers:
        yield Fault(Flaw.JOKER_COUNT, (), {"count": len(jokers), "wanted": edition.jokers})
    wild = sum(card.makes == WILD for card in jokers)
    if wild != 1:
        yield Fault(Flaw.WILD_COUNT, (), {"count": wild})


def _place_faults(cards: CardSet) -> Iterator[Fault]:
    taken: dict[tuple[int, str], Card] = {}
    for at, card in enumerate(cards.card):
        if other := taken.get((card.era, card.column)):
            yield _fault(Flaw.PLACE_TAKEN, at, "column", era=card.era, column=card.column, other=other.name)
        taken.setdefault((card.era, card.column), card)
    for era in range(1, ERAS + 1):
        if empty := [column for column in COLUMNS if (era, column) not in taken]:
            yield Fault(Flaw.PLACES_EMPTY, (), {"era": era, "columns": tuple(empty), "count": len(empty)})


def _link_faults(cards: CardSet) -> Iterator[Fault]:
    linkable = [(at, card) for at, card in enumerate(cards.card) if card.kind in ("factory", "technology")]
    first: dict[str, int] = {}
    for at, card in linkable:
        if first.setdefault(plain(card.name), at) != at:
            yield _fault(Flaw.NAME_TAKEN, at, "name", number=first[plain(card.name)] + 1)
    kinds = {card.name: card.kind for card in cards.card} | {card.name: card.kind for _, card in linkable}
    hints_left = _MOST_HINTS
    for at, card in linkable:
        for name in card.links:
            if name == card.name:
                yield _fault(Flaw.SELF_LINK, at, "links")
            elif name not in kinds:
                peers = [other for other, kind in kinds.items() if kind == card.kind and other != card.name]
                hint = suggestion(name, peers) if hints_left > 0 else {}
                hints_left -= 1
                yield _fault(Flaw.UNKNOWN_LINK, at, "links", value=name, **hint)
            elif kinds[name] != card.kind:
                yield _fault(Flaw.MIXED_LINK, at, "links", value=name)


def _supply_faults(edition: Edition, cards: CardSet) -> Iterator[Fault]:
    """Only a card's own and earlier eras count, so a set that passes also does without its last era."""
    for era in range(1, ERAS + 1):
        so_far = [card for card in cards.card if card.era <= era]
        # The wild joker is left out: it would excuse any input at all.
        units = Counter(str(card.makes) for card in so_far if card.kind in ONE_USE)
        endless = {str(resource) for resource, first in edition.bank_from.items() if first <= era}
        while more := [
            card.makes
            for card in so_far
            if card.kind == "factory" and card.makes and card.makes not in endless
            if not _lacking(card, endless, units)
        ]:
            endless.update(more)
        for at, card in enumerate(cards.card):
            if card.era == era:
                for resource in _lacking(card, endless, units):
                    if resource in edition.bank_from:
                        yield _fault(Flaw.UNOBTAINABLE, at, "needs", value=resource, era=era)


def _lacking(card: Card, endless: set[str], units: Counter[str]) -> list[str]:
    return [
        need
        for need in dict.fromkeys(card.needs)
        if need not in endless and units[need] < card.needs.count(need)
    ]
