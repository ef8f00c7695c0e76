"""Which values of a set are published ones, and not our reconstruction."""

from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from data.cards.layout import Column, Sheet, cell_value
from engine.protocol import Cards


@cache
def _facts() -> dict[str, Any]:
    return tomli.loads(files("data.cards").joinpath("published.toml").read_text(encoding="utf-8"))


def published(game: str, sheet: Sheet, cards: Cards) -> set[tuple[int, Column]]:
    """The cells that agree with a published fact, each by its entry's place and its column."""
    entries, marked = sheet.entries(cards), set()
    for fact in _facts().get(game, {}).get(sheet.key, ()):
        about = [
            at
            for at, entry in enumerate(entries)
            if len(_agreeing(sheet, entry, fact["is"])) == len(fact["is"])
        ]
        for at in about[: fact.get("at_most")]:
            marked |= {
                (at, column) for column in _agreeing(sheet, entries[at], fact["is"] | fact.get("has", {}))
            }
    return marked


def _agreeing(sheet: Sheet, entry: dict[str, Any], values: dict[str, Any]) -> list[Column]:
    return [
        column
        for column in sheet.columns
        if (
            cell_value(column, entry) in values.get(str(column.path[0]), ())
            if column.in_open_list
            else (cell_value(column, entry) or 0) == values.get(column.heading)
        )
    ]
