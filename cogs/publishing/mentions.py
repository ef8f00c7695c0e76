"""The one short mention that tells a player that the table waits for them. Edits notify nobody."""

from collections.abc import Awaitable, Callable

import discord

from cogs import discord_errors
from cogs.publishing.table_message import link_to
from data.message_state import MessageState
from engine.table.clock import mention_times
from engine.table.session import TableSession
from render.wording import Wording


def _due(session: TableSession) -> int:
    """How many mentions of the present wait should have been sent by now."""
    wait = session.table.wait
    return sum(time <= session.now for time in mention_times(wait)) if wait else 0


def reminder_is_due(session: TableSession, state: MessageState) -> bool:
    return _due(session) > max(1, state.mentions)


async def update_mention(
    channel: discord.PartialMessageable,
    session: TableSession,
    state: MessageState,
    save: Callable[[], Awaitable[None]],
) -> float | None:
    """Remove a mention that has been answered, and send one that is due. Returns when the next is."""
    table, wait = session.table, session.table.wait
    if wait is None or wait.serial != state.mention_serial:
        await _remove(channel, state)
        state.mention_serial, state.mentions = wait.serial if wait else 0, 0
    if wait is None:
        return None

    if (due := _due(session)) > state.mentions:
        await _remove(channel, state)
        await save()  # A mention that could not be recorded would be sent again and again.
        user, say = table.seats[wait.seat].user, Wording(table.language)
        assert user is not None
        text = say(
            "mention" if due == 1 else "mention-again",
            user=f"<@{user}>",
            game=say(f"game-{table.game}"),
            link=link_to(table, state),
        )
        try:
            message = await channel.send(
                text,
                allowed_mentions=discord.AllowedMentions(users=[discord.Object(user)]),
                nonce=f"m{table.id}-{wait.serial}-{due}",
            )
            state.mention = message.id
        except discord.Forbidden as error:
            # A table that can still be edited goes on without its mentions.
            if error.code != discord_errors.MISSING_PERMISSION:
                raise
        state.mentions = due
    return next(iter(mention_times(wait)[due:]), None)


async def _remove(channel: discord.PartialMessageable, state: MessageState) -> None:
    if state.mention is not None:
        try:
            await channel.get_partial_message(state.mention).delete()
        except discord.HTTPException as error:
            if error.code not in discord_errors.POST_ANEW | discord_errors.NO_PERMISSION:
                raise
        state.mention = None
