"""What the table service needs to know of the click or command behind a change."""

from dataclasses import dataclass

import discord

from cogs.publishing.request import PublishRequest
from engine.table.model import OPEN, Table


@dataclass
class Origin:
    guild: int  # A table of another server is treated as gone.
    user: int = 0
    name: str = ""
    clicked_table: int | None = None  # The table whose public message was clicked.
    click: discord.Interaction | None = None  # If its token can still edit that message.
    # A menu shows its last pick, and ignores the same pick, until its message is edited.
    needs_edit: bool = False
    # A table at which the user has a new name to show, or is still to be told about an advance order.
    behind: int | None = None
    shows_notes: bool = False  # The answer tells them about their advance orders anyway.

    def observe(self, table: Table) -> None:
        at = table.seat_of(self.user)
        if at is not None and table.status in OPEN:
            seat = table.seats[at]
            is_behind = seat.name != self.name or not all(note.told for note in seat.notes)
            self.behind = table.id if is_behind else None

    def take_request(self, table_id: int, fresh: bool = False) -> PublishRequest:
        """A rematch is asked for on another table's message, which is not this table's to edit."""
        if table_id != self.clicked_table:
            return PublishRequest(fresh=fresh)
        force_edit, self.needs_edit = self.needs_edit, False
        return PublishRequest(self.click, fresh, force_edit)
