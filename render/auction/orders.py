"""Advance orders in words, and the menus that leave them for one lot."""

from collections.abc import Iterable

from engine.auction.build_orders import BuildAll, BuildOrder
from engine.auction.orders import (
    AuctionInOrder,
    BidExactly,
    LotOrder,
    PassOn,
    RaiseTo,
    SellAt,
    may_bid,
    may_sell,
)
from engine.protocol import AdvanceOrder
from render.auction.words import Words, dotted, lines
from render.auction.worth import worth
from render.limits import PAGE_ROOM, PLACEHOLDER
from render.panel import Ask, Button, Instruct, Menu, Open, Option, Page, Panel, rows

ORDERS_PAGE = ("orders",)
PRICED: dict[str, type[RaiseTo | BidExactly | SellAt]] = {
    "raiseto": RaiseTo,
    "bidexactly": BidExactly,
    "sellat": SellAt,
}
HIGHEST = 999  # No game holds this much money, so a lot with this selling price is always kept.
USUAL_PRICES = 5  # How many amounts the plan offers. More are one pick further.
_ALL_PRICES = 18  # How many a lot's own page offers. Any other is typed into a form.


def leave(*orders: AdvanceOrder) -> Instruct:
    """The meaning of a control that leaves these orders, and then shows the plan again."""
    return Instruct(orders, then=ORDERS_PAGE)


def cancel(words: Words, orders: Iterable[AdvanceOrder]) -> list[Option]:
    """The option that cancels these orders, if there are any."""
    topics = tuple(order.topic for order in orders)
    return [Option(words.say("plan-ask-me"), Instruct(cancel=topics, then=ORDERS_PAGE))] if topics else []


def order_for(words: Words, step: str, which: int) -> AdvanceOrder | None:
    """The viewer's order for one question: a step of the round, and the lot or round that it is about."""
    return next((order for order in words.context.orders if order.topic == (step, which)), None)


def own_orders(words: Words, card: int) -> list[AdvanceOrder]:
    return [order for step in ("bid", "decide") if (order := order_for(words, step, card))]


def order_text(words: Words, order: AdvanceOrder) -> str:
    say = words.say
    match order:
        case AuctionInOrder(cards):
            lots = [words.card(card) for card in cards if card in words.view.state.offer]
            return say("plan-auction", cards=" → ".join(lots or map(words.card, cards)))
        case BuildOrder(cards=()):
            return say("plan-build-nothing")
        case BuildAll(cards=cards):
            return say("plan-build", cards=words.card_list(cards, 6))
        case BuildOrder(cards=cards):
            rest = [say("auction-more", count=len(cards) - 6)] if cards[6:] else []
            return say("plan-build", cards=" → ".join([*map(words.card, cards[:6]), *rest]))
        case SellAt(amount=amount) if amount >= HIGHEST:
            return say("plan-keep")
    return say(f"plan-{type(order).__name__.lower()}", amount=getattr(order, "amount", 0))


def order_line(words: Words, order: AdvanceOrder) -> str:
    """An order with its lot, for a page that does not show the lots."""
    text = order_text(words, order)
    if isinstance(order, LotOrder):
        return words.say("plan-lot-order", card=words.card(order.card), order=text)
    return text


def orders_text(words: Words, orders: Iterable[AdvanceOrder]) -> list[str]:
    """A line for each lot that has orders, then one for each other order."""
    orders = list(orders)
    text = []
    for card in words.view.state.offer:
        own = [order for order in orders if isinstance(order, LotOrder) and order.card == card]
        if own:
            listed = dotted(order_text(words, order) for order in own)
            text.append(words.say("plan-lot-orders", card=words.card(card), orders=listed))
    return text + [order_text(words, order) for order in orders if not isinstance(order, LotOrder)]


def at_price(words: Words, seat: int, card: int, price: int) -> list[LotOrder]:
    """Bid up to a price and sell above it, but leave alone a selling price that was set separately."""
    orders: list[LotOrder] = [RaiseTo(card, price) if price else PassOn(card)]
    before = order_for(words, "bid", card)
    implied = SellAt(card, getattr(before, "amount", 0) + 1) if before else None
    if may_sell(words.view, seat, card) and order_for(words, "decide", card) in (None, implied):
        orders.append(SellAt(card, price + 1))
    return orders


def price_note(words: Words, orders: Iterable[LotOrder]) -> str:
    selling = next((order for order in orders if isinstance(order, SellAt)), None)
    return words.say("plan-price-note", amount=selling.amount) if selling else ""


def typed_order(words: Words, page: Page, amount: int) -> Instruct:
    kind, card, seat = str(page[0]), int(page[1]), words.view.seat
    assert seat is not None
    if kind == "price":
        return leave(*at_price(words, seat, card, amount))
    return leave(PRICED[kind](card, amount))


