"""How one card set differs from another of the same game, entry by entry, whatever their order."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from engine.protocol import Cards

Entry = dict[str, Any]


class Difference(NamedTuple):
    path: tuple[str | int, ...]  # Within the entry, such as ("levels", 0, "makes").
    before: Any
    after: Any


class Change(NamedTuple):
    """An entry as it was, and what differs in it. With no `key`, the change is to the set's other values."""

    key: str | None  # The list that holds it.
    number: int  # Its place in the new list, from 1.
    entry: Entry
    differences: list[Difference]


def card_changes(old: Cards, new: Cards) -> list[Change]:
    """Every entry that differs between two sets. Both must be valid, so that their lists are equally long."""
    before, after = msgspec.to_builtins(old), msgspec.to_builtins(new)
    lists = [key for key, value in before.items() if _holds_tables(value)]
    changes = [
        Change(key, at + 1, entry, list(_differences(entry, after[key][at])))
        for key in lists
        for at, entry in sorted(_changed(before[key], after[key]).items())
    ]
    others = {key: value for key, value in before.items() if key not in lists}
    if differences := list(_differences(others, after)):
        changes.append(Change(None, 0, others, differences))
    return changes


def _holds_tables(value: object) -> bool:
    return isinstance(value, tuple | list) and any(isinstance(item, dict) for item in value)


def _changed(before: list[Entry], after: list[Entry]) -> dict[int, Entry]:
    """For each changed place in the new list, the old entry that is most like what stands there now."""

    def unlikeness(pair: tuple[int, int]) -> tuple[int, int]:
        old, new = before[pair[0]], after[pair[1]]
        # A name tells most, and an entry that has kept its place is likelier than one that has moved.
        differing = sum(old[key] != new[key] for key in old) + 2 * (old["name"] != new["name"])
        return differing and differing + (pair[0] != pair[1]), abs(pair[0] - pair[1])

    pairs = ((old, new) for old in range(len(before)) for new in range(len(after)))
    matched: dict[int, int] = {}
    for old, new in sorted(pairs, key=unlikeness):
        if new not in matched and old not in matched.values():
            matched[new] = old
    return {new: before[old] for new, old in matched.items() if before[old] != after[new]}


def _differences(before: Entry, after: Entry, path: tuple[str | int, ...] = ()) -> Iterator[Difference]:
    for key, old in before.items():
        if _holds_tables(old):
            for at, (item, new) in enumerate(zip(old, after[key], strict=True)):
                if any(isinstance(value, dict) for value in item.values()):
                    yield from _differences(item, new, (*path, key, at))
                elif item != new:
                    yield Difference((*path, key, at), item, new)
        elif old != after[key]:
            yield Difference((*path, key), old, after[key])
