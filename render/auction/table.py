"""The question being asked, with what decides it, and the controls."""

from engine.auction.orders import PassOn, still_to_bid
from render.auction.controls import controls
from render.auction.orders import ORDERS_PAGE
from render.auction.prospects import deadline, gain, outlook, prospect, unbuilt
from render.auction.words import Words, dotted, lines
from render.limits import QUESTION_ROOM
from render.panel import Button, Instruct, Open, Panel

MOST_CARDS = 5  # Of a builder's hand.


def question(words: Words) -> str:
    view, say = words.view, words.say
    state = view.state
    name = words.marked(state.turn)
    if state.step == "over":
        return say("auction-event-gameover")
    if state.step == "choose":
        return say("auction-ask-choose", name=name)
    if state.step == "build":
        return say("auction-ask-build", name=name, built=len(state.builds))
    if state.step == "bid":
        later, auctioneer = len(still_to_bid(view)) - 1, words.name(state.auctioneer)
        note = say("auction-bid-order", count=later, auctioneer=auctioneer)
        return lines([say("auction-ask-bid", name=name), f"-# {note}"])
    price, cash = view.edition.keep_price(state.bid), state.cash[state.turn]
    note = say("auction-keep-short", price=price, cash=cash) if price > cash else say("auction-keep-note")
    return lines([say("auction-ask-decide", name=name), f"-# {note}"])


def top_bid(words: Words) -> str:
    state = words.view.state
    if state.bidder is None:
        return words.say("auction-no-bid")
    return words.say("auction-top-bid", amount=state.bid, name=words.name(state.bidder))


def _under_the_hammer(words: Words, lot: int) -> list[str]:
    """The lot, and its worth to whoever is asked. An auctioneer also sees what it would bring the buyer."""
    state, say = words.view.state, words.say
    worths = {state.turn: dotted([outlook(words, state.turn, lot), deadline(words, lot, captioned=True)])}
    if state.step == "decide" and state.bidder is not None:
        worths[state.bidder] = outlook(words, state.bidder, lot, to_come=False)
    return [
        say("auction-hammer", lot=dotted([f"**{words.card(lot)}**", top_bid(words)])),
        *(
            f"-# {say('auction-worth', name=words.name(seat), prospect=text)}"
            for seat, text in worths.items()
        ),
    ]


def _card_line(words: Words, card: int, text: str) -> str:
    return "-# " + words.say("auction-card-worth", card=words.card(card), prospect=text)


def _hand(words: Words, seat: int) -> list[str]:
    """What each build on offer would bring, then any card that cannot be built and is about to lose by it."""
    view = words.view
    buildable = {build.card for build, _ in view.builds_within_means(seat)}
    cards = sorted(unbuilt(view, seat), key=lambda card: (card not in buildable, -card))
    shown = [
        _card_line(words, card, dotted([gain(words, seat, card), deadline(words, card, captioned=True)]))
        if card in buildable
        else _card_line(words, card, prospect(words, seat, card))
        for card in cards
        if card in buildable or (view.points_for(card) and deadline(words, card))
    ]
    more = [words.say("auction-hand-more", count=len(shown) - MOST_CARDS)] if shown[MOST_CARDS:] else []
    return [*shown[:MOST_CARDS], *more]


def _text(words: Words) -> str:
    state = words.view.state
    if state.lot is not None:
        return lines([*_under_the_hammer(words, state.lot), question(words)])
    if state.step == "build":
        return lines([question(words), *_hand(words, state.turn)])
    # The caption says when the era is ending, which holds for every lot alike.
    lots = (_card_line(words, card, outlook(words, state.turn, card)) for card in state.offer)
    return lines([question(words), *lots])


def table(words: Words) -> Panel:
    text, awaited = words.fit(QUESTION_ROOM, _text), words.view.awaited
    if awaited is None or awaited in words.context.computers or words.view.seat not in (None, awaited):
        return [text]
    return [text, *controls(words)]


def shortcuts(words: Words) -> list[Button]:
    """At a slow table, planning the round is what saves days, so it comes first and stands out."""
    state, say = words.view.state, words.say
    open_lots = [card for card in state.offer if card != state.lot or state.step == "bid"]
    passing = [Button(say("auction-pass-all"), Instruct(tuple(map(PassOn, open_lots))))] if open_lots else []
    if words.context.slow and state.step != "over":
        return [Button(say("auction-orders"), Open(ORDERS_PAGE), "success"), *passing]
    return [*passing, Button(say("auction-orders"), Open(ORDERS_PAGE))] if passing else []
