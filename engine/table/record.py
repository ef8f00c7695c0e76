"""A game's record: what is exported, and what is replayed."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec
from msgspec import Raw, Struct

from engine.codec import codec
from engine.protocol import Event, Game, Rules
from engine.table.model import Entry, Status
from engine.table.session import TableSession

FORMAT = 1


class Record(Struct, kw_only=True, omit_defaults=True):
    """Before the end it has no deal, no actions, no scores and no secret events."""

    format: int
    game: str
    status: Status
    names: Sequence[str]
    options: dict[str, bool]
    scores: Sequence[int] | None = None
    log: Sequence[Entry]
    deal: Raw = Raw()
    cards: Raw


def public_events(session: TableSession, entry: Entry) -> list[Event]:
    """An entry's events as a log may list them."""
    events = map(session.codec.event, entry.events)
    return [event for event in events if session.table.status == "finished" or not event.secret]


def make_record(session: TableSession, names: Sequence[str], deal: bytes, log: Sequence[Entry]) -> Record:
    table = session.table
    record = Record(
        format=FORMAT,
        game=table.game,
        status=table.status,
        names=names,
        options=table.options,
        log=log,
        cards=Raw(msgspec.json.encode(session.cards)),
    )
    if table.status == "finished":
        record.deal, record.scores = Raw(deal), [score.total for score in session.game.scores()]
        return record
    # Numbered afresh, since the gaps would count the secret moves.
    told = [(entry, tuple(public_events(session, entry))) for entry in log]
    told = [(entry, events) for entry, events in told if events or entry.notice]
    record.log = [
        Entry(number, entry.seat, events=events, notice=entry.notice)
        for number, (entry, events) in enumerate(told, 1)
    ]
    return record


def replay(rules: Rules, game: Game, log: Iterable[Entry]) -> Iterator[tuple[Entry, list[Event]]]:
    """Make the logged moves on `game`, pausing after each."""
    for entry in log:
        if entry.actions:
            actions = map(codec(rules).action, entry.actions)
            yield entry, [event for action in actions for event in game.apply(entry.seat, action)]


def rounds(rules: Rules, game: Game, log: Iterable[Entry]) -> list[tuple[Game, list[Event]]]:
    """For each round, the game as it left that round, and what happened in it."""
    ends: list[tuple[Game, list[Event]]] = []
    happened: list[Event] = []
    for _, events in replay(rules, game, log):
        happened += events
        if game.round > len(ends) + 1 or game.awaited is None:
            ends.append((game.copy(), happened))
            happened = []
    return ends
