"""One click or command, as a handler sees it: who asks, from where, and how to answer them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from cogs.components import Address
from cogs.interactions.reply import Reply
from cogs.tables.origin import Origin
from render.wording import Wording


@dataclass(frozen=True)
class Request:
    interaction: discord.Interaction
    address: Address  # Of the control that was clicked.
    origin: Origin
    reply: Reply
    say: Wording

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def name(self) -> str:
        return self.interaction.user.display_name

    @property
    def guild(self) -> int:
        return self.origin.guild

    @property
    def channel(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def on_table(self) -> bool:
        """Whether it is a click on a table's public message."""
        return self.origin.clicked_table is not None

    @property
    def manages_channel(self) -> bool:
        granted = self.interaction.permissions
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        return granted.manage_channels or (in_thread and granted.manage_threads)


Handler = Callable[[Request], Awaitable[object]]
