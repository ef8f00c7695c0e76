"""Reading a game's actions, events and advance orders back from their JSON forms."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from engine.protocol import Action, AdvanceOrder, Event, Rules


class Codec:
    """Turns decoded JSON into a game's own types. Each method raises ValueError for any other value."""

    def __init__(self, rules: Rules) -> None:
        # Unions that are only known at run time, for msgspec to decode by.
        self.action_type = _union(rules.actions)
        self.event_type = _union(rules.events)
        self.order_type = _union(rules.advance_orders)
        self._actions: msgspec.json.Decoder[Action] = msgspec.json.Decoder(self.action_type)
        self._events: msgspec.json.Decoder[Event] = msgspec.json.Decoder(self.event_type)
        self._orders: msgspec.json.Decoder[AdvanceOrder] = msgspec.json.Decoder(self.order_type)

    def action(self, value: object) -> Action:
        return self._actions.decode(msgspec.json.encode(value))

    def event(self, value: object) -> Event:
        return self._events.decode(msgspec.json.encode(value))

    def advance_order(self, value: object) -> AdvanceOrder:
        return self._orders.decode(msgspec.json.encode(value))


def _union(types: Sequence[type]) -> Any:
    return reduce(or_, types) if types else None


codec = cache(Codec)
