"""Goods, gold, players and cards, in words."""

from collections.abc import Callable
from copy import copy
from typing import Self

from engine.rusty.cards import CardSet, Cost
from engine.rusty.game import RustyView
from engine.rusty.goods import GOODS, NOTHING, Bundle, covers, minus
from engine.rusty.state import Offer
from render.context import SEAT_MARKS, RenderContext
from render.limits import length, shorten
from render.panel import Panel
from render.wording import Wording, escape, one_line

# The most characters of a name. A control's label uses the short form, to leave room for its figures.
WHOLE_NAME, SHORT_NAME = 64, 16


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


class CardWords:
    """Words for goods and cards, which need a card set but no game."""

    brief = False  # Room is tight: names are cut, and what can be read elsewhere is left out.

    def __init__(self, cards: CardSet, say: Wording, markdown: bool = True) -> None:
        self.cards, self.say, self.markdown = cards, say, markdown

    def fit(self, room: int, write: Callable[[Self], list[str]]) -> Panel:
        """The lines that `write` gives, within `room` characters.

        If they are too long, they are written again briefly. If need be, the last ones are then dropped.
        """
        lines = write(self)
        if length(lines) > room:
            terse = copy(self)
            terse.brief = True
            lines = write(terse)
            if length(lines) > room:
                while length([*lines, "…"]) > room:
                    lines.pop()
                lines.append("…")
        return [*lines]

    def safe(self, text: str) -> str:
        """Plain text, escaped if it is going where markdown is read."""
        return escape(text) if self.markdown else text

    def _users_name(self, name: str, room: int = WHOLE_NAME) -> str:
        return self.safe(shorten(one_line(name), SHORT_NAME if self.brief else room))

    def pair(self, label: str, text: str) -> str:
        return self.say("rusty-pair", label=label, text=text)

    def good(self, good: int) -> str:
        return self.say(f"good-{GOODS[good]}").lower()

    def lot(self, good: int, count: int) -> str:
        return self.say(f"rusty-{GOODS[good]}", count=count)

    def gold(self, amount: int) -> str:
        return self.say("rusty-gold", count=amount)

    def crates(self, count: int) -> str:
        return self.say("rusty-crates", count=count)

    def economy(self, change: int) -> str:
        return self.say("rusty-economy", change=signed(change))

    def goods(self, goods: Bundle = NOTHING, gold: int = 0, between: str = " + ") -> str:
        parts = [self.gold(gold)] if gold > 0 else []
        parts += [self.lot(good, count) for good, count in enumerate(goods) if count]
        return between.join(parts) or self.say("rusty-nothing")

    def deal(self, gives: Bundle, takes: Bundle, gold: int) -> str:
        """As in "2 wood for 5 gold". Positive gold goes with `gives`, and negative gold with `takes`."""
        message = "rusty-deal" if any(takes) or gold < 0 else "rusty-gift"
        given = self.goods(gives, gold) if any(gives) or gold else self.gold(0)
        return self.say(message, gives=given, takes=self.goods(takes, -gold))

    def sides(self, offer: Offer, seat: int) -> tuple[int, str, str]:
        """For one of an offer's two seats: the other seat, what this one gives, and what it gets."""
        gives, takes = self.goods(offer.gives, offer.gold), self.goods(offer.takes, -offer.gold)
        return (offer.to, gives, takes) if seat == offer.seat else (offer.seat, takes, gives)

    def holding(self, goods: Bundle) -> str:
        return self.goods(goods, between=", ") if any(goods) else self.say("rusty-no-goods")

    def kinds(self, goods: tuple[int, ...]) -> str:
        return "/".join(map(self.good, goods))

    def cost(self, cost: Cost) -> str:
        return self.goods(cost.bundle, cost.gold)

    def building(self, card: int, level: int = 0) -> str:
        name = self._users_name(self.say.card(self.cards.building[card].name))
        return f"{name} {'I' * level}" if level else name

    def order_name(self, order: int) -> str:
        return self._users_name(self.say.card(self.cards.order[order].name))

    def colour(self, order: int) -> str:
        return self.say(f"rusty-{self.cards.order[order].colour}")

    def order(self, order: int) -> str:
        return f"{self.order_name(order)} ({self.colour(order)})"

    def order_with_cost(self, order: int) -> str:
        return self.pair(self.order(order), self.cost(self.cards.order[order].cost))

    def character(self, card: int) -> str:
        return self._users_name(self.say.card(self.cards.character[card].name))

    def upgrades(self, card: int) -> str:
        """What each further level costs, as in "II: 3 gold · III: 5 gold + 1 brick"."""
        costs = enumerate(self.cards.building[card].upgrades, 2)
        return " · ".join(self.pair("I" * level, self.cost(cost)) for level, cost in costs)

    def function(self, card: int, level: int) -> str:
        """What a building does at a level, as in "makes 2 wood a turn"."""
        building = self.cards.building[card]
        does, message = building.levels[level - 1], f"rusty-does-{building.kind}"
        match building.kind:
            case "producer" | "processor":
                return self.say(
                    message, takes=self.goods(does.takes.bundle), makes=self.goods(does.makes.bundle)
                )
            case "exporter":
                goods = self.cards.building_exchanges[card][level - 1].goods
                return self.say(message, rate=does.rate, goods=self.kinds(goods))
        return self.say(message, count=does.storage + does.sales)

    def improvement(self, card: int, level: int) -> str:
        """What an upgrade to this level changes, as in "makes 1 wood more a turn"."""
        building = self.cards.building[card]
        old, new = building.levels[level - 2 : level]
        match building.kind:
            case "producer" if covers(new.makes.bundle, old.makes.bundle):
                return self.say(
                    "rusty-makes-more", goods=self.goods(minus(new.makes.bundle, old.makes.bundle))
                )
            case "producer":
                before = self.goods(old.makes.bundle)
            case "processor":
                before = f"{sum(old.takes.bundle)} → {sum(old.makes.bundle)}"
            case "exporter":
                before = str(old.rate)
            case _:
                added = new.storage + new.sales - old.storage - old.sales
                return self.say(f"rusty-does-{building.kind}", count=added)
        return self.say("rusty-instead-of", does=self.function(card, level), before=before)


