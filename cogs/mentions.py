"""The one short mention that tells a player that the table waits for them. Edits notify nobody."""

import discord

from cogs import failures
from cogs.showing import link_to
from data.posting import Posting
from engine.table.clock import mention_times
from engine.table.sitting import Sitting
from render.wording import Wording


async def see_to_mention(
    channel: discord.PartialMessageable, sitting: Sitting, posting: Posting
) -> float | None:
    """Remove a mention that has been answered, and send one that is due. Returns when the next is."""
    table, wait = sitting.table, sitting.table.wait
    if wait is None or wait.serial != posting.mention_serial:
        await _remove(channel, posting)
        posting.mention_serial, posting.mentions = wait.serial if wait else 0, 0
    if wait is None:
        return None

    times = mention_times(wait)
    due = sum(time <= sitting.now for time in times)
    if due > posting.mentions:
        await _remove(channel, posting)
        user, say = table.seats[wait.seat].user, Wording(table.language)
        assert user is not None
        text = say(
            "mention" if due == 1 else "mention-again",
            user=f"<@{user}>",
            game=say(f"game-{table.game}"),
            link=link_to(table, posting),
        )
        message = await channel.send(
            text,
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(user)]),
            nonce=f"m{table.id}-{wait.serial}-{due}",
        )
        posting.mention, posting.mentions = message.id, due
    return times[due] if due < len(times) else None


async def _remove(channel: discord.PartialMessageable, posting: Posting) -> None:
    if posting.mention is not None:
        try:
            await channel.get_partial_message(posting.mention).delete()
        except discord.HTTPException as error:
            if error.code not in failures.POST_ANEW | failures.NO_PERMISSION:
                raise
        posting.mention = None
