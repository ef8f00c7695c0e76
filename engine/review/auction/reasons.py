"""Why one move of an auction game is better than another.

A reason's figures come from the position, or from what clearly differed between the two moves' playouts.
"""

from collections.abc import Iterator
from functools import cached_property

from engine.auction.actions import Auction, Bid, Build, Cash, Keep, Sell
from engine.auction.cards import ONE_USE
from engine.auction.edition import RESOURCE_PRICE, SUBSIDY, SUBSIDY_POINTS
from engine.auction.game import AuctionGame, AuctionView
from engine.auction.position import TAKE_SUBSIDY
from engine.players.auction.normal import usual_outlook
from engine.protocol import Action, Reason
from engine.review.comparison import Comparison, tenths
from engine.review.model import Move

_OFTEN = 0.25  # The least change in a chance that is worth telling.
_GOOD_SCORE = 3  # Points, for one card.

Figures = dict[str, int | str]


def explain(view: AuctionView, better: Move, worse: Move, comparison: Comparison) -> list[Reason]:
    case = _Case(view, [action for _, action in better], [action for _, action in worse], comparison)
    builds = view.state.step == "build" and view.seat == view.awaited
    found = [*case.raising(), *(case.building() if builds else case.auction())]
    return found or [Reason("review-no-single-cause")]


