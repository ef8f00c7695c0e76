"""Which of this process's shards can hear Discord, and since when the others could not."""

from functools import partial

import discord

from cogs.timer import now
from data.stores.settings import BOT, Settings
from data.stores.table_index import Shards

_HEARTBEAT = "alive:"
# The gateway answers a heartbeat every 41 seconds. A longer silence means a dead link or a sleeping host.
LONGEST_SILENCE = 50
SHORT_GAP = 60  # As in a routine reconnection or a quick restart.


class Uptime:
    """Tracks when each shard last heard from Discord, so that lost time can be given back.

    When a shard is heard again without having reconnected, it dispatches `shard_woke`.
    """

    def __init__(self, client: discord.AutoShardedClient, settings: Settings) -> None:
        self._client = client
        self._settings = settings
        self._alive: dict[int, float] = {}  # For a shard that is not up, when it was last heard.
        self._heard: dict[int, float] = {}  # When each shard's last frame came.
        self._connected: set[int] = set()
        self._up: set[int] = set()  # Connected, and its tables have been given back their lost time.
        self.absent: dict[int, float] = {}  # Servers that the bot is not in, and since when.
        self.unstored_since: float | None = None  # Set while the database is taken to refuse moves.

    async def load(self) -> None:
        for name, value in (await self._settings.of(BOT)).items():
            if name.startswith(_HEARTBEAT):
                self._alive[int(name.removeprefix(_HEARTBEAT))] = float(value)

    @property
    def _total(self) -> int:
        return self._client.shard_count or 1

    @property
    def up(self) -> Shards:
        return Shards(self._total, frozenset(each for each in self._up if self.down_since(each) is None))

    def shard(self, shard: int) -> Shards:
        return Shards(self._total, (shard,))

    def _shard_of(self, guild: int) -> int:
        return (guild >> 22) % self._total

    def is_ours(self, guild: int) -> bool:
        return self._client.shard_ids is None or self._shard_of(guild) in self._client.shard_ids

    def down_since(self, shard: int) -> float | None:
        """Since when a shard has not heard from Discord, or None if it is up.

        After a crash this is the last stored heartbeat, which errs in the players' favour.
        """
        if shard not in self._up:
            return self._alive.get(shard, 0)
        heard = self._heard.get(shard)
        # A frame that seems to lie ahead shows that the machine's clock has been set back.
        return heard if heard is not None and abs(now() - heard) > LONGEST_SILENCE else None

    def unheard_since(self, guild: int) -> float | None:
        """Since when a server's moves could not be heard or stored. None if they can be."""
        if guild in self.absent:
            return self.absent[guild]
        if not self.is_ours(guild):
            return None
        times = (self.down_since(self._shard_of(guild)), self.unstored_since)
        return min((time for time in times if time is not None), default=None)

    def storage_failed(self, since: float) -> None:
        """Stop every clock from this time, until the scheduler finds that moves can be stored again."""
        self.unstored_since = min(since, self.unstored_since or since)

    def is_absent(self, guild: int) -> bool:
        return guild in self.absent

    def connected(self, shard: int) -> None:
        self._connected.add(shard)
        # No public event of discord.py's says which shard had a frame, or fires for a heartbeat's answer.
        socket = self._client._get_websocket(shard_id=shard)
        socket.log_receive = partial(self._hear, shard)  # type: ignore[method-assign]

    def _hear(self, shard: int, _: object) -> None:
        if shard in self._up and (since := self.down_since(shard)) is not None:
            self._woke(shard, since)
        self._heard[shard] = now()

    def overslept(self, planned: float) -> None:
        """Count the shards as having been down, because the timer ran well after its planned time."""
        for shard in self.up.ids:
            if (heard := self._heard.get(shard)) is not None:
                self._woke(shard, heard if heard < planned else planned - LONGEST_SILENCE)

    def _woke(self, shard: int, since: float) -> None:
        self._up.remove(shard)
        self._alive[shard] = since
        self._client.dispatch("shard_woke", shard)

    def came_up(self, shard: int) -> None:
        if shard in self._connected:
            self._up.add(shard)

    def disconnected(self, shard: int) -> None:
        heard = self._heard.pop(shard, now())
        self._connected.discard(shard)
        if shard in self._up:
            self._up.remove(shard)
            self._alive[shard] = heard

    async def beat(self) -> None:
        """Store that the bot is serving now. The next start gives back all the time since the last beat."""
        for shard in self.up.ids if self.unstored_since is None else ():
            await self._settings.set_unsynced(BOT, f"{_HEARTBEAT}{shard}", str(now()))
