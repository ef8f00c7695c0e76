"""The private page on which a player settles a whole round, and the computer's suggestion for it."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations

from engine.auction.build_orders import BuildAll, BuildInOrder, BuildOrder, may_build
from engine.auction.orders import AuctionInOrder, may_bid, may_choose, topics_ahead, waiting_lots
from engine.protocol import AdvanceOrder
from render.auction.building import menus
from render.auction.orders import (
    ORDERS_PAGE,
    USUAL_PRICES,
    at_price,
    cancel,
    leave,
    lot_menu,
    order_for,
    order_text,
    orders_text,
    price_note,
)
from render.auction.relations import points_if_built
from render.auction.words import Words, dotted, lines
from render.auction.worth import brief_worth
from render.limits import OPTION_TEXT, PAGE_ROOM
from render.panel import Button, Instruct, Menu, Open, Option, Panel, rows
from render.table_intents import ShowPlan

BUILDS_PAGE = (*ORDERS_PAGE, "build")


def _settled(words: Words, order: AdvanceOrder | None) -> list[str]:
    return [words.fit(PAGE_ROOM // 8, lambda words: f"✅ {order_text(words, order)}")] if order else []


def _menu(words: Words, asked: str, order: AdvanceOrder | None, options: list[Option]) -> Panel:
    """A menu of orders for one question, under the order that has been left for it."""
    return [
        *_settled(words, order),
        Menu(words.say(asked), (*options, *cancel(words, filter(None, [order])))),
    ]


def _for_the_rest(words: Words, seat: int) -> Panel:
    """One price for all the lots on which the seat has ordered no bid yet."""
    view = words.view
    rest = [
        card for card in view.state.offer if may_bid(view, seat, card) and not order_for(words, "bid", card)
    ]
    if len(rest) < 2:
        return []
    options = []
    for price in range(USUAL_PRICES + 1):
        orders = tuple(order for card in rest for order in at_price(words, seat, card, price))
        intent = Instruct(orders, then=ORDERS_PAGE, only_unset=True)
        options.append(Option(order_text(words, orders[0]), intent, price_note(words, orders)))
    return [Menu(words.say("plan-rest", count=len(rest)), tuple(options))]


def _back(words: Words) -> Panel:
    return rows([Button(words.say("plan-back"), Open(ORDERS_PAGE))])


def _auction_menu(words: Words, seat: int) -> Panel:
    """Which lot to auction first. The others follow as listed, unless a whole order is picked."""
    if not may_choose(words.view, seat):
        return []
    say, lots = words.say, waiting_lots(words.view)
    options = [
        Option(
            say("plan-auction-first", card=words.plain.card(first)),
            leave(AuctionInOrder((first, *(card for card in lots if card != first)))),
        )
        for first in lots
    ]
    if len(lots) > 2:
        options.append(Option(say("plan-auction-other"), Open((*ORDERS_PAGE, "auction"))))
    return _menu(words, "plan-auction-order", order_for(words, "choose", 0), options)


def _sequence(words: Words, cards: Sequence[int]) -> str:
    return words.plain.fit(OPTION_TEXT - 2, lambda words: " → ".join(map(words.card, cards)))


def auction_order_page(words: Words, seat: int) -> Panel:
    """Every order in which the lots could be auctioned. A phone cuts a long label, so each has two lines."""
    if not may_choose(words.view, seat):
        return plan_page(words, seat)
    options = [
        Option(
            _sequence(words, lots[:2]),
            leave(AuctionInOrder(lots)),
            f"→ {_sequence(words, lots[2:])}" if lots[2:] else "",
        )
        for lots in permutations(waiting_lots(words.view))
    ]
    menu = _menu(words, "plan-auction-order", order_for(words, "choose", 0), options)
    return [words.say("plan-auction-title"), *menu, *_back(words)]


def _build_menu(words: Words, seat: int) -> Panel:
    """The usual wishes for the turn to build. Single cards are picked on a page of their own."""
    view, say = words.view, words.say
    if not (cards := tuple(may_build(view, seat))):
        return []
    now, note = view.round, say("plan-build-all-note")
    options = [Option(say("plan-build-all"), leave(BuildAll(now, cards)), note)]
    current = tuple(card for card in cards if view.board[card].era == view.state.era)
    if current not in ((), cards):
        options.append(Option(say("plan-build-era"), leave(BuildAll(now, current)), note))
    options.append(Option(say("plan-build-nothing"), leave(BuildInOrder(now, ()))))
    if len(cards) > 1:
        options.append(Option(say("plan-build-pick"), Open(BUILDS_PAGE)))
    return _menu(words, "plan-builds", order_for(words, "build", now), options)


def _build_option(words: Words, seat: int, message: str, card: int, order: BuildOrder) -> Option:
    words, say = words.plain, words.say
    held = card in words.view.state.hand[seat]
    note = say(
        "plan-build-note", held=int(held), points=words.points(points_if_built(words.view, seat, card))
    )
    return Option(say(message, card=words.card(card)), Instruct((order,), then=BUILDS_PAGE), note)


def build_order_page(words: Words, seat: int) -> Panel:
    """Two menus: each pick in one adds a card to a ranking, and each in the other leaves a card out."""
    view, now = words.view, words.view.round
    if not (cards := tuple(may_build(view, seat))):
        return plan_page(words, seat)
    order = order_for(words, "build", now)
    ranked = order.cards if isinstance(order, BuildInOrder) else ()
    adding = "plan-build-then" if ranked else "plan-build-first"
    additions = [
        _build_option(words, seat, adding, card, BuildInOrder(now, (*ranked, card)))
        for card in cards
        if card not in ranked
    ]
    wanted = [card for card in order.cards if card in cards] if isinstance(order, BuildAll) else cards
    removing = "plan-build-without" if isinstance(order, BuildAll) else "plan-build-all-but"
    removals = [
        _build_option(words, seat, removing, card, BuildAll(now, tuple(it for it in wanted if it != card)))
        for card in wanted
        if len(wanted) > 1
    ]
    return [
        words.say("plan-build-title"),
        *_settled(words, order),
        *menus(words.say("plan-build-add"), additions),
        *menus(words.say("plan-build-remove"), removals),
        *_back(words),
    ]


def _is_held_up(words: Words, seat: int) -> bool:
    """Whether the table waits for the seat although it has an order for the question, which then failed."""
    state = words.view.state
    which = state.round if state.step == "build" else state.lot or 0
    return seat == words.view.awaited and order_for(words, state.step, which) is not None


def _heading(words: Words, seat: int) -> str:
    view, say = words.view, words.say
    state = view.state
    gavel = say("plan-gavel", name=words.name(state.auctioneer), own=int(seat == state.auctioneer))
    note = say("plan-at-once" if seat == view.awaited else "plan-secret")
    title = say("plan-title", round=view.round)
    return lines(
        [title, dotted([words.talers(state.cash[seat]), gavel if state.offer else ""]), f"-# {note}"]
    )


def _lot(words: Words, seat: int, card: int) -> str:
    hammer = "🔨 " if card == words.view.state.lot else ""
    return lines([f"{hammer}**{words.card(card)}**", f"-# {brief_worth(words, seat, card)}"])


def plan_page(words: Words, seat: int) -> Panel:
    view, say, plain = words.view, words.say, words.plain
    buttons = [Button(say("plan-refresh"), Open(ORDERS_PAGE))]
    if not view.state.offer and not may_build(view, seat):
        return [say("plan-nothing-left"), *rows(buttons)]
    lots: Panel = []
    for card in view.state.offer:
        lots += [words.fit(PAGE_ROOM // 8, partial(_lot, seat=seat, card=card)), *lot_menu(plain, seat, card)]
    lots += _for_the_rest(plain, seat)
    choosing = _auction_menu(words, seat)
    auction = choosing + lots if seat == view.state.auctioneer else lots + choosing
    panel: Panel = [_heading(words, seat), *auction, *_build_menu(words, seat)]
    if _is_held_up(words, seat):
        panel.insert(0, say("plan-held-up"))
    elif all(order_for(words, *topic) for topic in topics_ahead(view, seat)):
        panel.append(say("plan-complete"))
    if words.context.hints:
        buttons.insert(0, Button(say("plan-suggest"), ShowPlan(), "primary"))
    if topics := tuple(order.topic for order in words.context.orders):
        buttons.append(Button(say("plan-clear"), Instruct(cancel=topics, then=ORDERS_PAGE)))
    return panel + rows(buttons)


def suggestion_page(words: Words, orders: Sequence[AdvanceOrder]) -> Panel:
    say = words.say
    back = Button(say("plan-back"), Open(ORDERS_PAGE))
    if not orders:
        return [say("plan-nothing-left"), *rows([back])]
    text = words.fit(PAGE_ROOM - 400, lambda words: lines(f"- {line}" for line in orders_text(words, orders)))
    replaces = "-# " + say("plan-replaces") if words.context.orders else ""
    accept = Button(say("plan-accept"), leave(*orders), "success")
    return [lines([say("plan-suggestion", round=words.view.round), text, replaces]), *rows([accept, back])]
