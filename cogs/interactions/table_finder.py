"""Which table a command is about."""

from contextlib import suppress
from dataclasses import dataclass

from cogs.interactions.request import Request
from cogs.tables.service import TableService
from data.table_index import TableIndex
from engine.protocol import Refused
from engine.table.refusals import TableRefusal


@dataclass
class TableFinder:
    index: TableIndex
    tables: TableService

    async def in_channel(
        self, channel: int, *statuses: str, missing: TableRefusal = TableRefusal.NO_GAME
    ) -> int:
        """A channel's open table, or else its latest: of these statuses, if any are given."""
        for summary in await self.index.in_channel(channel):
            if not statuses or summary.status in statuses:
                return summary.id
        raise Refused(missing)

    async def current(self, channel: int, *statuses: str) -> int:
        """One of these statuses, or else the latest of any, which will then say why it is the wrong one."""
        with suppress(Refused):
            return await self.in_channel(channel, *statuses)
        return await self.in_channel(channel)

    async def to_resume(self, channel: int, own_shelved: int | None) -> int:
        """This channel's game if it is standing still, or else the asker's own shelved one."""
        with suppress(Refused):
            table_id = await self.in_channel(channel, "playing", "shelved")
            if own_shelved is None or not (await self.tables.load(table_id)).table.running:
                return table_id
        return own_shelved or await self.in_channel(channel)

    async def last_dealt(self, channel: int) -> int:
        """A lobby that has opened since, or opened and closed, does not hide a game."""
        dealt = [summary.id for summary in await self.index.in_channel(channel, only_dealt=True)]
        return dealt[0] if dealt else await self.in_channel(channel)

    async def numbered(self, request: Request, number: int) -> int:
        """Not every member may see every channel, so a number reaches only this one's games and one's own."""
        summary = await self.index.summary(number)
        if summary is None or (
            summary.channel != request.channel
            and request.user not in (await self.tables.load(number, request.origin)).table.users
        ):
            raise Refused(TableRefusal.GONE)
        return number
