"""Telling the channel, and the server's log channel, what a moderator has done."""

import logging
from dataclasses import dataclass

from cogs.discord_errors import DISCORD_FAILURES
from cogs.interactions.access import Access
from cogs.interactions.request import Request
from engine.table.model import Table
from render.wording import Wording

log = logging.getLogger(__name__)


@dataclass
class Announcements:
    access: Access

    async def announce(
        self, request: Request, message: str, table: Table | None = None, **facts: str
    ) -> None:
        """In the table's channel, or with no table in this one. It is the moderator's answer too."""
        facts["moderator"] = f"<@{request.user}>"
        language, channel = await self.access.language(request), table.channel if table else request.channel

        def line(say: Wording) -> str:
            if table is None:
                return say(message, **facts)
            game = say("numbered-game", game=say(f"game-{table.game}"), id=str(table.id))
            return say(message, game=game, **facts)

        languages = {channel: table.language if table else language}
        if log_channel := (await self.access.settings(request)).log_channel:
            languages.setdefault(log_channel, language)
        answer = [line(request.say)]
        for target, own in languages.items():
            try:
                await request.interaction.client.get_partial_messageable(target).send(line(Wording(own)))
            except DISCORD_FAILURES as error:
                log.warning("A moderator's act could not be announced in channel %d: %s", target, error)
                answer.append(request.say("mod-unannounced", channel=f"<#{target}>"))
        if request.reply.leaves_message and answer[1:]:
            await request.reply.tell("\n".join(answer))
        else:
            await request.reply.done("\n".join(answer))
