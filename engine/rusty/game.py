"""How Rusty Industry moves on: the industrial phase, the actions, replenishing, and the end."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Self

import msgspec

from engine.protocol import Action, Event, Game, Refused, View
from engine.rusty import actions as do
from engine.rusty import events as told
from engine.rusty import trade
from engine.rusty.actions import RustyRefusal
from engine.rusty.cards import SLOTS, CardSet
from engine.rusty.goods import NOTHING, plus, worth
from engine.rusty.payments import part_with, pay, require_goods, require_some
from engine.rusty.position import END, READY, RustyPosition
from engine.rusty.scoring import FilledOrders
from engine.rusty.state import (
    CRATES_A_PLAYER,
    ECONOMY_CAP,
    INSTEAD_OF_BUILDING,
    ORDERS_A_PLAYER,
    STARTING_GOLD,
    STARTING_GOODS,
    Ending,
    State,
    Step,
)

OPTIONS = {"wash_guard": True, "economy_cap": False, "extra_lap": False}

Track = tuple[int | None, ...]
Deck = tuple[int, ...]


class _Snapshot(msgspec.Struct):
    state: State
    filled: list[tuple[int, ...]]
    auction_deck: Deck
    order_deck: Deck


def _without(track: Track, card: int) -> Track:
    return tuple([None if slot == card else slot for slot in track])


def _replenished(track: Track, deck: Deck) -> tuple[Track, Deck]:
    """The track and the cards drawn for it. A full track first loses its leftmost card."""
    kept = [card for card in track if card is not None] if None in track else track[1:]
    drawn = deck[: SLOTS - len(kept)]
    return (*kept, *drawn, *[None] * (SLOTS - len(kept) - len(drawn))), drawn


class RustyView(RustyPosition, View):
    def __init__(self, cards: CardSet, state: State, filled: FilledOrders, seat: int | None) -> None:
        super().__init__(cards, state, filled)
        self.seat = seat

    def determinize(self, rng: Random) -> "RustyGame":
        cards, state = self.cards, self.state
        seen = {*state.auction, *state.scrapped}
        buildings = [card for card in cards.auction_cards if not state.level[card] and card not in seen]
        filled = [orders or () for orders in self.filled]
        seen = {*state.orders, *(order for orders in filled for order in orders)}
        orders = [order for order in range(len(cards.order)) if order not in seen]
        rng.shuffle(buildings)
        rng.shuffle(orders)
        # Each order that has left the track went to some seat that has played, or to the discards.
        played = self.players if state.round > 1 else state.turn + 1
        for _ in range(ORDERS_A_PLAYER * self.players - state.orders_left - len(seen - {None})):
            order, seat = orders.pop(), rng.randrange(played + 1)
            if seat < played and self.filled[seat] is None:
                filled[seat] += (order,)
        return RustyGame(cards, state.copy(), filled, tuple(buildings), tuple(orders))


class RustyGame(RustyPosition, Game):
    filled: list[tuple[int, ...]]

    def __init__(
        self,
        cards: CardSet,
        state: State,
        filled: list[tuple[int, ...]],
        auction_deck: Deck,
        order_deck: Deck,
    ) -> None:
        super().__init__(cards, state, filled)
        self.auction_deck = auction_deck
        self.order_deck = order_deck  # The prepared deck, then the spare orders.

    @classmethod
    def deal(cls, cards: CardSet, players: int, options: Mapping[str, bool], rng: Random) -> Self:
        buildings = tuple(rng.sample(cards.auction_cards, len(cards.auction_cards)))
        orders = tuple(rng.sample(range(len(cards.order)), len(cards.order)))
        characters = tuple(rng.sample(range(len(cards.character)), players))
        return cls.set_up(cards, options, buildings, orders, characters)

    @classmethod
    def set_up(
        cls, cards: CardSet, options: Mapping[str, bool], buildings: Deck, orders: Deck, characters: Deck
    ) -> Self:
        """A new game with its decks in this order, and a seat for each of the characters."""
        options, players = {**OPTIONS, **options}, len(characters)
        state = State(
            wash_guard=options["wash_guard"],
            extra_lap=options["extra_lap"],
            character=characters,
            gold=list(STARTING_GOLD[:players]),
            economy=[0] * players,
            crates=[0] * players,
            stock=[STARTING_GOODS] * players,
            posted=[NOTHING] * players,
            asking=[tuple((good.sell + good.buy) // 2 for good in cards.chart)] * players,
            allowance=[STARTING_GOODS] * players,
            earned=[0] * players,
            offers_made=[0] * players,
            built=[()] * players,
            level=[0] * len(cards.building),
            batch=[0] * len(cards.building),
            piles=cards.piles,
            auction=buildings[:SLOTS],
            orders=orders[:SLOTS],
            scrapped=(),
            auction_left=len(buildings) - SLOTS,
            orders_left=ORDERS_A_PLAYER * players - SLOTS,
            crates_left=CRATES_A_PLAYER * players,
            economy_cap=ECONOMY_CAP if options["economy_cap"] else None,
            final_round=options.get("final_round", True),  # A stored rule that no lobby has a switch for.
        )
        return cls(cards, state, [()] * players, buildings[SLOTS:], orders[SLOTS:])

    @classmethod
    def from_json(cls, cards: CardSet, data: bytes) -> Self:
        saved = msgspec.json.decode(data, type=_Snapshot)
        return cls(cards, saved.state, saved.filled, saved.auction_deck, saved.order_deck)

    def to_json(self) -> bytes:
        return msgspec.json.encode(_Snapshot(self.state, self.filled, self.auction_deck, self.order_deck))

    def copy(self) -> Self:
        return type(self)(self.cards, self.state.copy(), self.filled[:], self.auction_deck, self.order_deck)

    def view(self, seat: int | None) -> RustyView:
        over = self.state.step == "over"
        filled = [orders if over or owner == seat else None for owner, orders in enumerate(self.filled)]
        return RustyView(self.cards, self.state.copy(), filled, seat)

    def forced(self, skips_optional: bool = False) -> Action | None:
        state = self.state
        if state.step == "load" and not self.loadable():
            return READY
        if state.step == "discard" and sum(map(bool, state.stock[state.turn])) == 1:
            return do.Discard(self.default_discard())
        return None

    def cautious(self) -> Action:
        if self.state.step == "load":
            buildings = self.default_loading()
            return do.Load(buildings) if buildings else READY
        return do.Discard(self.default_discard()) if self.state.step == "discard" else END

    def apply(self, seat: int, action: Action) -> list[Event]:
        state = self.state
        steps, handle = _HANDLERS[type(action)]
        if state.step == "over":
            raise Refused(RustyRefusal.GAME_OVER)
        if seat != state.turn and not (action.anytime and 0 <= seat < len(state.gold)):
            raise Refused(RustyRefusal.NOT_YOUR_TURN, seat=state.turn)
        if steps and state.step not in steps:
            raise Refused(RustyRefusal.NOT_NOW)
        return handle(self, seat, action)

    # The industrial phase: production, loading and the warehouse check.

    def _begin_turn(self) -> Event:
        state, seat = self.state, self.state.turn
        produced = self.production(seat)
        state.stock[seat] = plus(state.stock[seat], produced)
        state.allowance[seat] = plus(state.allowance[seat], produced)
        for card in state.built[seat]:
            state.batch[card] = 0
        state.step = "load"
        if not self.loadable():
            self._check_warehouse()
        return told.TurnBegan(seat, state.round, produced)

    def _load(self, seat: int, action: do.Load) -> list[Event]:
        state, cards = self.state, action.buildings
        if not cards or len(set(cards).intersection(self.empty_processors())) < len(cards):
            raise Refused(RustyRefusal.CANNOT_LOAD)
        batches = [self.working(card).takes.bundle for card in cards]
        pay(state, seat, tuple(map(sum, zip(*batches, strict=True))))
        for card in cards:
            state.batch[card] = state.level[card]
        return [told.Loaded(seat, card, goods) for card, goods in zip(cards, batches, strict=True)]

    def _ready(self, seat: int, action: do.Ready) -> list[Event]:
        self._check_warehouse()
        return []

    def _check_warehouse(self) -> None:
        self.state.step = "discard" if self.excess(self.state.turn) else "act"

    def _discard(self, seat: int, action: do.Discard) -> list[Event]:
        require_some(action.goods)
        if sum(action.goods) > self.excess(seat):
            raise Refused(RustyRefusal.TOO_MANY_DISCARDS, excess=self.excess(seat))
        pay(self.state, seat, action.goods)
        self.state.handled += ((seat, "shed", action.goods),)
        self._check_warehouse()
        return [told.Discarded(seat, action.goods)]

    # The action phase. Trade between players is in trade.py.

    def _build(self, seat: int, action: do.Build) -> list[Event]:
        state, card = self.state, action.building
        if not self.may_build:
            raise Refused(RustyRefusal.ONE_BUILDING)
        price = self.for_sale().get(card)
        if price is None:
            raise Refused(RustyRefusal.NOT_FOR_SALE)
        if price != action.gold:
            raise Refused(RustyRefusal.PRICE_CHANGED, price=price)
        pay(state, seat, self.cards.building[card].cost.bundle, price)
        state.piles = tuple([pile[1:] if card in pile else pile for pile in state.piles])
        state.auction = _without(state.auction, card)
        state.built[seat] += (card,)
        state.level[card] = 1
        state.bought = card
        return [told.Built(seat, card, price)]

    def _take_gold(self, seat: int, action: do.TakeGold) -> list[Event]:
        if not self.may_build:
            raise Refused(RustyRefusal.ONE_BUILDING)
        self.state.took_gold = True
        self.state.gold[seat] += INSTEAD_OF_BUILDING
        return [told.TookGold(seat, INSTEAD_OF_BUILDING)]

    def _upgrade(self, seat: int, action: do.Upgrade) -> list[Event]:
        state, card = self.state, action.building
        if card not in state.built[seat]:
            raise Refused(RustyRefusal.NOT_YOURS)
        cost = self.upgrade_cost(card)
        if cost is None:
            raise Refused(RustyRefusal.TOP_LEVEL, building=card)
        if action.level != state.level[card] + 1:
            raise Refused(RustyRefusal.WRONG_LEVEL, building=card, level=state.level[card] + 1)
        pay(state, seat, cost.bundle, cost.gold)
        state.level[card] = action.level
        return [told.Upgraded(seat, card, action.level)]

    def _buy(self, seat: int, action: do.Buy) -> list[Event]:
        state = self.state
        require_some(action.goods)
        gold = worth(action.goods, self.cards.buy_prices)
        pay(state, seat, NOTHING, gold)
        state.stock[seat] = plus(state.stock[seat], action.goods)
        state.economy[seat] -= sum(action.goods)
        state.handled += ((seat, "acquired", action.goods),)
        return [told.Bought(seat, action.goods, gold)]

    def _sell(self, seat: int, action: do.Sell) -> list[Event]:
        state = self.state
        require_some(action.goods)
        if sum(action.goods) > self.sales_left(seat):
            raise Refused(RustyRefusal.SALES_LIMIT, left=self.sales_left(seat))
        require_goods(seat, self.tradable(seat), action.goods)
        gold = worth(action.goods, self.cards.sell_prices)
        part_with(state, seat, action.goods)
        state.gold[seat] += gold
        state.sold += sum(action.goods)
        state.handled += ((seat, "shed", action.goods),)
        return [told.Sold(seat, action.goods, gold)]

    def _export(self, seat: int, action: do.Export) -> list[Event]:
        state, goods, crates = self.state, action.goods, action.crates
        require_some(goods)
        if not any(
            exchange.building == action.building
            and sum(goods[good] for good in exchange.goods) == sum(goods) == exchange.rate * crates
            for exchange in self.exchanges(seat)
        ):
            raise Refused(RustyRefusal.NO_SUCH_RATE)
        pay(state, seat, goods)
        state.crates[seat] += crates
        state.crates_left = max(0, state.crates_left - crates)
        exported = told.Exported(seat, goods, crates, action.building)
        return [exported] if state.crates_left else [exported, *self._run_out("crates")]

    def _fill(self, seat: int, action: do.Fill) -> list[Event]:
        state = self.state
        if action.order not in state.orders:
            raise Refused(RustyRefusal.NO_SUCH_ORDER)
        cost = self.cards.order[action.order].cost
        pay(state, seat, cost.bundle, cost.gold)
        state.orders = _without(state.orders, action.order)
        self.filled[seat] += (action.order,)
        return [told.Filled(seat, action.order)]

    # The invisible hand, and the end.

    def _end(self, seat: int, action: do.End) -> list[Event]:
        state = self.state
        events = self._take_gold(seat, do.TakeGold()) if self.may_build else []
        events += map(told.Lapsed, state.offers)
        events += self._replenish()
        state.bought, state.took_gold, state.sold = None, False, 0
        state.offers = state.approaches = state.handled = state.quoted = ()
        state.objection = state.accepted = None
        if seat < self.players - 1:
            state.turn += 1
        elif state.round == state.last_round:
            state.step = "over"
            return [*events, told.GameOver()]
        else:
            state.round += 1
            state.turn = 0
            state.earned = [0] * self.players
        return [*events, self._begin_turn()]

    def _replenish(self) -> list[Event]:
        state = self.state
        if state.auction[0] is not None and None not in state.auction:
            state.scrapped += (state.auction[0],)
        state.auction, buildings = _replenished(state.auction, self.auction_deck)
        self.auction_deck = self.auction_deck[len(buildings) :]
        state.auction_left = len(self.auction_deck)
        state.orders, orders = _replenished(state.orders, self.order_deck)
        self.order_deck = self.order_deck[len(orders) :]
        state.orders_left = max(0, state.orders_left - len(orders))
        replenished = told.Replenished(buildings)
        return [replenished] if state.orders_left else [replenished, *self._run_out("orders")]

    def _run_out(self, ending: Ending) -> list[Event]:
        state = self.state
        if state.ending is not None:
            return []
        next_round = ending == "orders" and state.turn >= self.closing_seats
        last_round = state.round + next_round + state.extra_lap
        state.ending, state.last_round = ending, last_round
        return [told.RanOut(ending, last_round)]


_ACT: tuple[Step, ...] = ("act",)
# Each action with the steps that allow it, or none if it may come at any time.
_HANDLERS: dict[type[Action], tuple[tuple[Step, ...], Callable[[RustyGame, int, Any], list[Event]]]] = {
    do.Load: (("load", "act"), RustyGame._load),
    do.Ready: (("load",), RustyGame._ready),
    do.Discard: (("discard",), RustyGame._discard),
    do.Build: (_ACT, RustyGame._build),
    do.TakeGold: (_ACT, RustyGame._take_gold),
    do.Upgrade: (_ACT, RustyGame._upgrade),
    do.Buy: (_ACT, RustyGame._buy),
    do.Sell: (_ACT, RustyGame._sell),
    do.Export: (_ACT, RustyGame._export),
    do.Fill: (_ACT, RustyGame._fill),
    do.End: (_ACT, RustyGame._end),
    do.Post: (_ACT, trade.post),
    do.Take: (_ACT, trade.take),
    do.Reprice: ((), trade.reprice),
    do.Propose: ((), trade.propose),
    do.Accept: ((), trade.accept),
    do.Decline: ((), trade.decline),
    do.Withdraw: ((), trade.withdraw),
}
