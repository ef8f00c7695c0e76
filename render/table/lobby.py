"""The lobby's message, and its page for inviting."""

from engine.players.protocol import Level
from engine.table import lobby
from engine.table.model import Pace
from engine.table.view import TableView
from render.panel import Button, Buttons, Divider, Intent, MemberMenu, Menu, Option, Panel, rows
from render.table.card_sets import card_set_line
from render.table.names import seat_names
from render.table_intents import Flag, Leave, ShowRules
from render.wording import LANGUAGES, Wording, escape, one_line

_INVITED_AT_ONCE = 6


class Join(Intent, frozen=True):
    pass


class AddComputer(Intent, frozen=True, tag="computer"):
    pass


class SetLevel(Intent, frozen=True, tag="level"):
    robot: int  # 0 for every computer.
    level: Level


class RemoveSeat(Intent, frozen=True, tag="remove"):
    key: int


class SetPace(Intent, frozen=True, tag="pace"):
    pace: Pace


class SetLanguage(Intent, frozen=True, tag="language"):
    language: str  # In lower case.


class SetSwitch(Intent, frozen=True, tag="switch"):
    name: str
    on: Flag


class Start(Intent, frozen=True):
    fill: Flag = 0  # With computers in the seats that the game still needs.


class ShowInvite(Intent, frozen=True, tag="invite"):
    pass


class InviteMembers(Intent, frozen=True, tag="invite-members"):
    """Invite the members who were picked in this menu."""


class CallRole(Intent, frozen=True, tag="call-role"):
    pass


def lobby_message(table: TableView, say: Wording) -> Panel:
    names = seat_names(table, say)
    missing, full = max(0, table.seat_counts[0] - len(names)), len(names) >= table.seat_counts[-1]
    start = say("button-start-filled", missing=missing) if missing else say("button-start")
    if missing:
        next_step = say("lobby-needs", missing=missing)
    else:
        next_step = say("lobby-anyone-starts" if table.anyone_may_start else "lobby-ready")
    return [
        f"## {say(f'game-{table.game}')}\n{say(f'game-{table.game}-pitch')}",
        *card_set_line(table.cards_name, say),
        f"-# {_rated(table, say)} {_length(table, say)}",
        Divider(),
        f"**{say('lobby-seats', seated=len(names), most=table.seat_counts[-1])}**",
        *_seat_lines(table, names, say),
        f"-# {next_step}",
        Buttons(
            (
                Button(say("button-join"), Join(), "primary", disabled=full),
                Button(say("button-leave"), Leave()),
                Button(say("button-add-computer"), AddComputer(), disabled=full),
                Button(say("button-invite"), ShowInvite(), disabled=full),
                Button(start, Start(1 if missing else 0), "success"),
            )
        ),
        *_seat_menu(table, names, say, computers=bool(missing)),
        Divider(),
        *_settings(table, say),
    ]


def _seat_lines(table: TableView, names: tuple[str, ...], say: Wording) -> list[str]:
    lines = []
    for seat, name in zip(table.seats, names, strict=True):
        if seat.computer:
            lines.append(say("lobby-computer", name=name, level=say(f"level-{seat.computer}")))
            continue
        # A mention, which notifies nobody, shows which of two namesakes has which number.
        numbered = seat.name and name != one_line(seat.name)
        shown = f"{escape(name)} <@{seat.user}>" if numbered else escape(name)
        lines.append(say("lobby-host" if seat.user == table.host else "lobby-player", name=shown))
    return lines


def _rated(table: TableView, say: Wording) -> str:
    if table.unrated:
        return say("lobby-unrated")
    if table.lacks_rated_options:
        return say("lobby-needs-cap")
    return say("lobby-rated" if table.rated else "lobby-rated-with-two")


def _switch_label(table: TableView, name: str, on: bool, say: Wording) -> str:
    if name == lobby.RATED and table.lacks_rated_options:
        return say("button-rate-with-cap")
    return say("switch-on" if on else "switch-off", name=say(f"option-{name}"))


def _length(table: TableView, say: Wording) -> str:
    assert table.length is not None
    minutes, days, alone = table.length
    if table.pace == "live" or alone:
        return say("lobby-length-live", minutes=minutes)
    if table.pace == "daily":
        return say("lobby-length-daily", days=days)
    return say("lobby-length-none", minutes=minutes, days=days)


def _seat_menu(table: TableView, names: tuple[str, ...], say: Wording, computers: bool) -> Panel:
    """`computers` is true if Start would add some."""
    robots = [seat.computer for seat in table.seats if seat.computer]
    options = [
        Option(say("lobby-set-levels", level=say(f"level-{level}")), SetLevel(lobby.ALL_COMPUTERS, level))
        for level in lobby.LEVELS
        if (computers or robots) and {*robots, table.level} != {level}
    ]
    for seat, name in zip(table.seats, names, strict=True):
        options += [
            Option(say("lobby-set-level", name=name, level=say(f"level-{level}")), SetLevel(seat.key, level))
            for level in lobby.LEVELS
            if seat.computer not in (None, level)
        ]
        if seat.user != table.host:
            options.append(Option(say("lobby-remove", name=name), RemoveSeat(seat.key)))
    if computers:
        return [Menu(say("lobby-computers-level", level=say(f"level-{table.level}")), tuple(options))]
    return [Menu(say("lobby-change-seat"), tuple(options))]


def _settings(table: TableView, say: Wording) -> Panel:
    paces = tuple(
        Option(say(f"pace-{pace}"), SetPace(pace), say(f"pace-{pace}-means"), pace == table.pace)
        for pace in lobby.PACES
    )
    switches = [
        Button(_switch_label(table, name, on, say), SetSwitch(name, 0 if on else 1))
        for name, on in table.switches.items()
    ]
    languages = [
        Button(Wording(language)("language-name"), SetLanguage(language.lower()))
        for language in LANGUAGES
        if language != table.language
    ]
    rules = Button(say("button-rules"), ShowRules(table.game, 1))
    return [Menu(say("lobby-pace"), paces), *rows([rules, *switches, *languages][:15])]


def invite_page(role: str | None, say: Wording) -> Panel:
    """`role` is the name of the one that lobbies may call."""
    menu = MemberMenu(say("invite-pick"), InviteMembers(), _INVITED_AT_ONCE)
    call = [Button(say("button-call-role", role=one_line(role)), CallRole())] if role else []
    return [say("invite-how"), menu, *rows(call)]
