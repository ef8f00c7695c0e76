"""Ending and pausing a game."""

from cogs.dispatch.access import is_moderator
from cogs.dispatch.announcements import announce
from cogs.dispatch.commands import GAME, command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.dispatch.table_finder import find_table
from data.stores.tables import Unreadable
from engine.protocol import Refused
from engine.table import stopping
from engine.table.model import UNFINISHED
from engine.table.places import NO_SERVER
from engine.table.refusals import TableRefusal
from render.table.pages import confirmation
from render.table_intents import AnswerProposal, Cancel, EndGame


@handles(Cancel)
async def cancel(request: Request, _: Cancel) -> None:
    await request.done(request.say("done-cancelled"))


@handles(AnswerProposal)
async def answer_proposal(request: Request, intent: AnswerProposal) -> None:
    async with request.change() as session:
        stopping.answer(session, request.user, intent.motion, bool(intent.agree))


@command(GAME, "pause")
async def pause(request: Request) -> None:
    await find_table(request, None, *UNFINISHED)
    async with request.change() as session:
        stopping.pause(session, request.user)
    await request.done(request.say("done-proposed" if session.table.proposal else "done-paused"))


@command(GAME, "end")
async def ask_to_end(request: Request) -> None:
    await find_table(request, None, *UNFINISHED)
    say, moderator, by_consent = request.say, await is_moderator(request), False
    try:
        session = await request.load()
        authority = stopping.authority_to_end(session, request.user, request.manages_channel, moderator)
        by_consent = authority == "players" and len(session.table.humans) > 1
    except Unreadable:
        await _require_may_end_unreadable(request, moderator)
    word = "propose-end" if by_consent else "end"
    await request.show(confirmation(say, EndGame(), say(f"confirm-{word}"), say(f"button-{word}")))


@handles(EndGame)
async def end(request: Request, _: EndGame) -> None:
    moderator = await is_moderator(request)
    try:
        async with request.change() as session:
            authority = stopping.authority_to_end(session, request.user, request.manages_channel, moderator)
            stopping.end(session, request.user, authority)
    except Unreadable:
        await _require_may_end_unreadable(request, moderator)
        await request.services.store.end_unreadable(request.address.table)
        await request.done(request.say("done-ended"))
        return
    if authority == "moderator" or (moderator and authority == "host" and request.user != session.table.host):
        await announce(request, "mod-ended", session.table)
    else:
        await request.done(request.say("done-proposed" if session.table.proposal else "done-ended"))


async def _require_may_end_unreadable(request: Request, moderator: bool) -> None:
    """Check who may end a game that cannot be read, from its summary alone."""
    summary = await request.services.index.summary(request.address.table)
    if summary is None or summary.guild not in (request.guild, NO_SERVER):
        raise Refused(TableRefusal.GONE)
    stopping.require_unfinished(summary.status)
    if not (request.user == summary.host or request.manages_channel or moderator):
        raise Refused(TableRefusal.MAY_NOT_END, rated="no")
