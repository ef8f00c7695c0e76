"""A server's settings."""

from collections.abc import Mapping

from render.panel import Panel
from render.wording import Wording


def settings_page(note: str, language: str, pace: str, uploaded: Mapping[str, bool], say: Wording) -> Panel:
    return [
        f"### {say('settings-title')}",
        *([note] if note else []),
        say("settings-language", language=Wording(language)("language-name")),
        say("settings-pace", pace=say(f"pace-{pace}")),
        *(
            say("settings-own-cards" if own else "settings-builtin-cards", game=say(f"game-{game}"))
            for game, own in uploaded.items()
        ),
        "-# " + say("settings-new-games"),
    ]
