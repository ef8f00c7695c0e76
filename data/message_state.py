"""What Discord is known to show of a table."""

from msgspec import Struct


class MessageState(Struct, omit_defaults=True):
    message: int | None = None
    posts: int = 0  # How many times the table has been posted anew.
    unconfirmed: bool = False  # The next post may already have been made, with its reply lost.
    chapter: int = 0  # The round for which `message` was posted.
    # Hashes of what `message` holds, so that nothing is sent or drawn twice.
    text: str = ""
    picture: str = ""
    attachments: list[int] = []  # The ids of its pictures, by which an edit keeps them.
    old: list[int] = []  # Earlier copies, still to be deleted.

    mention: int | None = None
    mention_serial: int = 0  # The wait that `mentions` counts for.
    mentions: int = 0
    called: list[int] = []  # The serials of the calls that have been made, and still stand.
    # What `mention` is about: these calls, and the awaited player's turn. An earlier release's is a turn's.
    mention_calls: list[int] = []
    mention_turn: bool = True

    failures: int = 0  # Attempts in a row that have not shown the table.
    anonymous: bool = False  # The server's filters refused a player's name.
