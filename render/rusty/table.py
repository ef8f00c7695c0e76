"""The question being asked, with what decides it, and the controls."""

from engine.rusty.goods import plus
from render.limits import QUESTION_ROOM
from render.panel import Panel
from render.rusty.offers import offer_lines, table_answers
from render.rusty.turn import turn_controls
from render.rusty.words import Words


def end_warning(words: Words) -> list[str]:
    view = words.view
    if view.awaited is None:
        return []
    if view.is_last_round:
        return [words.say("rusty-last-round")]
    if view.state.last_round is not None:
        return [words.say("rusty-next-round-last")]
    return [words.say("rusty-maybe-last-round")] if view.may_be_last_round else []


def next_turn(words: Words, seat: int) -> str:
    """What a seat will collect, and whether its warehouse will hold it."""
    view = words.view
    coming = view.production(seat)
    total, places = sum(plus(view.state.stock[seat], coming)), view.capacity(seat)
    text = words.say("rusty-next-turn", goods=words.holding(coming))
    return f"{text} {words.say('rusty-too-many', count=total - places)}" if total > places else text


def question(words: Words, seat: int) -> list[str]:
    view, say = words.view, words.say
    state, name = view.state, words.name(seat)
    if seat in words.context.computers:
        return [say("rusty-ask-computer", name=name)]
    stock, places = state.stock[seat], view.capacity(seat)
    lines = [say(f"rusty-ask-{state.step}", name=name, excess=view.excess(seat), places=places)]
    if state.step == "load":
        note = say("rusty-load-too-late" if view.is_last_round else "rusty-load-note")
        if view.excess(seat):
            note += " " + say("rusty-load-excess", total=sum(stock), places=places)
        lines.append(f"-# {note}")
    elif state.step == "act":
        lines.append("-# " + (say("rusty-last-turn") if view.is_last_round else next_turn(words, seat)))
    return lines


def _holdings(words: Words, turn: int) -> list[str]:
    """The listed goods of each person who must answer an offer. The picture has only the active seat's."""
    view = words.view
    asked = {offer.to for offer in view.state.offers} - {turn, *words.context.computers}
    return [
        "-# "
        + words.say("rusty-offer-holds", name=words.name(seat), goods=words.holding(view.tradable(seat)))
        for seat in sorted(asked)
        if not words.brief and any(view.tradable(seat))
    ]


def _text(words: Words, turn: int) -> list[str]:
    offers = offer_lines(words, words.view.state.offers)
    return [*end_warning(words), *question(words, turn), *offers, *_holdings(words, turn)]


def table(words: Words) -> Panel:
    turn = words.view.awaited
    if turn is None:
        return []
    asked = turn not in words.context.computers and words.view.seat in (None, turn)
    text = words.fit(QUESTION_ROOM, lambda words: _text(words, turn))
    return [*text, *table_answers(words), *(turn_controls(words) if asked else [])]
