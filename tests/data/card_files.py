"""Card files for the tests to damage: a built-in set as plain data, and the way back to TOML."""

import json
import tomllib

import pytest

from data.cards.builtin import builtin_text
from data.cards.faults import BadCardSet
from data.cards.files import read_card_file
from render.faults import fault_lines
from render.wording import LANGUAGES, Wording


def document(game):
    return tomllib.loads(builtin_text(game))


def _value(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_value(key)} = {_value(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else str(value).lower()


def written(data):
    return "".join(f"{_value(key)} = {_value(value)}\n" for key, value in data.items()).encode()


def worded(faults):
    """The faults in English, once it is shown that every language can tell them."""
    for language in LANGUAGES:
        assert all(fault_lines(faults, Wording(language), markdown=True))
    return fault_lines(faults, Wording(), markdown=False)


def faults_of(file):
    with pytest.raises(BadCardSet) as refusal:
        read_card_file("mine.toml", file if isinstance(file, bytes) else written(file))
    assert worded(refusal.value.faults)
    return refusal.value.faults


def first(data, kind, having="name"):
    """The index and the table of the first auction card of a kind that has a certain key."""
    return next((at, card) for at, card in enumerate(data["card"]) if card["kind"] == kind and having in card)
