"""What a server's managers have chosen, other than its card sets."""

from msgspec import Struct, convert

from data.settings import Settings
from engine.table.model import Pace


class ServerSettings(Struct, frozen=True):
    """Each field is the setting of that name."""

    language: str = ""  # Empty for the server's own.
    pace: Pace = "none"
    threads: bool = False
    channels: str = ""  # The ids of those that games are confined to, with spaces between.
    players_role: int = 0
    moderator_role: int = 0
    log_channel: int = 0

    @property
    def game_channels(self) -> list[int]:
        return [int(channel) for channel in self.channels.split()]


async def server_settings(settings: Settings, guild: int) -> ServerSettings:
    return convert(await settings.of(guild), ServerSettings, strict=False)
