"""Which handler answers which control. Each feature registers its own with `@handles`."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from cogs.dispatch.request import Request
from engine.protocol import Refused
from engine.table.refusals import TableRefusal
from render.panel import Intent

Handler = Callable[[Request, Any], Awaitable[object]]
H = TypeVar("H", bound=Handler)

_HANDLERS: dict[tuple[type, bool], Handler] = {}


def handles(*kinds: type[Intent], on_copy: bool = False) -> Callable[[H], H]:
    """Register a handler for these intents. With `on_copy`, only for controls on a copy of a position."""

    def register(handler: H) -> H:
        _HANDLERS.update({(kind, on_copy): handler for kind in kinds})
        return handler

    return register


async def handle(request: Request, intent: Intent | None) -> None:
    """Run an intent's handler. A control whose meaning is not known is answered as an old one."""
    kind = type(intent)
    if (handler := _HANDLERS.get((kind, request.address.on_copy)) or _HANDLERS.get((kind, False))) is None:
        raise Refused(TableRefusal.STALE)
    await handler(request, intent)
