"""The active seat's controls."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.protocol import Action
from engine.rusty.actions import Build, Buy, Discard, Fill, Load, Post, Sell, Take, Upgrade
from engine.rusty.cards import Exchange
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, beyond, minus, only, plus, worth
from engine.rusty.position import END, READY, TAKE_GOLD, Shortfall
from engine.rusty.scoring import economy_points
from render.limits import OPTION_TEXT, length
from render.panel import Button, Intent, Open, Option, Page, Panel, Play, rows
from render.rusty.drafts import MENU_ROOM, PRICES, STALL, label, menu, option
from render.rusty.moves import action_text, move_text
from render.rusty.words import Words


@dataclass(frozen=True)
class Choices:
    """What the active seat can do now, by menu."""

    words: Words
    then: Page = ()  # The private page that shows them, if it is not the table.

    @property
    def seat(self) -> int:
        return self.words.view.state.turn

    def _option(self, action: Action, description: str = "") -> Option:
        return option(action_text(self.words, action), Play((action,), self.then), description)

    def _points_lost(self, bought: int) -> str:
        """What buying from the Royal Warehouse takes off the score, which can undo an order's point."""
        economy = self.words.view.state.economy[self.seat]
        lost = economy_points(economy) - economy_points(economy - bought)
        return self.words.say("rusty-points-lost", count=lost) if lost else ""

    def _buying(self, shortfall: Shortfall, before: str) -> str:
        words, say = self.words, self.words.say
        price = words.gold(shortfall.gold)
        if shortfall.economy:
            price += f", {words.economy(-shortfall.economy)}"
            price += f" ({lost})" if (lost := self._points_lost(shortfall.economy)) else ""
        lots = [
            say("rusty-from", goods=words.lot(buy.good, buy.count), other=words.name(buy.seller))
            if isinstance(buy, Take)
            else words.goods(buy.goods)
            for buy in shortfall.purchases
        ]
        text = say("rusty-buys-rest", goods=" + ".join(lots), price=price)
        if length([before + text]) > OPTION_TEXT:
            return say("rusty-buys-rest", goods=say("rusty-the-rest"), price=price)
        return text

    def _sale(self, short: int, needed: Bundle) -> Bundle:
        """Spare goods that raise this much at the Royal Warehouse with few sales, or as much as they can."""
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
        return sale

    def _paid(self, action: Action, goods: Bundle, gold: int, effect: str, later: str = "") -> Option:
        """The action, with the selling and buying that it takes first, or else how far out of reach it is."""
        words, view, say = self.words, self.words.view, self.words.say
        shortfall = view.shortfall(self.seat, goods)
        short = gold + shortfall.gold - view.state.gold[self.seat]
        sale = self._sale(short, goods)
        raised = worth(sale, words.cards.sell_prices)
        name, first = action_text(words, action), []
        intent: Intent
        if raised < short:
            name, intent = f"🔒 {name}", Open(PRICES)
            first.append(say("rusty-short", gold=words.gold(short - raised), sale=raised))
        else:
            intent = Play((*([Sell(sale)] if raised else []), *shortfall.purchases, action), self.then)
            if raised:
                first.append(say("rusty-sells-first", goods=words.goods(sale), gold=words.gold(raised)))
            if shortfall.purchases:
                first.append(self._buying(shortfall, " · ".join([*first, ""])))
            name = "💰" * bool(raised) + "🛒" * bool(shortfall.purchases) + " " * bool(first) + name
        details = [*first, effect, later]
        if length(details) + 2 * len(details) > OPTION_TEXT:
            name, details = f"{name} · {effect}", [*first, later]
        return option(name, intent, " · ".join(filter(None, details)))

    def _exports(self, at: int, exchange: Exchange) -> Iterator[Option]:
        words, view = self.words, self.words.view
        held = [count for good in exchange.goods if (count := view.state.stock[self.seat][good])]
        most = sum(held) // exchange.rate
        if not most:
            return
        rate = rate_text(words, exchange)
        for crates in sorted({1, most}):
            if export := view.default_export(self.seat, exchange, crates):
                yield self._option(export, f"{words.say('rusty-points', count=crates)} · {rate}")
        if sum(held) > exchange.rate and (len(held) > 1 or most > 2):
            yield option(words.say("rusty-other-mix"), Open(("mix", at)), rate)

    def score(self) -> list[Option]:
        words, view = self.words, self.words.view
        options: list[Option] = []
        for order in view.state.orders:
            if order is not None:
                cost = words.cards.order[order].cost
                choice = self._paid(Fill(order), cost.bundle, cost.gold, words.say("rusty-points", count=1))
                if isinstance(choice.intent, Play):
                    options.append(choice)
        for at, exchange in sorted(enumerate(view.exchanges(self.seat)), key=lambda pair: pair[1].rate):
            options += self._exports(at, exchange)
        return sorted(options, key=_steps)

    def build(self) -> list[Option]:
        words, view = self.words, self.words.view
        options: list[Option] = []
        for card, price in view.for_sale().items() if view.may_build else ():
            goods = words.cards.building[card].cost.bundle
            effect, later = words.function(card, 1), words.upgrades(card)
            options.append(self._paid(Build(card, price), goods, price, effect, later))
        for card in view.state.built[self.seat]:
            if (cost := view.upgrade_cost(card)) is not None:
                level = view.state.level[card] + 1
                effect = words.function(card, level)
                later = words.say("rusty-batch-stays") if view.batch(card) else ""
                options.append(self._paid(Upgrade(card, level), cost.bundle, cost.gold, effect, later))
        return sorted(options, key=_steps)

    def buy(self) -> list[Option]:
        words, view = self.words, self.words.view
        gold, prices = view.state.gold[self.seat], words.cards.buy_prices
        options = []
        for stall in sorted(view.stalls(self.seat), key=lambda stall: (stall.good, stall.price)):
            most = min(stall.count, gold // stall.price) if stall.price else stall.count
            note = words.say("rusty-take-note", price=prices[stall.good])
            for count in sorted({1, most}) if most else ():
                options.append(self._option(Take(stall.seller, stall.good, count, stall.price), note))
        note = " · ".join(filter(None, [words.say("rusty-buy-note"), self._points_lost(1)]))
        return options + [self._option(Buy(ONE[good]), note) for good in KINDS if prices[good] <= gold]

    def sell(self) -> list[Option]:
        words, view = self.words, self.words.view
        state, left = view.state, view.sales_left(self.seat)
        options = []
        for good, held in enumerate(view.tradable(self.seat)):
            if held and left:
                note = words.say("rusty-sell-note", left=left, listed=state.posted[self.seat][good])
                options += [
                    self._option(Sell(only(good, count)), note) for count in sorted({1, min(held, left)})
                ]
        note = words.say("rusty-post-note")
        for good, held in enumerate(state.stock[self.seat]):
            if held:
                options.append(self._option(Post(good, 1, state.asking[self.seat][good]), note))
        if any(state.stock[self.seat]):
            options.append(option(words.say("rusty-other-post"), Open(STALL)))
        return options

    def load(self) -> list[Option]:
        return [self._option(Load((card,))) for card in self.words.view.loadable()]

    def discard(self) -> list[Option]:
        view = self.words.view
        stock, excess = view.state.stock[self.seat], view.excess(self.seat)
        room = MENU_ROOM // sum(map(bool, stock))
        return [
            self._option(Discard(only(good, count)))
            for good in KINDS
            for count in range(1, min(stock[good], excess, room) + 1)
        ]


# Each menu, with the step that has it.
MENUS: dict[str, tuple[str, Callable[[Choices], list[Option]]]] = {
    "score": ("act", Choices.score),
    "build": ("act", Choices.build),
    "buy": ("act", Choices.buy),
    "sell": ("act", Choices.sell),
    "load": ("load", Choices.load),
    "discard": ("discard", Choices.discard),
}


def rate_text(words: Words, exchange: Exchange) -> str:
    rate = words.say("rusty-does-exporter", rate=exchange.rate, goods=words.kinds(exchange.goods))
    return rate if exchange.building is None else words.pair(words.building(exchange.building), rate)


def _steps(choice: Option) -> int:
    """A menu's order: what can be paid now, after buying, after selling, and what is out of reach."""
    if not isinstance(choice.intent, Play):
        return 3 if choice.intent == Open(PRICES) else 0
    return 2 if isinstance(choice.intent.actions[0], Sell) else int(len(choice.intent.actions) > 1)


def _menu(words: Words, name: str) -> Panel:
    options = MENUS[name][1](Choices(words))
    kinds = {type(choice.intent.actions[-1]) for choice in options if isinstance(choice.intent, Play)}
    if len(options) > MENU_ROOM:
        more = option(words.say("rusty-all-choices", count=len(options)), Open(("all", name)))
        options = [*options[: MENU_ROOM - 1], more]
    # A menu of two kinds of move names only those that it holds.
    only_kind = kinds.pop().__name__.lower() if len(kinds) == 1 else "both"
    if name == "build" and not words.view.may_build:
        only_kind = "upgrade"
    return menu(words.say(f"rusty-menu-{name}", kind=only_kind), options)


def _button(words: Words, *actions: Action, advised: bool = False) -> Button:
    return Button(label(move_text(words, actions)), Play(actions), "primary" if advised else "secondary")


def _load(words: Words) -> Panel:
    view = words.view
    cards, too_late = view.default_loading(), view.is_last_round
    buttons = [_button(words, Load(cards), READY, advised=not too_late)] if cards else []
    buttons.insert(0 if too_late else 1, _button(words, READY, advised=too_late))
    return rows(buttons) + (_menu(words, "load") if len(view.loadable()) > 1 else [])


def _discard(words: Words) -> Panel:
    return rows([_button(words, Discard(words.view.default_discard()), advised=True)]) + _menu(
        words, "discard"
    )


def _act(words: Words) -> Panel:
    view = words.view
    buttons = [_button(words, Load((card,)), advised=not view.is_last_round) for card in view.loadable()]
    if view.may_build:
        buttons.append(_button(words, TAKE_GOLD))
    buttons.append(Button(action_text(words, END), Play((END,)), "success"))
    menus = [block for name, (step, _) in MENUS.items() if step == "act" for block in _menu(words, name)]
    return menus + rows(buttons)


def turn_controls(words: Words) -> Panel:
    return {"load": _load, "discard": _discard, "act": _act}[words.view.state.step](words.plain)
