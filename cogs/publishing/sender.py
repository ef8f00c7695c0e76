"""Sending a message so that it appears once, however often and however late the send is repeated."""

from contextlib import suppress
from hashlib import blake2b
from typing import Any

import discord
from cachetools import LRUCache

_MESSAGES_SEARCHED = 100  # One request's worth. A copy that lies deeper is out of everyone's sight.


def _nonce(channel: discord.PartialMessageable, key: object) -> str:
    """A message's nonce, of at most 25 characters. It includes the channel, since Discord does not."""
    return blake2b(repr((channel.id, key)).encode(), digest_size=12).hexdigest()


class Sender:
    """Sends each message once.

    Discord answers a repeated nonce with the first message, but only for a few minutes.

    After that, a message whose reply was lost is known from the gateway, which tells the bot of its own
    messages. If the bot was stopped meanwhile, it is looked for in the channel, where the bot may read that.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        # The sends that have had no reply, by nonce, each with its message if the gateway has told of it.
        self._unanswered: LRUCache[str, discord.Message | None] = LRUCache(4096)

    def heard(self, message: discord.Message) -> None:
        """Note one of the bot's own messages, as the gateway reports it."""
        if message.nonce in self._unanswered:
            self._unanswered[str(message.nonce)] = message

    async def send(self, channel: discord.PartialMessageable, key: object, **fields: Any) -> discord.Message:
        """Send a message. If one with this key was sent and its reply was lost, return that one instead."""
        nonce = _nonce(channel, key)
        message = self._unanswered.setdefault(nonce, None) or await channel.send(nonce=nonce, **fields)
        self._unanswered.pop(nonce, None)
        return message

    async def send_view(
        self,
        channel: discord.PartialMessageable,
        key: object,
        view: discord.ui.LayoutView,
        files: list[discord.File],
        repeated: bool,
    ) -> discord.Message:
        """Send a view as `send` does. With `repeated`, first look for a copy from an earlier process.

        A fetched message has no nonce, so the view's first component carries a number made from it.
        """
        nonce = _nonce(channel, key)
        view.children[0].id = mark = int(nonce[:7], 16) | 1 << 30
        if repeated and not self._unanswered.get(nonce):
            with suppress(discord.Forbidden):
                async for message in channel.history(limit=_MESSAGES_SEARCHED):
                    is_ours = message.author == self._client.user
                    if is_ours and any(getattr(part, "id", None) == mark for part in message.components):
                        return message
        return await self.send(channel, key, view=view, files=files)
