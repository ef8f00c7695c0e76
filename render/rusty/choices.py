"""The moves that the active player can make, each with what it costs and brings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from msgspec import json

from engine.protocol import Action
from engine.rusty.actions import Build, Buy, Discard, Export, Fill, Load, Post, Sell, Take, Upgrade
from engine.rusty.cards import Exchange
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, beyond, minus, only, plus, worth
from engine.rusty.position import READY, TAKE_GOLD
from engine.rusty.state import INSTEAD_OF_BUILDING
from render.limits import MENU_OPTIONS
from render.rusty.effects import after_move, loading_warning, net_change, points_gained, storage_warning
from render.rusty.moves import action_text, batches
from render.rusty.words import Words


@dataclass(frozen=True)
class Choice:
    """One click's worth of actions, described in parts that a button, a line or a menu can arrange."""

    actions: tuple[Action, ...]  # Any selling and buying comes first, and what it pays for comes last.
    name: str  # "Build Sawmill"
    net: str  # "−2 gold, −1 clay"
    points: int
    purpose: str = ""  # "makes 2 wood a turn"
    first: str = ""  # "after selling 1 wood"
    warning: str = ""

    @property
    def key(self) -> int:
        """A digest of the actions, by which the address of a page can name this choice."""
        return crc32(json.encode(self.actions))


