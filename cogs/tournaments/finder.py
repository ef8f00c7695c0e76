"""Which tournament a command is about."""

import discord
from discord.app_commands import Choice

from cogs.dispatch.access import is_moderator
from cogs.dispatch.request import Request
from cogs.services import services_of
from data.stores.tournaments import TournamentSummary
from engine.protocol import Refused
from engine.spelling import fold
from engine.tournament.model import OPEN, TournamentRefusal
from render.limits import CHOICES
from render.wording import one_line


def _label(summary: TournamentSummary) -> str:
    return f"{summary.name} (#{summary.id})"


async def _visible(interaction: discord.Interaction, moderator: bool) -> list[TournamentSummary]:
    """The tournaments that a member may name, those of this thread and channel first.

    A member may name those in channels that they can see. If its channel was deleted, a tournament can be
    named by moderators and by its entrants.
    """
    member, here, index = interaction.user, interaction.channel, services_of(interaction).tournament_index
    if not isinstance(member, discord.Member) or here is None:
        return []
    nearby = here.parent_id if isinstance(here, discord.Thread) else here.id
    own, entered = await index.of_thread(here.id), await index.of_user(member.id, member.guild.id)

    def may_see(summary: TournamentSummary) -> bool:
        channel = member.guild.get_channel(summary.channel)
        return channel.permissions_for(member).view_channel if channel else moderator or summary.id in entered

    found = [
        each for each in await index.in_guild(member.guild.id) if each.channel == nearby or may_see(each)
    ]
    return sorted(found, key=lambda each: (each.id not in own, each.channel != nearby))


async def suggest_tournaments(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    labels = map(_label, await _visible(interaction, interaction.permissions.manage_guild))
    return [Choice(name=each, value=each) for each in labels if fold(typed) in fold(each)][:CHOICES]


async def find_tournament(
    request: Request,
    typed: str | None,
    entered: bool = False,
    taking_entries: bool = False,
    without_channel: bool = False,
) -> int:
    """The id of the tournament with this label, name or number, or with None of the likeliest.

    `entered` prefers one that the member has entered, and `taking_entries` one that has not started.
    `without_channel` prefers a running one whose channel was deleted.
    """
    visible = await _visible(request.interaction, await is_moderator(request))
    if without_channel and (guild := request.interaction.guild):
        visible.sort(key=lambda each: each.status != "running" or guild.get_channel(each.channel) is not None)
    if taking_entries:
        visible.sort(key=lambda each: each.status != "signup")
    if entered:
        own = await request.services.tournament_index.of_user(request.user)
        visible.sort(key=lambda each: each.id not in own or each.status not in OPEN)
    for summary in visible:
        names = fold(_label(summary)), fold(summary.name), str(summary.id), f"#{summary.id}"
        if typed is None or fold(one_line(typed)) in names:
            return summary.id
    raise Refused(TournamentRefusal.NONE if typed is None else TournamentRefusal.GONE)
