"""The public table: the seats, the lots, and the question being asked."""

from engine.auction.orders import PassOn
from render.auction.controls import SUBSIDY_PAGE, controls
from render.auction.orders import ORDERS_PAGE, still_to_bid
from render.auction.prospects import deadline, outlook, prospect, unbuilt
from render.auction.words import Words, dotted, lines
from render.limits import TABLE_ROOM
from render.panel import Button, Instruct, Open, Panel


def produce(words: Words, seat: int) -> str:
    made = [words.resource(name) for name, makers in words.view.state.makers.items() if seat in makers]
    return words.say("auction-makes", resources=", ".join(made)) if made else ""


def standing(words: Words, seat: int) -> str:
    state = words.view.state
    return dotted(
        [
            f"**{words.marked(seat)}**",
            words.talers(state.cash[seat]),
            words.points(state.points[seat]),
            words.say("auction-subsidised") if state.subsidised[seat] else "",
        ]
    )


def _listed(words: Words) -> int:
    """How many cards of a hand are listed. Where names must be cut short, so are lists."""
    return min(5, words.room // 6)


def _seat(words: Words, seat: int) -> str:
    hand = words.view.state.hand[seat][::-1]
    holds = words.say("auction-holds", cards=words.card_list(hand, _listed(words))) if hand else ""
    details = dotted([produce(words, seat), holds])
    return lines([standing(words, seat), details and f"-# {details}"])


def _outlook(words: Words, lot: int) -> list[str]:
    """What the lot would bring each player. Those to whom it would bring the same share a line."""
    groups: dict[str, list[int]] = {}
    for seat in range(words.view.players):
        groups.setdefault(outlook(words, seat, lot), []).append(seat)
    if len(groups) == 1:
        return [words.say("auction-outlook-all", prospect=next(iter(groups)))]
    return [
        words.say("auction-outlook", names=", ".join(map(words.marked, seats)), prospect=text)
        for text, seats in groups.items()
    ]


def _lots(words: Words) -> str:
    state, say = words.view.state, words.say
    waiting = [f"- {words.described(card)}" for card in state.offer if card != state.lot]
    if state.lot is None:
        return lines([say("auction-lots"), *waiting])
    lot = dotted([words.described(state.lot), words.links(state.lot, 3), deadline(words, state.lot)])
    hammer = lines([say("auction-hammer", lot=lot), *(f"> {line}" for line in _outlook(words, state.lot))])
    return f"{lines([say('auction-lots-next'), *waiting])}\n\n{hammer}" if waiting else hammer


def _hand(words: Words, seat: int) -> str:
    view = words.view
    buildable = {build.card for build, _ in view.builds_within_means(seat)}
    cards = sorted(unbuilt(view, seat), key=lambda card: (card not in buildable, -card))
    most = _listed(words) + 1
    shown = [f"- {words.described(card)}\n  {prospect(words, seat, card)}" for card in cards[:most]]
    return lines([*shown, words.say("auction-hand-more", count=len(cards) - most) if cards[most:] else ""])


def question(words: Words) -> str:
    view, say = words.view, words.say
    state, game = view.state, view.edition.name
    seat = state.turn
    name, cash = words.marked(seat), words.talers(state.cash[seat])
    if state.step == "over":
        return say("auction-event-gameover")
    if state.step == "choose":
        return say("auction-ask-choose", name=name)
    if state.step == "build":
        return say("auction-ask-build", name=name, cash=cash, built=len(state.builds), game=game)
    top = say("auction-no-bid")
    if state.bidder is not None:
        top = say("auction-top-bid", amount=state.bid, name=words.marked(state.bidder))
    if state.step == "bid":
        later = [words.name(other) for other in still_to_bid(view)[1:]]
        auctioneer = words.name(state.auctioneer)
        order = say("auction-bid-order", count=len(later), names=say.series(later), auctioneer=auctioneer)
        return lines([top, say("auction-ask-bid", name=name, cash=cash), f"-# {order}"])
    price = view.edition.keep_price(state.bid)
    note = say("auction-keep-note", price=price, back=price - view.keep_cost(state.bid))
    if price > state.cash[seat]:
        note = say("auction-keep-short", price=price, cash=state.cash[seat])
    return lines([top, say("auction-ask-decide", name=name), f"-# {note}"])


def _text(words: Words) -> str:
    state = words.view.state
    parts = [lines(_seat(words, seat) for seat in range(words.view.players))]
    if state.step == "build":
        parts.append(lines([question(words), _hand(words, state.turn)]))
    elif state.step != "over":
        parts += [_lots(words), question(words)]
    return "\n\n".join(parts)


def table(words: Words) -> Panel:
    text, awaited = words.fit(TABLE_ROOM, _text), words.view.awaited
    return [text] if awaited is None or awaited in words.context.computers else [text, *controls(words)]


def shortcuts(words: Words) -> list[Button]:
    view, say = words.view, words.say
    state = view.state
    buttons = []
    if open_lots := [card for card in state.offer if card != state.lot or state.step == "bid"]:
        buttons.append(Button(say("auction-pass-all"), Instruct(tuple(map(PassOn, open_lots)))))
        buttons.append(Button(say("auction-orders"), Open(ORDERS_PAGE)))
    if state.step != "over" and any(map(view.may_take_subsidy, range(view.players))):
        buttons.append(Button(say("auction-subsidy"), SUBSIDY_PAGE))
    return buttons
