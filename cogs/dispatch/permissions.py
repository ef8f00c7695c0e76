"""What the bot needs in a channel, and telling a user what it lacks."""

import discord

from cogs import discord_errors
from cogs.dispatch.errors import Declined
from cogs.dispatch.request import Request
from data.stores.tables import Unreadable

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)
NEEDED_FOR_THREAD = ("view_channel", "create_public_threads", "send_messages_in_threads")


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


async def require_bot(request: Request) -> None:
    """A server can add the commands without the bot. The gateway names every server that the bot is in."""
    if request.interaction.client.get_guild(request.guild) is None:
        raise Declined(request.say("missing-bot", link=invite_link(request.interaction.application_id)))


def needed_to_post(request: Request) -> tuple[str, ...]:
    channel = request.interaction.channel
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return ("view_channel", "connect", "send_messages")  # Its chat is closed to whoever may not connect.
    in_thread = isinstance(channel, discord.Thread)
    return ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")


def missing(request: Request, *needed: str) -> str:
    """Those of these permissions that the bot lacks here, in words. It is empty if it lacks none."""
    granted, say = request.interaction.app_permissions, request.say
    return say.series(say(f"permission-{name}") for name in needed if not getattr(granted, name))


async def report_post(request: Request, failure: Exception | None, *notes: str) -> None:
    """Answer a request that posted a table. The table is the answer, unless there is something to add."""
    say, lines = request.say, list(notes)
    channel, bot = request.interaction.channel, request.interaction.client.user
    if isinstance(failure, Unreadable):
        raise failure
    if failure is None:
        if lacking := missing(request, "attach_files"):
            lines.append(say("missing-for-pictures", permission=lacking))
    elif lacking := missing(request, *needed_to_post(request)):
        lines.append(say("missing-to-post", permissions=lacking))
    elif (
        bot
        and isinstance(channel, discord.Thread)
        and channel.is_private()
        and discord_errors.code_of(failure) == discord_errors.NO_ACCESS
    ):  # A command does not add the bot to a private thread, though Discord reports its usual permissions.
        lines.append(say("unshown-private-thread", bot=bot.mention))
    else:
        lines.append(say(discord_errors.explanation(failure)))
    await request.remark(lines)
