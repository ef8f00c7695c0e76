"""What the bot needs in a channel, and telling a user what it lacks."""

import discord

from cogs import discord_errors
from cogs.interactions.request import Request
from data.tables import Unreadable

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


def lacks_bot(request: Request) -> bool:
    """The app was added with its commands alone. The gateway names every server that the bot is in."""
    return request.interaction.client.get_guild(request.guild) is None


def _cause(request: Request, failure: Exception) -> str:
    """A command does not add the bot to a private thread, though Discord reports its usual permissions."""
    channel, bot = request.interaction.channel, request.interaction.client.user
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if bot and private and discord_errors.code_of(failure) == discord_errors.NO_ACCESS:
        return request.say("unshown-private-thread", bot=bot.mention)
    return request.say(discord_errors.explanation(failure))


def needed_to_post(request: Request) -> tuple[str, ...]:
    channel = request.interaction.channel
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return ("view_channel", "connect", "send_messages")  # Its chat is closed to whoever may not connect.
    in_thread = isinstance(channel, discord.Thread)
    return ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")


def missing(request: Request, *needed: str) -> str:
    """In words, or an empty text if nothing is."""
    granted, say = request.interaction.app_permissions, request.say
    return say.series(say(f"permission-{name}") for name in needed if not getattr(granted, name))


async def report_post(request: Request, failure: Exception | None, *notes: str) -> None:
    """A table that was posted is its own answer, unless there is something to add."""
    say, lines = request.say, list(notes)
    if isinstance(failure, Unreadable):
        raise failure
    if lacking := failure and missing(request, *needed_to_post(request)):
        lines.append(say("missing-to-post", permissions=lacking))
    elif failure:
        lines.append(_cause(request, failure))
    elif lacking := missing(request, "attach_files"):
        lines.append(say("missing-for-pictures", permission=lacking))
    await (request.reply.tell("\n".join(lines)) if lines else request.reply.dismiss())
