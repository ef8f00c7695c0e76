"""The active seat's controls."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.protocol import Action
from engine.rusty.actions import Build, Buy, Discard, Fill, Load, Post, Sell, Take, Upgrade
from engine.rusty.cards import Exchange
from engine.rusty.goods import KINDS, ONE, Bundle, covers, only
from engine.rusty.position import END, READY, TAKE_GOLD, Shortfall
from engine.rusty.scoring import economy_points
from render.ids import fits
from render.limits import OPTION_TEXT, length
from render.panel import Button, Open, Option, Page, Panel, Play, rows
from render.rusty.drafts import MENU_ROOM, STALL, label, menu, option
from render.rusty.moves import action_text, move_text
from render.rusty.words import Words


@dataclass(frozen=True)
class Choices:
    """What the active seat can afford now, by menu."""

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

    def _buying(self, shortfall: Shortfall) -> str:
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
        if length([text]) > OPTION_TEXT:
            return say("rusty-buys-rest", goods=say("rusty-the-rest"), price=price)
        return text

    def _paid(self, action: Action, goods: Bundle, gold: int, effect: str) -> Iterator[Option]:
        """The action if it can be paid for, after buying any goods that it lacks."""
        view = self.words.view
        spare = view.state.gold[self.seat] - gold
        if spare < 0:
            return
        if covers(view.state.stock[self.seat], goods):
            yield self._option(action, effect)
            return
        # Purchases from many players may be too long for a control's id.
        for from_players in (True, False):
            shortfall = view.shortfall(self.seat, goods, from_players)
            if shortfall.gold > spare:
                return
            if fits(play := Play((*shortfall.purchases, action), self.then)):
                yield option(
                    f"🛒 {action_text(self.words, action)}", play, f"{self._buying(shortfall)} · {effect}"
                )
                return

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
                options += self._paid(Fill(order), cost.bundle, cost.gold, words.say("rusty-points", count=1))
        for at, exchange in sorted(enumerate(view.exchanges(self.seat)), key=lambda pair: pair[1].rate):
            options += self._exports(at, exchange)
        return sorted(options, key=_buys_first)

    def build(self) -> list[Option]:
        words, view = self.words, self.words.view
        options: list[Option] = []
        for card, price in view.for_sale().items() if view.may_build else ():
            goods = words.cards.building[card].cost.bundle
            options += self._paid(Build(card, price), goods, price, words.function(card, 1))
        for card in view.state.built[self.seat]:
            if (cost := view.upgrade_cost(card)) is not None:
                level = view.state.level[card] + 1
                options += self._paid(
                    Upgrade(card, level), cost.bundle, cost.gold, words.function(card, level)
                )
        return sorted(options, key=_buys_first)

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


def _buys_first(choice: Option) -> bool:
    return isinstance(choice.intent, Play) and len(choice.intent.actions) > 1


def _menu(words: Words, name: str) -> Panel:
    options = MENUS[name][1](Choices(words))
    kinds = {type(choice.intent.actions[-1]) for choice in options if isinstance(choice.intent, Play)}
    if len(options) > MENU_ROOM:
        more = option(words.say("rusty-all-choices", count=len(options)), Open(("all", name)))
        options = [*options[: MENU_ROOM - 1], more]
    # A menu of two kinds of move names only those that it holds.
    only_kind = kinds.pop().__name__.lower() if len(kinds) == 1 else "both"
    return menu(words.say(f"rusty-menu-{name}", kind=only_kind), options)


def _button(words: Words, *actions: Action, advised: bool = False) -> Button:
    return Button(label(move_text(words, actions)), Play(actions), "primary" if advised else "secondary")


def _load(words: Words) -> Panel:
    view = words.view
    cards, too_late = view.default_loading(), view.is_last_round
    move: tuple[Action, ...] = (Load(cards), READY)
    while not fits(Play(move)):
        cards = cards[:-1]
        move = (Load(cards),)
    buttons = [_button(words, *move, advised=not too_late)] if cards else []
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
