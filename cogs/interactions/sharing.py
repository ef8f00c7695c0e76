"""Posting a copy of a private page for the whole channel."""

from dataclasses import dataclass
from typing import assert_never

import discord

from cogs.interactions.card_lookup import CardLookup
from cogs.interactions.request import Request
from cogs.interactions.stats_pages import StatsPages
from cogs.tables.service import TableService
from engine.protocol import Refused
from engine.table.refusals import TableRefusal
from engine.table.view import table_view
from render.panel import Panel
from render.table.contexts import context_of
from render.table.scores import scores_page
from render.table_intents import ShareCard, ShareIntent, ShareLeaderboard, ShareScores


@dataclass
class Sharing:
    tables: TableService
    stats: StatsPages
    cards: CardLookup

    async def share(self, request: Request, intent: ShareIntent) -> None:
        """The bot posts nothing for a member who could not post it themselves."""
        granted, say = request.interaction.permissions, request.say
        in_thread = isinstance(request.interaction.channel, discord.Thread)
        if not (granted.send_messages_in_threads if in_thread else granted.send_messages):
            await request.reply.tell(say("share-not-allowed"))
            return
        page = await self._page(request, intent)
        await request.reply.post([*page, "-# " + say("shared-by", user=f"<@{request.user}>")])
        await request.reply.done(say("done-shared"))

    async def _page(self, request: Request, intent: ShareIntent) -> Panel:
        match intent:
            case ShareScores():
                # An onlooker's, since the sharer's own may count what is secret.
                table = table_view(await self.tables.load(request.address.table, request.origin))
                if table.position is None:
                    raise Refused(TableRefusal.STALE)
                return scores_page(table, context_of(table, request.say))
            case ShareCard():
                return await self.cards.shared_page(request, intent)
            case ShareLeaderboard():
                return (await self.stats.leaderboard(request, intent))[0]
            case _:
                assert_never(intent)
