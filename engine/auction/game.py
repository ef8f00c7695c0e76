"""How an auction game moves on: income, lots, the auction, building, and the next round."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, Self

import msgspec

from engine.auction.actions import Auction, AuctionRefusal, Bid, Build, Cash, Done, Keep, Pass, Sell, Subsidy
from engine.auction.cards import ONE_USE, PER_ERA, CardSet
from engine.auction.edition import (
    CASH_VALUE,
    INCOME,
    RESOURCE_PRICE,
    SHORT_ERAS,
    SHORT_GAME,
    STARTING_CASH,
    SUBSIDY,
    Edition,
)
from engine.auction.events import (
    BidMade,
    Built,
    BuiltNothing,
    Cashed,
    EraBegan,
    Expired,
    GameOver,
    Granted,
    Kept,
    Offered,
    Passed,
    RoundBegan,
    Sold,
    Subsidised,
    Unsold,
)
from engine.auction.position import DONE, PASS, SELL, AuctionPosition
from engine.auction.state import State, Status, Step
from engine.protocol import Action, Event, Game, Refused, View


class _Snapshot(msgspec.Struct):
    state: State
    deck: tuple[int, ...]


def shuffled_by_era(cards: Iterable[int], rng: Random) -> tuple[int, ...]:
    return tuple(sorted(cards, key=lambda card: (card // PER_ERA, rng.random())))


def _draws(edition: Edition, players: int, options: Mapping[str, bool]) -> tuple[int, ...]:
    draws = edition.draws(players, {**edition.options, **options})
    return draws[:SHORT_ERAS] if options.get(SHORT_GAME) else draws


class AuctionView(AuctionPosition, View):
    def __init__(self, edition: Edition, cards: CardSet, state: State, seat: int | None) -> None:
        super().__init__(edition, cards, state)
        self.seat = seat

    def determinize(self, rng: Random) -> "AuctionGame":
        state = self.state
        undrawn = [card for card in range(PER_ERA * len(state.draws)) if state.status[card] == "undrawn"]
        return AuctionGame(self.edition, self.cards, state.copy(), shuffled_by_era(undrawn, rng))


class AuctionGame(AuctionPosition, Game):
    def __init__(self, edition: Edition, cards: CardSet, state: State, deck: tuple[int, ...]) -> None:
        super().__init__(edition, cards, state)
        self.deck = deck

    @classmethod
    def deal(
        cls, edition: Edition, cards: CardSet, players: int, options: Mapping[str, bool], rng: Random
    ) -> Self:
        deck = shuffled_by_era(range(PER_ERA * len(_draws(edition, players, options))), rng)
        return cls.set_up(edition, cards, players, options, deck)

    @classmethod
    def set_up(
        cls,
        edition: Edition,
        cards: CardSet,
        players: int,
        options: Mapping[str, bool],
        deck: tuple[int, ...],
    ) -> Self:
        """A new game, whose lots come up in this order."""
        state = State(
            draws=_draws(edition, players, options),
            status=["undrawn"] * len(cards.board),
            owner=[None] * len(cards.board),
            cash=[STARTING_CASH] * players,
            points=[0] * players,
            discount=[0] * players,
            subsidised=[False] * players,
            hand=[()] * players,
            built=[()] * players,
            makers={},
        )
        game = cls(edition, cards, state, deck)
        game._begin_round(new_era=True)
        return game

    @classmethod
    def from_json(cls, edition: Edition, cards: CardSet, data: bytes) -> Self:
        snapshot = msgspec.json.decode(data, type=_Snapshot)
        return cls(edition, cards, snapshot.state, snapshot.deck)

    def to_json(self) -> bytes:
        return msgspec.json.encode(_Snapshot(self.state, self.deck))

    def copy(self) -> Self:
        return type(self)(self.edition, self.cards, self.state.copy(), self.deck)

    def view(self, seat: int | None) -> AuctionView:
        return AuctionView(self.edition, self.cards, self.state.copy(), seat)

    def forced(self, skips_optional: bool = False) -> Action | None:
        state = self.state
        if state.step == "choose":
            return Auction(state.offer[0]) if len(state.offer) == 1 else None
        if state.step == "bid":
            if state.cash[state.turn] > state.bid:
                return None
            return PASS if self.means(state.turn, not skips_optional) <= state.bid else None
        if state.step == "decide":
            price = self.edition.keep_price(state.bid)
            return SELL if price and self.means(state.turn, not skips_optional) < price else None
        if state.step == "build" and not self.builds_within_means(state.turn, not skips_optional):
            return DONE
        return None

    def cautious(self) -> Action:
        state = self.state
        if state.step == "choose":
            return Auction(state.offer[0])
        return {"bid": PASS, "decide": SELL, "build": DONE}[state.step]

    def apply(self, seat: int, action: Action) -> list[Event]:
        state = self.state
        step, handle = _HANDLERS[type(action)]
        if state.step == "over":
            raise Refused(AuctionRefusal.GAME_OVER)
        if seat != state.turn and (step is not None or not 0 <= seat < len(state.cash)):
            raise Refused(AuctionRefusal.NOT_YOUR_TURN, seat=state.turn)
        if step is not None and step != state.step:
            raise Refused(AuctionRefusal.NOT_ASKED)
        return handle(self, seat, action)

    def _require_cash(self, seat: int, amount: int) -> None:
        if amount > self.state.cash[seat]:
            raise Refused(AuctionRefusal.CANNOT_AFFORD, amount=amount, cash=self.state.cash[seat])

    def _take_from_hand(self, seat: int, card: int, status: Status) -> None:
        state = self.state
        hand = state.hand[seat]
        at = hand.index(card)
        state.hand[seat] = hand[:at] + hand[at + 1 :]
        state.status[card] = status

    # Phases 1 and 2: income and new lots.

    def _begin_round(self, new_era: bool) -> list[Event]:
        state = self.state
        count = state.draws[state.era - 1]
        lots, self.deck = tuple(sorted(self.deck[:count])), self.deck[count:]
        for card in lots:
            state.status[card] = "offered"
        grant = self.edition.grant(new_era, [self.board[card] for card in lots])
        state.cash = [cash + INCOME + grant for cash in state.cash]
        state.round += 1
        state.offer = lots
        state.step = "choose"
        state.turn = state.auctioneer = state.starter
        began = RoundBegan(state.round, lots)
        return [began, Granted(grant)] if grant else [began]

    # Phase 3: the auction.

    def _auction(self, seat: int, action: Auction) -> list[Event]:
        state = self.state
        if action.card not in state.offer:
            raise Refused(AuctionRefusal.NOT_ON_OFFER)
        state.lot = action.card
        state.step = "bid"
        state.turn = (seat + 1) % len(state.cash)
        return [Offered(seat, action.card)]

    def _bid(self, seat: int, action: Bid) -> list[Event]:
        state = self.state
        if action.amount <= state.bid:
            raise Refused(AuctionRefusal.BID_TOO_LOW, amount=action.amount, lowest=state.bid + 1)
        self._require_cash(seat, action.amount)
        state.bid, state.bidder = action.amount, seat
        return self._next_bidder(BidMade(seat, action.amount))

    def _pass(self, seat: int, action: Pass) -> list[Event]:
        return self._next_bidder(Passed(seat))

    def _next_bidder(self, event: Event) -> list[Event]:
        state = self.state
        state.turn = (state.turn + 1) % len(state.cash)
        if state.turn == state.auctioneer:
            if state.bidder is None:
                return [event, Unsold(state.turn, self._award(state.turn))]
            state.step = "decide"
        return [event]

    def _sell(self, seat: int, action: Sell) -> list[Event]:
        state = self.state
        buyer, amount = state.bidder, state.bid
        assert buyer is not None
        state.cash[buyer] -= amount
        state.cash[seat] += amount
        return [Sold(seat, self._award(buyer), buyer, amount)]

    def _keep(self, seat: int, action: Keep) -> list[Event]:
        state = self.state
        price, cost = self.edition.keep_price(state.bid), self.keep_cost(state.bid)
        self._require_cash(seat, price)
        state.cash[seat] -= price
        for coin in range(1, price + 1):
            state.cash[(seat + coin) % len(state.cash)] += 1
        return [Kept(seat, self._award(seat), cost)]

    def _award(self, winner: int) -> int:
        """Hand over the lot. An auctioneer who takes it gives up the gavel."""
        state = self.state
        card = state.lot
        assert card is not None
        state.hand[winner] += (card,)
        state.owner[card], state.status[card], state.changed = winner, "held", card
        at = state.offer.index(card)
        state.offer = state.offer[:at] + state.offer[at + 1 :]
        state.lot, state.bid, state.bidder = None, 0, None
        if winner == state.auctioneer:
            state.auctioneer = (winner + 1) % len(state.cash)
        if state.offer:
            state.step, state.turn = "choose", state.auctioneer
        else:
            state.step, state.turn = "build", state.starter
        return card

    # Phase 4: building.

    def _build(self, seat: int, action: Build) -> list[Event]:
        state, place = self.state, action.card
        if place not in state.hand[seat] or self.board[place].kind in ONE_USE:
            raise Refused(AuctionRefusal.NOT_IN_HAND)
        card = self.board[place]
        if not self.edition.may_build(card.kind, [self.board[built].kind for built in state.builds]):
            raise Refused(AuctionRefusal.BUILD_LIMIT, card=place)
        if action not in self.ways_to_build(seat, place):
            raise Refused(AuctionRefusal.NO_SUCH_SOURCE, card=place)
        outlay = self.outlay(seat, action)
        self._require_cash(seat, outlay)

        state.cash[seat] -= outlay
        for source in action.sources:
            if source.kind == "rival":
                state.cash[source.which] += RESOURCE_PRICE
            elif source.kind == "card":
                self._take_from_hand(seat, source.which, "spent")
        late = card.kind == "factory" and card.era != state.era
        self._take_from_hand(seat, place, "late" if late else "built")
        points = self.points_for(place)
        state.points[seat] += points
        state.discount[seat] += card.discount
        state.built[seat] += (place,)
        state.builds += (place,)
        state.changed = place
        if card.makes and seat not in state.makers.get(card.makes, ()):
            state.makers[card.makes] = (*state.makers.get(card.makes, ()), seat)
        return [Built(seat, place, action.sources, outlay, points)]

    def _done(self, seat: int, action: Done) -> list[Event]:
        state = self.state
        events: list[Event] = [] if state.builds else [BuiltNothing(seat)]
        state.builds = ()
        state.turn = (seat + 1) % len(state.cash)
        return events + self._end_round() if state.turn == state.starter else events

    # Phase 5: a new starting player, and perhaps a new era.

    def _end_round(self) -> list[Event]:
        state = self.state
        if not self.deck:
            return self._end_game()
        state.starter = (state.starter + 1) % len(state.cash)
        if self.board[self.deck[0]].era == state.era:
            return self._begin_round(new_era=False)
        events: list[Event] = []
        for seat, hand in enumerate(state.hand):
            for card in hand:
                if self.board[card].kind == "technology":
                    self._take_from_hand(seat, card, "expired")
                    events.append(Expired(seat, card))
        state.era += 1
        return [*events, EraBegan(state.era), *self._begin_round(new_era=True)]

    def _end_game(self) -> list[Event]:
        events: list[Event] = []
        # Cashing is free and can only help, so nobody is asked.
        for seat in range(self.players):
            for card in self.cashable(seat):
                events += self._cash(seat, Cash(card))
        self.state.step = "over"
        return [*events, GameOver()]

    # At any time.

    def _cash(self, seat: int, action: Cash) -> list[Event]:
        if action.card not in self.cashable(seat):
            raise Refused(AuctionRefusal.NOT_CASHABLE)
        self._take_from_hand(seat, action.card, "spent")
        self.state.cash[seat] += CASH_VALUE
        self.state.changed = action.card
        return [Cashed(seat, action.card)]

    def _subsidy(self, seat: int, action: Subsidy) -> list[Event]:
        if not self.may_take_subsidy(seat):
            raise Refused(AuctionRefusal.NO_SUBSIDY)
        self.state.subsidised[seat] = True
        self.state.cash[seat] += SUBSIDY
        return [Subsidised(seat)]


# Each action with the step that asks for it, or None if it may come at any time.
_HANDLERS: dict[type[Action], tuple[Step | None, Callable[[AuctionGame, int, Any], list[Event]]]] = {
    Auction: ("choose", AuctionGame._auction),
    Bid: ("bid", AuctionGame._bid),
    Pass: ("bid", AuctionGame._pass),
    Sell: ("decide", AuctionGame._sell),
    Keep: ("decide", AuctionGame._keep),
    Build: ("build", AuctionGame._build),
    Done: ("build", AuctionGame._done),
    Cash: (None, AuctionGame._cash),
    Subsidy: (None, AuctionGame._subsidy),
}
