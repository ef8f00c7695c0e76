"""Posting, editing and replacing a message that the bot keeps up to date: a table's or a tournament's."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from cogs import discord_errors
from cogs.components import KeptFile, files_of
from cogs.publishing.sender import Sender
from data.stores.messages import Copies
from render.panel import Panel

T = TypeVar("T")


def edit_fields(view: discord.ui.LayoutView, panel: Panel, kept: Sequence[int]) -> dict[str, Any]:
    """The arguments of an edit. A file can be sent only once, so each attempt needs its own."""
    files = [KeptFile(file, at) for at, file in enumerate(kept)] or files_of(panel)
    return {"view": view, "attachments": files, "allowed_mentions": discord.AllowedMentions.none()}


@dataclass
class LiveMessage:
    """One such message in a server. It records in `copies` whatever it achieves, even if it then raises."""

    sender: Sender
    channel: discord.PartialMessageable
    name: str  # Unlike that of any other live message.
    copies: Copies
    save: Callable[[], Awaitable[None]]  # Stores `copies`. Nothing is posted before that has worked.
    click: discord.Interaction | None

    def __post_init__(self) -> None:
        """Mark the clicked message for deletion if it is a stray copy, which is not on record."""
        copies, clicked = self.copies, self.click and self.click.message
        if clicked and clicked.id not in (copies.message, *copies.old):
            copies.old.append(clicked.id)

    @property
    def can_post(self) -> bool:
        return True

    @property
    def can_edit(self) -> bool:
        return self.copies.message is not None

    @property
    def can_replace(self) -> bool:
        """Whether a new copy can take this one's place at the bottom of the chat."""
        return True

    async def post(self, view: discord.ui.LayoutView, panel: Panel) -> discord.Message | None:
        """Post a new copy, and list the last one as old. The caller then saves.

        Returns None if an earlier attempt may have made the new copy, which then needs an edit.
        """
        copies = self.copies
        repeated, copies.unconfirmed = copies.unconfirmed, True
        await self.save()
        key = self.name, copies.posts
        try:
            message = await self.sender.send_view(self.channel, key, view, files_of(panel), repeated)
        except discord.HTTPException as error:
            copies.unconfirmed = repeated or error.status >= 500
            raise
        self._record(message)
        return None if repeated else message

    def _record(self, message: discord.Message) -> None:
        copies = self.copies
        copies.old = [old for old in (*copies.old, copies.message) if old and old != message.id]
        copies.message, copies.posts, copies.unconfirmed = message.id, copies.posts + 1, False

    async def edit(
        self, view: discord.ui.LayoutView, panel: Panel, kept: Sequence[int] = ()
    ) -> discord.Message:
        """Edit the live copy. It keeps the pictures whose ids are in `kept`, or else gets the panel's."""
        assert self.copies.message is not None
        return await self._by_token_or_channel(
            self.copies.message,
            lambda click: click.edit_original_response(**edit_fields(view, panel, kept)),
            lambda partial: partial.edit(**edit_fields(view, panel, kept)),
        )

    async def delete_old_copies(self) -> None:
        old = self.copies.old
        while old:
            try:
                await self._by_token_or_channel(
                    old[-1], lambda click: click.delete_original_response(), lambda partial: partial.delete()
                )
            except discord.HTTPException as error:
                # A copy that cannot be deleted is harmless: a click on it is checked like any other.
                if error.code not in discord_errors.POST_ANEW | discord_errors.NO_PERMISSION:
                    raise
            old.pop()

    async def _by_token_or_channel(
        self,
        message: int,
        by_token: Callable[[discord.Interaction], Awaitable[T]],
        by_channel: Callable[[discord.PartialMessage], Awaitable[T]],
    ) -> T:
        """Act on a message with the click's token if possible, which no rate limit of the bot counts."""
        if self.click and self.click.message and self.click.message.id == message:
            try:
                return await by_token(self.click)
            except discord.HTTPException as error:
                if error.code not in discord_errors.DEAD_TOKEN:
                    raise
                self.click = None
        return await by_channel(self.channel.get_partial_message(message))
