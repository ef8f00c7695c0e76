"""Where a table lives, and what it can have there. It is the same table in every place."""

from enum import StrEnum

# All that is stored outside servers has this in place of a server's id. It falls on shard 0.
NO_SERVER = 1
NO_CHANNEL = 0  # A private page holds no channel.


class Place(StrEnum):
    SERVER = "server"  # A channel or thread of a server that has added the bot.
    DIRECT = "direct"  # A direct message with the bot.
    CHAT = "chat"  # A chat or a server that the bot is not in, reached through a user's install.
    PAGE = "page"  # A private page, which one user sees.

    @property
    def is_server(self) -> bool:
        """Only a server has clocks, reminders, ratings, threads, invitations, moderators and own cards."""
        return self is Place.SERVER

    @property
    def is_shared(self) -> bool:
        """Other people see the table, so they can join it, and are mentioned when it is their turn."""
        return self in (Place.SERVER, Place.CHAT)

    @property
    def needs_token(self) -> bool:
        """The bot can write only with a click's token, so nothing is shown between clicks."""
        return self in (Place.CHAT, Place.PAGE)
