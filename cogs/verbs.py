"""What the table's own controls do, by the verb in their id. Commands share them."""

from collections.abc import Awaitable, Callable
from random import SystemRandom
from typing import Any

import msgspec

from cogs import pages
from cogs.opening import open_rematch
from cogs.privacy import forget_user
from cogs.request import Request
from data.tables import Unreadable
from engine.players.protocol import Level
from engine.protocol import Refused
from engine.table import lobby, seats, timeouts
from engine.table.model import Pace
from engine.table.refusals import TableRefusal
from engine.table.undo import undo
from render.panel import Page
from render.table.pages import confirmation
from render.wording import LANGUAGES


async def _join(request: Request) -> None:
    async with request.change() as session:
        lobby.join(session, request.user, request.name)


async def leave(request: Request) -> None:
    async with request.change() as session:
        # A lobby's Leave that arrives just after Start must not cost a player their seat.
        if request.on_table:
            lobby.leave(session, request.user)
        else:
            seats.leave(session, request.user)
    await request.done(request.say("done-left-game" if session.dealt else "done-left-lobby"))


async def _add_computer(request: Request) -> None:
    async with request.change() as session:
        lobby.add_computer(session, request.user, request.address.prompt)


async def _set_level(request: Request, robot: int, level: Level) -> None:
    async with request.change() as session:
        lobby.set_level(session, request.user, robot, level)


async def _remove(request: Request, key: int) -> None:
    async with request.change() as session:
        lobby.remove(session, request.user, key)


async def _set_pace(request: Request, pace: Pace) -> None:
    async with request.change() as session:
        lobby.set_pace(session, request.user, pace)


async def _set_language(request: Request, language: str) -> None:
    known = {name.lower(): name for name in LANGUAGES}
    async with request.change() as session:
        lobby.set_language(session, request.user, known.get(language, session.table.language))


async def _set_switch(request: Request, switch: str, on: int) -> None:
    async with request.change() as session:
        lobby.set_switch(session, request.user, switch, bool(on))


async def _start(request: Request) -> None:
    async with request.change() as session:
        lobby.start(session, request.user, SystemRandom())


async def _take_seat(request: Request, seat: int) -> None:
    async with request.change() as session:
        seats.take(session, request.user, request.name, seat)
    await request.done(request.say("done-seated"))


async def _replace(request: Request, seat: int) -> None:
    async with request.change() as session:
        seats.replace(session, request.user, seat)


async def _undo(request: Request, further: int) -> None:
    async with request.change() as session:
        deal, log = await request.house.tables.history(session.table.id)
        undo(session, request.user, request.address.prompt, bool(further), deal, log)


async def resume(request: Request) -> None:
    shelved = (await request.look()).table.status == "shelved"
    async with request.change(fresh=shelved) as session:
        timeouts.resume(session, request.user)
    await request.done(request.say("done-resumed"))


async def _require_may_end(request: Request) -> None:
    """From the heading alone, so that even a game that cannot be read can be ended."""
    summary = await request.house.tables.summary(request.address.table)
    if summary is None or summary.guild != request.guild:
        raise Refused(TableRefusal.GONE)
    timeouts.require_may_end(summary.status, request.user == summary.host or request.manages_channel)


async def ask_to_end(request: Request) -> None:
    await _require_may_end(request)
    await request.show(confirmation(request.say, "end"))


async def _end(request: Request) -> None:
    try:
        async with request.change() as session:
            timeouts.end(session.table, request.user, request.manages_channel)
    except Unreadable:
        await _require_may_end(request)
        await request.house.tables.end_unread(request.address.table)
    await request.done(request.say("done-ended"))


async def _cancel(request: Request) -> None:
    await request.done(request.say("done-cancelled"))


# Each verb with the types of its details. They come from a client, so they are checked.
_VERBS: dict[str, tuple[Callable[..., Awaitable[None]], Any]] = {
    "join": (_join, tuple[()]),
    "leave": (leave, tuple[()]),
    "computer": (_add_computer, tuple[()]),
    "level": (_set_level, tuple[int, Level]),
    "remove": (_remove, tuple[int]),
    "pace": (_set_pace, tuple[Pace]),
    "language": (_set_language, tuple[str]),
    "switch": (_set_switch, tuple[str, int]),
    "start": (_start, tuple[()]),
    "take": (_take_seat, tuple[int]),
    "replace": (_replace, tuple[int]),
    "undo": (_undo, tuple[int]),
    "resume": (resume, tuple[()]),
    "end": (_end, tuple[()]),
    "cancel": (_cancel, tuple[()]),
    "rematch": (open_rematch, tuple[()]),
    "forget": (forget_user, tuple[()]),
    "seat": (pages.show_seat, tuple[()]),
    "help": (pages.show_help, tuple[()]),
    "hint": (pages.show_hint, tuple[()]),
    "scores": (pages.show_scores, tuple[()]),
    "board": (pages.show_board, tuple[int]),
    "log": (pages.show_log, tuple[int]),
    "replay": (pages.show_replay, tuple[int]),
    "rules": (pages.show_rules, tuple[str, int]),
}


async def do(request: Request, verb: str, details: Page) -> None:
    try:
        handle, shape = _VERBS[verb]
        checked = msgspec.convert(details, shape)
    except (KeyError, ValueError):
        raise Refused(TableRefusal.STALE) from None
    await handle(request, *checked)
