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
    def __init__(self, store: TournamentStore) -> None:
        self._store = store
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self, tournament_id: int, guild: int | None = None) -> Tournament:
        """A tournament of another server than `guild` is treated as gone."""
        tournament, _ = await self._store.load(tournament_id)
        if guild not in (None, tournament.guild):
            raise Refused(TournamentRefusal.GONE)
        return tournament

    @asynccontextmanager
    async def change(self, tournament_id: int, guild: int | None = None) -> AsyncIterator[Tournament]:
        """If the body raises, or the commit fails, nothing has changed."""
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            tournament = await self.load(tournament_id, guild)
            before = deepcopy(tournament)
            yield tournament
            if tournament != before:
                await self._store.save(tournament)
