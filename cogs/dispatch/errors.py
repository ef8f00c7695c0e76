"""What a user is told, and what is logged, when a request fails."""

import logging
import sqlite3

from cogs.discord_errors import DISCORD_FAILURES
from data.stores.tables import Unreadable
from data.stores.tournaments import UnreadableTournament

log = logging.getLogger(__name__)


class Declined(Exception):
    """A handler will not do what was asked, and the user is told this line."""

    def __init__(self, line: str) -> None:
        self.line = line


def report(error: Exception, table_id: int, closing: bool) -> str:
    """Log the error. Returns the id of the wording for the user."""
    if isinstance(error, Unreadable | UnreadableTournament):
        log.warning("%s: %s", error, error.__cause__)
        return "error-unreadable" if isinstance(error, Unreadable) else "tournament-unreadable"
    if isinstance(error, sqlite3.Error):
        log.warning("Game %d: the database refused a request: %s", table_id, error)
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_FULL":
            return "error-database-full"
        return "error-database-busy" if name.startswith("SQLITE_BUSY") else "error-database-broken"
    if isinstance(error, DISCORD_FAILURES):
        log.warning("Game %d: Discord refused a request: %s", table_id, error)
        return "error-discord"
    if closing:
        return "error-restarting"
    log.error("Game %d: a request failed", table_id, exc_info=error)
    return "error-ours"
