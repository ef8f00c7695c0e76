"""Keeping players' private text tables up to date, for as long as their tokens live."""

import logging
from dataclasses import dataclass

import discord
from cachetools import TTLCache

from cogs.components import Address, ViewBuilder
from cogs.discord_errors import DISCORD_FAILURES
from cogs.publishing.renderer import Renderer, digest
from cogs.publishing.tokens import TOKEN_LIFE
from cogs.timer import now
from engine.table.session import TableSession
from render.wording import Wording

log = logging.getLogger(__name__)

_MOST_PAGES = 1024


@dataclass
class _Page:
    interaction: discord.Interaction  # Its original response is the page.
    say: Wording
    shown: str = ""  # A hash of what it holds.


class TextTables:
    """The text tables to renew. They are kept in memory, and after a restart any click brings one back."""

    def __init__(self, renderer: Renderer, views: ViewBuilder) -> None:
        self._renderer = renderer
        self._views = views
        self._pages: TTLCache[tuple[int, int], _Page] = TTLCache(_MOST_PAGES, TOKEN_LIFE, timer=now)

    def follow(self, table_id: int, interaction: discord.Interaction, say: Wording) -> None:
        """From the table's next publishing on, renew this page in place of its user's earlier one."""
        self._pages[table_id, interaction.user.id] = _Page(interaction, say)

    async def renew(self, session: TableSession) -> None:
        table = session.table
        for key in [key for key in self._pages if key[0] == table.id]:
            if page := self._pages.get(key):
                panel = await self._renderer.compose_text(session, key[1], page.say)
                if (shown := digest((table.prompt, panel))) != page.shown:
                    view = await self._views.build(panel, Address(table.id, table.prompt))
                    try:
                        await page.interaction.edit_original_response(
                            view=view, allowed_mentions=discord.AllowedMentions.none()
                        )
                        page.shown = shown
                    except DISCORD_FAILURES as error:
                        log.info("Game %d: a text table could not be renewed: %s", table.id, error)
                        if isinstance(error, discord.HTTPException) and error.status < 500:
                            self._drop(key, page)

    def _drop(self, key: tuple[int, int], page: _Page) -> None:
        """Stop renewing a page, unless a click has brought a new token meanwhile."""
        if self._pages.get(key) is page:
            del self._pages[key]
