"""Lists of tables: a member's own, those to join or to watch, and those that have stalled."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.games import GAMES
from engine.table.places import Place
from engine.table.view import TableView
from render.limits import TEXT, length
from render.panel import Button, Intent, Panel, rows
from render.table.alerts import ShowTableAlerts
from render.table.names import game_title, seat_names
from render.table.paging import pages_of
from render.table_intents import ShowPrivateTable
from render.wording import Wording, escape

MOST_FOUND = 8
MOST_TO_WATCH = 5
_MOST_BUTTONS = 20


class JoinFound(Intent, frozen=True, tag="join-found"):
    """Join a lobby from a list of them."""

    table: int


class OpenLobby(Intent, frozen=True, tag="open-lobby"):
    game: str


class ResumeListed(Intent, frozen=True, tag="resume-listed"):
    """Resume a shelved game from a list of games."""

    table: int


class ShowGames(Intent, frozen=True, tag="games"):
    """Show the user's own games."""


class ShowTables(Intent, frozen=True, tag="tables"):
    """Show the tables that the user can join or open here."""


class Listed(NamedTuple):
    table: TableView
    link: str


def _standing(table: TableView, user: int | None, say: Wording) -> str:
    """Where a listed table stands, in words that agree with the table's own message."""
    if table.status == "lobby":
        return say("list-lobby", seated=len(table.seats), most=table.seat_counts[-1])
    assert table.position is not None and table.position.awaited is not None
    awaited = table.position.awaited
    if table.status == "shelved":
        state = say("list-channel-gone" if table.channel_gone else "list-shelved")
    elif table.unseen:
        state = say("list-unseen")
    elif table.deserted:
        state = say("list-deserted")
    elif table.paused:
        state = say("list-paused")
    elif _waits_for(table, user):
        state = say("list-your-turn")
    else:
        state = say("list-waiting", seat=escape(seat_names(table, say)[awaited]))
    return say("list-round", round=table.position.round, state=state)


def _waits_for(table: TableView, user: int | None) -> bool:
    """Whether it is the user's turn, or they have an offer to answer."""
    asked = [table.wait.seat] if table.wait else []
    if table.position and table.status == "playing" and not table.paused:
        asked += [seat for seat in table.position.consulted if not table.seats[seat].computer]
    return user is not None and any(table.seats[seat].user == user for seat in asked)


def _title(table: TableView, say: Wording) -> str:
    return game_title(table.game, table.id, say)


def _entry(listed: Listed, user: int | None, say: Wording, *details: str) -> str:
    table, title = listed.table, _title(listed.table, say)
    players = say.listed(
        escape(say("stand-in", name=name) if seat.vacant else name)
        for seat, name in zip(table.seats, seat_names(table, say), strict=True)
    )
    where = say(f"pace-{table.pace}" if table.place.is_server else f"place-{table.place}")
    small = " · ".join([players, where, *details])
    mark = "🔔 " if _waits_for(table, user) else ""
    linked = f"**{title}**" if table.channel_gone or not listed.link else f"[**{title}**](<{listed.link}>)"
    return f"{mark}{linked} · {_standing(table, user, say)}\n-# {small}"


def _first_page(entries: list[str], say: Wording) -> list[str]:
    first = pages_of(entries)[0]
    return [*first, say("list-more", count=len(entries) - len(first))] if entries[len(first) :] else first


def awaiting_first(user: int, tables: Sequence[Listed]) -> list[Listed]:
    order = ("playing", "lobby", "shelved")
    return sorted(tables, key=lambda one: (not _waits_for(one.table, user), order.index(one.table.status)))


def _private_buttons(tables: Sequence[Listed], say: Wording) -> list[Button]:
    """A button for each game on a private page, which has no link to open it by."""
    return [
        Button(say("button-open", game=_title(one.table, say)), ShowPrivateTable(one.table.id), "success")
        for one in tables
        if one.table.place is Place.PAGE
    ]


def own_entries(user: int, tables: Sequence[Listed], say: Wording) -> Panel:
    return [*(_entry(listed, user, say) for listed in tables), *rows(_private_buttons(tables, say))]


def open_buttons(say: Wording) -> Panel:
    return rows([Button(say("button-open", game=say(f"game-{game}")), OpenLobby(game)) for game in GAMES])


def games_page(user: int, tables: Sequence[Listed], shelved_here: Collection[int], say: Wording) -> Panel:
    """A member's games. Those that wait for them come first, and this server's shelved ones get a button."""
    ranked = awaiting_first(user, tables)
    entries = [_entry(listed, user, say) for listed in ranked]
    resume = [
        Button(say("button-resume-listed", game=_title(one.table, say)), ResumeListed(one.table.id))
        for one in reversed(ranked)
        if one.table.id in shelved_here
    ]
    listed = _first_page(entries or [say("list-none")], say)
    return [
        f"### {say('list-title')}",
        *listed,
        *rows([*_private_buttons(ranked, say), *resume][:_MOST_BUTTONS]),
    ]


def stalled_page(tables: Sequence[tuple[Listed, float]], say: Wording) -> Panel:
    """The list of stalled tables. Each is given with the time at which its wait began."""
    entries = [
        _entry(listed, None, say, say("stalled-since", time=f"<t:{int(since)}:R>"))
        for listed, since in sorted(tables, key=lambda pair: pair[1])
    ]
    if not entries:
        return [say("stalled-none")]
    return [f"### {say('stalled-title')}", *_first_page(entries, say), "-# " + say("stalled-how")]


def found_page(user: int, lobbies: Sequence[Listed], games: Sequence[Listed], say: Wording) -> Panel:
    """The lobbies that a member can join, and then as many of the games to watch as there is room for."""
    panel, heading = _lobbies(user, lobbies, say), f"### {say('find-watch-title')}"
    entries = [_entry(listed, None, say) + _way_in(listed.table, say) for listed in games]
    while entries and length([*panel, heading, *entries]) > TEXT:
        entries.pop()
    return [*panel, heading, *entries] if entries else panel


def _way_in(table: TableView, say: Wording) -> str:
    """A line for a game in play that an onlooker could still get a seat in."""
    if not table.tournament and any(seat.vacant for seat in table.seats):
        return "\n-# " + say("find-seat-free")
    return "\n-# " + say("find-seat-to-ask") if table.seats_to_ask_for else ""


def _lobbies(user: int, lobbies: Sequence[Listed], say: Wording) -> Panel:
    """The fullest lobbies come first, since they will start soonest."""
    offer = open_buttons(say)
    if not lobbies:
        return [say("find-none"), *offer, *rows([Button(say("button-table-alerts"), ShowTableAlerts())])]
    ranked = sorted(lobbies, key=lambda one: -len(one.table.seats))
    panel: Panel = [f"### {say('find-title')}"]
    for listed in ranked[:MOST_FOUND]:
        table, title = listed.table, _title(listed.table, say)
        panel.append(_entry(listed, None, say, Wording(table.language)("language-name")))
        if all(seat.user != user for seat in table.seats):
            panel += rows([Button(say("button-join-found", game=title), JoinFound(table.id), "primary")])
    more = [say("list-more", count=len(ranked) - MOST_FOUND)] if ranked[MOST_FOUND:] else []
    return [*panel, *more, say("find-open-another"), *offer]
