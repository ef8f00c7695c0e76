"""What has happened, in brief: one line for each turn, which begins with what scored."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import TypeVar

from engine.protocol import Event
from engine.rusty import events as told
from engine.rusty.goods import NOTHING, Bundle, only, plus
from render.presenter import NewsLine, Reader
from render.rusty.moves import event_text
from render.rusty.words import Words

E = TypeVar("E", bound=Event)

# The characters that two rows of small print hold on a phone.
_TURN_ROOM = 92
# The latest of these gets a line of its own, since whoever made the offer or set the price is waiting for it.
_ANSWERS = (told.Accepted, told.Declined, told.Withdrawn, told.Lapsed, told.Repriced)
_BEFORE_ACTIONS = (told.TurnBegan, told.Loaded, told.Discarded)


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


def _trades(words: Words, seat: int, turn: Sequence[Event]) -> Iterator[str]:
    """All that changed hands with each other player, by offers and through the trade board."""
    deals: dict[int, list[tuple[Bundle, Bundle, int]]] = {}  # What the active seat gave, got and paid.
    for event in turn:
        match event:
            case told.Taken(_, seller, good, count, gold):
                deals.setdefault(seller, []).append((NOTHING, only(good, count), gold))
            case told.Accepted(offer) if offer.seat == seat:
                deals.setdefault(offer.to, []).append((offer.gives, offer.takes, offer.gold))
            case told.Accepted(offer):
                deals.setdefault(offer.seat, []).append((offer.takes, offer.gives, -offer.gold))
    for other, made in deals.items():
        given, taken, payments = zip(*made, strict=True)
        gave, got = words.goods(_total(given), sum(payments)), words.goods(_total(taken), -sum(payments))
        free = not any(_total(taken)) and sum(payments) >= 0
        message = "rusty-news-gift" if free else "rusty-news-traded"
        text = words.say(message, other=words.name(other), gave=gave, got=got)
        yield words.say("rusty-news-deals", trade=text, count=len(made)) if len(made) > 1 else text


def _building(words: Words, turn: Sequence[Event]) -> Iterator[str]:
    say = words.say
    levels = {event.building: event.level for event in _of(told.Upgraded, turn)}
    for built in _of(told.Built, turn):
        yield say("rusty-news-built", building=words.building(built.building, levels.pop(built.building, 0)))
    if levels:
        yield say("rusty-news-upgraded", buildings=say.listed(words.building(*one) for one in levels.items()))


def _lesser_moves(words: Words, turn: Sequence[Event]) -> Iterator[str]:
    """The rest of a turn, beginning with what matters most to the other players."""
    for verb, goods in (
        ("posted", _total(only(post.good, post.count) for post in _of(told.Posted, turn))),
        ("bought", _total(event.goods for event in _of(told.Bought, turn))),
        ("sold", _total(event.goods for event in _of(told.Sold, turn))),
        ("loaded", _total(event.goods for event in _of(told.Loaded, turn))),
        ("discarded", _total(event.goods for event in _of(told.Discarded, turn))),
    ):
        if any(goods):
            yield words.say(f"rusty-news-{verb}", goods=words.goods(goods))
    for taken in _of(told.TookGold, turn):
        yield words.say("rusty-news-took-gold", gold=words.gold(taken.gold))


def _turn_line(words: Words, seat: int, turn: Sequence[Event]) -> str:
    """Orders, crates and trades are always told. Other moves follow while there is room."""
    parts = [*_scoring(words, turn), *_trades(words, seat, turn)]
    for part in (*_building(words, turn), *_lesser_moves(words, turn)):
        if parts and len(" · ".join([words.name(seat), *parts, part]).replace("*", "")) > _TURN_ROOM:
            break
        parts.append(part)
    return f"{words.name(seat)} {' · '.join(parts)}" if parts else ""


def _latest_answer(events: Sequence[Event], turn_start: int) -> int | None:
    """The index of the last answer to an offer, if it is still news and no new offer has followed it."""
    for at, event in reversed(list(enumerate(events))):
        if isinstance(event, _ANSWERS):
            return at if at >= turn_start or isinstance(event, told.Lapsed) else None
        if isinstance(event, told.Proposed):
            break
    return None


def _is_party(seat: int, event: Event) -> bool:
    """Whether an event is a sale of the seat's listed goods, or the answer to an offer by or to the seat."""
    if isinstance(event, told.Accepted | told.Declined | told.Withdrawn | told.Lapsed):
        return seat in (event.offer.seat, event.offer.to)
    return isinstance(event, told.Taken) and event.seller == seat


def news(words: Words, events: Sequence[Event], reader: Reader | None) -> Iterator[NewsLine]:
    """A reader's news begins with their own last turn. Once they act in a new turn, it begins with that."""
    players = words.view.players
    starts = {at: event.seat for at, event in enumerate(events) if isinstance(event, told.TurnBegan)}
    # The events may begin within a turn, as the game's first always does.
    first = (next(iter(starts.values())) - 1) % players if starts else words.view.state.turn
    seats = {0: first} | starts
    turns = list(pairwise([*seats, len(events)]))[-players:]
    # The rivals' turns stay on show while a player loads and discards, until their first action.
    opening = all(isinstance(event, _BEFORE_ACTIONS) for event in events[turns[-1][0] :])
    own_turns = [at for at, (start, _) in enumerate(turns) if reader and seats[start] == reader.seat]
    opening &= reader is None or own_turns == [len(turns) - 1]
    if own_turns and not opening:
        del turns[: own_turns[0]]
    answer = _latest_answer(events, max(starts, default=0))
    own = {at for at, it in enumerate(events) if reader and at >= reader.since and _is_party(reader.seat, it)}
    for start, end in turns:
        told_here = [at for at in range(start, end) if at != answer]
        if text := _turn_line(words, seats[start], [events[at] for at in told_here]):
            yield NewsLine(end - 1, text, needed=opening or not own.isdisjoint(told_here))
    if answer is not None and (answer >= turns[0][0] or answer in own):
        yield NewsLine(answer, event_text(words, events[answer]), needed=answer in own)
