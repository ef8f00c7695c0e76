"""The table's question: who is asked what, what each answer would bring, and the controls."""

from engine.auction.cards import ONE_USE
from engine.auction.orders import PassOn, still_to_bid
from render.auction.building import paragraphs
from render.auction.controls import controls
from render.auction.orders import ORDERS_PAGE
from render.auction.relations import era_ends, hand_by_use, points_if_built
from render.auction.ways import ways_to_build
from render.auction.words import Words, dotted, lines, sentences
from render.auction.worth import brief_worth, obstacles, worth
from render.limits import QUESTION_ROOM
from render.panel import Button, Instruct, Open, Panel


def question(words: Words) -> str:
    state = words.view.state
    if state.step == "over":
        return words.say("auction-event-gameover")
    return words.say(f"auction-ask-{state.step}", name=words.marked(state.turn), built=len(state.builds))


def top_bid(words: Words) -> str:
    state = words.view.state
    if state.bidder is None:
        return words.say("auction-no-bid")
    return words.say("auction-top-bid", amount=state.bid, name=words.name(state.bidder))


def _choosing(words: Words) -> list[str]:
    view, say = words.view, words.say
    lots = (
        say("auction-card-worth", card=words.card(card), worth=text)
        for card in view.state.offer
        if (text := brief_worth(words, view.state.turn, card))
    )
    return [f"-# {line}" for line in (say("auction-choose-note", game=view.edition.name), *lots)]


def _bidding(words: Words) -> list[str]:
    """The first era spells the auction out. After that only the facts that change are given."""
    view = words.view
    later, auctioneer = len(still_to_bid(view)) - 1, words.name(view.state.auctioneer)
    note = (
        "auction-bid-note" if view.state.era == 1 and not words.context.brevity else "auction-bid-note-short"
    )
    return ["-# " + words.say(note, count=later, auctioneer=auctioneer, game=view.edition.name)]


def _selling(words: Words, lot: int, buyer: int) -> str:
    view, say = words.view, words.say
    sale = say("auction-sell-note", name=words.name(buyer), amount=view.state.bid)
    points = 0 if view.board[lot].kind in ONE_USE else points_if_built(view, buyer, lot)
    return sentences(
        [
            say("auction-sell-note-worth", sale=sale, points=points)
            if points and not words.context.brevity
            else sale,
            say("auction-next-own") if len(view.state.offer) > 1 else "",
        ]
    )


def _keeping(words: Words) -> str:
    """Industry's price is dealt round the table a Taler at a time, so some of it comes back."""
    view, say = words.view, words.say
    seat, price = view.state.turn, view.edition.keep_price(view.state.bid)
    rivals = [(seat + step) % view.players for step in range(1, view.players)]
    shares = {rival: len(range(at, price, view.players)) for at, rival in enumerate(rivals)}
    paid = [say("auction-keep-share", amount=it, name=words.name(to)) for to, it in shares.items() if it]
    if len(set(shares.values())) == 1 and price:
        paid = [say("auction-keep-share-each", amount=shares[rivals[0]])]
    return sentences(
        [
            say("auction-keep-note-paid", shares=", ".join(paid)) if price else say("auction-keep-note-free"),
            say("auction-keep-short", price=price) if price > view.state.cash[seat] else "",
            say("auction-next-rival", name=words.name(rivals[0])) if len(view.state.offer) > 1 else "",
        ]
    )


def _building(words: Words) -> list[str]:
    """The builds on offer. If there is room, also why the card with the most to lose is not among them."""
    view, seat = words.view, words.view.state.turn
    by_card = ways_to_build(view)
    built_kinds = [view.board[card].kind for card in view.state.builds]
    stuck = [
        card
        for card in hand_by_use(view, seat)
        if card not in by_card and view.board[card].kind not in ONE_USE
        if view.edition.may_build(view.board[card].kind, built_kinds)
        if len(by_card) < 2 or (view.points_for(card) and era_ends(view))
    ]
    reasons = (
        words.say("auction-cannot-build", card=words.card(card), why=dotted(obstacles(words, seat, card)))
        for card in stuck[: 2 if not by_card else 0 if words.context.brevity else 1]
    )
    notes = []
    if not words.context.brevity:
        notes += [words.say("auction-money-scores")] * any(it[0].parts["money"] for it in by_card.values())
        notes += [words.say("auction-build-limit", game=view.edition.name)] * (len(by_card) > 1)
    return [paragraphs(words, by_card), *(f"-# {note}" for note in (*notes, *reasons))]


def _text(words: Words) -> str:
    """A computer is only asked. A person is also told what each answer would bring."""
    state, lot = words.view.state, words.view.state.lot
    text = [question(words)]
    if lot is not None:
        text.insert(0, words.say("auction-hammer", lot=dotted([f"**{words.card(lot)}**", top_bid(words)])))
    if state.step == "over" or state.turn in words.context.computers:
        return lines(text)
    if lot is None:
        return lines([*text, *(_choosing(words) if state.step == "choose" else _building(words))])
    text.append("-# " + (" " if words.context.brevity else "\n-# ").join(worth(words, state.turn, lot)))
    if state.step == "decide" and state.bidder is not None:
        return lines([*text, f"-# {_selling(words, lot, state.bidder)}", f"-# {_keeping(words)}"])
    return lines([*text, *_bidding(words)])


def table(words: Words) -> Panel:
    text, awaited = words.fit(QUESTION_ROOM, _text), words.view.awaited
    if awaited is None or awaited in words.context.computers or words.view.seat not in (None, awaited):
        return [text]
    return [text, *controls(words)]


def shortcuts(words: Words) -> list[Button]:
    """The buttons for answering in advance. At a slow table planning saves days, so it stands out."""
    state, say = words.view.state, words.say
    open_lots = [card for card in state.offer if card != state.lot or state.step == "bid"]
    passing = [Button(say("auction-pass-all"), Instruct(tuple(map(PassOn, open_lots))))] if open_lots else []
    if words.context.slow and state.step != "over":
        return [Button(say("auction-orders"), Open(ORDERS_PAGE)), *passing]
    return [*passing, Button(say("auction-orders"), Open(ORDERS_PAGE))] if passing else []
