"""A game's record: what is exported."""

from collections.abc import Sequence
from typing import Generic

import msgspec
from msgspec import Raw, Struct

from engine.table.model import A, E, Entry, Status
from engine.table.results import final_scores
from engine.table.session import TableSession
from engine.table.view import public_log

FORMAT = 2


class FormerName(Struct, frozen=True):
    """Who played a seat before it was taken over."""

    seat: int
    name: str
    until: int  # The log number of the takeover.


class Record(Struct, Generic[A, E], kw_only=True, omit_defaults=True):
    """An exported game. Until the game ends, it leaves out the deal, actions, scores and secret events."""

    format: int
    game: str
    status: Status
    names: Sequence[str]
    options: dict[str, bool]
    scores: Sequence[int] | None = None
    places: Sequence[int] | None = None  # Where a seat that its player left ranks last. Not in format 1.
    former: Sequence[FormerName] = ()
    log: Sequence[Entry[A, E]]
    deal: Raw = Raw()
    cards: Raw


def make_record(
    session: TableSession,
    names: Sequence[str],
    deal: bytes,
    log: Sequence[Entry],
    former: Sequence[FormerName] = (),
) -> Record:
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
        scores = final_scores(table, session.game.scores(), session.game.round)
        record.deal, record.former = Raw(deal), tuple(former)
        record.scores, record.places = [score.total for score in scores], [score.rank for score in scores]
        return record
    # Numbered afresh, since the gaps would count the secret moves.
    told = [entry for entry in public_log(session, log) if entry.events or entry.notice]
    record.log = [
        Entry(number, entry.seat, events=entry.events, notice=entry.notice)
        for number, entry in enumerate(told, 1)
    ]
    record.former = tuple(
        FormerName(left.seat, left.name, sum(entry.number <= left.until for entry in told)) for left in former
    )
    return record
