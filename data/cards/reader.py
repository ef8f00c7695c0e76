"""Checking a card set for any game: first every fault in its values, and then what the rules forbid."""

from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from data.cards.coercer import Coercer, shown, whole_number
from data.cards.document import read_document
from data.cards.faults import BadCardSet, Flaw
from engine.faults import Fact, Fault
from engine.games import GAMES
from engine.protocol import Cards, Rules
from engine.spelling import plain, suggestion

FORMAT = 1

_type_info = cache(inspect.type_info)


def read_cards(raw: bytes) -> tuple[str, Cards]:
    """The game's name and its card set, from a TOML file. Raises BadCardSet."""
    return cards_from(read_document(raw))


def cards_from(document: dict[str, Any]) -> tuple[str, Cards]:
    rules = rules_for(document)
    coercer = Coercer(document, _type_info(rules.cards_type))
    if not (faults := coercer.faults):
        cards = msgspec.convert(coercer.value, rules.cards_type)
        if not (faults := rules.card_faults(cards)):
            return rules.name, cards
    raise BadCardSet([_with_entry(fault, coercer.value) for fault in sorted(faults, key=_file_order)])


def rules_for(document: dict[str, Any]) -> Rules:
    """The rules of the game that a document names.

    If its game or format is wrong, that is the only fault reported.
    """
    header = {plain(key): value for key, value in document.items()}
    version = whole_number(header.get("format"))
    if version is not None and version > FORMAT:
        raise BadCardSet([Fault(Flaw.NEWER_FORMAT, ("format",), {"value": version, "limit": FORMAT})])
    known = tuple(GAMES)
    if "game" not in header:
        raise BadCardSet([Fault(Flaw.NO_GAME, (), {"known": known})])
    name = shown(header["game"])
    if plain(name) not in GAMES:
        facts: dict[str, Fact] = {"value": name, "known": known, **suggestion(name, GAMES)}
        raise BadCardSet([Fault(Flaw.UNKNOWN_WORD, ("game",), facts)])
    return GAMES[plain(name)]


def _file_order(fault: Fault) -> tuple[bool, str, int]:
    """A key that sorts faults entry by entry.

    Faults of the whole set come last, since others often cause them.
    """
    entry = next((step for step in fault.path if isinstance(step, int)), None)
    return (True, "", 0) if entry is None else (False, str(fault.path[0]), entry)


def _with_entry(fault: Fault, value: Any) -> Fault:
    """The fault, with the name of the card that it is in."""
    for step in fault.path:
        try:
            value = value[step]
        except (LookupError, TypeError):
            break
        if isinstance(value, dict) and value.get("name"):
            return Fault(fault.why, fault.path, {"entry": value["name"], **fault.facts})
    return fault
