"""A game's record: what is exported, and what is replayed."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from engine.codec import codec
from engine.games import GAMES
from engine.protocol import Event, Game, Refused, Rules
from engine.table.model import Entry, Status
from engine.table.session import TableSession

FORMAT = 1


class BadRecord(ValueError):
    """The message says what is wrong, and at which move."""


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


def read_record(data: bytes) -> Record:
    class Header(Struct):
        format: int

    try:
        data = data.decode(json.detect_encoding(data)).encode()  # An editor may have saved it again.
        if (version := msgspec.json.decode(data, type=Header).format) > FORMAT:
            raise BadRecord(
                f"It has format {version}, and this release reads up to {FORMAT}. Upgrade Magnate."
            )
        record = msgspec.json.decode(data, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadRecord(f"It is not a game record: {error}") from error
    if record.game not in GAMES:
        raise BadRecord(f"It is of an unknown game, {record.game!r}.")
    return record


def positions(record: Record) -> list[Game]:
    """Check a record move by move. Returns the deal, and the position after each move."""
    rules = GAMES[record.game]
    if not len(record.deal):
        raise BadRecord(
            "The game was not finished, so its record leaves out the deal and cannot be replayed."
        )
    try:
        cards: Any = msgspec.json.decode(record.cards, type=rules.cards_type)
        if rules.card_faults(cards):
            raise ValueError("its card set has faults")
        game = rules.from_json(cards, bytes(record.deal))
        if game.players != len(record.names):
            raise ValueError(f"it names {len(record.names)} players and deals to {game.players}")
    except ValueError as error:
        raise BadRecord(f"Its set-up is damaged: {error}") from error

    seen = [game.copy()]
    try:
        for entry, events in replay(rules, game, record.log):
            if events != list(map(codec(rules).event, entry.events)):
                raise ValueError("the rules give other events than those recorded")
            seen.append(game.copy())
    except Refused as refused:
        raise BadRecord(f"Move {len(seen)} is against the rules ({refused.reason.why}).") from refused
    except (ValueError, LookupError) as error:
        raise BadRecord(f"Move {len(seen)} is damaged: {error}") from error
    if game.awaited is not None:
        raise BadRecord(f"It stops after move {len(seen) - 1}, before the game's end.")
    if (scores := [score.total for score in game.scores()]) != list(record.scores or ()):
        raise BadRecord(f"It gives the scores {record.scores}, but the moves give {scores}.")
    return seen
