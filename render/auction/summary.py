"""What the live picture shows, in words: the seats, and the lots or the builder's hand."""

from render.auction.prospects import prospect, unbuilt
from render.auction.words import Words, dotted, lines


def produce(words: Words, seat: int) -> str:
    made = [words.resource(name) for name, makers in words.view.state.makers.items() if seat in makers]
    return words.say("auction-makes", resources=words.say.listed(made)) if made else ""


def standing(words: Words, seat: int) -> str:
    state = words.view.state
    return dotted(
        [
            f"**{words.marked(seat)}**",
            words.talers(state.cash[seat]),
            words.say("auction-if-ended", total=words.view.scores()[seat].total),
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


def _lots(words: Words) -> str:
    """The question gives the worth of the lots that it is about, so only the others have theirs here."""
    view = words.view
    state = view.state
    seat = state.turn if view.seat is None else view.seat
    text = [words.say("auction-lots")]
    for card in state.offer:
        text.append(f"- {words.described(card)}")
        if seat != state.turn or state.lot not in (None, card):
            worth = words.say("auction-worth", name=words.name(seat), prospect=prospect(words, seat, card))
            text.append(f"-# {worth}")
    return lines(text)


def _hand(words: Words) -> str:
    seat = words.view.state.turn
    cards = unbuilt(words.view, seat)[::-1][: _listed(words) + 1]
    return lines(f"- {words.described(card)}" for card in cards)


def summary(words: Words) -> str:
    seats = lines(_seat(words, seat) for seat in range(words.view.players))
    return lines([seats, _lots(words) if words.view.state.offer else _hand(words)])
