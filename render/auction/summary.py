"""All that the live picture shows, in words, with each player's built cards as well."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from render.auction.relations import Partner, hand_by_use, made_by, partners, sold_by_bank, still_to_come
from render.auction.ways import cards_to_show
from render.auction.words import Words, dotted, lines
from render.limits import SUMMARY_ROOM, size

_LIST_LENGTHS = (20, 8, 5, 3)  # Lists are shortened to each in turn, until the whole text fits.


def produce(words: Words, seat: int) -> str:
    made = [words.resource(name) for name in made_by(words.view, seat)]
    return words.say("auction-makes", resources=words.say.listed(made)) if made else ""


def standing(words: Words, seat: int) -> str:
    """A seat's name, money and score."""
    state = words.view.state
    return dotted(
        [
            f"**{words.marked(seat)}**",
            words.talers(state.cash[seat]),
            words.say("auction-if-ended", total=words.view.scores()[seat].total),
            words.say("auction-subsidised") if state.subsidised[seat] else "",
        ]
    )


def holdings(words: Words, seat: int, most: int) -> list[str]:
    """What a seat makes, its discount and its hand, as phrases."""
    say, hand, discount = words.say, hand_by_use(words.view, seat), words.view.state.discount[seat]
    return [
        produce(words, seat),
        say("auction-face-discount", amount=discount) if discount else "",
        say("auction-holds", cards=words.card_list(hand, most)) if hand else "",
    ]


def _seat(words: Words, seat: int, most: int) -> str:
    state, say = words.view.state, words.say
    built = state.built[seat][::-1]
    details = [
        say("picture-auctioneer") if state.offer and seat == state.auctioneer else "",
        *holdings(words, seat, most),
        say("auction-has-built", cards=words.card_list(built, most)) if built else "",
    ]
    return lines([standing(words, seat), f"-# {dotted(details)}" if any(details) else ""])


def _partner_list(words: Words, found: Sequence[Partner], most: int) -> str:
    """Who holds each card is told with the seats."""
    by_points = groupby(sorted(found, key=lambda it: -it.points), key=lambda it: it.points)
    return dotted(
        words.say(
            "auction-partners",
            points=points,
            cards=words.card_list([it.card for it in same], most),
        )
        for points, same in by_points
    )


def _card(words: Words, card: int, most: int) -> str:
    scores_with = _partner_list(words, partners(words.view, card), most)
    return lines([f"- {words.described(card)}", scores_with and f"-# {scores_with}"])


def _text(words: Words, most: int) -> str:
    view, say = words.view, words.say
    cards, bank, to_come = cards_to_show(view), sold_by_bank(view), still_to_come(view)
    heading = (
        say("auction-lots") if view.state.offer else say("auction-to-build", name=words.name(view.state.turn))
    )
    return lines(
        [
            heading if cards else "",
            *(_card(words, card, most) for card in cards),
            *(_seat(words, seat, most) for seat in range(view.players)),
            say("auction-bank-sells", count=len(bank), resources=say.listed(map(words.resource, bank))),
            say("auction-to-come", cards=words.card_list(to_come, most)) if to_come else "",
        ]
    )


def summary(words: Words) -> str:
    for most in _LIST_LENGTHS:
        if size(text := _text(words, most)) <= SUMMARY_ROOM:
            return text
    return words.fit(SUMMARY_ROOM, partial(_text, most=1))
