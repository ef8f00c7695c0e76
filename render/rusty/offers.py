"""The open offers between players: what each would do, and the controls that answer it."""

from collections.abc import Sequence
from math import inf

from engine.rusty.actions import Accept, Decline, Withdraw
from engine.rusty.events import Declined
from engine.rusty.goods import covers
from engine.rusty.state import Offer
from render.limits import OPTION_TEXT, size
from render.panel import Button, Open, Option, Page, Panel, Play, SkipOptional, rows
from render.rusty.drafts import MINE, OFFER, OFFERS, link, menu
from render.rusty.effects import after_deal, net_change, storage_warning
from render.rusty.moves import event_text, offer_facts
from render.rusty.words import Words


def _why_no_economy(words: Words, offer: Offer, seat: int) -> str:
    """A note if the seat would give goods that it did not make, where those earn no economy."""
    state, gives = words.view.state, offer.gives if seat == offer.seat else offer.takes
    return words.say("rusty-resold") if state.wash_guard and not covers(state.allowance[seat], gives) else ""


def brief_outcome(words: Words, offer: Offer, seat: int, room: float = OPTION_TEXT) -> str:
    """What accepting an offer would change for one of its two sides, with any warning about storage.

    The reason why some goods earn no economy follows, if `room` has the characters for it.
    """
    after = after_deal(words.view, offer)
    net = net_change(words, after, seat) or words.say("rusty-nothing")
    text = " · ".join(filter(None, [net, storage_warning(words, after, seat)]))
    explained = " · ".join(filter(None, [text, _why_no_economy(words, offer, seat)]))
    return explained if size(explained) <= room else text


def outcome(words: Words, offer: Offer, seat: int) -> str:
    """The same as a sentence that names the side, followed by the economy that the other side would earn."""
    other = offer.seat + offer.to - seat
    text = words.say("rusty-if-accepted", name=words.name(seat), net=brief_outcome(words, offer, seat, inf))
    earned = after_deal(words.view, offer).state.economy[other] - words.view.state.economy[other]
    if earned:
        text += " · " + words.say("rusty-other-earns", name=words.name(other), economy=words.economy(earned))
    return text


def economy_room(words: Words, seat: int) -> list[str]:
    """How much more economy a seat's sales can earn in this round, if the game has that limit."""
    room = words.view.economy_room(seat)
    return [] if room is None else [f"-# {words.say('rusty-economy-room', count=room)}"]


def _number(offers: Sequence[Offer], offer: Offer) -> int:
    """The offer's number among several. A lone offer has 0, and is shown without a number."""
    return offers.index(offer) + 1 if len(offers) > 1 else 0


def _offer_line(words: Words, offers: Sequence[Offer], offer: Offer) -> str:
    return words.say("rusty-offer", number=_number(offers, offer), **offer_facts(words, offer))


def offer_lines(words: Words, offers: Sequence[Offer], viewer: int | None = None) -> list[str]:
    """Each offer and its outcome: for the viewer, or else for the player who must answer."""
    lines, objection = [], words.view.state.objection
    for offer in offers:
        lines.append(_offer_line(words, offers, offer))
        if objection and (objection[0].to, objection[0].seat) == (offer.seat, offer.to):
            lines.append(f"-# {words.say('rusty-objection', why=objection[1])}")
        if not words.view.can_settle(offer):
            lines.append(f"-# {words.say('rusty-cannot-settle')}")
        elif not words.brief:
            lines.append(f"-# {outcome(words, offer, offer.to if viewer is None else viewer)}")
    return lines


def table_offer_lines(words: Words) -> list[str]:
    """Several offers take a line each, and their outcomes are in the menu that answers them."""
    offers = words.view.state.offers
    if len(offers) == 1:
        return offer_lines(words, offers)
    return [f"-# {_offer_line(words, offers, offer)}" for offer in offers]


def _answers(words: Words, offer: Offer, number: int, then: Page) -> list[Button]:
    """All are grey, since a blue button advises a move and an offer may well be a bad one."""
    say, buttons = words.say, []
    if words.view.can_settle(offer):
        text = say("rusty-accept", number=number)
        text = text if then else words.pair(words.plain.name(offer.to), text)
        buttons.append(Button(text, Play((Accept(offer.id, offer.seal),), then)))
    buttons.append(Button(say("rusty-decline", number=number), Play((Decline(offer.id),), then)))
    if words.view.offers_left(offer.to):
        buttons.append(Button(say("rusty-counter", number=number), Open(("counter", offer.id))))
    return buttons


def _withdraw(words: Words, offer: Offer, number: int, then: Page) -> Button:
    return Button(words.say("rusty-withdraw", number=number), Play((Withdraw(offer.id),), then))


def _table_buttons(words: Words, offer: Offer) -> list[Button]:
    state, computers = words.view.state, words.context.computers
    if offer.to in computers:
        return []
    number = _number(state.offers, offer)
    buttons = _answers(words, offer, number, ())
    if offer.seat not in computers:
        buttons.append(_withdraw(words, offer, number, ()))
    elif offer.seat == state.turn and not number:
        buttons.append(Button(words.say("rusty-skip-optional-on"), SkipOptional(True, MINE)))
    return buttons


def _as_option(words: Words, offer: Offer, button: Button) -> Option:
    """An acceptance says what it would do. If that is too long for a menu, it opens the page of offers."""
    if not (isinstance(button.intent, Play) and isinstance(button.intent.actions[0], Accept)):
        return Option(button.label, button.intent)
    description = brief_outcome(words.plain, offer, offer.to)
    if size(description) > OPTION_TEXT:
        return Option(f"{button.label}…", Open(OFFERS), words.say("rusty-see-details"))
    return Option(button.label, button.intent, description)


def table_answers(words: Words) -> Panel:
    """Buttons for one open offer, or a menu for several. Only the right player's click counts."""
    offers = words.view.state.offers
    if len(offers) == 1:
        return rows(_table_buttons(words, offers[0]))
    options = [
        _as_option(words, offer, button) for offer in offers for button in _table_buttons(words, offer)
    ]
    return menu(words.say("rusty-menu-answer"), options)


def _last_answer(words: Words, seat: int) -> list[str]:
    """The deal that the seat has just made, or why its offer was declined without a counter-offer."""
    state = words.view.state
    if (deal := state.accepted) and seat in (deal.seat, deal.to):
        other, gave, got = words.sides(deal, seat)
        return [words.say("rusty-deal-made", other=words.name(other), gave=gave, got=got)]
    match state.objection:
        case (offer, why) if offer.seat == seat and not words.view.offer_between(seat, offer.to):
            return [event_text(words, Declined(offer, why))]
    return []


def own_offers(words: Words, seat: int) -> list[Offer]:
    return [offer for offer in words.view.state.offers if seat in (offer.seat, offer.to)]


def offers_page(words: Words, seat: int) -> Panel:
    offers = own_offers(words, seat)
    panel: Panel = [*_last_answer(words, seat), *offer_lines(words, offers, seat)]
    if offers or not panel:
        panel.append(words.say("rusty-offers-note", count=len(offers)))
    for offer in offers:
        number = _number(offers, offer)
        made = offer.seat == seat
        panel += rows(
            [_withdraw(words, offer, number, OFFERS)] if made else _answers(words, offer, number, OFFERS)
        )
    return panel + rows([link(words, OFFER), link(words, MINE)])
