"""Why one choice of lot, bid or answer to a bid is better than another."""

from collections.abc import Iterator

from engine.auction.actions import Auction, Bid, Keep, Sell
from engine.auction.cards import ONE_USE
from engine.auction.edition import SUBSIDY
from engine.auction.position import TAKE_SUBSIDY
from engine.protocol import Reason
from engine.review.auction.case import GOOD_SCORE, OFTEN, Case, Figures
from engine.review.comparison import tenths

_MUCH = 4  # Talers.


class BiddingCase(Case):
    def reasons(self) -> Iterator[Reason]:
        state, seat, shift = self.state, self.seat, self.comparison.shift
        lot = state.lot if seat == state.turn else None
        gained = [card for card in state.offer if shift("won", card, seat) >= OFTEN]
        gained.sort(key=lambda card: (card != lot, -self._points(seat, card)))

        yield from self._auctioneer_reasons()
        price = list(self._price_of(lot)) if lot is not None and lot not in gained else []
        merits = [merit for card in gained[:1] for merit in self._merits(card)]
        wins = list(self._wins(gained[0])) if merits else []
        # What a sale brings in, or a bid costs, is not said twice.
        said = state.bid + self.view.keep_cost(state.bid) if self._sells_instead else 0
        said = said or max((int(reason.facts.get("amount", 0)) for reason in price), default=0)
        saved = round(shift("cash", seat))
        cash = [Reason("review-more-cash", {"amount": saved})] if saved > said + bool(said) else []
        if saved >= said + _MUCH:
            price, cash = [*cash, *price], []
        yield from (*price, *wins, *merits[:1], *self._crowded_out(*gained))
        yield from (*self._rivals(gained), *merits[1:], *cash, *self._rivals_cash())

    def _wins(self, card: int) -> Iterator[Reason]:
        chances = self._chances("won", card, self.seat)
        if self.worse[-1:] == [Auction(card)]:
            yield Reason("review-held-back", chances)
        elif card != self.state.lot or self.better[-1:] != [Keep()]:
            yield Reason("review-wins", chances)

    @property
    def _sells_instead(self) -> bool:
        return self.seat == self.state.turn and isinstance(self.better[-1], Sell)

    def _auctioneer_reasons(self) -> Iterator[Reason]:
        state, others = self.state, len(self.state.offer) - 1
        if self._sells_instead and isinstance(self.worse[-1], Keep):
            facts: Figures = {"amount": state.bid, "cost": self.view.keep_cost(state.bid), "count": others}
            yield Reason("review-selling", facts)
        elif self.better and isinstance(better := self.better[-1], Auction):
            worse = self.worse[-1]
            assert isinstance(worse, Auction)
            _, taken = self.comparison.means("won", worse.card, self.seat)
            instead, _ = self.comparison.means("won", better.card, self.seat)
            if taken >= 0.5 > instead:
                facts = {"card": worse.card, "chance": tenths(taken), "count": others}
                yield Reason("review-takes-own-lot", facts)

    def _price_of(self, lot: int) -> Iterator[Reason]:
        """Why it is bad to get the lot being auctioned, as the worse move does."""
        view, state, seat, better, worse = self.view, self.state, self.seat, self.better[-1], self.worse[-1]
        if not isinstance(worse, Bid | Keep):
            return
        high, won = self.comparison.means("won", lot, seat)
        shed = self.comparison.shift("won", lot, seat) <= -OFTEN
        if (
            isinstance(better, Bid)
            and isinstance(worse, Bid)
            and better.amount < worse.amount
            and high >= 0.5
        ):
            facts = {**self._chances("won", lot, seat), "amount": worse.amount - better.amount}
            yield Reason("review-lower-bid", facts)
            shed = False
        price = worse.amount if isinstance(worse, Bid) else view.keep_cost(state.bid)
        left = view.means(seat, with_subsidy=False) + SUBSIDY * (TAKE_SUBSIDY in self.worse) - price
        missed = 1 - self.comparison.means("built", lot, seat)[1] / won if won >= OFTEN else 0
        late = missed >= OFTEN and view.points_for(lot) > 0
        lacking = [need for need in view.board[lot].needs if not view.sources(seat, need)]
        facts = {**self._worth(lot), "amount": price, "left": left, "chance": tenths(missed)}
        if view.board[lot].kind in ONE_USE:
            if shed:
                yield Reason("review-dear-one-use", {"card": lot, "amount": price})
        elif self.cards.is_duplicate(lot, state.built[seat]):
            yield Reason("review-duplicate", {"card": lot})
        elif late and lacking and shed:
            yield Reason("review-no-input", {**facts, "resource": lacking[0]})
        elif late and left < self._outlay(lot):
            yield Reason("review-too-poor", facts)
        elif shed and self._points(seat, lot) <= price + self._outlay(lot):
            yield Reason("review-poor-return", facts)

    def _rivals(self, gained: list[int]) -> Iterator[Reason]:
        """The rival who gains most by a lot that the worse move lets them build."""
        gains = [
            (-shift * points, rival, card, points)
            for card in self.state.offer
            for rival in self._others
            if (shift := self.comparison.shift("built", card, rival)) <= -OFTEN
            if (points := self._points(rival, card)) >= GOOD_SCORE
        ]
        if gains:
            _, rival, card, points = max(gains)
            if card != self.state.lot and (lot := self.state.lot) is not None and lot not in gained:
                yield from self._lot_moves(lot)
            facts = {**self._chances("built", card, rival), "seat": rival, "points": points}
            yield Reason("review-rival-gains", facts)

    def _lot_moves(self, lot: int) -> Iterator[Reason]:
        """Which rival gets the lot instead. Even a losing bid can decide that, and so who has money next."""
        shifts = {rival: self.comparison.shift("won", lot, rival) for rival in self._others}
        rival = max(shifts, key=lambda rival: abs(shifts[rival]))
        if abs(shifts[rival]) >= OFTEN and not self.comparison.shift("won", lot, self.seat):
            yield Reason("review-lot-goes-to", {**self._chances("won", lot, rival), "seat": rival})

    def _rivals_cash(self) -> Iterator[Reason]:
        amount, rival = max((round(-self.comparison.shift("cash", rival)), rival) for rival in self._others)
        if amount > 0:
            yield Reason("review-rival-richer", {"seat": rival, "amount": amount})
