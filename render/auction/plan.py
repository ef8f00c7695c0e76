"""The private page on which a player settles a whole round, and the computer's suggestion for it."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations

from engine.auction.build_orders import BuildAll, BuildInOrder, BuildOrder, may_build
from engine.auction.orders import AuctionInOrder, may_bid, may_choose, topics_ahead, waiting_lots
from engine.protocol import AdvanceOrder
from render.auction.orders import (
    ORDERS_PAGE,
    at_price,
    cancel,
    leave,
    lot_menu,
    order_text,
    orders_text,
    price_note,
    standing,
)
from render.auction.prospects import prospect
from render.auction.words import Words, dotted, lines
from render.limits import OPTION_TEXT, PAGE_ROOM, shorten
from render.panel import Button, Instruct, Menu, Open, Option, Panel, rows
from render.table_intents import ShowPlan

_PRICES_FOR_REST = 12
_CARDS_LISTED = 10  # Each has two options in the menu of builds.


def _menu(words: Words, asked: str, order: AdvanceOrder | None, options: list[Option]) -> Panel:
    menu = Menu(words.say(asked), (*options, *cancel(words, filter(None, [order]))))
    if order is None:
        return [menu]
    return [words.fit(PAGE_ROOM // 8, lambda words: f"✅ {order_text(words, order)}"), menu]


def _for_the_rest(words: Words, seat: int) -> Panel:
    view = words.view
    rest = [
        card for card in view.state.offer if may_bid(view, seat, card) and not standing(words, "bid", card)
    ]
    if len(rest) < 2:
        return []
    options = []
    for price in range(_PRICES_FOR_REST + 1):
        orders = tuple(order for card in rest for order in at_price(words, seat, card, price))
        intent = Instruct(orders, then=ORDERS_PAGE, only_unset=True)
        options.append(Option(order_text(words, orders[0]), intent, price_note(words, orders)))
    return [Menu(words.say("plan-rest", count=len(rest)), tuple(options))]


def _sequence(words: Words, cards: Sequence[int]) -> str:
    return words.plain.fit(OPTION_TEXT - 2, lambda words: " → ".join(map(words.card, cards)))


def _auction_menu(words: Words, seat: int) -> Panel:
    """Four lots have 24 orders, so any of them is one pick. A phone cuts a long label, hence two lines."""
    if not may_choose(words.view, seat):
        return []
    order = standing(words, "choose", 0)
    options = [
        Option(
            _sequence(words, lots[:2]),
            leave(AuctionInOrder(lots)),
            f"→ {_sequence(words, lots[2:])}" if lots[2:] else "",
        )
        for lots in permutations(waiting_lots(words.view))
    ]
    return _menu(words, "plan-auction-order", order, options)


def _build_option(words: Words, seat: int, message: str, card: int, order: BuildOrder) -> Option:
    words = words.plain
    label = words.fit(OPTION_TEXT, lambda words: words.say(message, card=words.card(card)))
    return Option(label, leave(order), shorten(prospect(words, seat, card), OPTION_TEXT))


def _build_menu(words: Words, seat: int) -> Panel:
    """The usual wishes are one pick. Each further pick leaves a card out, or adds one to a ranking."""
    view, say = words.view, words.say
    if not (cards := tuple(may_build(view, seat))):
        return []
    order, now = standing(words, "build", view.round), view.round
    options = [Option(say("plan-build-all"), leave(BuildAll(now, cards)), say("plan-build-all-note"))]
    current = tuple(card for card in cards if view.board[card].era == view.state.era)
    if current not in ((), cards):
        options.append(
            Option(say("plan-build-era"), leave(BuildAll(now, current)), say("plan-build-all-note"))
        )
    options.append(Option(say("plan-build-nothing"), leave(BuildInOrder(now, ()))))

    ranked = order.cards if isinstance(order, BuildInOrder) else ()
    for card in [card for card in cards if card not in ranked][:_CARDS_LISTED]:
        message = "plan-build-then" if ranked else "plan-build-first"
        options.append(_build_option(words, seat, message, card, BuildInOrder(now, (*ranked, card))))
    wanted = tuple(card for card in order.cards if card in cards) if isinstance(order, BuildAll) else cards
    for card in wanted[-_CARDS_LISTED:] if len(wanted) > 1 else ():
        message = "plan-build-without" if isinstance(order, BuildAll) else "plan-build-all-but"
        others = tuple(other for other in wanted if other != card)
        options.append(_build_option(words, seat, message, card, BuildAll(now, others)))
    return _menu(words, "plan-builds", order, options)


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
    return lines([f"{hammer}**{words.card(card)}**", f"-# {prospect(words, seat, card)}"])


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
    if all(standing(words, *topic) for topic in topics_ahead(view, seat)):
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
