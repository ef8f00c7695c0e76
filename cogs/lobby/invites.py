"""Inviting members to a lobby, and calling the server's role of players."""

import discord

from cogs.components import people_picked
from cogs.dispatch.commands import GAME, command
from cogs.dispatch.errors import Declined
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.dispatch.table_finder import find_table
from cogs.timer import now
from data.stores.members.limits import MOST_SENT, MOST_TO_ONE
from engine.protocol import Refused
from engine.table import clock, lobby
from engine.table.model import UNFINISHED, Table
from engine.table.refusals import TableRefusal
from render.table.lobby import CallRole, InviteMembers, ShowInvite, invite_page


async def invite(request: Request, table_id: int, members: list[int]) -> tuple[Table, list[int]]:
    """Invite those of these members whom the bans and limits allow. Returns the table and who was invited."""
    services = request.services
    async with request.change(table_id) as session:
        asked = lobby.invitable(session, request.user, members)
        wanted = [member for member in asked if not await services.bans.has(request.guild, member)]
        invited = await services.invitations.take(request.guild, request.user, wanted, session.now)
        if wanted and not invited:
            raise Refused(TableRefusal.TOO_MANY_INVITATIONS, most=MOST_SENT, each=MOST_TO_ONE)
        lobby.invite(session, invited)
    return session.table, invited


async def _invite_and_report(request: Request, members: list[int]) -> None:
    """Invite members, and tell the sender who is mentioned now, later or not at all."""
    table, invited = await invite(request, request.address.table, members)
    say, time, told, lines = request.say, now(), [], []
    for user, own in (await request.services.preferences.of_each(invited)).items():
        if own.mentions == "never":
            lines.append(say("invite-never-mentioned", user=f"<@{user}>"))
        elif (later := clock.mention_breaks(table, user, own, time).after(time)) > time:
            lines.append(say("invite-held-back", user=f"<@{user}>", time=f"<t:{int(later)}:f>"))
        else:
            told.append(f"<@{user}>")
    if told:
        lines.insert(0, say("done-invited", users=say.series(told)))
    if not invited or len(invited) < len(members):
        lines.append(say("invite-left-out"))
    await request.done("\n".join(lines))


@command(GAME, "invite", member="invited")
async def invite_one(request: Request, member: discord.User) -> None:
    request.require_server()
    await find_table(request, None, *UNFINISHED)
    await _invite_and_report(request, [] if member.bot else [member.id])


@handles(InviteMembers)
async def invite_picked(request: Request, _: InviteMembers) -> None:
    await _invite_and_report(request, people_picked(request.interaction.data))


async def _players_role(request: Request) -> discord.Role | None:
    guild = request.interaction.guild
    return guild.get_role((await request.settings()).players_role) if guild else None


@handles(ShowInvite)
async def show_invite(request: Request, _: ShowInvite) -> None:
    lobby.invitable(await request.load(), request.user, ())
    role = await _players_role(request)
    await request.show(invite_page(role.name if role else None, request.say))


@handles(CallRole)
async def call_role(request: Request, _: CallRole) -> None:
    if (role := await _players_role(request)) is None:
        raise Refused(TableRefusal.NO_ROLE)
    if not role.mentionable and not request.interaction.app_permissions.mention_everyone:
        raise Declined(request.say("role-unmentionable", role=role.mention))  # Discord would notify nobody.
    async with request.change() as session:
        lobby.call_role(session, request.user, role.id)
        await request.services.invitations.take_for_role(request.guild, request.user, role.id, session.now)
    await request.done(request.say("done-invited", users=role.mention))
