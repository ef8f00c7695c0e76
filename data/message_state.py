"""What Discord is known to show of a table, and of any message that the bot keeps up to date."""

from msgspec import Struct


class Copies(Struct, omit_defaults=True):
    """The copies of one message that the bot has posted."""

    message: int | None = None  # The one that is kept up to date.
    posts: int = 0  # How many times it has been posted.
    unconfirmed: bool = False  # The next post may already have been made, with its reply lost.
    old: list[int] = []  # Earlier copies, still to be deleted.


class MessageState(Copies):
    chapter: int = 0  # The round for which `message` was posted.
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
