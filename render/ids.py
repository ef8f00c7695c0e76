"""Intents as text short enough for a control's id: JSON without its quotes, as in `[play,[[bid,3]]]`.

Buttons outlive the release that posted them, so this is a stored format.
"""

import re
from typing import Any

import msgspec

from engine.codec import codec
from engine.protocol import Rules
from render.panel import Ask, Do, Instruct, Intent, Open, Play, SkipOptional

# Discord's 100 characters, less the table's id, the prompt number and the control's position.
LONGEST = 80
_WORD = re.compile(r"(?<![\w-])(?!(?:true|false|null)(?![\w-]))[a-z][\w-]*")


def _text(intent: Intent) -> str:
    return msgspec.json.encode(intent).decode().replace('"', "")


def fits(intent: Intent) -> bool:
    return len(_text(intent)) <= LONGEST


def pack(intent: Intent) -> str:
    if len(text := _text(intent)) > LONGEST:
        raise ValueError(f"Too long for a control's id: {text}")
    return text


def unpack(text: str, rules: Rules | None = None) -> Intent:
    """Raises ValueError for anything that `pack` did not write. Moves and orders need their rules."""
    parts: Any = msgspec.json.decode(_WORD.sub(r'"\g<0>"', text))
    if rules is not None:
        match parts:
            case ["play", list(actions), *rest]:
                then = msgspec.convert(["play", [], *rest], Play).then
                return Play(tuple(map(codec(rules).action, actions)), then)
            case ["instruct", list(orders), *rest]:
                shell = msgspec.convert(["instruct", [], *rest], Instruct)
                return Instruct(tuple(map(codec(rules).order, orders)), shell.cancel, shell.then)
    intent: Intent = msgspec.convert(parts, Open | Ask | SkipOptional | Do)
    return intent
