"""The lobby's message."""

from engine.table import lobby
from engine.table.session import TableSession
from render.panel import Button, Buttons, Divider, Do, Menu, Option, Panel, rows
from render.table.contexts import seat_name
from render.wording import LANGUAGES, Wording, escape


def lobby_message(session: TableSession, say: Wording) -> Panel:
    table, seats = session.table, session.rules.seats
    names = [seat_name(seat, at, say) for at, seat in enumerate(table.seats)]
    lines = []
    for seat, name in zip(table.seats, names, strict=True):
        if seat.computer:
            lines.append(say("lobby-computer", name=name, level=say(f"level-{seat.computer}")))
        else:
            lines.append(say("lobby-host" if seat.user == table.host else "lobby-player", name=escape(name)))
    missing, full = seats[0] - len(names), len(names) >= seats[-1]
    panel: Panel = [
        f"## {say(f'game-{table.game}')}\n{say(f'game-{table.game}-pitch')}",
        Divider(),
        f"**{say('lobby-seats', seated=len(names), most=seats[-1])}**",
        *lines,
        "-# " + (say("lobby-needs", missing=missing) if missing > 0 else say("lobby-ready")),
        Buttons(
            (
                Button(say("button-join"), Do("join"), "primary", disabled=full),
                Button(say("button-leave"), Do("leave")),
                Button(say("button-add-computer"), Do("computer"), disabled=full),
                Button(say("button-start"), Do("start"), "success" if missing <= 0 else "secondary"),
                Button(say("button-rules"), Do("rules", (table.game, 1))),
            )
        ),
    ]
    if changes := _seat_changes(session, names, say):
        panel.append(Menu(say("lobby-change-seat"), changes))
    paces = tuple(
        Option(say(f"pace-{pace}"), Do("pace", (pace,)), say(f"pace-{pace}-means"), pace == table.pace)
        for pace in lobby.PACES
    )
    switches = [
        Button(
            say("switch-on" if on else "switch-off", name=say(f"option-{name}")), Do("switch", (name, 1 - on))
        )
        for name, on in lobby.switches(table).items()
    ]
    languages = [
        Button(Wording(language)("language-name"), Do("language", (language.lower(),)))
        for language in LANGUAGES
        if language != table.language
    ]
    return [*panel, Divider(), Menu(say("lobby-pace"), paces), *rows([*switches, *languages][:15])]


def _seat_changes(session: TableSession, names: list[str], say: Wording) -> tuple[Option, ...]:
    options = []
    for seat, name in zip(session.table.seats, names, strict=True):
        key = lobby.seat_key(seat)
        options += [
            Option(say("lobby-set-level", name=name, level=say(f"level-{level}")), Do("level", (key, level)))
            for level in lobby.LEVELS
            if seat.computer not in (None, level)
        ]
        if seat.user != session.table.host:
            options.append(Option(say("lobby-remove", name=name), Do("remove", (key,))))
    return tuple(options)
