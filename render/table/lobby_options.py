"""A lobby's private Options page, and the lines that tell the lobby what was chosen there."""

from engine.games import GAMES, LEVELS_OF
from engine.players.protocol import Level
from engine.table import lobby
from engine.table.model import Pace
from engine.table.view import TableView
from render.panel import Button, Intent, Menu, Option, Panel, rows
from render.table.names import game_title, seat_names
from render.table_intents import Flag, ShowRules
from render.wording import LANGUAGES, Wording

_MOST_BUTTONS = 15


class ShowOptions(Intent, frozen=True, tag="options"):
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


def unusual_choices(table: TableView, say: Wording) -> list[str]:
    """A line for each choice that is not the default. The lobby shows its language and rating otherwise."""
    defaults = {lobby.HINTS: True, **GAMES[table.game].options}
    lines = [_pace_line(table, say)] if table.pace != "none" else []
    lines += [
        _switch_state(name, on, say) for name, on in table.switches.items() if on != defaults.get(name, on)
    ]
    if table.level != "normal" and _has_room(table):
        lines.append(say("lobby-added-level", level=say(f"level-{table.level}")))
    return lines


def options_page(table: TableView, user: int, say: Wording) -> Panel:
    """The host can change everything, another player the computers' levels, and an onlooker nothing."""
    title = "### " + say("options-title", game=game_title(table.game, table.id, say))
    switches = [name for name, on in table.switches.items() if not _is_overruled(table, name, on)]
    if user != table.host:
        seated = any(seat.user == user for seat in table.seats)
        return [
            title,
            *([f"- {_pace_line(table, say)}"] if table.place.is_server else []),
            *(f"- {_switch_state(name, table.switches[name], say)}" for name in switches),
            "-# " + say("options-host-only"),
            *(_seat_menus(table, say, may_remove=False) if seated else []),
            *rows([rules_button(table, say)]),
        ]
    languages = [
        Button(Wording(language)("language-name"), SetLanguage(language.lower()))
        for language in LANGUAGES
        if language != table.language
    ]
    return [
        title,
        "-# " + say("options-how"),
        *_pace_menu(table, say),
        *_seat_menus(table, say, may_remove=True),
        f"**{say('options-switches')}**",
        *rows([switch_button(table, name, say) for name in switches]),
        *rows([rules_button(table, say), *languages][:_MOST_BUTTONS]),
    ]


def rules_button(table: TableView, say: Wording) -> Button:
    return Button(say("button-rules"), ShowRules(table.game, 1))


def switch_button(table: TableView, name: str, say: Wording) -> Button:
    """A button that says how a switch stands, and flips it."""
    on = table.switches[name]
    needs_cap = name == lobby.RATED and table.lacks_rated_options
    label = say("button-rate-with-cap") if needs_cap else _switch_state(name, on, say)
    return Button(label, SetSwitch(name, 0 if on else 1))


def _is_overruled(table: TableView, name: str, on: bool) -> bool:
    """Whether this is the Rated switch of a game that another switch, such as Short game, makes unrated."""
    return name == lobby.RATED and on and table.unrated


def _has_room(table: TableView) -> bool:
    return len(table.seats) < table.seat_counts[-1]


def _switch_state(name: str, on: bool, say: Wording) -> str:
    return say("switch-on" if on else "switch-off", name=say(f"option-{name}"))


def pace_means(game: str, pace: Pace, say: Wording) -> str:
    """The time that a pace gives a player of this game."""
    return say(f"pace-{pace}-means", turns="long" if GAMES[game].long_turns else "short")


def _pace_line(table: TableView, say: Wording) -> str:
    return say(
        "lobby-pace-line", pace=say(f"pace-{table.pace}"), means=pace_means(table.game, table.pace, say)
    )


def _pace_menu(table: TableView, say: Wording) -> Panel:
    if not table.place.is_server:
        return []
    paces = tuple(
        Option(say(f"pace-{pace}"), SetPace(pace), pace_means(table.game, pace, say), pace == table.pace)
        for pace in lobby.PACES
    )
    return [f"**{say('lobby-pace')}**", Menu(say("lobby-pace"), paces)]


def _seat_menus(table: TableView, say: Wording, may_remove: bool) -> Panel:
    """One menu sets every computer's level. Another sets one computer's, or frees a seat."""
    levels = {seat.computer for seat in table.seats if seat.computer} | {table.level}
    for_all = tuple(
        Option(
            say("lobby-set-levels", level=say(f"level-{level}")),
            SetLevel(lobby.ALL_COMPUTERS, level),
            chosen=levels == {level},
        )
        for level in LEVELS_OF[table.game]
    )
    for_one = []
    for seat, name in zip(table.seats, seat_names(table, say), strict=True):
        for_one += [
            Option(say("lobby-set-level", name=name, level=say(f"level-{level}")), SetLevel(seat.key, level))
            for level in LEVELS_OF[table.game]
            if seat.computer not in (None, level)
        ]
        if may_remove and seat.user != table.host:
            for_one.append(Option(say("lobby-remove", name=name), RemoveSeat(seat.key)))
    menus: Panel = []
    if _has_room(table) or any(seat.computer for seat in table.seats):
        menus.append(Menu(say("options-every-level"), for_all))
    if for_one:
        menus.append(Menu(say("lobby-change-seat" if may_remove else "options-one-level"), tuple(for_one)))
    return [f"**{say('options-players')}**", *menus] if menus else []
