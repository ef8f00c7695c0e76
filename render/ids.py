"""Intents as text for a control's id: JSON without its quotes, as in `[play,[[bid,3]],[]]`.

Buttons outlive the release that posted them, so this is a stored format. What is asked of the table is
written `[do,<tag>,[<fields>]]`. A text too long for an id is stored, and the id holds its key.
"""

import re
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec.structs import astuple, replace

from engine.codec import codec
from engine.protocol import Rules
from render.panel import Ask, Instruct, Intent, Open, Play, SkipOptional
from render.table_intents import TableIntent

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


def unpack(text: str, rules: Rules | None = None) -> GameIntent | TableIntent:
    """The intent that `pack` wrote, or ValueError. Moves and advance orders can be read only with `rules`."""
    parts: Any = msgspec.json.decode(_WORD.sub(r'"\g<0>"', text))
    intent: GameIntent | TableIntent
    match parts:
        case ["do", str(tag), list(fields)]:
            intent = msgspec.convert([tag, *fields], TableIntent)
        case ["play", list(actions), *rest] if rules:
            then = msgspec.convert(["play", [], *rest], Play).then
            intent = Play(tuple(map(codec(rules).action, actions)), then)
        case ["instruct", list(orders), *rest] if rules:
            shell = msgspec.convert(["instruct", [], *rest], Instruct)
            intent = replace(shell, orders=tuple(map(codec(rules).advance_order, orders)))
        case _:
            intent = msgspec.convert(parts, Open | Ask | SkipOptional)
    return intent
