"""The card sets that ship with the bot."""

from functools import cache
from importlib.resources import files
from typing import Any

from data.cards.reader import read_cards


def builtin_text(game: str) -> str:
    return files("data.cards").joinpath(f"{game}.toml").read_text(encoding="utf-8")


@cache
def builtin_cards(game: str) -> Any:
    _, cards = read_cards(builtin_text(game).encode())
    return cards
