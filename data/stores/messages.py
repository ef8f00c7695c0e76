"""What the bot's messages in Discord are known to show, and what their controls mean."""

from collections.abc import Mapping

from msgspec import Struct, field

from data.sqlite.database import Database, json_text


class Copies(Struct, omit_defaults=True):
    """The copies of one message that the bot has posted."""

    message: int | None = None  # The one that is kept up to date.
    posts: int = 0  # How many times it has been posted.
    unconfirmed: bool = False  # The next post may already have been made, with its reply lost.
    old: list[int] = []  # Earlier copies, still to be deleted.


class MessageState(Copies):
    """What Discord shows of a table."""

    round: int = field(default=0, name="chapter")  # The one for which `message` was posted.
    # Hashes of what `message` holds, so that nothing is sent or drawn twice.
    text: str = ""
    picture: str = ""
    attachments: list[int] = []  # The ids of its pictures, by which an edit keeps them.

    mention: int | None = None
    mention_serial: int = 0  # The wait that `mentions` counts for.
    mentions: int = 0
    called: list[int] = []  # The serials of the calls that have been made, and still stand.
    # What `mention` is about: these calls, and the awaited player's turn. An earlier release's is a turn's.
    mention_calls: list[int] = []
    mention_turn: bool = True

    failures: int = 0  # Attempts in a row that have not shown the table.
    anonymous: bool = False  # The server's filters refused a player's name.


class LongIntents:
    """What controls mean, where that is too long for their ids."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, table_id: int, intents: Mapping[str, str]) -> None:
        """Store these intents by their keys.

        If a power cut loses them, their controls are answered as outdated.
        """
        await self._database.write_unsynced(
            "INSERT OR IGNORE INTO long_intents"
            " SELECT tables.id, item.key, item.value FROM tables, json_each(?) AS item WHERE tables.id = ?",
            (json_text(intents), table_id),
        )

    async def get(self, table_id: int, key: str) -> str:
        """The intent stored under a key, or an empty text if there is none."""
        sql = "SELECT intent FROM long_intents WHERE table_id = ? AND key = ?"
        return next((row[0] for row in await self._database.read(sql, (table_id, key))), "")
