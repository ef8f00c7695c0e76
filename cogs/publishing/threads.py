"""Making a thread for a table."""

from functools import partial

import discord

from cogs.discord_errors import TITLE_REFUSED


async def create_thread(parent: discord.TextChannel, title: str, plainer: str) -> discord.Thread:
    """It gets the plainer title if the server's filters refuse the first."""
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    create = partial(parent.create_thread, type=kind, auto_archive_duration=10080)
    try:
        return await create(name=title)
    except discord.HTTPException as error:
        if error.code not in TITLE_REFUSED:
            raise
        return await create(name=plainer)
