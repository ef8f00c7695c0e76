"""A server's settings."""

from collections.abc import Mapping

from render.panel import Panel
from render.wording import Wording, escape


def settings_page(note: str, language: str, pace: str, sets: Mapping[str, str | None], say: Wording) -> Panel:
    """`sets` has the name of each game's card set, which is None for the built-in one."""
    return [
        f"### {say('settings-title')}",
        *([note] if note else []),
        say("settings-language", language=Wording(language)("language-name")),
        say("settings-pace", pace=say(f"pace-{pace}")),
        *(_set_line(say(f"game-{game}"), name, say) for game, name in sets.items()),
        "-# " + say("settings-new-games"),
        "-# " + say("cards-how"),
    ]


def _set_line(game: str, name: str | None, say: Wording) -> str:
    if name:
        return say("cards-in-force", game=game, name=escape(name))
    return say("settings-builtin-cards" if name is None else "settings-own-cards", game=game)
