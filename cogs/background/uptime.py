"""Which of this process's shards can hear Discord, and since when the others could not."""

import discord

from cogs.timer import now
from data.settings import BOT, Settings
from data.table_index import Shards

_HEARTBEAT = "alive:"
_UNNOTICED = 60  # discord.py takes this long to give up on a silent connection.


class Uptime:
    def __init__(self, client: discord.AutoShardedClient, settings: Settings) -> None:
        self._client = client
        self._settings = settings
        self._alive: dict[int, float] = {}
        self._up: set[int] = set()

    async def load(self) -> None:
        for name, value in (await self._settings.of(BOT)).items():
            if name.startswith(_HEARTBEAT):
                self._alive[int(name.removeprefix(_HEARTBEAT))] = float(value)

    @property
    def _total(self) -> int:
        return self._client.shard_count or 1

    @property
    def up(self) -> Shards:
        return Shards(self._total, frozenset(self._up))

    def shard(self, shard: int) -> Shards:
        return Shards(self._total, (shard,))

    def _shard_of(self, guild: int) -> int:
        return (guild >> 22) % self._total

    def is_ours(self, guild: int) -> bool:
        return self._client.shard_ids is None or self._shard_of(guild) in self._client.shard_ids

    def down_since(self, shard: int) -> float | None:
        """After a crash this is the last heartbeat, which errs in the players' favour."""
        return None if shard in self._up else self._alive.get(shard, 0)

    def unheard_since(self, guild: int) -> float | None:
        """None for a server that is heard, or that is another process's."""
        return self.down_since(self._shard_of(guild)) if self.is_ours(guild) else None

    def came_up(self, shard: int) -> None:
        self._up.add(shard)

    def went_down(self, shard: int) -> None:
        if shard in self._up:
            self._up.remove(shard)
            self._alive[shard] = now() - _UNNOTICED

    async def beat(self) -> None:
        for shard in list(self._up):
            await self._settings.set(BOT, f"{_HEARTBEAT}{shard}", str(now()))
