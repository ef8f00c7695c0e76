"""The question that the table asks, with what decides it, and the controls."""

from collections.abc import Iterator

from engine.rusty.goods import beyond
from engine.rusty.state import INSTEAD_OF_BUILDING
from render.limits import QUESTION_ROOM, length
from render.panel import Panel
from render.rusty.effects import overflow
from render.rusty.offers import table_answers, table_offer_lines
from render.rusty.standing import seat_in_focus
from render.rusty.turn import turn_controls
from render.rusty.words import Words

_MOST_IDLE_NAMED = 2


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
    """What a seat will collect in its next turn, with a warning if it cannot store it all."""
    goods = words.holding(words.view.production(seat))
    return words.say("rusty-next-turn", goods=goods, too_many=overflow(words.view, seat))


def _idle_buildings(words: Words, seat: int) -> Iterator[str]:
    """Why each of a player's empty processors cannot be loaded now."""
    view = words.view
    for card in view.state.built[seat]:
        if words.cards.building[card].kind == "processor" and not view.batch(card):
            lacking = beyond(view.working(card).takes.bundle, view.state.stock[seat])
            if any(lacking):
                yield words.say("rusty-idle", building=words.building(card), goods=words.goods(lacking))
            elif card not in view.loadable():
                yield words.say("rusty-idle-too-late", building=words.building(card))


def _notes(words: Words, seat: int) -> list[str]:
    view, say = words.view, words.say
    step = view.state.step
    if view.is_last_round:
        return {"load": [say("rusty-load-too-late")], "discard": [], "act": [say("rusty-last-turn")]}[step]
    idle = list(_idle_buildings(words, seat))[:_MOST_IDLE_NAMED]
    if step == "load":
        crowded = say("rusty-load-excess", total=sum(view.state.stock[seat]), places=view.capacity(seat))
        return [*idle, crowded if view.excess(seat) else say("rusty-load-note")]
    if step == "discard":
        return idle
    if view.may_build and not view.state.built[seat]:
        return [say("rusty-first-building", gold=INSTEAD_OF_BUILDING)]
    return [*idle, next_turn(words, seat)]


def _question(words: Words, seat: int) -> list[str]:
    view, name = words.view, words.name(seat)
    if seat in words.context.computers:
        asked = seat_in_focus(words.context)
        if asked != seat:
            return [words.say("rusty-ask-answer", name=words.name(asked))]
        return [words.say("rusty-ask-computer", name=name)]
    step, excess, places = view.state.step, view.excess(seat), view.capacity(seat)
    notes = [] if view.state.offers else _notes(words, seat)
    question = words.say(f"rusty-ask-{step}", name=name, excess=excess, places=places)
    return [question, *(f"-# {note}" for note in notes)]


def has_turn_controls(words: Words) -> bool:
    """Whether the viewer is shown the turn's controls, as the public table and the active person are."""
    turn = words.view.awaited
    return turn is not None and turn not in words.context.computers and words.view.seat in (None, turn)


def table(words: Words) -> Panel:
    turn = words.view.awaited
    if turn is None:
        return []
    controls = turn_controls(words) if has_turn_controls(words) else []
    text = words.fit(
        QUESTION_ROOM - length(controls),
        lambda words: [*end_warning(words), *_question(words, turn), *table_offer_lines(words)],
    )
    return [*text, *table_answers(words), *controls]
