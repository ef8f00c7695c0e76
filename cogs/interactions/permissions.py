"""What the bot needs in a channel, and telling a user what it lacks."""

import discord

from cogs import discord_errors
from cogs.interactions.request import Request
from data.tables import Unreadable

NEEDED_FOR_THREAD = ("view_channel", "create_public_threads", "send_messages_in_threads")


def needed_to_post(request: Request) -> tuple[str, ...]:
    in_thread = isinstance(request.interaction.channel, discord.Thread)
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
        lines.append(say(discord_errors.explanation(failure)))
    elif lacking := missing(request, "attach_files"):
        lines.append(say("missing-for-pictures", permission=lacking))
    await (request.reply.tell("\n".join(lines)) if lines else request.reply.dismiss())
