"""Writing a table's messages with the tokens of its players' clicks, where the bot has no channel."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import discord

from cogs.discord_errors import DEAD_TOKEN, NoToken
from cogs.places import may_attach, may_post
from cogs.timer import now

TOKEN_LIFE = 14 * 60  # Seconds. Discord allows a minute more.
_FOLLOW_UPS = 3  # Discord allows five. The other two are left for private answers to the click.


@dataclass
class Token:
    """A click or command, which can post a few messages, and edit those and the one that was clicked."""

    interaction: discord.Interaction
    replaces_page: bool = False  # Its private page, or its command's answer, is to become the table.
    original: int | None = None  # The message that it edits as its own response.
    follow_ups: int = 0
    expires: float = field(default_factory=lambda: now() + TOKEN_LIFE)


class TableTokens:
    """The live tokens of one table. They are kept in memory only, since any click brings a new one."""

    def __init__(self, private: bool) -> None:
        self.private = private  # Whether the table is on a private page.
        self.may_attach = True
        self._poster: Token | None = None
        self._editors: dict[int, Token] = {}  # By message.

    def add(self, token: Token) -> None:
        self._editors = {message: one for message, one in self._editors.items() if one.expires > now()}
        self.may_attach = may_attach(token.interaction)
        if token.original:
            self._editors[token.original] = token
        if self.private or may_post(token.interaction):
            self._poster = token

    def add_click(self, click: discord.Interaction) -> None:
        """Take the token of a click on the table. A click may ask for several publishings."""
        assert click.message is not None
        known = self._editors.get(click.message.id)
        if known is None or known.interaction is not click:
            self.add(Token(click, original=click.message.id))

    @property
    def can_post(self) -> bool:
        token = self._poster
        return token is not None and token.expires > now() and token.follow_ups < _FOLLOW_UPS

    def can_edit(self, message: int | None) -> bool:
        return message in self._editors and self._editors[message].expires > now()

    async def post(self, **fields: Any) -> discord.Message:
        if (token := self._poster) is None or not self.can_post:
            raise NoToken
        message: discord.Message
        with self._dropping_if_dead(token):
            if token.replaces_page:
                fields |= {
                    "attachments": fields.pop("files"),
                    "allowed_mentions": discord.AllowedMentions.none(),
                }
                message = await token.interaction.edit_original_response(**fields)
                token.replaces_page, token.original = False, message.id
            else:
                token.follow_ups += 1
                message = await token.interaction.followup.send(ephemeral=self.private, wait=True, **fields)
        self._editors[message.id] = token
        return message

    async def edit(self, message: int, **fields: Any) -> discord.Message:
        token = self._editors[message]
        with self._dropping_if_dead(token):
            if message == token.original:
                return await token.interaction.edit_original_response(**fields)
            return await token.interaction.followup.edit_message(message, **fields)

    async def delete(self, message: int) -> None:
        token = self._editors.pop(message)
        with self._dropping_if_dead(token):
            if message == token.original:
                await token.interaction.delete_original_response()
            else:
                await token.interaction.followup.delete_message(message)

    @contextmanager
    def _dropping_if_dead(self, token: Token) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            if error.code in DEAD_TOKEN:
                token.expires = 0
            raise