class _Case:
    def __init__(
        self, view: AuctionView, better: list[Action], worse: list[Action], comparison: Comparison
    ) -> None:
        assert view.seat is not None
        self.view, self.state, self.seat = view, view.state, view.seat
        self.better, self.worse, self.comparison = better, worse, comparison
        self.outlook = usual_outlook(view)

    # What the position says of a card.

    def _points(self, seat: int, card: int) -> int:
        """What building it now would score."""
        return self.view.points_for(card) + sum(self.view.gains(seat, card))

    def _outlay(self, card: int) -> int:
        """Its price, and its inputs. As on the table, a one-use card is spent only on what nobody sells."""
        needs = self.view.board[card].needs
        kinds = [{source.kind for source in self.view.sources(self.seat, need)} for need in needs]
        bought = sum(each not in ({"own"}, {"card"}) for each in kinds)
        return self.view.price(self.seat, card) + RESOURCE_PRICE * bought

    def _worth(self, card: int) -> Figures:
        pairings = sum(self.view.gains(self.seat, card))
        points, outlay = self._points(self.seat, card), self._outlay(card)
        return {"card": card, "points": points, "pairings": pairings, "outlay": outlay}

    def _merits(self, card: int) -> Iterator[Reason]:
        """What a card does for the seat: what it scores, and the chief thing besides."""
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
        besides = list(self._besides(card, hand))
        yield from (*scores, *besides) if points >= _GOOD_SCORE else (*besides, *scores)

    def _besides(self, card: int, hand: list[int]) -> Iterator[Reason]:
        view, face, outlook = self.view, self.view.board[card], self.outlook
        if outlook.is_duplicate(card, self.state.built[self.seat]):
            return
        partners = outlook.survey.partners[card]
        undrawn = [other for other in partners if self.state.status[other] == "undrawn"]
        if paired := [other for other in hand if other in partners and self._builds_often(other)]:
            yield Reason("review-pairs", {"card": card, "target": paired[0], "points": partners[paired[0]]})
        elif view.round == view.rounds:
            return
        elif face.discount:
            yield Reason("review-discount", {"card": card, "amount": face.discount})
        elif face.makes and (count := outlook.demand(face.makes)) > 1:
            yield Reason("review-supplies", {"card": card, "resource": face.makes, "count": count})
        elif count := sum(other < outlook.in_play for other in undrawn):
            yield Reason("review-partners-to-come", {"card": card, "count": count})

    def _builds_often(self, card: int) -> bool:
        return sum(self.comparison.means(fate, card, self.seat)[0] for fate in ("built", "late")) >= _OFTEN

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
        if cards := [card for card, shift in shifts.items() if shift >= _OFTEN]:
            card = max(cards, key=lambda card: shifts[card] * self._points(self.seat, card))
            facts = {**self._chances("built", card, self.seat), "points": self._points(self.seat, card)}
            yield Reason("review-built-in-time", facts)

    # A turn to build.

    def building(self) -> Iterator[Reason]:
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
        """What comes of not building a card at once."""
        view = self.view
        if view.round == view.rounds:
            yield Reason("review-last-chance", {"card": card, "lost": "game"})
        elif view.points_for(card) and not self.outlook.purse.era_rounds_left:
            yield Reason("review-last-chance", {"card": card, "lost": view.board[card].kind})
        elif view.points_for(card) and self.comparison.shift("built", card, self.seat) >= _OFTEN:
            _, later = self.comparison.means("built", card, self.seat)
            yield Reason("review-waiting-risk", {"card": card, "chance": tenths(1 - later)})

    @cached_property
    def _built(self) -> list[AuctionGame]:
        """The position before each turn's last action, which ends it."""
        games = []
        for move in (self.better, self.worse):
            games.append(game := AuctionGame(self.view.edition, self.view.cards, self.state.copy(), ()))
            for action in move[:-1]:
                game.apply(self.seat, action)
        return games

    # The auction.

    def auction(self) -> Iterator[Reason]:
        state, seat, shift = self.state, self.seat, self.comparison.shift
        lot = state.lot if seat == state.turn else None
        gained = [card for card in state.offer if shift("won", card, seat) >= _OFTEN]
        gained.sort(key=lambda card: (card != lot, -self._points(seat, card)))

        yield from self._gavel()
        if lot is not None and lot not in gained:
            yield from self._price_of(lot)
        merits = [merit for card in gained[:1] for merit in self._merits(card)]
        if merits and not (gained[0] == lot and isinstance(self.better[-1], Keep)):
            yield Reason("review-wins", self._chances("won", gained[0], seat))
        yield from (*merits[:1], *self._crowded_out(*gained), *self._rivals(), *merits[1:])
        # What a sale itself brings in has been said.
        said = state.bid + self.view.keep_cost(state.bid) if self._sells_instead else 0
        if (saved := round(shift("cash"))) > said:
            yield Reason("review-more-cash", {"amount": saved})

    @property
    def _sells_instead(self) -> bool:
        return self.seat == self.state.turn and isinstance(self.better[-1], Sell)

    def _gavel(self) -> Iterator[Reason]:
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
        """What is wrong with getting the lot under the hammer by the worse move."""
        view, state, seat, better, worse = self.view, self.state, self.seat, self.better[-1], self.worse[-1]
        if not isinstance(worse, Bid | Keep):
            return
        high, won = self.comparison.means("won", lot, seat)
        shed = self.comparison.shift("won", lot, seat) <= -_OFTEN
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
        missed = 1 - self.comparison.means("built", lot, seat)[1] / won if won >= _OFTEN else 0
        late = missed >= _OFTEN and view.points_for(lot) > 0
        lacking = [need for need in view.board[lot].needs if not view.sources(seat, need)]
        facts = {**self._worth(lot), "amount": price, "left": left, "chance": tenths(missed)}
        if view.board[lot].kind in ONE_USE:
            if shed:
                yield Reason("review-dear-one-use", {"card": lot, "amount": price})
        elif self.outlook.is_duplicate(lot, state.built[seat]):
            yield Reason("review-duplicate", {"card": lot})
        elif late and lacking and shed:
            yield Reason("review-no-input", {**facts, "resource": lacking[0]})
        elif late and left < self._outlay(lot):
            yield Reason("review-too-poor", facts)
        elif shed and self._points(seat, lot) <= price + self._outlay(lot):
            yield Reason("review-poor-return", facts)

    def _rivals(self) -> Iterator[Reason]:
        """The rival who gains most by a lot that the worse move lets them build."""
        gains = [
            (-shift * points, rival, card, points)
            for card in self.state.offer
            for rival in range(self.view.players)
            if rival != self.seat and (shift := self.comparison.shift("built", card, rival)) <= -_OFTEN
            if (points := self._points(rival, card)) >= _GOOD_SCORE
        ]
        if gains:
            _, rival, card, points = max(gains)
            facts = {**self._chances("built", card, rival), "seat": rival, "points": points}
            yield Reason("review-rival-gains", facts)
