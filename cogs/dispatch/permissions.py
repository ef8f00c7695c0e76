"""What the bot needs in a channel, and telling a user what it lacks."""

import discord

from cogs import discord_errors
from cogs.dispatch.request import Request
from data.stores.tables import Unreadable
from engine.table.places import Place

NEEDED_FOR_THREAD = ("view_channel", "create_public_threads", "send_messages_in_threads")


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


async def report_post(request: Request, place: Place, failure: Exception | None, *notes: str) -> None:
    """Answer a request that posted a table. The table is the answer, unless there is something to add."""
    say, lines = request.say, list(notes)
    channel, bot = request.interaction.channel, request.interaction.client.user
    if isinstance(failure, Unreadable):
        raise failure
    if failure is None:
        if not request.may_attach:
            lines.append(say("missing-for-pictures", permission=say("permission-attach_files")))
    elif place.is_server and (lacking := missing(request, *needed_to_post(request))):
        lines.append(say("missing-to-post", permissions=lacking))
    elif (
        bot
        and isinstance(channel, discord.Thread)
        and channel.is_private()
        and discord_errors.code_of(failure) == discord_errors.NO_ACCESS
    ):  # A command does not add the bot to a private thread, though Discord reports its usual permissions.
        lines.append(say("unshown-private-thread", bot=bot.mention))
    else:
        lines.append(say(discord_errors.explanation(failure, place)))
    await request.remark(lines)
