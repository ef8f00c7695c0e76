"""What the table service needs to know of the click or command behind a change."""

from dataclasses import dataclass

import discord

from cogs.publishing.request import PublishRequest


@dataclass
class Origin:
    guild: int  # A table of another server is treated as gone.
    clicked_table: int | None = None  # The table whose public message was clicked.
    click: discord.Interaction | None = None  # If its token can still edit that message.
    # A menu shows its last pick, and ignores the same pick, until its message is edited.
    needs_edit: bool = False

    def take_request(self, table_id: int, fresh: bool = False) -> PublishRequest:
        """A rematch is asked for on another table's message, which is not this table's to edit."""
        if table_id != self.clicked_table:
            return PublishRequest(fresh=fresh)
        force_edit, self.needs_edit = self.needs_edit, False
        return PublishRequest(self.click, fresh, force_edit)
