"""Who may moderate, and who may play where, by a server's settings and bans."""

from dataclasses import dataclass

import discord

from cogs.interactions.request import Request
from data.bans import Bans
from data.server_settings import ServerSettings, server_settings
from data.settings import Settings
from engine.protocol import Refused
from engine.table.refusals import TableRefusal
from render.wording import language_of


@dataclass
class Access:
    stored: Settings
    bans: Bans

    async def settings(self, request: Request) -> ServerSettings:
        return await server_settings(self.stored, request.guild)

    async def language(self, request: Request) -> str:
        """The server's."""
        locale = request.interaction.guild_locale
        return language_of((await self.settings(request)).language or (locale.value if locale else None))

    async def is_moderator(self, request: Request) -> bool:
        if request.interaction.permissions.manage_guild:
            return True
        member, role = request.interaction.user, (await self.settings(request)).moderator_role
        return isinstance(member, discord.Member) and member.get_role(role) is not None

    async def require_moderator(self, request: Request) -> None:
        if not await self.is_moderator(request):
            raise Refused(TableRefusal.NOT_MODERATOR)

    async def require_not_banned(self, request: Request) -> None:
        if await self.bans.has(request.guild, request.user):
            raise Refused(TableRefusal.BANNED)

    async def require_game_channel(self, request: Request) -> None:
        """A thread goes with its channel. Channels that have been deleted confine nothing."""
        guild, here = request.interaction.guild, request.interaction.channel
        allowed = [
            one for one in (await self.settings(request)).game_channels if guild and guild.get_channel(one)
        ]
        if (
            allowed
            and (here.parent_id if isinstance(here, discord.Thread) else request.channel) not in allowed
        ):
            raise Refused(
                TableRefusal.WRONG_CHANNEL, channels=request.say.listed(f"<#{one}>" for one in allowed)
            )
