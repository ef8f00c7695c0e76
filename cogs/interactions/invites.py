"""Inviting members to a lobby, and calling the server's role of players."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import assert_never

import discord

from cogs.components import people_picked
from cogs.interactions.access import Access
from cogs.interactions.request import Request
from cogs.tables.service import TableService
from data.invitations import MOST_SENT, MOST_TO_ONE, Invitations
from data.preferences import PreferenceStore
from engine.protocol import Refused
from engine.table import clock, lobby
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.table.lobby import invite_page
from render.table_intents import CallRole, InviteIntent, InviteMembers, ShowInvite


@dataclass
class Invites:
    tables: TableService
    access: Access
    invitations: Invitations
    preferences: PreferenceStore

    async def handle(self, request: Request, table_id: int, intent: InviteIntent) -> None:
        match intent:
            case ShowInvite():
                lobby.invitable(await self.tables.load(table_id, request.origin), request.user, ())
                role = await self._role(request)
                await request.reply.show(invite_page(role.name if role else None, request.say))
            case InviteMembers():
                await self.invite(request, table_id, people_picked(request.interaction.data))
            case CallRole():
                await self._call_role(request, table_id)
            case _:
                assert_never(intent)

    async def invite(self, request: Request, table_id: int, members: list[int]) -> None:
        say = request.say
        async with self.tables.change(table_id, request.origin) as session:
            wanted = await self._invitable(session, request.user, members)
            invited = await self.invitations.take(request.guild, request.user, wanted, session.now)
            if wanted and not invited:
                raise Refused(TableRefusal.TOO_MANY_INVITATIONS, most=MOST_SENT, each=MOST_TO_ONE)
            lobby.invite(session, invited)
        told, lines = [], []
        for user, own in (await self.preferences.of_each(invited)).items():
            time = clock.mention_breaks(session.table, user, own, session.now).after(session.now)
            if own.mentions == "never":
                lines.append(say("invite-never-mentioned", user=f"<@{user}>"))
            elif time > session.now:
                lines.append(say("invite-held-back", user=f"<@{user}>", time=f"<t:{int(time)}:f>"))
            else:
                told.append(f"<@{user}>")
        if told:
            lines.insert(0, say("done-invited", users=say.series(told)))
        if not invited or len(invited) < len(members):
            lines.append(say("invite-left-out"))
        await request.reply.done("\n".join(lines))

    async def invite_to_rematch(self, session: TableSession, user: int, members: Iterable[int]) -> None:
        """Whoever the limits exclude is left out without a word."""
        wanted = await self._invitable(session, user, members)
        lobby.invite(session, await self.invitations.take(session.table.guild, user, wanted, session.now))

    async def _invitable(self, session: TableSession, user: int, members: Iterable[int]) -> list[int]:
        banned, guild = self.access.bans.has, session.table.guild
        return [
            member for member in lobby.invitable(session, user, members) if not await banned(guild, member)
        ]

    async def _role(self, request: Request) -> discord.Role | None:
        guild = request.interaction.guild
        return guild.get_role((await self.access.settings(request)).players_role) if guild else None

    async def _call_role(self, request: Request, table_id: int) -> None:
        if (role := await self._role(request)) is None:
            raise Refused(TableRefusal.NO_ROLE)
        async with self.tables.change(table_id, request.origin) as session:
            lobby.call_role(session, request.user, role.id)
            await self.invitations.take_for_role(request.guild, request.user, role.id, session.now)
        await request.reply.done(request.say("done-invited", users=role.mention))
