"""A thread for each of a round's tables."""

import discord

from cogs.publishing.pacing import Pacer
from cogs.publishing.threads import create_thread
from data.table_index import TableIndex
from data.tournaments import TournamentIndex
from engine.tournament.model import Tournament
from render.tournament.words import thread_titles
from render.wording import Wording


class Threads:
    def __init__(
        self, client: discord.Client, tables: TableIndex, tournaments: TournamentIndex, pacer: Pacer
    ) -> None:
        self._client = client
        self._tables = tables
        self._tournaments = tournaments
        self._pacer = pacer

    async def for_table(self, tournament: Tournament, number: int) -> int:
        """Discord has no nonce for a thread, so one made just before a crash is found by its title."""
        titles = thread_titles(tournament, number, Wording(tournament.language))
        parent = self._client.get_channel(tournament.channel)
        parent = parent or await self._client.fetch_channel(tournament.channel)
        assert isinstance(parent, discord.TextChannel) and self._client.user is not None
        for thread in parent.threads:
            ours = thread.name in titles and thread.owner_id == self._client.user.id and not thread.locked
            if ours and await self._is_unused(thread.id):
                return thread.id
        await self._pacer.yield_to_players()
        return (await create_thread(parent, *titles)).id

    async def _is_unused(self, thread: int) -> bool:
        return not await self._tournaments.of_thread(thread) and not await self._tables.in_channel(thread)
