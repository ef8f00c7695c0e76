"""The page on which a member asks to be told when a table opens."""

from collections.abc import Collection

from engine.games import GAMES
from engine.table import alerts
from engine.table.clock import DAY
from engine.table.preferences import MentionStyle
from render.panel import Button, Intent, Panel, rows
from render.table_intents import Flag
from render.wording import Wording


class ShowTableAlerts(Intent, frozen=True, tag="alerts"):
    pass


class SetTableAlert(Intent, frozen=True, tag="alert"):
    game: str
    on: Flag


class StopTableAlerts(Intent, frozen=True, tag="alerts-stop"):
    """Switch off the member's alerts for every game in this server."""


def alerts_page(chosen: Collection[str], mentions: MentionStyle, back: Button, say: Wording) -> Panel:
    """A switch for each game. `chosen` has the games whose alerts are on."""
    names = {game: say(f"game-{game}") for game in GAMES}
    switches = [
        Button("🔔 " + say("switch-on", name=name), SetTableAlert(game, 0), "success")
        if game in chosen
        else Button(say("switch-off", name=name), SetTableAlert(game, 1))
        for game, name in names.items()
    ]
    games = say.series(name for game, name in names.items() if game in chosen)
    return [
        f"### {say('button-table-alerts')}",
        say("alerts-how"),
        *rows(switches),
        say("alerts-on", games=games) if chosen else say("alerts-off"),
        *([say("alerts-never-mentioned")] if chosen and mentions == "never" else []),
        "-# " + say("alerts-limits", most=alerts.MOST_A_DAY, days=alerts.LAPSES_AFTER // DAY),
        *rows([stop_button(say), back] if chosen else [back]),
    ]


def stop_button(say: Wording) -> Button:
    return Button(say("button-stop-alerts"), StopTableAlerts())
