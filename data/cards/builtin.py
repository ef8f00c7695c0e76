"""The card sets that ship with the bot."""

from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from data.cards.reader import cards_from


def builtin_text(game: str) -> str:
    return files("data.cards").joinpath(f"{game}.toml").read_text(encoding="utf-8")


@cache
def builtin_cards(game: str) -> Any:
    """These files are our own, so they skip the guess at an encoding, whose models take 25 MB."""
    _, cards = cards_from(tomli.loads(builtin_text(game)))
    return cards
