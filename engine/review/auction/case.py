"""What the explanations of bids and of builds have in common: the two moves, and what a card is good for.

A reason's figures come from the position, or from what clearly differed between the two moves' playouts.
"""

from collections.abc import Iterator

from engine.auction.actions import Cash
from engine.auction.cards import ONE_USE
from engine.auction.edition import RESOURCE_PRICE, SUBSIDY, SUBSIDY_POINTS
from engine.auction.game import AuctionView
from engine.auction.position import TAKE_SUBSIDY
from engine.players.auction.card_facts import CardFacts
from engine.protocol import Reason
from engine.review.comparison import Comparison, tenths
from engine.review.model import Steps

OFTEN = 0.25  # The least change in a chance that is worth telling.
GOOD_SCORE = 3  # Points, for one card.

Figures = dict[str, int | str]


class Case:
    def __init__(self, view: AuctionView, better: Steps, worse: Steps, comparison: Comparison) -> None:
        assert view.seat is not None
        self.view, self.state, self.seat = view, view.state, view.seat
        self.better, self.worse = ([action for _, action in move] for move in (better, worse))
        self.comparison = comparison
        self.cards = CardFacts(view)
        self._others = [rival for rival in range(view.players) if rival != self.seat]

    def _points(self, seat: int, card: int) -> int:
        """What a seat would score by building a card now."""
        return self.view.points_for(card) + sum(self.view.gains(seat, card))

    def _outlay(self, card: int) -> int:
        """A card's price with that of its inputs. A one-use card is spent only on what nobody sells."""
        needs = self.view.board[card].needs
        kinds = [{source.kind for source in self.view.sources(self.seat, need)} for need in needs]
        bought = sum(each not in ({"own"}, {"card"}) for each in kinds)
        return self.view.price(self.seat, card) + RESOURCE_PRICE * bought

    def _worth(self, card: int) -> Figures:
        pairings = sum(self.view.gains(self.seat, card))
        points, outlay = self._points(self.seat, card), self._outlay(card)
        return {"card": card, "points": points, "pairings": pairings, "outlay": outlay}

    def _merits(self, card: int) -> Iterator[Reason]:
        """Reasons to want a card: what it scores, and its chief other use."""
        view, face = self.view, self.view.board[card]
        hand = [held for held in self.state.hand[self.seat] if held != card]
        if face.makes and face.makes != "any" and not view.sources(self.seat, face.makes):
            for held in hand:
                if face.makes in view.board[held].needs and self._points(self.seat, held):
                    yield Reason("review-input-for", {"card": card, "resource": face.makes, "target": held})
                    break
        if face.kind in ONE_USE:
            if points := sum(view.edition.own_parts(1, False).values()):
                yield Reason("review-joker", {"card": card, "points": points})
            return
        points = self._points(self.seat, card)
        scores = [Reason("review-scores", self._worth(card))] if points else []
        besides = list(self._other_merit(card, hand))
        yield from (*scores, *besides) if points >= GOOD_SCORE else (*besides, *scores)

    def _other_merit(self, card: int, hand: list[int]) -> Iterator[Reason]:
        view, face, cards = self.view, self.view.board[card], self.cards
        if cards.is_duplicate(card, self.state.built[self.seat]):
            return
        partners = cards.relations.partners[card]
        undrawn = [other for other in partners if self.state.status[other] == "undrawn"]
        if paired := [other for other in hand if other in partners and self._builds_often(other)]:
            yield Reason("review-pairs", {"card": card, "target": paired[0], "points": partners[paired[0]]})
        elif view.round == view.rounds:
            return
        elif face.discount:
            yield Reason("review-discount", {"card": card, "amount": face.discount})
        elif face.makes and (count := cards.demand(face.makes)) > 1:
            yield Reason("review-supplies", {"card": card, "resource": face.makes, "count": count})
        elif count := sum(other < cards.in_play for other in undrawn):
            yield Reason("review-partners-to-come", {"card": card, "count": count})

    def _builds_often(self, card: int) -> bool:
        return sum(self.comparison.means(fate, card, self.seat)[0] for fate in ("built", "late")) >= OFTEN

    def _chances(self, what: str, card: int, seat: int) -> Figures:
        better, worse = map(tenths, self.comparison.means(what, card, seat))
        return {"card": card, "chance_better": better, "chance_worse": worse}

    def raising(self) -> Iterator[Reason]:
        if TAKE_SUBSIDY in self.worse and TAKE_SUBSIDY not in self.better:
            yield Reason("review-subsidy", {"points": -SUBSIDY_POINTS, "amount": SUBSIDY})
        for action in self.worse:
            if isinstance(action, Cash) and action not in self.better and self.view.round < self.view.rounds:
                yield Reason("review-spends-card", {"card": action.card})
                break

    def _crowded_out(self, *ignored: int) -> Iterator[Reason]:
        """The card in hand, or on show, that the worse move most often keeps from being built in its era."""
        shifts = {
            card: self.comparison.shift("built", card, self.seat)
            for card in (*self.state.hand[self.seat], *self.state.offer)
            if card not in ignored and self.view.points_for(card)
        }
        if cards := [card for card, shift in shifts.items() if shift >= OFTEN]:
            card = max(cards, key=lambda card: shifts[card] * self._points(self.seat, card))
            facts = {**self._chances("built", card, self.seat), "points": self._points(self.seat, card)}
            yield Reason("review-built-in-time", facts)
