"""What has happened, in brief: a line for each turn, with what scored first."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import TypeVar

from engine.protocol import Event
from engine.rusty import events as told
from engine.rusty.goods import NOTHING, Bundle, only, plus
from render.presenter import NewsLine
from render.rusty.moves import event_text
from render.rusty.words import Words

E = TypeVar("E", bound=Event)

# Characters for a turn: two rows of small print on a phone. Orders and crates are told whatever they take.
_TURN_ROOM = 92
# Of these, the latest is told in full, since whoever made the offer or set the price is waiting to see it.
_ASIDES = (told.Accepted, told.Declined, told.Withdrawn, told.Lapsed, told.Repriced)
_OPENING = (told.TurnBegan, told.Loaded, told.Discarded)


def _of(kind: type[E], turn: Iterable[Event]) -> list[E]:
    return [event for event in turn if isinstance(event, kind)]


def _total(bundles: Iterable[Bundle]) -> Bundle:
    return reduce(plus, bundles, NOTHING)


def _scoring(words: Words, turn: Sequence[Event]) -> Iterator[str]:
    if filled := _of(told.Filled, turn):
        yield words.say(
            "rusty-news-filled", orders=words.say.listed(words.order(event.order) for event in filled)
        )
    if crates := sum(event.crates for event in _of(told.Exported, turn)):
        yield words.say("rusty-news-exported", crates=words.crates(crates))


def _other_moves(words: Words, seat: int, turn: Sequence[Event]) -> Iterator[str]:
    """Those that matter most to the other players come first."""
    say = words.say
    levels = {event.building: event.level for event in _of(told.Upgraded, turn)}
    for built in _of(told.Built, turn):
        yield say("rusty-news-built", building=words.building(built.building, levels.pop(built.building, 0)))
    if levels:
        yield say("rusty-news-upgraded", buildings=say.listed(words.building(*one) for one in levels.items()))
    takings = _of(told.Taken, turn)
    for seller in dict.fromkeys(event.seller for event in takings):
        goods = _total(only(event.good, event.count) for event in takings if event.seller == seller)
        yield say("rusty-news-taken", goods=words.goods(goods), other=words.name(seller))
    partners = {party for deal in _of(told.Accepted, turn) for party in (deal.offer.seat, deal.offer.to)}
    if others := sorted(partners - {seat}):
        yield say("rusty-news-traded", others=say.series(map(words.name, others)))
    if bought := _of(told.Bought, turn):
        yield say("rusty-news-bought", goods=words.goods(_total(event.goods for event in bought)))
    if posts := _of(told.Posted, turn):
        listed, prices = (
            _total(only(post.good, post.count) for post in posts),
            {p.good: p.price for p in posts},
        )
        lots = (say("rusty-at", goods=words.lot(good, listed[good]), price=prices[good]) for good in prices)
        yield say("rusty-news-posted", goods=say.listed(lots))
    for verb, goods in (
        ("sold", _total(event.goods for event in _of(told.Sold, turn))),
        ("loaded", _total(event.goods for event in _of(told.Loaded, turn))),
        ("discarded", _total(event.goods for event in _of(told.Discarded, turn))),
    ):
        if any(goods):
            yield say(f"rusty-news-{verb}", goods=words.goods(goods))
    for taken in _of(told.TookGold, turn):
        yield say("rusty-news-took-gold", gold=words.gold(taken.gold))


def _turn_line(words: Words, seat: int, turn: Sequence[Event]) -> str:
    parts = list(_scoring(words, turn))
    for part in _other_moves(words, seat, turn):
        if parts and len(" · ".join([words.name(seat), *parts, part]).replace("*", "")) > _TURN_ROOM:
            parts[-1] += "…"
            break
        parts.append(part)
    return f"{words.name(seat)} {' · '.join(parts)}" if parts else ""


def news(words: Words, events: Sequence[Event]) -> Iterator[NewsLine]:
    players = words.view.players
    starts = {at: event.seat for at, event in enumerate(events) if isinstance(event, told.TurnBegan)}
    # The events may begin within a turn, as the game's first always does.
    first = (next(iter(starts.values())) - 1) % players if starts else words.view.state.turn
    seats = {0: first} | starts
    turns = list(pairwise([*seats, len(events)]))[-players:]
    # The rivals' turns stay on show while a player loads and discards, until their first action.
    opening = all(isinstance(event, _OPENING) for event in events[turns[-1][0] :])
    for start, end in turns:
        if text := _turn_line(words, seats[start], events[start:end]):
            yield NewsLine(end - 1, text, needed=opening)
    since = max(starts, default=0)
    for at, event in reversed(list(enumerate(events))):
        if isinstance(event, _ASIDES) and (at >= since or isinstance(event, told.Lapsed)):
            yield NewsLine(at, event_text(words, event))
        if isinstance(event, (*_ASIDES, told.Proposed)):
            break
