"""A member's own choices."""

from engine.table.preferences import Preferences
from render.limits import COMPONENTS, components
from render.panel import Button, Buttons, Open, Panel
from render.table_intents import PageIntent, UseLanguage
from render.wording import Wording


def preferences_page(own: Preferences, now: float, say: Wording, note: str = "") -> Panel:
    language = Wording(own.language)("language-name") if own.language else say("language-of-discord")
    quiet = say("me-no-quiet")
    if own.quiet:
        quiet = say("me-quiet", start=own.quiet.start, end=own.quiet.end, zone=f"`{own.quiet.zone}`")
    away = say("me-away", time=f"<t:{int(own.away_until)}:f>") if own.away_until > now else say("me-not-away")
    return [
        f"### {say('me-title')}",
        *([note] if note else []),
        say("settings-language", language=language),
        quiet,
        say("me-mentions", style=say(f"mentions-{own.mentions}")),
        f"{away} · {say('me-days-left', days=own.away_days_left(now))}",
        "-# " + say("me-how"),
    ]


def offering_language(panel: Panel, language: str, page: PageIntent | Open, say: Wording) -> Panel:
    """A private page, with a way into the table's language if it is in another and has room."""
    offer = Buttons((Button(Wording(language)("button-use-language"), UseLanguage(language.lower(), page)),))
    return (
        [*panel, offer] if say.language != language and components([*panel, offer]) <= COMPONENTS else panel
    )
