"""What the live picture says of a card and of a seat, as phrases that fit a given width."""

from collections.abc import Sequence
from itertools import groupby

from engine.auction.cards import ONE_USE, Card
from engine.auction.edition import SUBSIDY, SUBSIDY_POINTS
from engine.auction.game import AuctionView
from render.auction.relations import made_by, namesake_numbers, partners, sold_by_bank, still_to_come
from render.pictures.auction.faces import HEADS, title
from render.pictures.auction.scene import Scene
from render.pictures.flow import Phrase, longest_fitting, total_width
from render.pictures.lettering import MEDIUM, fits_one_line
from render.pictures.palette import DUNE, GOLD, INK, PAPER, SAND, SEAT_TINTS, SEATS, SOFT_INK, WHITE
from render.pictures.phone import TEXT
from render.pictures.seats import token
from render.pictures.sheet import signed
from render.wording import Wording

Lines = list[list[Phrase]]
_MOST_LISTED = 12  # No row has room for more.


def _aside(text: str, *icons: str, apart: bool = True) -> Phrase:
    """Fainter words, which introduce or follow what matters."""
    return Phrase(text, icons, SOFT_INK, MEDIUM, apart=apart)


def _on_dark(phrases: list[Phrase]) -> list[Phrase]:
    """The same phrases in light colours. Tags keep their own."""
    lighter = {INK: PAPER, SOFT_INK: SAND}
    return [it if it.fill else it._replace(colour=lighter.get(it.colour, it.colour)) for it in phrases]


def _partner_tag(name: str, owner: int | None, built: bool) -> Phrase:
    """A card's name with its owner's shape. Once it is built it also has a tick, and their colour."""
    if owner is None:
        return Phrase(name, (), INK, MEDIUM, WHITE, DUNE)
    if built:
        return Phrase(f"{name} ✓", (token(owner),), INK, MEDIUM, SEAT_TINTS[owner], SEATS[owner])
    return Phrase(name, (token(owner),), INK, MEDIUM, WHITE, DUNE)


