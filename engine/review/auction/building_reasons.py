"""Why one turn to build is better than another."""

from collections.abc import Iterator
from functools import cached_property

from engine.auction.actions import Build, Cash
from engine.auction.cards import PER_ERA
from engine.auction.game import AuctionGame
from engine.players.auction.candidates import after
from engine.protocol import Reason
from engine.review.auction.case import OFTEN, Case
from engine.review.comparison import tenths


class BuildingCase(Case):
    def reasons(self) -> Iterator[Reason]:
        view, seat = self.view, self.seat
        better, worse = (
            {action.card: action for action in move if isinstance(action, Build)}
            for move in (self.better, self.worse)
        )
        missed = sorted(better.keys() - worse.keys(), key=lambda card: -self._points(seat, card))
        merits = [merit for card in missed[:1] for merit in self._merits(card)]
        for card in missed[:1]:
            yield from (*merits[:1], *self._waiting(card))
        for card in sorted(worse.keys() - better.keys())[:1]:
            facts = {**self._worth(card), "outlay": view.outlay(seat, worse[card])}
            yield Reason("review-other-build", facts)
        for card in missed[1:]:
            yield from self._merits(card)
        yield from self._crowded_out(*missed)
        kept, spent = self._built
        for card in sorted(set(kept.one_use_cards(seat)) - set(spent.one_use_cards(seat)))[:1]:
            if points := sum(view.edition.own_parts(1, False).values()):
                yield Reason("review-spends-joker", {"card": card, "points": points})
            elif Cash(card) not in self.worse:
                yield Reason("review-spends-card", {"card": card})
        if (saved := kept.state.cash[seat] - spent.state.cash[seat]) > 0 and view.round < view.rounds:
            yield Reason("review-cash-for-auctions", {"amount": saved, "left": spent.state.cash[seat]})
        yield from merits[1:]

    def _waiting(self, card: int) -> Iterator[Reason]:
        """What the seat risks by not building a card at once."""
        view = self.view
        if view.round == view.rounds:
            yield Reason("review-last-chance", {"card": card, "lost": "game"})
        elif view.points_for(card) and self._era_ends:
            yield Reason("review-last-chance", {"card": card, "lost": view.board[card].kind})
        elif view.points_for(card) and self.comparison.shift("built", card, self.seat) >= OFTEN:
            _, later = self.comparison.means("built", card, self.seat)
            yield Reason("review-waiting-risk", {"card": card, "chance": tenths(1 - later)})

    @property
    def _era_ends(self) -> bool:
        return "undrawn" not in self.state.status[: PER_ERA * self.state.era]

    @cached_property
    def _built(self) -> list[AuctionGame]:
        """The position after the builds of the better turn, and after those of the worse one."""
        return [after(self.view, tuple(move[:-1])) for move in (self.better, self.worse)]
