"""Reading a card set for any game, with every fault in it listed at once."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, inspect

from data.cards.document import LARGEST, read_document
from data.cards.faults import BadCardSet, Flaw
from data.cards.shape import UNNAMED, Fitting, shown, whole_number
from engine.faults import Fault
from engine.games import GAMES
from engine.protocol import Rules
from engine.spelling import plain, suggestion

__all__ = ["FORMAT", "LARGEST", "BadCardSet", "read_cards"]

FORMAT = 1
# Enough stand-ins for a faulty value to try each word of the longest list of known words.
_GUESSES = 13

_type_info = cache(inspect.type_info)


def read_cards(raw: bytes) -> tuple[str, Struct]:
    """The game's name and its card set. Raises BadCardSet."""
    document = read_document(raw)
    rules = _rules_for(document)
    fitting = Fitting(document, _type_info(rules.cards_type))
    try:
        cards = msgspec.convert(fitting.value, rules.cards_type)
    except msgspec.ValidationError as error:
        faults = fitting.faults or [Fault(Flaw.INVALID, (), {"value": str(error)})]
    else:
        faults = rules.card_faults(cards)
        if fitting.faults:
            faults = fitting.faults + _whatever_was_meant(faults, document, rules)
        if not faults:
            return rules.name, cards
    raise BadCardSet([_with_entry(fault, fitting.value) for fault in sorted(faults, key=_file_order)])


def _rules_for(document: dict[str, Any]) -> Rules:
    """The format and the game decide how the rest is read, so a fault in them stands alone."""
    header = {plain(key): value for key, value in document.items()}
    version = whole_number(header.get("format"))
    if version is not None and version > FORMAT:
        raise BadCardSet([Fault(Flaw.NEWER_FORMAT, ("format",), {"value": version, "limit": FORMAT})])
    known = ", ".join(GAMES)
    if "game" not in header:
        raise BadCardSet([Fault(Flaw.NO_GAME, (), {"known": known})])
    name = shown(header["game"])
    if plain(name) not in GAMES:
        facts = {"value": name, "known": known, **suggestion(name, GAMES)}
        raise BadCardSet([Fault(Flaw.UNKNOWN_WORD, ("game",), facts)])
    return GAMES[plain(name)]


def _whatever_was_meant(faults: list[Fault], document: dict[str, Any], rules: Rules) -> list[Fault]:
    """Those of the game's own faults that are there whichever values stand in for the unreadable ones."""
    for guess in range(1, _GUESSES):
        if not faults:
            break
        value = Fitting(document, _type_info(rules.cards_type), guess).value
        found = set(map(_identity, rules.card_faults(msgspec.convert(value, rules.cards_type))))
        faults = [fault for fault in faults if _identity(fault) in found]
    return faults


def _identity(fault: Fault) -> tuple[object, ...]:
    return fault.why, fault.path, *(fact for name, fact in fault.facts.items() if name != "suggestion")


def _file_order(fault: Fault) -> tuple[bool, str, int]:
    """Entry by entry, and then the faults of the whole set, which often follow from theirs."""
    entry = next((step for step in fault.path if isinstance(step, int)), None)
    return (True, "", 0) if entry is None else (False, str(fault.path[0]), entry)


def _with_entry(fault: Fault, value: Any) -> Fault:
    """The fault, with the name of the card that its path leads through."""
    for step in fault.path:
        try:
            value = value[step]
        except (LookupError, TypeError):
            break
        if isinstance(value, dict) and value.get("name", UNNAMED) != UNNAMED:
            return Fault(fault.why, fault.path, {"entry": value["name"], **fault.facts})
    return fault
