"""The way in: the greeting, the page of `/play`, and the pages on which a game is chosen."""

from collections.abc import Mapping, Sequence
from functools import cache

from engine.games import GAMES
from engine.players.protocol import Level
from engine.table.lobby import LEVELS
from engine.table.places import Place
from render.games import DISPLAYS
from render.height import packed_rows
from render.panel import Button, Buttons, Intent, Menu, Option, Panel, Picture, rows
from render.pictures.covers import covers_picture
from render.table.alerts import ShowTableAlerts
from render.table.lists import Listed, ShowGames, ShowTables, awaiting_first, open_buttons, own_entries
from render.table_intents import Flag
from render.wording import Wording

_GAMES_LISTED = 3

Minutes = Mapping[str, int]  # By game: how long it takes against computers.


class ShowHome(Intent, frozen=True, tag="home"):
    pass


class ShowLessons(Intent, frozen=True, tag="lessons"):
    pass


class ShowDaily(Intent, frozen=True, tag="daily"):
    pass


class ShowComputers(Intent, frozen=True, tag="computers"):
    """Show the page that starts a game against computers, with these choices made."""

    level: Level
    short: Flag


class PlayComputers(Intent, frozen=True, tag="play-computers"):
    game: str
    level: Level
    short: Flag


class ShowStats(Intent, frozen=True, tag="stats"):
    pass


class ShowPreferences(Intent, frozen=True, tag="preferences"):
    pass


@cache
def covers(language: str) -> Picture:
    return covers_picture({game: display.cover for game, display in DISPLAYS.items()}, Wording(language))


def play_button(say: Wording) -> Buttons:
    return Buttons((Button(say("button-play"), ShowHome(), "primary"),))


def back_button(say: Wording) -> Button:
    return Button(say("button-home"), ShowHome())


def greeting(say: Wording) -> Panel:
    return [say("greeting"), play_button(say)]


def game_lines(minutes: Minutes, say: Wording) -> list[str]:
    """A line for each game, on how it differs from the others and how long it takes."""
    return [
        say("home-game", game=say(f"game-{game}"), about=say(f"game-{game}-about"), minutes=minutes[game])
        for game in GAMES
    ]


def home_page(
    user: int,
    is_new: bool,
    tables: Sequence[Listed],
    minutes: Minutes,
    picture: Picture,
    place: Place,
    say: Wording,
    has_played: bool = False,
    go_on: Button | None = None,
) -> Panel:
    """It leads with Learn for a newcomer, and with their open games for anyone who has some.

    `go_on` is the button for a lesson that the user has left unfinished.
    """
    computers = ShowComputers("normal", 0) if has_played else ShowComputers("easy", 1)
    learn = Button(say("button-learn"), ShowLessons(), "primary" if is_new else "secondary")
    play = Button(say("button-against-computers"), computers, "secondary" if is_new else "primary")
    people = Button(say("button-with-people"), ShowTables())
    daily = Button(say("daily-name"), ShowDaily())
    ways = [learn, play, people, daily] if is_new else [play, people, daily, learn]
    own = [Button(say("button-results"), ShowStats()), Button(say("button-choices"), ShowPreferences())]
    if place.is_server:
        own.append(Button(say("button-table-alerts"), ShowTableAlerts()))
    if tables:
        lead = [
            f"### {say('list-title')}",
            *own_entries(user, awaiting_first(user, tables)[:_GAMES_LISTED], say),
        ]
        lead.append(f"### {say('home-another')}")
        if len(tables) > _GAMES_LISTED:
            own.insert(0, Button(say("button-all-games", count=len(tables)), ShowGames()))
    else:
        lead = [say("home-new" if is_new else "home-again"), picture, *game_lines(minutes, say)]
    return [*lead, *packed_rows([go_on, *ways] if go_on else ways), *packed_rows(own)]


def computers_page(chosen: ShowComputers, minutes: Minutes, picture: Picture, say: Wording) -> Panel:
    """One click on a game's name starts it."""
    level, short = chosen.level, chosen.short
    levels = tuple(
        Option(
            say("lobby-set-levels", level=say(f"level-{one}")),
            ShowComputers(one, short),
            say(f"level-{one}-means"),
            chosen=one == level,
        )
        for one in LEVELS
    )
    switch = say("switch-on" if short else "switch-off", name=say("home-short"))
    learn = Button(say("button-learn-first"), ShowLessons())
    return [
        say("home-which-game"),
        picture,
        *game_lines(minutes, say),
        *rows([Button(say(f"game-{game}"), PlayComputers(game, level, short), "success") for game in GAMES]),
        Menu(say("options-every-level"), levels),
        *(["-# " + say("home-short-means")] if short else []),
        *packed_rows([Button(switch, ShowComputers(level, 0 if short else 1)), learn, back_button(say)]),
    ]


def people_page(place: Place, server_link: str, user_link: str | None, say: Wording) -> Panel:
    """How to play with people outside a server. `user_link` adds the app to a user's account, if it can."""
    if place is Place.CHAT:
        return [say("people-in-chat"), *open_buttons(say), Buttons((back_button(say),))]
    computers = Button(say("button-against-computers"), ShowComputers("easy", 0), "primary")
    if place is Place.PAGE:
        lines = [say("people-forced-private", link=server_link)]
    else:
        lines = [say("people-in-direct", link=server_link)]
        lines += [say("people-install", link=user_link)] if user_link else []
    return [*lines, Buttons((computers, back_button(say)))]
