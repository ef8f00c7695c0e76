"""Reading an exported record, and checking it move by move."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
from typing import Any

import msgspec
from msgspec import Struct

from data.text import decode
from engine.games import GAMES
from engine.protocol import Game, Refused
from engine.table.decoding import decode_entry
from engine.table.model import Notice
from engine.table.record import FORMAT, Record
from engine.table.replay import replay

_CHANGES_OF_HANDS = {
    Notice.LEFT, Notice.REPLACED, Notice.STOOD_IN, Notice.REMOVED, Notice.DEPARTED, Notice.OUT_OF_TIME,
    Notice.RETURNED, Notice.TOOK_OVER,
}  # fmt: skip


class BadRecord(ValueError):
    """A record cannot be replayed. The message says what is wrong, and at which move."""


@contextmanager
def damage_to(part: str) -> Iterator[None]:
    """Report any error in the body as damage to this part of the record.

    The rules and the pictures trust their state, so a damaged state can make them raise anything.
    """
    try:
        yield
    except (BadRecord, OSError):
        raise
    except Refused as refused:
        raise BadRecord(f"{part} is against the rules ({refused.reason.why}).") from refused
    except Exception as error:
        raise BadRecord(f"{part} is damaged: {str(error) or type(error).__name__}") from error


def read_record(raw: bytes) -> Record:
    class Header(Struct):
        format: int

    if (data := decode(raw)) is None:
        raise BadRecord("It is not a game record, nor any text.")
    try:
        if (version := msgspec.json.decode(data, type=Header).format) > FORMAT:
            raise BadRecord(
                f"It has format {version}, and this release reads up to {FORMAT}. Upgrade Magnate."
            )
        untyped = msgspec.json.decode(data, type=Record[Any, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadRecord(f"It is not a game record: {error}") from error
    record: Record = untyped
    if record.format < 1:
        raise BadRecord(f"It has format {record.format}, which no release wrote.")
    if record.game not in GAMES:
        raise BadRecord(f"It is of an unknown game, {record.game!r}.")
    log, moves = [], 0
    for entry in untyped.log:
        moves += bool(entry.actions)
        with damage_to(f"Move {moves}"):
            log.append(decode_entry(record.game, msgspec.json.encode(entry)))
    record.log = log
    return record


def positions(record: Record) -> list[Game]:
    """Check a record move by move. Returns the deal, and the position after each move."""
    rules = GAMES[record.game]
    if not len(record.deal):
        raise BadRecord(
            "The game was not finished, so its record leaves out the deal and cannot be replayed."
        )
    with damage_to("Its set-up"):
        cards = msgspec.json.decode(record.cards, type=rules.cards_type)
        if rules.card_faults(cards):
            raise ValueError("its card set has faults")
        game = rules.from_json(cards, bytes(record.deal))
        if game.players != len(record.names) or game.players not in rules.seats:
            raise ValueError(f"it names {len(record.names)} players and deals to {game.players}")
        if record.places and len(record.places) != game.players:
            raise ValueError(f"it gives {len(record.places)} places to {game.players} players")
        seen = [game.copy()]

    for entry in record.log:
        with damage_to(f"Move {len(seen)}"):
            for _, events in replay(game, [entry]):
                if events != list(entry.events):
                    raise ValueError("the rules give other events than those recorded")
                seen.append(game.copy())
    with damage_to("Its set-up"):
        if game.awaited is not None:
            raise BadRecord(f"It stops after move {len(seen) - 1}, before the game's end.")
        scores = [score.total for score in game.scores()]
    if scores != list(record.scores or ()):
        raise BadRecord(f"It gives the scores {record.scores}, but the moves give {scores}.")
    if record.places or record.format > 1:  # Format 1 has no places.
        _check_places(record, [score.rank for score in game.scores()])
    return seen


def _check_places(record: Record, ranks: list[int]) -> None:
    """The places must be the ranks that the moves give, with some seats that changed hands put last.

    Which of those seats rank last depends on more than a record holds, and has differed between releases.
    A seat that its player chose to leave, and that nobody took again, always does.
    """
    seats = range(len(ranks))
    latest = {entry.seat: entry.notice for entry in record.log if entry.notice in _CHANGES_OF_HANDS}
    left = {seat for seat in seats if latest.get(seat) == Notice.LEFT}
    others = [seat for seat in seats if seat in latest and seat not in left]
    possible = [
        _ranked_last(ranks, left.union(also))
        for size in range(len(others) + 1)
        for also in combinations(others, size)
    ]
    if (places := list(record.places or ranks)) not in possible:
        given = " or ".join(dict.fromkeys(map(str, possible)))
        raise BadRecord(f"It gives the places {places}, but the moves give {given}.")


def _ranked_last(ranks: list[int], last: set[int]) -> list[int]:
    stayed = [rank for seat, rank in enumerate(ranks) if seat not in last]
    return [
        len(ranks) if seat in last else 1 + sum(other < rank for other in stayed)
        for seat, rank in enumerate(ranks)
    ]
