"""Reading an exported record, and checking it move by move."""

import json
from typing import Any

import msgspec
from msgspec import Struct

from engine.codec import codec
from engine.games import GAMES
from engine.protocol import Game, Refused
from engine.table.record import FORMAT, Record, replay


class BadRecord(ValueError):
    """The message says what is wrong, and at which move."""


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
