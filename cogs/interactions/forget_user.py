"""Erasing a user from the database, and from the messages and threads that the bot maintains."""

from dataclasses import dataclass

from cogs.interactions.request import Request
from cogs.publishing.threads import drop_host_from_title, reopened
from cogs.tables.service import TableService
from cogs.timer import now
from cogs.wal import WalTruncator
from data.erasure import Eraser
from data.erasure_list import ErasureList


@dataclass
class UserEraser:
    tables: TableService
    eraser: Eraser
    erasures: ErasureList
    wal: WalTruncator

    async def erase(self, request: Request) -> None:
        """Erase the user who asks, in every server, those of other processes included."""
        changed = await self.eraser.erase(request.user)
        await self.erasures.add(request.user, now())  # Last, so that a backup made meanwhile is erased again.
        await self.wal.truncate()
        await request.reply.done(request.say("done-forgotten"))

        client, guild = request.interaction.client, request.interaction.guild
        for table in changed:
            async with reopened(client, table.channel) as thread:
                if thread and not table.tournament:  # Those bear the organiser's words.
                    await drop_host_from_title(client, thread)
                failure = await self.tables.publish_and_wait(table.id)
            # One whose message could not be changed is kept, with nobody in it, until that works.
            if not table.users and failure is None:
                await self.tables.delete(table.id)
        # A host who left their lobby is in no table any more.
        for thread in guild.threads if guild else ():
            if thread.name.endswith(f" {request.name}"):
                await drop_host_from_title(client, thread)
