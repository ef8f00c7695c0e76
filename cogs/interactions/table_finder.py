"""Which table a command is about."""

from dataclasses import dataclass

from cogs.interactions.request import Request
from data.table_index import TableIndex
from engine.protocol import Refused
from engine.table.refusals import TableRefusal


@dataclass
class TableFinder:
    index: TableIndex

    async def in_channel(
        self, channel: int, *statuses: str, missing: TableRefusal = TableRefusal.NO_GAME
    ) -> int:
        """A channel's open table, or else its latest: of these statuses, if any are given."""
        for summary in await self.index.in_channel(channel):
            if not statuses or summary.status in statuses:
                return summary.id
        raise Refused(missing)

    async def numbered(self, request: Request, number: int) -> int:
        """Not every member may see every channel, so a number reaches only this one's games and one's own."""
        summary = await self.index.summary(number)
        if summary is None or not (
            summary.channel == request.channel or summary in await self.index.of_user(request.user)
        ):
            raise Refused(TableRefusal.GONE)
        return number
