"""The lobby's message."""

from engine.table import lobby
from engine.table.view import TableView
from render.panel import Button, Buttons, Divider, Menu, Option, Panel, rows
from render.table.card_sets import card_set_line
from render.table.contexts import seat_names
from render.table_intents import (
    AddComputer,
    Join,
    Leave,
    RemoveSeat,
    SetLanguage,
    SetLevel,
    SetPace,
    SetSwitch,
    ShowRules,
    Start,
)
from render.wording import LANGUAGES, Wording, escape


def lobby_message(table: TableView, say: Wording) -> Panel:
    seats = table.seat_counts
    names = seat_names(table, say)
    lines = []
    for seat, name in zip(table.seats, names, strict=True):
        if seat.computer:
            lines.append(say("lobby-computer", name=name, level=say(f"level-{seat.computer}")))
        else:
            lines.append(say("lobby-host" if seat.user == table.host else "lobby-player", name=escape(name)))
    missing, full = seats[0] - len(names), len(names) >= seats[-1]
    panel: Panel = [
        f"## {say(f'game-{table.game}')}\n{say(f'game-{table.game}-pitch')}",
        *card_set_line(table.cards_name, say),
        Divider(),
        f"**{say('lobby-seats', seated=len(names), most=seats[-1])}**",
        *lines,
        "-# " + (say("lobby-needs", missing=missing) if missing > 0 else say("lobby-ready")),
        Buttons(
            (
                Button(say("button-join"), Join(), "primary", disabled=full),
                Button(say("button-leave"), Leave()),
                Button(say("button-add-computer"), AddComputer(), disabled=full),
                Button(say("button-start"), Start(), "success" if missing <= 0 else "secondary"),
                Button(say("button-rules"), ShowRules(table.game, 1)),
            )
        ),
    ]
    if changes := _seat_changes(table, names, say):
        panel.append(Menu(say("lobby-change-seat"), changes))
    paces = tuple(
        Option(say(f"pace-{pace}"), SetPace(pace), say(f"pace-{pace}-means"), pace == table.pace)
        for pace in lobby.PACES
    )
    switches = [
        Button(
            say("switch-on" if on else "switch-off", name=say(f"option-{name}")),
            SetSwitch(name, 0 if on else 1),
        )
        for name, on in table.switches.items()
    ]
    languages = [
        Button(Wording(language)("language-name"), SetLanguage(language.lower()))
        for language in LANGUAGES
        if language != table.language
    ]
    return [*panel, Divider(), Menu(say("lobby-pace"), paces), *rows([*switches, *languages][:15])]


def _seat_changes(table: TableView, names: tuple[str, ...], say: Wording) -> tuple[Option, ...]:
    options = []
    for seat, name in zip(table.seats, names, strict=True):
        key = seat.key
        options += [
            Option(say("lobby-set-level", name=name, level=say(f"level-{level}")), SetLevel(key, level))
            for level in lobby.LEVELS
            if seat.computer not in (None, level)
        ]
        if seat.user != table.host:
            options.append(Option(say("lobby-remove", name=name), RemoveSeat(key)))
    return tuple(options)
