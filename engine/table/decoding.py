"""Reading a table and its log back from JSON. Each function raises ValueError for damaged data."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder

from engine.codec import codec
from engine.games import GAMES
from engine.table.model import Entry, Table


class _Header(Struct):
    game: str


_HEADER = Decoder(_Header)


@cache
def _decoders(game: str) -> tuple[Decoder[Table], Decoder[Entry]]:
    if game not in GAMES:
        raise ValueError(f"{game!r} is not a known game")
    types = codec(GAMES[game])
    table: Any = Table
    entry: Any = Entry
    return (
        Decoder(table[types.action_type, types.event_type, types.order_type]),
        Decoder(entry[types.action_type, types.event_type]),
    )


def decode_table(snapshot: str | bytes) -> Table:
    return _decoders(_HEADER.decode(snapshot).game)[0].decode(snapshot)


def decode_entry(game: str, entry: str | bytes) -> Entry:
    return _decoders(game)[1].decode(entry)
