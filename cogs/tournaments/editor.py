"""Changing a stored tournament, one change at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from weakref import WeakValueDictionary

from data.stores.tournaments import TournamentStore
from engine.protocol import Refused
from engine.tournament.model import Tournament, TournamentRefusal


class TournamentEditor:
    """Loads and saves tournaments under a lock each. It does nothing in Discord."""

    def __init__(self, store: TournamentStore) -> None:
        self._store = store
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self, tournament_id: int, guild: int | None = None) -> Tournament:
        """Load a tournament. If `guild` is given, a tournament of any other server is refused as gone."""
        tournament, _ = await self._store.load(tournament_id)
        if guild not in (None, tournament.guild):
            raise Refused(TournamentRefusal.GONE)
        return tournament

    @asynccontextmanager
    async def change(self, tournament_id: int, guild: int | None = None) -> AsyncIterator[Tournament]:
        """Lock and load a tournament, and save what the body changes. If anything fails, nothing is saved."""
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            tournament = await self.load(tournament_id, guild)
            before = deepcopy(tournament)
            yield tournament
            if tournament != before:
                await self._store.save(tournament)
