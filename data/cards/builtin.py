"""The card sets that ship with the bot."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from engine.games import GAMES


def builtin_text(game: str) -> str:
    return files("data.cards").joinpath(f"{game}.toml").read_text(encoding="utf-8")


@cache
def builtin_cards(game: str) -> Any:
    return msgspec.toml.decode(builtin_text(game), type=GAMES[game].cards_type)