def _lowest_bid(words: Words, card: int) -> int:
    state = words.view.state
    return state.bid + 1 if card == state.lot else 1


def _form(words: Words, kind: str, card: int, lowest: int) -> Option:
    highest = max(HIGHEST, sum(words.view.state.cash))
    return Option(words.say(f"plan-{kind}-other"), Ask((kind, card), lowest, highest))


def _prices(words: Words, seat: int, card: int) -> list[Option]:
    lowest = _lowest_bid(words, card)
    priced = [at_price(words, seat, card, price) for price in (0, *range(lowest, lowest + USUAL_PRICES))]
    options = [Option(order_text(words, each[0]), leave(*each), price_note(words, each)) for each in priced]
    return [*options, _form(words, "price", card, lowest)]


def _selling(words: Words, card: int) -> list[Option]:
    orders = [SellAt(card, amount) for amount in (*range(1, USUAL_PRICES + 1), HIGHEST)]
    return [Option(order_text(words, order), leave(order)) for order in orders]


def lot_menu(words: Words, seat: int, card: int) -> Panel:
    """The usual orders for a lot, under a line with those already left. Any other is on the lot's page.

    A price to bid up to also sets the price to sell above. The auctioneer is asked for a selling price
    first, and then for a bid in case someone else auctions the lot.
    """
    view, say = words.view, words.say
    steps = ["bid"] * may_bid(view, seat, card) + ["decide"] * may_sell(view, seat, card)
    if not steps:
        return ["-# " + say("plan-spoken")]
    if seat == view.state.auctioneer:
        steps.reverse()
    unsettled = [step for step in steps if not order_for(words, step, card)]
    selling, orders = (unsettled or steps)[0] == "decide", own_orders(words, card)
    options = _selling(words, card) if selling else _prices(words, seat, card)
    options += [Option(say("plan-other"), Open((*ORDERS_PAGE, card))), *cancel(words, orders)]
    asked = "plan-lot-selling" if selling else "plan-lot"
    menu = Menu(words.fit(PLACEHOLDER, lambda words: say(asked, card=words.card(card))), tuple(options))
    if not orders:
        return [menu]
    still_open = [say(f"plan-open-{step}") for step in unsettled]
    return ["✅ " + dotted([*(order_text(words, order) for order in orders), *still_open]), menu]


def pass_page(words: Words, seat: int) -> Panel:
    """The question asked of a player who passes on all lots after ordering bids on some of them."""
    view, say = words.view, words.say
    passes = tuple(PassOn(card) for card in view.state.offer if may_bid(view, seat, card))
    # An order for the lot that the seat is being asked about has failed, and is replaced either way.
    later = [it for it in passes if (seat, it.card) != (view.awaited, view.state.lot)]
    bids = [order for it in later if (order := order_for(words, *it.topic)) not in (None, it)]
    listed = words.fit(
        PAGE_ROOM // 2, lambda words: lines(f"- {order_line(words, bid)}" for bid in bids if bid)
    )
    buttons = [
        Button(say("plan-pass-instead"), leave(*passes), "primary"),
        Button(say("plan-pass-others"), Instruct(passes, then=ORDERS_PAGE, only_unset=True)),
    ]
    return [lines([say("plan-pass-question"), listed]), *rows(buttons)]


def lot_page(words: Words, seat: int, card: int) -> Panel:
    """The lot in full, and each kind of order by itself."""
    view, say = words.view, words.say
    text = words.fit(
        PAGE_ROOM,
        lambda words: lines(
            [
                words.described(card),
                *(f"-# {paragraph}" for paragraph in worth(words, seat, card)),
                *(f"✅ {order_text(words, order)}" for order in own_orders(words, card)),
            ]
        ),
    )
    kinds = ["raiseto", "bidexactly"] * may_bid(view, seat, card) + ["sellat"] * may_sell(view, seat, card)
    panel: Panel = [text]
    for kind in kinds:
        lowest = 1 if kind == "sellat" else _lowest_bid(words, card)
        orders: list[LotOrder] = [PassOn(card)] if kind == "raiseto" else []
        orders += (PRICED[kind](card, amount) for amount in range(lowest, lowest + _ALL_PRICES))
        orders += [SellAt(card, HIGHEST)] if kind == "sellat" else []
        options = [Option(order_text(words, order), leave(order)) for order in orders]
        panel.append(Menu(say(f"form-{kind}"), (*options, _form(words, kind, card, lowest))))
    return [*panel, *rows([Button(say("plan-back"), Open(ORDERS_PAGE))])]