@dataclass(frozen=True)
class Choices:
    words: Words

    @property
    def seat(self) -> int:
        return self.words.view.state.turn

    def _choice(
        self, actions: Sequence[Action], name: str, purpose: str = "", scoring: bool = False
    ) -> Choice:
        words = self.words
        after, warning = after_move(words.view, self.seat, actions), ""
        match actions[-1]:
            case Upgrade(card):
                warning = loading_warning(words, after, card)
            case Export() if after.state.ending != words.view.state.ending:
                warning = words.say("rusty-last-crates")
            case Buy() | Take():
                warning = storage_warning(words, after, self.seat)
        net, points = (
            net_change(words, after, self.seat, scoring),
            points_gained(words.view, after, self.seat),
        )
        return Choice(tuple(actions), name, net, points, purpose, warning=warning)

    # Paying for an order, a building or a batch.

    def _sale(self, short: int, needed: Bundle) -> Bundle | None:
        """Spare goods that raise this much gold at the Royal Warehouse in few sales, if any do."""
        view, prices = self.words.view, self.words.cards.sell_prices
        spare = plus(view.state.posted[self.seat], beyond(view.state.stock[self.seat], needed))
        sale = NOTHING
        for _ in range(view.sales_left(self.seat)):
            left = [good for good in KINDS if spare[good] and prices[good]]
            if short <= 0 or not left:
                break
            enough = [good for good in left if prices[good] >= short]
            good = min(enough, key=prices.__getitem__) if enough else max(left, key=prices.__getitem__)
            sale, spare, short = plus(sale, ONE[good]), minus(spare, ONE[good]), short - prices[good]
        return sale if short <= 0 else None

    def _paid(self, action: Action, goods: Bundle, gold: int, name: str, purpose: str = "") -> list[Choice]:
        """The action, after whatever selling and buying it needs. The list is empty if it cannot be paid for.

        If selling is not enough, anything but a building may also be paid for with the gold for not building.
        """
        words, view, say = self.words, self.words.view, self.words.say
        shortfall = view.shortfall(self.seat, goods)
        short = gold + shortfall.gold - view.state.gold[self.seat]
        sale, takes_gold = self._sale(short, goods), False
        if sale is None and view.may_build and not isinstance(action, Build):
            sale, takes_gold = self._sale(short - INSTEAD_OF_BUILDING, goods), True
        if sale is None:
            return []
        selling = [Sell(sale)] if any(sale) else []
        actions = [*[TAKE_GOLD] * takes_gold, *selling, *shortfall.purchases, action]
        choice = self._choice(actions, name, purpose, scoring=isinstance(action, Fill))
        steps = [say("rusty-first-takes", gold=words.gold(INSTEAD_OF_BUILDING))] if takes_gold else []
        if selling:
            steps.append(say("rusty-first-sells", goods=words.goods(sale)))
        if shortfall.purchases:
            steps.append(say("rusty-first-buys", goods=words.goods(shortfall.goods)))
        warnings = [say("rusty-uses-up-building")] * takes_gold + [choice.warning]
        first = say("rusty-first", steps=say.series(steps)) if steps else ""
        return [replace(choice, first=first, warning=" ".join(filter(None, warnings)))]

    # The choices of each kind.

    def fills(self) -> Iterator[Choice]:
        words = self.words
        for order in words.view.state.orders:
            if order is not None:
                cost, name = words.cards.order[order].cost, words.order_name(order)
                colour = words.say("rusty-order-of", colour=words.colour(order))
                yield from self._paid(
                    Fill(order), cost.bundle, cost.gold, words.say("rusty-do-fill", order=name), colour
                )

    def exportable(self, exchange: Exchange) -> list[int]:
        """The player's stock of each good that this exchange takes, leaving out those that they lack."""
        return [count for good in exchange.goods if (count := self.words.view.state.stock[self.seat][good])]

    def exports(self) -> Iterator[Choice]:
        words, view = self.words, self.words.view
        offered: set[tuple[Bundle, int]] = set()
        for exchange in sorted(view.exchanges(self.seat), key=lambda exchange: exchange.rate):
            most = sum(self.exportable(exchange)) // exchange.rate
            for crates in sorted({1, most} - {0}):
                export = view.default_export(self.seat, exchange, crates)
                if export and (export.goods, crates) not in offered:
                    offered.add((export.goods, crates))
                    name = words.say("rusty-choice-export", crates=words.crates(crates))
                    yield self._choice([export], name, scoring=True)

    def builds(self) -> Iterator[Choice]:
        words, view = self.words, self.words.view
        for card, price in view.for_sale().items() if view.may_build else ():
            name = words.say("rusty-choice-build", building=words.building(card))
            goods = words.cards.building[card].cost.bundle
            yield from self._paid(Build(card, price), goods, price, name, words.function(card, 1))

    def upgrades(self) -> Iterator[Choice]:
        words, view = self.words, self.words.view
        for card in view.state.built[self.seat]:
            if (cost := view.upgrade_cost(card)) is not None:
                level = view.state.level[card] + 1
                name = words.say("rusty-choice-upgrade", building=words.building(card), level="I" * level)
                purpose = words.improvement(card, level)
                if view.batch(card):
                    purpose = words.say("rusty-from-next-batch", does=purpose)
                yield from self._paid(Upgrade(card, level), cost.bundle, cost.gold, name, purpose)

    def gold(self) -> Iterator[Choice]:
        if self.words.view.may_build:
            say = self.words.say
            yield self._choice([TAKE_GOLD], say("rusty-choice-take-gold"), say("rusty-take-gold-note"))

    def _loading(self, cards: tuple[int, ...]) -> tuple[str, str]:
        """The name and the purpose of loading these buildings."""
        words = self.words
        name = words.say("rusty-choice-load", count=len(cards), building=words.building(cards[0]))
        if words.view.is_last_round:
            return name, words.say("rusty-load-wasted")
        return name, words.say("rusty-load-brings", goods=words.goods(batches(words, cards)[1]))

    def loads(self) -> Iterator[Choice]:
        """Each building alone. The goods for one that was just bought can be bought in the same click."""
        view = self.words.view
        if view.state.step == "load":
            yield from (self._choice([Load((card,))], *self._loading((card,))) for card in view.loadable())
        else:
            for card in view.empty_processors():
                yield from self._paid(
                    Load((card,)), view.working(card).takes.bundle, 0, *self._loading((card,))
                )

    def load_all(self) -> Iterator[Choice]:
        if cards := self.words.view.default_loading():
            yield self._choice([Load(cards), READY], *self._loading(cards))

    def discard(self, goods: Bundle) -> Choice:
        return self._choice([Discard(goods)], action_text(self.words, Discard(goods)))

    def discards(self) -> Iterator[Choice]:
        view = self.words.view
        stock, excess = view.state.stock[self.seat], view.excess(self.seat)
        room = MENU_OPTIONS // sum(map(bool, stock))
        for good in KINDS:
            for count in range(1, min(stock[good], excess, room) + 1):
                yield self.discard(only(good, count))

    def sale(self, goods: Bundle) -> Choice:
        words = self.words
        listed = any(map(min, goods, words.view.state.posted[self.seat]))
        name = words.say("rusty-choice-sell", goods=words.goods(goods))
        return self._choice([Sell(goods)], name, words.say("rusty-sell-note", listed=int(listed)))

    def sales(self) -> Iterator[Choice]:
        view = self.words.view
        for good, held in enumerate(view.tradable(self.seat)):
            if most := min(held, view.sales_left(self.seat)):
                yield from (self.sale(only(good, count)) for count in sorted({1, most}))

    def listing(self, goods: Bundle) -> Choice:
        """Listing these goods at the prices that the player last asked."""
        words, asking = self.words, self.words.view.state.asking[self.seat]
        posts = [Post(good, count, asking[good]) for good, count in enumerate(goods) if count]
        name = words.say("rusty-choice-list", goods=words.goods(goods))
        price = words.say("rusty-list-price", gold=words.gold(worth(goods, asking)), count=sum(goods))
        return replace(self._choice(posts, name, price), net=words.say("rusty-list-note"))

    def listings(self) -> Iterator[Choice]:
        for good, held in enumerate(self.words.view.state.stock[self.seat]):
            if held:
                yield from (self.listing(only(good, count)) for count in sorted({1, held}))

    def purchases_from_players(self) -> Iterator[Choice]:
        words, gold = self.words, self.words.view.state.gold[self.seat]
        for lot in sorted(words.view.stalls(self.seat), key=lambda lot: (lot.good, lot.price)):
            most = min(lot.count, gold // lot.price) if lot.price else lot.count
            for count in sorted({1, most}) if most else ():
                name = words.say(
                    "rusty-choice-take", goods=words.lot(lot.good, count), other=words.name(lot.seller)
                )
                yield self._choice([Take(lot.seller, lot.good, count, lot.price)], name)

    def royal_purchases(self) -> Iterator[Choice]:
        words = self.words
        for good, price in enumerate(words.cards.buy_prices):
            if price <= words.view.state.gold[self.seat]:
                name = words.say("rusty-choice-buy", goods=words.lot(good, 1))
                yield self._choice([Buy(ONE[good])], name, words.say("rusty-buy-note"))


Kind = Callable[[Choices], Iterator[Choice]]
