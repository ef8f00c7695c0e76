"""A table's message outside a server: in a direct message, in a chat, or on a private page."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import discord

from cogs.components import files_of, mark_as_private_table
from cogs.discord_errors import DISCORD_FAILURES
from cogs.publishing.live_message import LiveMessage, edit_fields
from cogs.publishing.tokens import TableTokens
from engine.table.places import Place
from render.panel import Panel


@dataclass
class TokenMessage(LiveMessage):
    """A live message that is written with tokens. In a direct message, an edit can also use the channel.

    A post always needs a token, so the bot never writes first.
    """

    place: Place
    tokens: TableTokens

    def __post_init__(self) -> None:
        """Make the clicked copy the live one, since old copies cannot always be deleted."""
        if self.click and self.click.message:
            self.copies.message = self.click.message.id

    @property
    def can_post(self) -> bool:
        return self.tokens.can_post

    @property
    def can_edit(self) -> bool:
        message = self.copies.message
        return message is not None and (self.tokens.can_edit(message) or not self.place.needs_token)

    @property
    def can_replace(self) -> bool:
        """Whether a new copy can be posted and the old one deleted. A private page is never replaced."""
        return not self.tokens.private and self.can_post and self.tokens.can_edit(self.copies.message)

    def _marked(self, view: discord.ui.LayoutView) -> discord.ui.LayoutView:
        return mark_as_private_table(view) if self.tokens.private else view

    async def post(self, view: discord.ui.LayoutView, panel: Panel) -> discord.Message:
        message = await self.tokens.post(view=self._marked(view), files=files_of(panel))
        self._record(message)
        return message

    async def edit(
        self, view: discord.ui.LayoutView, panel: Panel, kept: Sequence[int] = ()
    ) -> discord.Message:
        assert self.copies.message is not None
        if not self.tokens.can_edit(self.copies.message) and not self.place.needs_token:
            return await super().edit(view, panel, kept)
        return await self.tokens.edit(self.copies.message, **edit_fields(self._marked(view), panel, kept))

    async def delete_old_copies(self) -> None:
        """Delete the old copies that can be. A click on one that stays is checked like any other."""
        while self.copies.old:
            old = self.copies.old.pop()
            with suppress(*DISCORD_FAILURES):
                if self.tokens.can_edit(old):
                    await self.tokens.delete(old)
                elif not self.place.needs_token:
                    await self.channel.get_partial_message(old).delete()