class Phrases:
    """The phrases for one position. A list is given the width and the number of lines that it may fill."""

    def __init__(self, view: AuctionView, scene: Scene) -> None:
        self.view, self.scene = view, scene
        self.say = Wording(scene.language, view.edition.name)

    def _resources(self, resources: Sequence[str], icons: bool) -> list[Phrase]:
        """Each with its icon, or without icons and parted by commas."""
        names = [self.say(f"resource-{resource}") for resource in resources]
        if icons:
            return [Phrase(name, (resource,)) for name, resource in zip(names, resources, strict=True)]
        return [Phrase(name + "," * (at + 1 < len(names))) for at, name in enumerate(names)]

    def _more(self, count: int) -> list[Phrase]:
        return [_aside(self.say("picture-more", count=count), apart=False)] if count else []

    def _list(self, lead: list[Phrase], items: list[Phrase], width: int, lines: int) -> Lines:
        """A list that drops its last items, and counts them, if it is too long."""

        def write(kept: int) -> list[Phrase]:
            return [*lead, *items[:kept], *self._more(len(items) - kept)]

        return longest_fitting(write, min(len(items), _MOST_LISTED), width, lines)

    # A card.

    def _numbered(self, name: str, card: int) -> str:
        number = namesake_numbers(self.view.cards)[card]
        return self.say("auction-namesake", name=name, number=number) if number else name

    def heading(self, card: int, width: int) -> tuple[Phrase, Phrase]:
        """A card's name, and a note on its kind or state. A namesake's number may take the note's place."""
        say, face, hammer = self.say, self.view.board[card], card == self.scene.hammer
        late = face.kind == "factory" and face.era < self.scene.era
        name = title(face, say)
        note = say(
            "picture-being-sold" if hammer else "picture-late" if late else f"picture-kind-{face.kind}"
        )
        if (numbered := self._numbered(name, card)) != name:
            if fits_one_line(numbered, width, TEXT):
                name = numbered
            else:
                note = self._numbered("", card).strip()
        return Phrase(name), Phrase(note, ("gavel",) * hammer, INK, MEDIUM)

    def _card_tag(self, card: int) -> Phrase:
        """A card's name on the colour of its kind."""
        face = self.view.board[card]
        name = title(face, self.say)
        if face.kind in ONE_USE:
            name = self.say("auction-one-use", kind=face.kind, name=name)
        return Phrase(self._numbered(name, card), weight=MEDIUM, fill=HEADS[face.kind])

    def _cost(self, card: int, icons: bool) -> list[Phrase]:
        view, face = self.view, self.view.board[card]
        price = face.cost if self.scene.builder is None else view.price(self.scene.builder, card)
        phrases = [Phrase(str(price), ("cash",))] if price or not face.needs else []
        for need in face.needs:
            phrases += [_aside("+", apart=False)] * bool(phrases) + self._resources([need], icons)
        return phrases

    def _gains(self, card: int, icons: bool, wordy: bool) -> list[Phrase]:
        say, face = self.say, self.view.board[card]
        if face.kind == "bonus":
            return [Phrase(say("picture-bonus-points", points=face.points), ("score",))]
        points, phrases = self.view.points_for(card), []
        if points or not (face.makes or face.discount):
            phrases.append(Phrase(say("auction-points", count=points) if wordy else str(points), ("score",)))
        if face.makes:
            if wordy:
                phrases += [_aside(say("picture-makes")), *self._resources([face.makes], icons)]
            else:
                phrases.append(self._resources([face.makes], icons=True)[0]._replace(apart=True))
        if face.discount:
            phrases.append(Phrase(say("picture-later-builds", amount=face.discount), apart=True))
        if face.kind == "technology" and wordy:
            phrases.append(_aside(say("picture-era-only"), apart=False))
        return phrases

    def _one_use(self, face: Card) -> list[Phrase]:
        name = self.say(f"resource-{face.makes}")
        return [_aside(self.say("picture-use-once")), Phrase(name, (str(face.makes),))]

    def cost_and_gains(self, card: int, width: int) -> tuple[list[Phrase], list[Phrase]]:
        """The two ends of a card's first line. If it is too long it loses icons, and then small words."""
        if (face := self.view.board[card]).kind in ONE_USE:
            return self._one_use(face), []
        for icons, wordy in ((True, True), (False, True), (False, False)):
            cost, gains = self._cost(card, icons), self._gains(card, icons, wordy)
            if total_width(cost) + total_width(gains) <= width:
                break
        while total_width(cost) + total_width(gains) > width:  # Only a server's own cards can say so much.
            gains.pop()
        return cost, gains

    def _partner_tags(self, card: int) -> list[tuple[int, Phrase]]:
        """The points and the tag of each card that this one scores with.

        Of several cards with one name that nobody owns, only the soonest is shown.
        """
        view, builder, state = self.view, self.scene.builder, self.view.state
        tags, named = [], set()
        for partner in partners(view, card):
            name, owner = title(view.board[partner.card], self.say), state.owner[partner.card]
            of_no_use_to_builder = builder is not None and owner not in (None, builder)
            if of_no_use_to_builder or (owner is None and name in named):
                continue
            built = owner is not None and partner.card in state.built[owner]
            tags.append((partner.points, _partner_tag(self._numbered(name, partner.card), owner, built)))
            named.add(name)
        return tags

    def scores_with(self, card: int, width: int, lines: int) -> Lines:
        """A card's further lines: the cards that it would join, and whose they are."""
        say, face = self.say, self.view.board[card]
        if face.kind in ONE_USE:
            return [[_aside(say(f"picture-or-{face.kind}"))]]
        tags = self._partner_tags(card)
        if face.kind == "bonus" and not tags:
            return [[_aside(say("picture-no-partners"))]]

        def write(kept: int) -> list[Phrase]:
            phrases = []
            for points, same in groupby(sorted(tags[:kept], key=lambda it: -it[0]), key=lambda it: it[0]):
                phrases += [
                    _aside(say("picture-points-with", points=points), "score"),
                    *(tag for _, tag in same),
                ]
            return phrases + self._more(len(tags) - kept)

        return longest_fitting(write, min(len(tags), _MOST_LISTED), width, lines)

    def key(self) -> Lines:
        """What the marks on the tags mean, if any tag has them."""
        if not any(tag.icons for card in self.scene.cards for _, tag in self._partner_tags(card)):
            return []
        return [_on_dark([_aside(self.say("picture-tag-key"))])]

    # A seat. Its row is dark, so its words are light.

    def figures(self, seat: int, units: bool) -> tuple[Phrase, Phrase]:
        """A seat's money and score, with or without the words for Talers and points."""
        say, it = self.say, self.scene.seats[seat]
        money = say("auction-talers", count=it.cash) if units else it.cash
        score = say("auction-points", count=it.total) if units else it.total
        return Phrase(str(money), ("cash",), PAPER), Phrase(signed(score), ("score",), PAPER)

    def production(self, seat: int, width: int) -> list[Phrase]:
        """What a seat makes, on one line. If it is too long, the earliest resources are left out."""
        made = made_by(self.view, seat)

        def write(kept: int) -> list[Phrase]:
            names = self._resources(made[len(made) - kept :], icons=False)
            return [_aside(self.say("picture-makes")), *names, *self._more(len(made) - kept)]

        return _on_dark(longest_fitting(write, len(made), width, 1)[0]) if made else []

    def holdings(self, seat: int, width: int, lines: int) -> Lines:
        """A seat's further lines: whether it is the auctioneer, its discount, its subsidy and its hand."""
        say, it = self.say, self.scene.seats[seat]
        lead = [Phrase(say("picture-auctioneer"), ("gavel",), GOLD)] if it.auctioneer else []
        if it.discount:
            lead.append(Phrase(say("picture-builds-cheaper", amount=it.discount), (), PAPER, apart=True))
        if it.subsidised:
            lead += [
                _aside(say("picture-subsidised")),
                _aside(f"+{SUBSIDY}", "cash", apart=False),
                _aside(signed(SUBSIDY_POINTS), "score", apart=False),
            ]
        hand = [self._card_tag(card) for card in self.scene.hands[seat]]
        lead.append(_aside(say("picture-holds" if hand else "picture-holds-nothing")))
        return [_on_dark(line) for line in self._list(lead, hand, width, lines)]

    # The rest of the board.

    def bank(self, width: int, lines: int) -> Lines:
        """What the bank sells. The latest resources come first, since the cards in play mostly need those."""
        sold = sold_by_bank(self.view)[::-1]
        lead = [_aside(self.say("picture-bank-sells", count=len(sold)))]
        return [_on_dark(line) for line in self._list(lead, self._resources(sold, icons=False), width, lines)]

    def to_come(self, width: int, lines: int) -> Lines:
        board = self.view.board
        cards = sorted(still_to_come(self.view), key=lambda card: (board[card].kind != "factory", -card))
        lead, tags = [_aside(self.say("picture-to-come"))], list(map(self._card_tag, cards))
        return [_on_dark(line) for line in self._list(lead, tags, width, lines)] if tags else []
