"""The public table: where everyone stands, what is asked, and the controls."""

from engine.rusty.goods import plus
from render.limits import TABLE_ROOM
from render.panel import Panel
from render.rusty.offers import offer_lines, table_answers
from render.rusty.turn import turn_controls
from render.rusty.words import Words, signed


def standing(words: Words, seat: int) -> str:
    state = words.view.state
    economy = words.say("rusty-standing-economy", economy=signed(state.economy[seat]))
    return " · ".join(
        [f"**{words.name(seat)}**", words.gold(state.gold[seat]), words.crates(state.crates[seat]), economy]
    )


def wares(words: Words, seat: int) -> str:
    stock, stall = words.holding(words.view.state.stock[seat]), words.stall(seat)
    return f"{stock} · {words.say('rusty-sells', goods=stall)}" if stall else stock


def order_lines(words: Words) -> list[str]:
    view = words.view
    shown = [f"- {words.wanted(order)}" for order in view.state.orders if order is not None]
    if None not in view.state.orders and view.awaited is not None:
        shown[0] += f" · *{words.say('rusty-leaving')}*"
    return [words.say("rusty-orders"), *shown] if shown else []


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
    text = words.say("rusty-next-turn", goods=words.holding(coming), total=total, places=places)
    return f"{text} {words.say('rusty-too-many', count=total - places)}" if total > places else text


def question(words: Words, seat: int) -> list[str]:
    view, say = words.view, words.say
    state, name = view.state, words.name(seat)
    if seat in words.context.computers:
        return [say("rusty-ask-computer", name=name)]
    stock, places = state.stock[seat], view.capacity(seat)
    lines = [
        say(f"rusty-ask-{state.step}", name=name, excess=view.excess(seat), places=places),
        say("rusty-you-hold", means=words.goods(stock, state.gold[seat], ", ")),
    ]
    if state.step == "load":
        note = say("rusty-load-too-late" if view.is_last_round else "rusty-load-note")
        if view.excess(seat):
            note += " " + say("rusty-load-excess", total=sum(stock), places=places)
        lines.append(f"-# {note}")
    elif state.step == "act":
        lines.append("-# " + (say("rusty-last-turn") if view.is_last_round else next_turn(words, seat)))
    return lines


def _text(words: Words, turn: int) -> list[str]:
    view, lines = words.view, []
    for seat in range(view.players):
        lines.append(standing(words, seat))
        if not words.brief:
            lines.append(f"-# {wares(words, seat)}")
    lines += [f"-# {words.say('rusty-see-board')}"] if words.brief else order_lines(words)
    return [*lines, "", *end_warning(words), *question(words, turn), *offer_lines(words, view.state.offers)]


def table(words: Words) -> Panel:
    turn = words.view.awaited
    if turn is None:
        return [standing(words, seat) for seat in range(words.view.players)]
    controls = [] if turn in words.context.computers else turn_controls(words)
    return [*words.fit(TABLE_ROOM, lambda words: _text(words, turn)), *table_answers(words), *controls]
