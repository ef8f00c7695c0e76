"""Ending, pausing and resuming a game."""

from dataclasses import dataclass
from typing import assert_never

from cogs.components import Address
from cogs.interactions.access import Access
from cogs.interactions.announcements import Announcements
from cogs.interactions.request import Request
from cogs.interactions.resuming import Resuming
from cogs.tables.service import TableService
from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import stopping
from engine.table.model import Table
from engine.table.refusals import TableRefusal
from render.table.pages import confirmation
from render.table_intents import AnswerProposal, EndGame, Resume, ResumeListed, StopIntent


@dataclass
class StopActions:
    tables: TableService
    index: TableIndex
    access: Access
    announcements: Announcements
    resuming: Resuming

    async def handle(self, request: Request, table_id: int, intent: StopIntent) -> None:
        match intent:
            case Resume():
                await self.resuming.resume(request, table_id)
            case ResumeListed(listed):
                await self.resuming.resume(request, listed)
            case EndGame():
                await self._end(request, table_id)
            case AnswerProposal(motion, agree):
                async with self.tables.change(table_id, request.origin) as session:
                    stopping.answer(session, request.user, motion, bool(agree))
            case _:
                assert_never(intent)

    async def pause(self, request: Request, table_id: int) -> None:
        async with self.tables.change(table_id, request.origin) as session:
            stopping.pause(session, request.user)
        await request.reply.done(request.say(_outcome(session.table, "done-paused")))

    async def ask_to_end(self, request: Request, table_id: int) -> None:
        say, moderator, by_consent = request.say, await self.access.is_moderator(request), False
        try:
            session = await self.tables.load(table_id, request.origin)
            authority = stopping.authority_to_end(session, request.user, request.manages_channel, moderator)
            by_consent = authority == "players" and len(session.table.humans) > 1
        except Unreadable:
            await self._require_may_end_unreadable(request, table_id, moderator)
        word = "propose-end" if by_consent else "end"
        question = confirmation(say, EndGame(), say(f"confirm-{word}"), say(f"button-{word}"))
        await request.reply.show(question, Address(table_id))

    async def _end(self, request: Request, table_id: int) -> None:
        moderator = await self.access.is_moderator(request)
        try:
            async with self.tables.change(table_id, request.origin) as session:
                authority = stopping.authority_to_end(
                    session, request.user, request.manages_channel, moderator
                )
                stopping.end(session, request.user, authority)
        except Unreadable:
            await self._require_may_end_unreadable(request, table_id, moderator)
            await self.tables.end_unreadable(table_id)
            await request.reply.done(request.say("done-ended"))
            return
        if authority == "moderator" or (
            moderator and authority == "host" and request.user != session.table.host
        ):
            await self.announcements.announce(request, "mod-ended", session.table)
        else:
            await request.reply.done(request.say(_outcome(session.table, "done-ended")))

    async def _require_may_end_unreadable(self, request: Request, table_id: int, moderator: bool) -> None:
        """From its summary alone, so that its channel can be freed."""
        summary = await self.index.summary(table_id)
        if summary is None or summary.guild != request.guild:
            raise Refused(TableRefusal.GONE)
        stopping.require_unfinished(summary.status)
        if not (request.user == summary.host or request.manages_channel or moderator):
            raise Refused(TableRefusal.MAY_NOT_END, rated="no")


def _outcome(table: Table, done: str) -> str:
    return "done-proposed" if table.proposal else done
