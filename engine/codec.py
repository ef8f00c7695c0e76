"""Reading a game's actions, events and advance orders back from their JSON forms."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from engine.protocol import Action, AdvanceOrder, Event, Rules


class Codec:
    """Each method takes a decoded JSON value, and raises ValueError if it is not one of the game's."""

    def __init__(self, rules: Rules) -> None:
        self._action = _reader(rules.actions)
        self._event = _reader(rules.events)
        self._order = _reader(rules.advance_orders)

    def action(self, value: object) -> Action:
        action: Action = self._action(value)
        return action

    def event(self, value: object) -> Event:
        event: Event = self._event(value)
        return event

    def order(self, value: object) -> AdvanceOrder:
        order: AdvanceOrder = self._order(value)
        return order


def _reader(types: Sequence[Any]) -> Any:
    # A decoder works its type out once. `msgspec.convert` would do so for every value.
    decoder = msgspec.json.Decoder(reduce(or_, types) if types else msgspec.UnsetType)
    return lambda value: decoder.decode(msgspec.json.encode(value))


codec = cache(Codec)
