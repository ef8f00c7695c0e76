"""How a card relates to the other cards in play: what it scores with, and where its inputs can come from.

Both the text and the picture are made from these facts, so that they agree. A card is given by its
place on the board.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.auction.cards import ONE_USE, PER_ERA, WILD, CardSet, Resource
from engine.auction.edition import LINK_POINTS
from engine.auction.game import AuctionView


class Partner(NamedTuple):
    """Another card, and the extra points for a player who has built both."""

    card: int
    points: int
    linked: bool  # False if one of the two is a bonus card that rewards the other.


class Shortage(NamedTuple):
    """The soonest way in which a resource that nobody sells could still become available."""

    how: Literal["own", "lot", "rival", "deck", "bank", "never"]
    card: int | None = None  # The card that would supply it.


def era_ends(view: AuctionView) -> bool:
    """Whether this is the last round of its era."""
    return not still_to_come(view)


def still_to_come(view: AuctionView) -> list[int]:
    """This era's cards that have not been turned up yet."""
    era = range(PER_ERA * (view.state.era - 1), PER_ERA * view.state.era)
    return [card for card in era if view.state.status[card] == "undrawn"]


def unbuilt(view: AuctionView, seat: int) -> list[int]:
    """The cards in a seat's hand that can be built, which one-use cards cannot."""
    return [card for card in view.state.hand[seat] if view.board[card].kind not in ONE_USE]


def made_by(view: AuctionView, seat: int) -> list[Resource]:
    return [name for name in view.edition.bank_from if seat in view.state.makers.get(name, ())]


def sold_by_bank(view: AuctionView) -> list[Resource]:
    """The bank sells only what no player makes."""
    state = view.state
    return [
        name for name, era in view.edition.bank_from.items() if era <= state.era and name not in state.makers
    ]


def points_if_built(view: AuctionView, seat: int, card: int) -> int:
    """A card's own points, with the links and bonuses that it would complete for a seat."""
    return view.points_for(card) + sum(view.gains(seat, card))


def hand_by_use(view: AuctionView, seat: int) -> list[int]:
    """A seat's hand with the most useful cards first, for lists that may have to be shortened."""

    def use(card: int) -> float:
        face = view.board[card]
        if face.kind in ONE_USE:
            return 1.5
        supplies = bool(face.makes) and seat not in view.state.makers.get(str(face.makes), ())
        return points_if_built(view, seat, card) + 2 * supplies + 2 * face.discount

    return sorted(view.state.hand[seat], key=lambda card: (-use(card), -card))


@lru_cache(maxsize=64)
def namesake_numbers(cards: CardSet) -> tuple[int, ...]:
    """The number that follows each card's name all game: 0 for the first of a name, then 2, 3 and so on.

    One-use cards of one name are alike, so they are numbered only where they could be on offer together.
    """
    keys = [(card.name, card.era if card.kind in ONE_USE else 0) for card in cards.board]
    earlier = (keys[:place].count(key) for place, key in enumerate(keys))
    return tuple(count + 1 if count else 0 for count in earlier)


def points_at_stake(view: AuctionView, card: int) -> int:
    """The card's own points, if they are lost unless it is built in this round. Otherwise 0."""
    return view.points_for(card) if view.state.era < len(view.state.draws) and era_ends(view) else 0


def partners(view: AuctionView, card: int) -> list[Partner]:
    """The cards that this one can still score with: first those that have an owner, then the soonest."""
    board, state, face = view.board, view.state, view.board[card]
    found = [Partner(other, LINK_POINTS, linked=True) for other in view.cards.neighbours[card]]
    if face.networks:
        found += [
            Partner(place, other.points if other.kind == "bonus" else face.points, linked=False)
            for place, other in enumerate(board)
            if {face.kind, other.kind} == {"factory", "bonus"} and set(face.networks) & set(other.networks)
        ]
    in_play = [
        partner
        for partner in found
        if board[partner.card].era <= len(state.draws) and state.status[partner.card] != "expired"
    ]
    nearness = {"built": 0, "late": 0, "held": 1, "offered": 2, "undrawn": 3}
    return sorted(in_play, key=lambda it: (not it.linked, nearness[state.status[it.card]], it.card))


def adds_nothing(view: AuctionView, card: int, beside: Iterable[int]) -> bool:
    """Whether a card is a second bonus of a kind, in the edition where only one of them scores."""
    if view.board[card].kind != "bonus":
        return False
    bonuses = [view.board[other] for other in beside if view.board[other].kind == "bonus"]
    scoring = view.edition.scoring_bonuses
    return len(scoring([*bonuses, view.board[card]])) == len(scoring(bonuses))


def needing(view: AuctionView, seat: int, supplier: int, among: Iterable[int]) -> list[int]:
    """Those of these cards that need what `supplier` makes, where the seat does not make it already."""
    makes, makers = view.board[supplier].makes, view.state.makers
    return [
        card
        for card in among
        if card != supplier
        and any(makes in (need, WILD) and seat not in makers.get(need, ()) for need in view.board[card].needs)
    ]


def lacking(view: AuctionView, seat: int, card: int) -> list[Resource]:
    """The inputs of a card that a seat cannot get now, each named once."""
    needs = dict.fromkeys(view.board[card].needs)
    if missing := [need for need in needs if not view.sources(seat, need)]:
        return missing
    if view.ways_to_build(seat, card):
        return []
    return list(needs)[-1:]  # Both inputs depend on the same one-use card, which can supply only one.


def shortage(view: AuctionView, seat: int, card: int, resource: Resource) -> Shortage:
    """How a seat could still get an input for a card. A technology cannot wait for a later era."""
    state, board = view.state, view.board
    last_era = state.era if board[card].kind == "technology" else len(state.draws)
    suppliers = [at for at, face in enumerate(board) if face.makes in (resource, WILD) and at != card]
    held = [at for at in suppliers if state.status[at] == "held" and board[at].kind == "factory"]
    bank_era = view.edition.bank_from[resource]
    ways = [
        *(Shortage("own", at) for at in held if state.owner[at] == seat),
        *(Shortage("lot", at) for at in suppliers if at in state.offer),
        *(Shortage("rival", at) for at in held),
        *(
            Shortage("deck", at)
            for at in sorted(suppliers, key=lambda at: board[at].kind != "factory")
            if state.status[at] == "undrawn" and board[at].era <= min(last_era, bank_era - 1)
        ),
        Shortage("bank" if bank_era <= last_era else "never"),
    ]
    return ways[0]
