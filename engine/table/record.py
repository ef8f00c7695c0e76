"""A game's record: what is exported."""

from collections.abc import Sequence
from typing import Generic

import msgspec
from msgspec import Raw, Struct

from engine.table.model import A, E, Entry, Status
from engine.table.session import TableSession
from engine.table.view import public_log

FORMAT = 1


class Record(Struct, Generic[A, E], kw_only=True, omit_defaults=True):
    """Before the end it has no deal, no actions, no scores and no secret events."""

    format: int
    game: str
    status: Status
    names: Sequence[str]
    options: dict[str, bool]
    scores: Sequence[int] | None = None
    log: Sequence[Entry[A, E]]
    deal: Raw = Raw()
    cards: Raw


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
    told = [entry for entry in public_log(session, log) if entry.events or entry.notice]
    record.log = [
        Entry(number, entry.seat, events=entry.events, notice=entry.notice)
        for number, entry in enumerate(told, 1)
    ]
    return record
