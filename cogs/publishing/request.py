"""How a table is to be published."""

from dataclasses import dataclass

import discord

from cogs.publishing.tokens import Token


@dataclass(frozen=True)
class PublishRequest:
    click: discord.Interaction | None = None  # On a table message, which its token can edit.
    fresh: bool = False  # Post the table anew.
    force_edit: bool = False  # Even if it seems up to date. That also finds out whether the message is gone.
    token: Token | None = None  # Outside servers: of another click or command, which can post the table.

    def merged(self, later: "PublishRequest") -> "PublishRequest":
        return PublishRequest(
            later.click or self.click,
            self.fresh or later.fresh,
            self.force_edit or later.force_edit,
            later.token or self.token,
        )


PLAIN = PublishRequest()
