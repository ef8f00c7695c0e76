"""The private page on which a player puts an offer together."""

from collections.abc import Sequence

from engine.players.rusty.suggestions import usual_offers
from engine.rusty.actions import Propose
from engine.rusty.goods import GOODS, NOTHING, worth
from engine.rusty.state import OFFERS_A_TURN, Offer
from render.panel import Button, Open, Option, Page, Panel, Play, rows
from render.rusty.drafts import (
    MINE,
    OFFER,
    OFFERS,
    amounts,
    changed,
    label,
    link,
    menu,
    option,
    typed,
    within,
)
from render.rusty.moves import offer_facts
from render.rusty.offers import brief_outcome, economy_room, outcome, own_offers
from render.rusty.words import Words

# A draft is ("offer", the other seat, a count for each good given, one for each taken, the gold paid).
_GIVES, _TAKES, _GOLD = 2, 2 + len(GOODS), 2 + 2 * len(GOODS)
BLANK = (*NOTHING, *NOTHING, 0)
_NEAR_EVEN = 8  # How many sums of gold are listed on each side of an even deal. Any other sum is typed.
_MOST_READY_MADE = 12


def counter_page(words: Words, seat: int, number: int) -> Panel:
    """The composer, starting from the terms of an open offer."""
    for offer in own_offers(words, seat):
        if offer.id == number and offer.to == seat:
            return composer(words, seat, offer.seat, (*offer.takes, *offer.gives, -offer.gold))
        if offer.id == number:
            return composer(words, seat, offer.to, (*offer.gives, *offer.takes, offer.gold))
    return [words.say("rusty-refused-no-such-offer"), *rows([link(words, OFFER)])]


def partners(words: Words, seat: int) -> list[int]:
    """Whom a seat may trade with now, in the order of play."""
    view = words.view
    if seat != view.state.turn:
        return [view.state.turn]
    return [(seat + step) % view.players for step in range(1, view.players)]


def _payments(words: Words, offer: Offer, page: Page) -> list[Option]:
    """The sums of gold that could go with the drafted goods, around the one that makes the deal even."""
    say, gold, cards = words.say, words.view.state.gold, words.cards
    lowest, highest, other = -gold[offer.to], gold[offer.seat], words.name(offer.to)
    # Halfway between the Royal Warehouse's two prices, both sides gain as much.
    charts = (cards.sell_prices, cards.buy_prices)
    even = round(sum(worth(offer.takes, prices) - worth(offer.gives, prices) for prices in charts) / 2)
    middle = max(lowest, min(even, highest))
    near = range(max(lowest, middle - _NEAR_EVEN), min(highest, middle + _NEAR_EVEN) + 1)
    # Goods that go one way only are paid for the other way.
    sums = {0, *(amount for amount in near if any(offer.gives if amount < 0 else offer.takes))}
    options = []
    for amount in sorted(
        sums - {offer.gold}, key=lambda amount: (amount * even < 0, amount < 0, abs(amount))
    ):
        payer = "you" if amount > 0 else "they" if amount else "nobody"
        text = say(f"rusty-{payer}-pay", gold=words.gold(abs(amount)), other=other)
        note = say("rusty-even") if amount == even else ""
        options.append(option(text, Open(changed(page, _GOLD, amount)), note))
    for form, most, sign in (("charge", -lowest, -1), ("pay", highest, 1)):
        if sum(amount * sign > 0 for amount in sums) < most:
            options.append(option(say(f"rusty-other-{form}", other=other), typed(form, page, _GOLD, 0, most)))
    return options


def _ready_made(words: Words, seat: int) -> list[Option]:
    options = []
    for usual in usual_offers(words.view, seat, partners(words, seat))[:_MOST_READY_MADE]:
        offer = Offer(usual.offer, seat, usual.to, usual.gives, usual.takes, usual.gold)
        deal = words.deal(offer.gives, offer.takes, offer.gold)
        text = words.say("rusty-ready-made", other=words.name(offer.to), deal=deal)
        options.append(option(text, Play((usual,), OFFERS), brief_outcome(words, offer, seat)))
    return options


def _draft_lines(words: Words, offer: Offer) -> list[str]:
    view, say = words.view, words.say
    gives, takes = words.goods(offer.gives, offer.gold), words.goods(offer.takes, -offer.gold)
    lines = [say("rusty-draft", other=words.name(offer.to), gives=gives, takes=takes)]
    if any(offer.gives + offer.takes):
        lines.append(f"-# {outcome(words, offer, offer.seat)}")
    lines += economy_room(words, offer.seat)
    for seat in (offer.seat, offer.to):
        means = words.goods(view.tradable(seat), view.state.gold[seat], ", ")
        lines.append("-# " + say("rusty-can-give", name=words.name(seat), means=means))
    waiting = offer.to if offer.seat == view.state.turn else offer.seat
    lines.append("-# " + say("rusty-board-only", name=words.name(waiting)))
    if replaced := view.offer_between(offer.seat, offer.to):
        lines.append("-# " + say("rusty-replaces", **offer_facts(words, replaced)))
    return lines


def composer(words: Words, seat: int, to: int, draft: Sequence[int]) -> Panel:
    """The page for a draft, which is first reduced to what the two sides can give now."""
    view, say, plain = words.view, words.say, words.plain
    state, again = view.state, rows([link(words, OFFER), link(words, MINE)])
    if to not in partners(words, seat):
        return [say("rusty-refused-no-such-partner", seat=words.name(state.turn)), *again]
    if state.step != "act":
        return [say("rusty-offer-too-soon", name=words.name(state.turn)), *again]
    if not view.offers_left(seat):
        return [say("rusty-refused-too-many-offers", most=OFFERS_A_TURN), *rows([link(words, MINE)])]

    own, theirs = view.tradable(seat), view.tradable(to)
    gives, takes = within(draft[: len(GOODS)], own), within(draft[len(GOODS) : -1], theirs)
    gold = max(-state.gold[to], min(draft[-1], state.gold[seat]))
    offer = Offer(view.next_offer(seat), seat, to, gives, takes, gold)
    page: Page = (*OFFER, to, *gives, *takes, gold)
    panel: Panel = [*_draft_lines(words, offer)]
    send, buttons = Play((Propose(offer.id, to, gives, takes, gold),), OFFERS), []
    if not any(gives + takes) and (
        ready_made := menu(say("rusty-menu-ready-made"), _ready_made(plain, seat))
    ):
        panel += [say("rusty-pick-or-compose"), *ready_made]
    elif not any(gives + takes):
        panel.append(say("rusty-pick-goods" if any(own + theirs) else "rusty-nothing-to-trade"))
    else:
        buttons.append(Button(say("rusty-send", other=plain.name(to)), send, "primary"))

    panel += menu(say("rusty-menu-give"), amounts(plain, own, gives, lambda good: (page, _GIVES + good)))
    panel += menu(say("rusty-menu-get"), amounts(plain, theirs, takes, lambda good: (page, _TAKES + good)))
    if any(gives + takes):
        panel += menu(say("rusty-menu-gold"), _payments(plain, offer, page))
    for other in partners(words, seat):
        if other != to:
            switch = Open(changed(page, 1, other))
            buttons.append(Button(label(say("rusty-switch", other=plain.name(other))), switch))
    return panel + rows(buttons)
