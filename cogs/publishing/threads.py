"""Making, renaming and reopening a table's thread."""

import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord

from cogs.discord_errors import DISCORD_FAILURES, TITLE_REFUSED

log = logging.getLogger(__name__)

# Release 1.0 named a thread after its game and its host.
_TITLE_WITH_HOST = re.compile(r"(Industria|Industry|Rusty Industry) (?:with|avec) (.+)")


async def create_thread(parent: discord.TextChannel, title: str, plainer: str) -> discord.Thread:
    """Open a thread. It gets the plainer title if the server's filters refuse the first."""
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    create = partial(parent.create_thread, type=kind, auto_archive_duration=10080)
    try:
        return await create(name=title)
    except discord.HTTPException as error:
        if error.code not in TITLE_REFUSED:
            raise
        return await create(name=plainer)


async def drop_host_from_title(client: discord.Client, thread: discord.Thread) -> None:
    if (
        client.user
        and thread.owner_id == client.user.id
        and (title := _TITLE_WITH_HOST.fullmatch(thread.name))
    ):
        try:
            await thread.edit(name=title[1])
        except DISCORD_FAILURES as error:
            log.warning("Thread %d could not be renamed: %s", thread.id, error)


def _may_archive(thread: discord.Thread) -> bool:
    """Whether the bot may archive a thread, as only its maker or a moderator can."""
    me = thread.guild.me
    return me is not None and (
        thread.owner_id == me.id or (thread.parent is not None and thread.permissions_for(me).manage_threads)
    )


@asynccontextmanager
async def reopened(client: discord.Client, channel_id: int) -> AsyncIterator[discord.Thread | None]:
    """Open an archived thread for a moment, since nothing in one can be edited. It gives None for a channel.

    A thread that the bot may not archive again stays open until Discord archives it for being idle.
    """
    thread, unarchived = None, False
    try:
        channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
        if isinstance(channel, discord.Thread):
            thread = channel
            if channel.archived:
                thread, unarchived = await channel.edit(archived=False), True
    except DISCORD_FAILURES as error:
        log.warning("Channel %d could not be found or reopened: %s", channel_id, error)
    try:
        yield thread
    finally:
        if thread and unarchived:
            await _archive(thread)


async def _archive(thread: discord.Thread) -> None:
    if not _may_archive(thread):
        log.info("Thread %d is someone else's, so it stays open until Discord archives it", thread.id)
        return
    try:
        await thread.edit(archived=True)
    except DISCORD_FAILURES as error:
        log.warning("Thread %d could not be archived again: %s", thread.id, error)
