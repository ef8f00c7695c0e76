"""Who can see a table in a server."""

import discord


def can_see(member: discord.Member, channel_id: int) -> bool:
    """Whether a member can see a channel or a public thread. One that is not cached is taken to be hidden."""
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None:
        return False
    if isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None):
        return False
    return channel.permissions_for(member).view_channel
