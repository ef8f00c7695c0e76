"""How often one user may click."""

from cachetools import LRUCache
from discord.app_commands import Cooldown

from cogs.timer import now
from engine.protocol import Refused
from engine.table.refusals import TableRefusal

WINDOW = 15 * 60


class ClickLimit:
    def __init__(self, most: int) -> None:
        self._most = most
        self._users: LRUCache[int, Cooldown] = LRUCache(4096)

    def count(self, user: int) -> None:
        """Raises Refused for a click over the limit."""
        if wait := self._users.setdefault(user, Cooldown(self._most, WINDOW)).update_rate_limit(now()):
            raise Refused(TableRefusal.TOO_FAST, most=self._most, time=f"<t:{int(now() + wait)}:R>")
