"""The `/mod` commands."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import discord
import msgspec
from discord import app_commands
from discord.ext import commands

from cogs.commands.tree import PERIOD_CHOICES, GameNumber, worded
from cogs.interactions.access import Access
from cogs.interactions.announcements import Announcements
from cogs.interactions.exports import ResultsExport
from cogs.interactions.request import Handler, Request
from cogs.interactions.responder import Responder
from cogs.interactions.table_finder import TableFinder
from cogs.interactions.table_lists import TableLists
from cogs.tables.service import TableService
from cogs.tournaments.service import TournamentService
from data.results import ResultStore
from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.seasons import Period
from engine.table import lobby, seats, stopping
from engine.table.model import UNFINISHED, Notice
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession


def _replace(session: TableSession, user: int) -> None:
    table = session.table
    if table.status in ("playing", "shelved") and table.seat_of(user) not in table.humans:
        raise Refused(TableRefusal.NOT_PLAYING, user=f"<@{user}>")
    seats.remove_player(session, user, Notice.REMOVED)


def _remove(session: TableSession, user: int) -> None:
    if session.table.status == "lobby" and session.table.seat_of(user) is None:
        raise Refused(TableRefusal.NOT_IN_LOBBY, user=f"<@{user}>")
    lobby.expel(session, user)


# Everyone is shown these commands: Discord can hide them by permission, but a bot cannot do so by role.
@dataclass(eq=False)
class ModCommands(commands.GroupCog, group_name="mod", group_description=worded("command-mod")):
    responder: Responder
    access: Access
    announcements: Announcements
    tables: TableService
    index: TableIndex
    finder: TableFinder
    lists: TableLists
    results: ResultStore
    tournaments: TournamentService
    exports: ResultsExport

    async def _moderate(self, interaction: discord.Interaction, work: Handler) -> None:
        async def checked(request: Request) -> None:
            await self.access.require_moderator(request)
            await work(request)

        await self.responder.answer(interaction, checked)

    async def _at_table(
        self,
        interaction: discord.Interaction,
        number: int | None,
        act: Callable[[TableSession], None],
        message: str,
        **facts: str,
    ) -> None:
        """A moderator's number reaches any table of the server."""

        async def work(request: Request) -> None:
            table_id = number or await self.finder.current(request.channel, *UNFINISHED)
            async with self.tables.change(table_id, request.origin) as session:
                act(session)
            await self.announcements.announce(request, message, session.table, **facts)

        await self._moderate(interaction, work)

    @app_commands.command(description=worded("command-mod-stalled"))
    async def stalled(self, interaction: discord.Interaction) -> None:
        await self._moderate(interaction, self.lists.show_stalled)

    @app_commands.command(description=worded("command-mod-replace"))
    @app_commands.describe(member=worded("describe-which-member"), number=worded("describe-number"))
    async def replace(
        self, interaction: discord.Interaction, member: discord.User, number: GameNumber | None = None
    ) -> None:
        await self._at_table(
            interaction,
            number,
            lambda session: _replace(session, member.id),
            "mod-replaced",
            user=member.mention,
        )

    @app_commands.command(description=worded("command-mod-remove"))
    @app_commands.describe(member=worded("describe-which-member"), number=worded("describe-number"))
    async def remove(
        self, interaction: discord.Interaction, member: discord.User, number: GameNumber | None = None
    ) -> None:
        await self._at_table(
            interaction,
            number,
            lambda session: _remove(session, member.id),
            "mod-removed",
            user=member.mention,
        )

    @app_commands.command(description=worded("command-mod-pause"))
    @app_commands.describe(number=worded("describe-number"))
    async def pause(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        await self._at_table(interaction, number, stopping.pause_as_moderator, "mod-paused")

    @app_commands.command(description=worded("command-mod-ban"))
    @app_commands.describe(member=worded("describe-which-member"))
    async def ban(self, interaction: discord.Interaction, member: discord.User) -> None:
        async def work(request: Request) -> None:
            is_new = await self.access.bans.add(request.guild, member.id)
            for summary in await self.index.of_user(member.id):
                if summary.guild == request.guild and summary.status in UNFINISHED:
                    with suppress(Refused, Unreadable):
                        async with self.tables.change(summary.id) as session:
                            seats.remove_member(session, member.id)
            await self.tournaments.expel(request.guild, member.id)
            if is_new:
                await self.announcements.announce(request, "mod-banned", user=member.mention)
            else:
                await request.reply.tell(request.say("mod-already-banned", user=member.mention))

        await self._moderate(interaction, work)

    @app_commands.command(description=worded("command-mod-unban"))
    @app_commands.describe(member=worded("describe-which-member"))
    async def unban(self, interaction: discord.Interaction, member: discord.User) -> None:
        async def work(request: Request) -> None:
            if await self.access.bans.remove(request.guild, member.id):
                await self.announcements.announce(request, "mod-unbanned", user=member.mention)
            else:
                await request.reply.tell(request.say("mod-not-banned", user=member.mention))

        await self._moderate(interaction, work)

    @app_commands.command(description=worded("command-mod-void"))
    @app_commands.describe(number=worded("describe-voided"))
    async def void(self, interaction: discord.Interaction, number: GameNumber) -> None:
        async def work(request: Request) -> None:
            result = await self.results.find(request.guild, number)
            # The result goes last: if the bot stops before that, the command can be given again.
            with suppress(Refused, Unreadable):  # Results outlive their tables.
                async with self.tables.change(number, request.origin) as session:
                    session.table.voided = True
            await self.tournaments.void(number)
            await self.results.void(request.guild, number)
            ratings = "none" if not result.rated else "kept" if result.sequence is None else "redone"
            await self.announcements.announce(request, "mod-voided", id=str(number), ratings=ratings)

        await self._moderate(interaction, work)

    @app_commands.command(description=worded("command-mod-export"))
    @app_commands.describe(period=worded("describe-period"))
    @app_commands.choices(period=PERIOD_CHOICES)
    async def export(self, interaction: discord.Interaction, period: str = "all") -> None:
        await self._moderate(
            interaction, lambda request: self.exports.send(request, msgspec.convert(period, Period))
        )
