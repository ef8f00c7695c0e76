"""Who may manage, who may moderate, and who may play where, by a server's settings and bans."""

import discord

from cogs.dispatch.errors import Declined
from cogs.dispatch.request import Request
from engine.protocol import Refused
from engine.table.refusals import TableRefusal


async def require_manager(request: Request) -> None:
    """Refuse anyone without Manage Server, since a server can show `/settings` to everyone."""
    if not request.interaction.permissions.manage_guild:
        raise Declined(request.say("settings-not-manager"))


async def is_moderator(request: Request) -> bool:
    if not request.place.is_server:
        return False
    if request.interaction.permissions.manage_guild:
        return True
    member, role = request.interaction.user, (await request.settings()).moderator_role
    return isinstance(member, discord.Member) and member.get_role(role) is not None


async def require_moderator(request: Request) -> None:
    if not await is_moderator(request):
        raise Refused(TableRefusal.NOT_MODERATOR)


async def require_not_banned(request: Request) -> None:
    if await request.services.bans.has(request.guild, request.user):
        raise Refused(TableRefusal.BANNED)


async def require_room_for_own_game(request: Request) -> None:
    """Refuse a user who has as many games open outside servers as they may."""
    services = request.services
    if await services.index.open_outside_servers(request.user) >= (most := services.limits.own_games):
        raise Refused(TableRefusal.TOO_MANY_OWN_GAMES, most=most)


async def require_game_channel(request: Request) -> None:
    """Refuse a channel that the server keeps free of games. A thread goes with its channel."""
    guild, here = request.interaction.guild, request.interaction.channel
    allowed = [one for one in (await request.settings()).game_channels if guild and guild.get_channel(one)]
    if allowed and (here.parent_id if isinstance(here, discord.Thread) else request.channel) not in allowed:
        raise Refused(TableRefusal.WRONG_CHANNEL, channels=request.say.listed(f"<#{one}>" for one in allowed))
