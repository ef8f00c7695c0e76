"""Table alerts: mentions of the members who have asked to be told when a lobby needs players."""

from collections.abc import Iterable

from engine.table import lobby
from engine.table.clock import DAY, MINUTE
from engine.table.session import TableSession

DELAY = MINUTE  # A host who only wants to play computers has started by then.
MOST_A_DAY = 2  # For one member, in all servers together.
MOST_AT_ONCE = 40  # With any invitations, so many mentions still fit in one message.
LAPSES_AFTER = 30 * DAY  # Without a game.


def alertable(session: TableSession, members: Iterable[int]) -> list[int]:
    """Those of these members who could join, and are not seated, invited or mentioned here already."""
    known = session.table.known_users
    return [member for member in members if member not in known] if lobby.needs_players(session) else []


def alert(session: TableSession, members: Iterable[int]) -> None:
    for member in members:
        session.table.call("alert", member, session.now)
