"""Intents as text for a control's id: JSON without its quotes, as in `[play,[[bid,3]],[]]`.

Buttons outlive the release that posted them, so this is a stored format. What is asked of the table is
written `[do,<tag>,[<fields>]]`. A text too long for an id is stored, and the id holds its key.
"""

import re
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec.structs import astuple, replace

from engine.codec import codec
from engine.protocol import Refused, Rules
from engine.table.refusals import TableRefusal
from render.panel import Ask, Instruct, Intent, Open, Play, SkipOptional

GameIntent = Play | Instruct | SkipOptional | Open | Ask

_WORD = re.compile(r"(?<![\w-])(?!(?:true|false|null)(?![\w-]))[a-z][\w-]*")
_KEY_MARK = "#"
# Discord's 100 characters, less the widest table id (19 digits), prompt (6), position (2) and three colons.
LONGEST = 70


def pack(intent: Intent) -> str:
    parts: object = intent
    if not isinstance(intent, GameIntent):
        parts = ("do", intent.__struct_config__.tag, astuple(intent))
    return msgspec.json.encode(parts).decode().replace('"', "")


def id_text(packed: str) -> str:
    """The text for a control's id: the packed intent if it fits, and otherwise the key it is stored under."""
    if len(packed) <= LONGEST:
        return packed
    return _KEY_MARK + blake2b(packed.encode(), digest_size=12).hexdigest()


def is_key(text: str) -> bool:
    return text.startswith(_KEY_MARK)


class PackedMove(Intent, frozen=True):
    """A move or an advance order as its control holds it. Only its game's rules can read it."""

    kind: str
    steps: list[Any]
    rest: list[Any]

    def read(self, rules: Rules) -> Play | Instruct:
        try:
            shell: Play | Instruct = msgspec.convert([self.kind, [], *self.rest], Play | Instruct)
            if isinstance(shell, Play):
                return replace(shell, actions=tuple(map(codec(rules).action, self.steps)))
            return replace(shell, orders=tuple(map(codec(rules).advance_order, self.steps)))
        except ValueError:
            raise Refused(TableRefusal.STALE) from None


def table_intents(base: type[Intent] = Intent) -> Iterator[type[Intent]]:
    """Every kind of thing that a control can ask of the table. Defining one is enough to add it."""
    for kind in base.__subclasses__():
        if kind.__subclasses__():
            yield from table_intents(kind)
        elif not issubclass(kind, GameIntent | PackedMove):
            yield kind


@cache
def _tagged(tag: str) -> type[Intent]:
    for kind in table_intents():
        if kind.__struct_config__.tag == tag:
            return kind
    raise ValueError(f"No intent is called {tag!r}")


def unpack(text: str, rules: Rules | None = None) -> Intent:
    """Read what `pack` wrote, or raise ValueError. Without its game's rules, a move stays a `PackedMove`."""
    parts: Any = msgspec.json.decode(_WORD.sub(r'"\g<0>"', text))
    match parts:
        case ["do", str(tag), list(fields)]:
            return msgspec.convert([tag, *fields], _tagged(tag))
        case ["play" | "instruct" as kind, list(steps), *rest]:
            return PackedMove(kind, steps, rest).read(rules) if rules else PackedMove(kind, steps, rest)
    intent: Intent = msgspec.convert(parts, Open | Ask | SkipOptional)
    return intent