class Words(CardWords):
    """Words for one view of a game, which adds its players and who owns what."""

    def __init__(self, context: RenderContext[RustyView]) -> None:
        super().__init__(context.view.cards, context.say, context.markdown)
        self.context, self.view = context, context.view

    @property
    def plain(self) -> "Words":
        """The same words for labels and menus, where markdown is not read."""
        return Words(self.context.plain)

    def name(self, seat: int) -> str:
        """A player's name after their seat's mark, which tells apart players of the same name."""
        room = WHOLE_NAME if self.markdown else SHORT_NAME
        return f"{SEAT_MARKS[seat]} {self._users_name(self.context.names[seat], room)}"

    def building(self, card: int, level: int = 0) -> str:
        """A building's name. If its owner has several of that name, they are lettered in the order bought."""
        name, designs = super().building(card), self.cards.building
        owned = next((built for built in self.view.state.built if card in built), ())
        alike = [other for other in owned if designs[other].name == designs[card].name]
        if len(alike) > 1:
            name += f" {chr(ord('A') + alike.index(card))}"
        return f"{name} {'I' * level}" if level else name

    def listed_goods(self, seat: int) -> str:
        """A seat's goods on the trade board, each with its price."""
        state = self.view.state
        return ", ".join(
            self.say("rusty-at", goods=self.lot(good, count), price=self.gold(state.asking[seat][good]))
            for good, count in enumerate(state.posted[seat])
            if count
        )

    def acting(self, seat: int) -> bool:
        """Whether a seat is in the action phase of its own turn."""
        return (self.view.state.turn, self.view.state.step) == (seat, "act")
