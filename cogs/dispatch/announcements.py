"""Telling the channel, and the server's log channel, what a moderator has done."""

import logging

from cogs.discord_errors import DISCORD_FAILURES
from cogs.dispatch.request import Request
from engine.table.model import Table
from render.table.names import game_title
from render.wording import Wording

log = logging.getLogger(__name__)


async def announce(request: Request, message: str, table: Table | None = None, **facts: str) -> None:
    """Announce a moderator's act in the table's channel, or else in this one, and tell the moderator."""
    facts["moderator"], language = f"<@{request.user}>", await request.server_language()

    def line(say: Wording) -> str:
        return say(message, **facts, **({"game": game_title(table.game, table.id, say)} if table else {}))

    languages = {table.channel: table.language} if table else {request.channel: language}
    if log_channel := (await request.settings()).log_channel:
        languages.setdefault(log_channel, language)
    answer = [line(request.say)]
    for target, own in languages.items():
        try:
            await request.interaction.client.get_partial_messageable(target).send(line(Wording(own)))
        except DISCORD_FAILURES as error:
            log.warning("A moderator's act could not be announced in channel %d: %s", target, error)
            answer.append(request.say("mod-unannounced", channel=f"<#{target}>"))
    await (request.tell if request.leaves_message and answer[1:] else request.done)("\n".join(answer))
