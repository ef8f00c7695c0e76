"""The private panel of advance orders: one menu for each lot on show."""

from functools import partial

from engine.auction.game import AuctionView
from engine.auction.orders import BidExactly, LotOrder, PassOn, RaiseTo, SellAt
from render.auction.prospects import prospect
from render.auction.words import Words, dotted, lines
from render.limits import PAGE_ROOM
from render.panel import Ask, Button, Instruct, Menu, Open, Option, Page, Panel, rows

ORDERS_PAGE = ("orders",)
PRICED: dict[str, type[RaiseTo | BidExactly | SellAt]] = {
    "raiseto": RaiseTo,
    "bidexactly": BidExactly,
    "sellat": SellAt,
}
# Amounts listed for each kind. With a form for each, passing and cancelling, they fill a menu.
_LISTED = {"raiseto": 7, "bidexactly": 6, "sellat": 7}
_LISTED_FOR_REST = 12
HIGHEST = 999


def still_to_bid(view: AuctionView) -> list[int]:
    """The seats yet to speak on the lot under the hammer, in order."""
    state = view.state
    count = (state.auctioneer - state.turn) % view.players
    return [(state.turn + step) % view.players for step in range(count)]


def may_bid(view: AuctionView, seat: int, card: int) -> bool:
    state = view.state
    if card == state.lot:
        return seat in still_to_bid(view)
    return state.lot is not None or len(state.offer) > 1 or seat != state.auctioneer


def _may_sell(view: AuctionView, seat: int, card: int) -> bool:
    """The gavel moves at most one seat for each lot that goes before this one."""
    state = view.state
    before = 0 if card == state.lot else len(state.offer) - 1
    return (seat - state.auctioneer) % view.players <= before


def own_orders(words: Words, card: int) -> list[LotOrder]:
    return [order for order in words.context.orders if isinstance(order, LotOrder) and order.card == card]


def order_text(words: Words, order: LotOrder) -> str:
    return words.say(f"auction-order-{type(order).__name__.lower()}", amount=getattr(order, "amount", 0))


def typed_order(page: Page, amount: int) -> Instruct:
    kind, card = page
    return Instruct((PRICED[str(kind)](int(card), amount),), then=ORDERS_PAGE)


def _priced(words: Words, seat: int, card: int, kind: str) -> list[Option]:
    state, say = words.view.state, words.say
    lowest = state.bid + 1 if card == state.lot and kind != "sellat" else 1
    amounts = range(lowest, lowest + _LISTED[kind])
    if kind != "sellat":
        # A sale may yet bring in more, so higher amounts stay open through the form.
        amounts = amounts[: max(1, state.cash[seat] - lowest + 1)]
    note = say("auction-order-if-auctioneer") if kind == "sellat" else ""
    options = [
        Option(say(f"auction-order-{kind}", amount=amount), typed_order((kind, card), amount), note)
        for amount in amounts
    ]
    form = Ask((kind, card), lowest, max(HIGHEST, sum(state.cash)))
    return [*options, Option(say(f"auction-order-{kind}-other"), form, note)]


def _menu(words: Words, seat: int, card: int) -> Panel:
    view, say = words.view, words.say
    options = []
    if may_bid(view, seat, card):
        options.append(Option(say("auction-order-passon"), Instruct((PassOn(card),), then=ORDERS_PAGE)))
        options += _priced(words, seat, card, "raiseto") + _priced(words, seat, card, "bidexactly")
    if _may_sell(view, seat, card):
        options += _priced(words, seat, card, "sellat")
    if not options:
        return []
    if orders := own_orders(words, card):
        cancel = Instruct(cancel=tuple(order.topic for order in orders), then=ORDERS_PAGE)
        options.append(Option(say("auction-order-cancel"), cancel))
    return [Menu(say("auction-order-for", card=words.card(card)), tuple(options))]


def _for_the_rest(words: Words, seat: int, rest: list[int]) -> Panel:
    options = []
    for amount in range(1, min(words.view.state.cash[seat], _LISTED_FOR_REST) + 1):
        orders = tuple(RaiseTo(card, amount) for card in rest)
        options.append(Option(order_text(words, orders[0]), Instruct(orders, then=ORDERS_PAGE)))
    return [Menu(words.say("auction-order-for-rest"), tuple(options))] if options else []


def _lot(words: Words, seat: int, card: int) -> str:
    view, say = words.view, words.say
    orders = dotted(order_text(words, order) for order in own_orders(words, card))
    status = say("auction-order-set", orders=orders) if orders else say("auction-order-none")
    if not may_bid(view, seat, card) and not _may_sell(view, seat, card):
        status = say("auction-order-spoken")
    hammer = "🔨 " if card == view.state.lot else ""
    return lines([hammer + words.described(card), f"-# {prospect(words, seat, card)}", status])


def orders_page(words: Words, seat: int) -> Panel:
    view, say = words.view, words.say
    state = view.state
    refresh = Button(say("auction-refresh"), Open(ORDERS_PAGE))
    if not state.offer:
        return [say("auction-orders-no-lots"), *rows([refresh])]
    panel: Panel = [say("auction-orders-intro", cash=words.talers(state.cash[seat]))]
    for card in state.offer:
        panel.append(words.fit(PAGE_ROOM // 5, partial(_lot, seat=seat, card=card)))
        panel += _menu(words.plain, seat, card)
    topics = [order.topic for order in words.context.orders]
    rest = [card for card in state.offer if may_bid(view, seat, card) and ("bid", card) not in topics]
    if len(rest) > 1:
        panel += _for_the_rest(words.plain, seat, rest)
    buttons = []
    if rest:
        passes = Instruct(tuple(map(PassOn, rest)), then=ORDERS_PAGE)
        buttons.append(Button(say("auction-pass-rest" if topics else "auction-pass-all"), passes, "primary"))
    for step in ("bid", "decide"):
        if cancel := tuple(topic for topic in topics if topic[0] == step):
            buttons.append(Button(say(f"auction-cancel-{step}"), Instruct(cancel=cancel, then=ORDERS_PAGE)))
    return panel + rows([*buttons, refresh])
