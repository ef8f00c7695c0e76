"""A server's settings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.panel import Panel
from render.wording import Wording, escape


class ShownSettings(NamedTuple):
    """The settings as the page shows them. An id is 0 where none is set."""

    language: str
    pace: str
    threads: bool
    channels: Sequence[int]
    players_role: int
    moderator_role: int
    log_channel: int
    daily_channel: int
    sets: Mapping[str, str | None]  # The name of each game's card set, which is None for the built-in one.


def settings_page(note: str, shown: ShownSettings, say: Wording) -> Panel:
    def named(sign: str, value: int) -> str:
        return f"<{sign}{value}>" if value else say("settings-unset")

    channels = say.series(named("#", channel) for channel in shown.channels)
    return [
        f"### {say('settings-title')}",
        *([note] if note else []),
        say("settings-language", language=Wording(shown.language)("language-name")),
        say("settings-pace", pace=say(f"pace-{shown.pace}")),
        say("settings-threads" if shown.threads else "settings-no-threads"),
        say("settings-channels", channels=channels or say("settings-any-channel")),
        say("settings-players-role", role=named("@&", shown.players_role)),
        say("settings-moderator-role", role=named("@&", shown.moderator_role)),
        say("settings-log-channel", channel=named("#", shown.log_channel)),
        say("settings-daily-channel", channel=named("#", shown.daily_channel)),
        *(_set_line(say(f"game-{game}"), name, say) for game, name in shown.sets.items()),
        "-# " + say("settings-new-games"),
        "-# " + say("cards-how"),
    ]


def _set_line(game: str, name: str | None, say: Wording) -> str:
    if name:
        return say("cards-in-force", game=game, name=escape(name))
    return say("settings-builtin-cards" if name is None else "settings-own-cards", game=game)
