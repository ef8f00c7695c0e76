"""The page that shows a member's own choices."""

import re
from datetime import datetime

from engine.table.preferences import Preferences, QuietHours, time_zone
from render.limits import COMPONENTS, components
from render.panel import Button, Buttons, Intent, Open, Panel
from render.table_intents import PageIntent
from render.time_zones import zone_name
from render.wording import Wording


class UseLanguage(Intent, frozen=True, tag="use-language"):
    """Choose the language of one's private pages, and show this one again in it."""

    language: str  # In lower case.
    page: PageIntent | Open


def zone_label(zone: str, now: float, say: Wording) -> str:
    """A zone with the time there now, which makes a wrong pick plain."""
    time = datetime.fromtimestamp(now, time_zone(zone))
    return say("zone-now", zone=zone_name(zone, say.language), time=f"{time:%H:%M}")


def _quiet_lines(quiet: QuietHours, now: float, say: Wording) -> list[str]:
    lines = [say("me-quiet", start=quiet.start, end=quiet.end, zone=zone_label(quiet.zone, now, say))]
    # Names such as Etc/GMT+2 and EST can no longer be chosen, but members may have them stored.
    if found := re.fullmatch(r"Etc/GMT([-+][1-9]\d?)", quiet.zone):
        lines.append(say("zone-reversed", zone=quiet.zone, actual=f"UTC{-int(found[1]):+}"))
    elif quiet.zone.startswith(("UTC", "GMT", "Etc/")) or quiet.zone in ("EST", "MST"):
        lines.append("-# " + say("zone-no-summer-time"))
    return lines


def preferences_page(own: Preferences, now: float, say: Wording, note: str = "") -> Panel:
    language = Wording(own.language)("language-name") if own.language else say("language-of-discord")
    away = say("me-away", time=f"<t:{int(own.away_until)}:f>") if own.away_until > now else say("me-not-away")
    return [
        f"### {say('me-title')}",
        *([note] if note else []),
        say("settings-language", language=language),
        *(_quiet_lines(own.quiet, now, say) if own.quiet else [say("me-no-quiet")]),
        say("me-mentions", style=say(f"mentions-{own.mentions}")),
        say("me-tips", tips="on" if own.tips else "off"),
        f"{away} · {say('me-days-left', days=own.away_days_left(now))}",
        "-# " + say("me-how"),
    ]


def offering_language(panel: Panel, language: str, page: PageIntent | Open, say: Wording) -> Panel:
    """A private page, with a way into the table's language if it is in another and has room."""
    offer = Buttons((Button(Wording(language)("button-use-language"), UseLanguage(language.lower(), page)),))
    return (
        [*panel, offer] if say.language != language and components([*panel, offer]) <= COMPONENTS else panel
    )
