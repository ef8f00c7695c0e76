"""Which tournament a command is about."""

from dataclasses import dataclass

import discord

from data.tournaments import TournamentIndex, TournamentSummary
from engine.protocol import Refused
from engine.spelling import fold
from engine.tournament.model import OPEN, TournamentRefusal
from render.wording import one_line


def label(summary: TournamentSummary) -> str:
    return f"{summary.name} (#{summary.id})"


@dataclass
class TournamentFinder:
    index: TournamentIndex

    async def visible(self, interaction: discord.Interaction) -> list[TournamentSummary]:
        """Those in channels that the member can see, the likeliest first. Managers see a deleted one's."""
        member, here = interaction.user, interaction.channel
        if not isinstance(member, discord.Member) or here is None:
            return []
        nearby = here.parent_id if isinstance(here, discord.Thread) else here.id
        own = await self.index.of_thread(here.id)

        def may_see(summary: TournamentSummary) -> bool:
            channel = member.guild.get_channel(summary.channel)
            return (
                channel.permissions_for(member).view_channel
                if channel
                else interaction.permissions.manage_guild
            )

        found = [
            each
            for each in await self.index.in_guild(member.guild.id)
            if each.channel == nearby or may_see(each)
        ]
        return sorted(found, key=lambda each: (each.id not in own, each.channel != nearby))

    async def named(self, interaction: discord.Interaction, typed: str | None, entered: bool = False) -> int:
        """By a suggestion, a name or a number. With none the likeliest, of their own if `entered`."""
        visible = await self.visible(interaction)
        if entered:
            own = await self.index.of_user(interaction.user.id)
            visible.sort(key=lambda each: each.id not in own or each.status not in OPEN)
        if typed is None:
            if not visible:
                raise Refused(TournamentRefusal.NONE)
            return visible[0].id
        wanted = fold(one_line(typed))
        for summary in visible:
            if wanted in (fold(label(summary)), fold(summary.name), str(summary.id), f"#{summary.id}"):
                return summary.id
        raise Refused(TournamentRefusal.GONE)
