"""What follows from the public state: legal moves, limits, prices and sensible defaults."""

from collections.abc import Sequence

from msgspec import Struct

from engine.protocol import Action, Position, Score
from engine.rusty import scoring
from engine.rusty.actions import (
    Accept,
    Build,
    Buy,
    Decline,
    Discard,
    End,
    Export,
    Fill,
    Load,
    Post,
    Ready,
    Sell,
    Take,
    TakeGold,
    Upgrade,
    Withdraw,
)
from engine.rusty.cards import LEVELS, CardSet, Cost, Exchange, Level
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, beyond, covers, minus, only, plus, worth
from engine.rusty.state import OFFERS_A_TURN, SALES, STORAGE, Offer, State

READY, TAKE_GOLD, END = Ready(), TakeGold(), End()
_BUYS, _SELLS, _DISCARDS = (tuple(kind(one) for one in ONE) for kind in (Buy, Sell, Discard))
# How many crates or orders a good turn may use up, for the warning that the end is near.
_FAST_PACE = 3


class Shortfall(Struct, frozen=True):
    """The goods that a seat lacks, and one way to buy them."""

    goods: Bundle
    purchases: tuple[Take | Buy, ...]
    gold: int
    economy: int  # Points lost.


class RustyPosition(Position):
    def __init__(self, cards: CardSet, state: State, filled: scoring.FilledOrders) -> None:
        self.cards = cards
        self.state = state
        self.filled = filled

    @property
    def players(self) -> int:
        return len(self.state.gold)

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def awaited(self) -> int | None:
        state = self.state
        return None if state.step == "over" else state.turn

    @property
    def consulted(self) -> tuple[int, ...]:
        offers = self.state.offers
        return tuple(sorted({offer.to for offer in offers})) if offers else ()

    def scores(self) -> list[Score]:
        return scoring.scores(self.cards, self.state, self.filled)

    def legal_actions(self, seat: int) -> Sequence[Action]:
        """Goods move one at a time here. Offers, other prices and other mixes for a crate are left out."""
        state = self.state
        actions: list[Action] = []
        if seat == state.turn:
            if state.step == "act":
                actions = self._turn_actions(seat)
            elif state.step == "load":
                actions = [*(Load((card,)) for card in self.loadable()), READY]
            elif state.step == "discard":
                actions = [_DISCARDS[good] for good in KINDS if state.stock[seat][good]]
        for offer in state.offers:
            if offer.to == seat:
                if self.can_settle(offer):
                    actions.append(Accept(offer.id, offer.seal))
                actions.append(Decline(offer.id))
            elif offer.seat == seat:
                actions.append(Withdraw(offer.id))
        return actions

    def _turn_actions(self, seat: int) -> list[Action]:
        cards, state = self.cards, self.state
        gold, stock, posted = state.gold[seat], state.stock[seat], state.posted[seat]
        actions: list[Action] = [END]
        if self.may_build:
            actions.append(TAKE_GOLD)
            for card, price in self.for_sale().items():
                if price <= gold and covers(stock, cards.building[card].cost.bundle):
                    actions.append(Build(card, price))
        for card in self.loadable():
            actions.append(Load((card,)))
        for card in state.built[seat]:
            cost = self.upgrade_cost(card)
            if cost is not None and self.can_pay(seat, cost):
                actions.append(Upgrade(card, state.level[card] + 1))
        for order in state.orders:
            if order is not None and self.can_pay(seat, cards.order[order].cost):
                actions.append(Fill(order))
        for exchange in self.exchanges(seat):
            if export := self.default_export(seat, exchange):
                actions.append(export)
        may_sell = self.sales_left(seat) > 0
        for good, price in enumerate(cards.buy_prices):
            if price <= gold:
                actions.append(_BUYS[good])
            if stock[good]:
                actions.append(Post(good, 1, state.asking[seat][good]))
            if may_sell and (stock[good] or posted[good]):
                actions.append(_SELLS[good])
        for take in self.stalls(seat):
            if take.price <= gold:
                actions.append(Take(take.seller, take.good, 1, take.price))
        return actions

    # The end of the game.

    @property
    def closing_seats(self) -> int:
        """How many seats, from the first, make this round the last by emptying the order deck.

        The refill after the last seat belongs to the next round, which is then the final one.
        """
        return self.players - self.state.final_round

    @property
    def is_last_round(self) -> bool:
        """Whether it is certain that no round follows this one."""
        state = self.state
        if state.last_round is not None:
            return state.round == state.last_round
        return not state.extra_lap and state.turn + self.orders_after_refill() < self.closing_seats

    @property
    def may_be_last_round(self) -> bool:
        """Whether good turns from the seats still to play would make this round the last."""
        state = self.state
        if state.last_round is not None or state.extra_lap:
            return self.is_last_round
        if state.crates_left <= _FAST_PACE * (self.players - state.turn):
            return True
        refills = self.closing_seats - state.turn
        return refills > 0 and state.orders_left - state.orders.count(None) <= _FAST_PACE * refills

    def orders_after_refill(self) -> int:
        """The most that can be left in the order deck once this turn has ended."""
        return max(0, self.state.orders_left - max(1, self.state.orders.count(None)))

    # Buildings.

    def working(self, card: int) -> Level:
        """What a built building does at its present level."""
        return self.cards.building[card].levels[self.state.level[card] - 1]

    def batch(self, card: int) -> Level | None:
        """The recipe that a processor is loaded with. An upgrade does not change it."""
        level = self.state.batch[card]
        return self.cards.building[card].levels[level - 1] if level else None

    def production(self, seat: int) -> Bundle:
        """What a seat will collect when its next turn begins."""
        goods = NOTHING
        for card in self.state.built[seat]:
            level = self.working(card) if self.cards.building[card].kind == "producer" else self.batch(card)
            if level is not None:
                goods = plus(goods, level.makes.bundle)
        return goods

    def capacity(self, seat: int) -> int:
        return STORAGE + sum([self.working(card).storage for card in self.state.built[seat]])

    def excess(self, seat: int) -> int:
        """How many goods in stock the warehouse could not hold."""
        return max(0, sum(self.state.stock[seat]) - self.capacity(seat))

    def sales_limit(self, seat: int) -> int:
        return SALES + sum([self.working(card).sales for card in self.state.built[seat]])

    def sales_left(self, seat: int) -> int:
        """How many more goods the Royal Warehouse buys from a seat, in this turn or else its next."""
        return self.sales_limit(seat) - (self.state.sold if seat == self.state.turn else 0)

    @property
    def may_build(self) -> bool:
        """Whether the active seat has still to choose between a building and gold."""
        return self.state.bought is None and not self.state.took_gold

    def for_sale(self) -> dict[int, int]:
        """The tops of the piles, then the auction track, each with its price in gold, surcharge included."""
        buildings, state = self.cards.building, self.state
        prices = {pile[0]: buildings[pile[0]].cost.gold for pile in state.piles if pile}
        for card, surcharge in zip(state.auction, self.cards.surcharges, strict=True):
            if card is not None:
                prices[card] = buildings[card].cost.gold + surcharge
        return prices

    def upgrade_cost(self, card: int) -> Cost | None:
        level = self.state.level[card]
        return self.cards.building[card].upgrades[level - 1] if level < LEVELS else None

    def can_pay(self, seat: int, cost: Cost) -> bool:
        return cost.gold <= self.state.gold[seat] and covers(self.state.stock[seat], cost.bundle)

    # Loading and discarding, for the active seat.

    def empty_processors(self) -> list[int]:
        """Those that may be loaded at this point of the turn, given the goods."""
        state, buildings = self.state, self.cards.building
        if state.step == "load":
            cards = state.built[state.turn]
        elif state.bought is not None:
            cards = (state.bought,)
        else:
            return []
        return [card for card in cards if buildings[card].kind == "processor" and not state.batch[card]]

    def loadable(self) -> list[int]:
        stock = self.state.stock[self.state.turn]
        return [card for card in self.empty_processors() if covers(stock, self.working(card).takes.bundle)]

    def default_loading(self) -> tuple[int, ...]:
        """As many processors as the stock can feed, those that add the most value first."""
        prices, stock = self.cards.sell_prices, self.state.stock[self.state.turn]

        def loss(card: int) -> int:
            recipe = self.working(card)
            return worth(recipe.takes.bundle, prices) - worth(recipe.makes.bundle, prices)

        chosen = []
        for card in sorted(self.loadable(), key=loss):
            takes = self.working(card).takes.bundle
            if covers(stock, takes):
                stock = minus(stock, takes)
                chosen.append(card)
        return tuple(chosen)

    def default_discard(self) -> Bundle:
        seat = self.state.turn
        return self._least_missed(seat, KINDS, self.excess(seat))

    def _least_missed(self, seat: int, goods: Sequence[int], count: int) -> Bundle:
        """Of the goods that no order on show needs, those that make the fewest crates.

        Among them the cheap and plentiful go first, since later orders ask for a mix.
        """
        cards, stock = self.cards, self._beyond_orders(seat, goods, count)
        units = sorted(
            (-cards.crate_rates[cards.chart[good].tier - 1], cards.buy_prices[good] / nth, good)
            for good in goods
            for nth in range(1, stock[good] + 1)
        )
        chosen = list(NOTHING)
        for *_, good in units[:count]:
            chosen[good] += 1
        return tuple(chosen)

    def _beyond_orders(self, seat: int, goods: Sequence[int], count: int) -> Bundle:
        """The stock, less what fills orders on show, as long as `count` of these goods are left to give."""
        stock, gold = self.state.stock[seat], self.state.gold[seat]
        costs = [self.cards.order[order].cost for order in self.state.orders if order is not None]
        fillable = [cost for cost in costs if covers(stock, cost.bundle)]
        # Gold may yet be raised, so an order that lacks only gold comes last, but counts.
        for cost in sorted(fillable, key=lambda cost: (cost.gold > gold, sum(cost.bundle))):
            rest = minus(stock, cost.bundle)
            if min(rest) >= 0 and sum([rest[good] for good in goods]) >= count:
                stock = rest
        return stock

    # Crates.

    def exchanges(self, seat: int) -> list[Exchange]:
        """The main board's two, then those of the seat's buildings."""
        state, own = self.state, self.cards.building_exchanges
        exporters = [own[card][state.level[card] - 1] for card in state.built[seat] if card in own]
        return [*self.cards.board_exchanges, *exporters]

    def default_export(self, seat: int, exchange: Exchange, crates: int = 1) -> Export | None:
        """A way to get that many crates from stock, or None if there is too little."""
        stock, count = self.state.stock[seat], exchange.rate * crates
        if sum([stock[good] for good in exchange.goods]) < count:
            return None
        return Export(self._least_missed(seat, exchange.goods, count), crates, exchange.building)

    # Trade.

    def stalls(self, buyer: int) -> list[Take]:
        """All that the other seats have on the trade board, each as the action that buys the lot."""
        state = self.state
        return [
            Take(seller, good, count, state.asking[seller][good])
            for seller, posted in enumerate(state.posted)
            if seller != buyer and posted != NOTHING
            for good, count in enumerate(posted)
            if count
        ]

    def shortfall(self, seat: int, wanted: Bundle, from_players: bool = True) -> Shortfall:
        """Buys at the lowest prices. At the same price a player comes first, which costs no economy point."""
        prices = self.cards.buy_prices
        rest = missing = beyond(wanted, self.state.stock[seat])
        purchases: list[Take | Buy] = []
        gold = 0
        for stall in sorted(self.stalls(seat), key=lambda stall: stall.price) if from_players else ():
            count = min(stall.count, rest[stall.good])
            if count and stall.price <= prices[stall.good]:
                purchases.append(Take(stall.seller, stall.good, count, stall.price))
                rest = minus(rest, only(stall.good, count))
                gold += count * stall.price
        if rest != NOTHING:
            purchases.append(Buy(rest))
        return Shortfall(missing, tuple(purchases), gold + worth(rest, prices), sum(rest))

    def tradable(self, seat: int) -> Bundle:
        """What a seat can give in a deal: its part of the trade board, and in its own turn its stock."""
        state = self.state
        return plus(state.posted[seat], state.stock[seat]) if seat == state.turn else state.posted[seat]

    def can_settle(self, offer: Offer) -> bool:
        gold = self.state.gold
        return (
            -gold[offer.to] <= offer.gold <= gold[offer.seat]
            and covers(self.tradable(offer.seat), offer.gives)
            and covers(self.tradable(offer.to), offer.takes)
        )

    def scoring_goods(self, seat: int, gives: Bundle, takes: Bundle = NOTHING) -> Bundle:
        """Which of the goods that a seat gives in a deal would each earn it an economy point."""
        if self.state.wash_guard:
            gives = tuple(map(min, beyond(gives, takes), self.state.allowance[seat]))
        room = self.economy_room(seat)
        if room is None:
            return gives
        scoring: list[int] = []
        for count in gives:
            scoring.append(min(count, room - sum(scoring)))
        return tuple(scoring)

    def economy_room(self, seat: int) -> int | None:
        """How many more economy points a seat's sales can score in this round, or None without a limit."""
        cap = self.state.economy_cap
        return None if cap is None else cap - self.state.earned[seat]

    def next_offer(self, seat: int) -> int:
        """The id of a seat's next offer. Other seats' moves leave it as it is."""
        return self.state.offers_made[seat] * self.players + seat

    def offers_left(self, seat: int) -> int:
        return OFFERS_A_TURN - sum(maker == seat for maker, _ in self.state.approaches)

    def offer_between(self, seat: int, other: int) -> Offer | None:
        return next((offer for offer in self.state.offers if {offer.seat, offer.to} == {seat, other}), None)
