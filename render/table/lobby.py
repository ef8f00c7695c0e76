"""The lobby's message, which asks who plays, and its page for inviting."""

from engine.table import clock, lobby
from engine.table.view import TableView
from render.panel import Button, Buttons, Divider, Intent, MemberMenu, Panel, rows
from render.table.card_sets import card_set_line
from render.table.lobby_options import ShowOptions, rules_button, switch_button, unusual_choices
from render.table.names import seat_names
from render.table_intents import Flag, Leave
from render.wording import Wording, escape, one_line

_INVITED_AT_ONCE = 6


class Join(Intent, frozen=True):
    pass


class AddComputer(Intent, frozen=True, tag="computer"):
    pass


class Start(Intent, frozen=True):
    fill: Flag  # With computers in the seats that the game still needs.


class ShowInvite(Intent, frozen=True, tag="invite"):
    pass


class InviteMembers(Intent, frozen=True, tag="invite-members"):
    """Invite the members who were picked in this menu."""


class CallRole(Intent, frozen=True, tag="call-role"):
    pass


def lobby_message(table: TableView, say: Wording) -> Panel:
    """Who is seated, what game Start would begin, and at most seven buttons."""
    names = seat_names(table, say)
    missing, full = max(0, table.seat_counts[0] - len(names)), len(names) >= table.seat_counts[-1]
    start = say("button-start-filled", missing=missing) if missing else say("button-start")
    join = Button(say("button-join"), Join(), "primary", disabled=full)
    leave = Button(say("button-leave"), Leave())
    invite = Button(say("button-invite"), ShowInvite(), disabled=full)
    return [
        f"## {say(f'game-{table.game}')}\n{say(f'game-{table.game}-pitch')}",
        *card_set_line(table.cards_name, say),
        *(f"⚙️ {choice}" for choice in unusual_choices(table, say)),
        f"-# {_length(table, say)} {_rated(table, say)}",
        Divider(),
        f"**{say('lobby-seats', seated=len(names), most=table.seat_counts[-1])}**",
        *_seat_lines(table, names, say),
        f"-# {_next_step(table, missing, say)}",
        Buttons(
            (
                *([join, leave] if table.place.is_shared else [leave]),
                Button(say("button-add-computer"), AddComputer(), disabled=full),
                Button(start, Start(1 if missing else 0), "success"),
            )
        ),
        Buttons(
            (
                *([invite] if table.place.is_server else []),
                Button(say("button-options"), ShowOptions()),
                _last_button(table, say),
            )
        ),
    ]


def _next_step(table: TableView, missing: int, say: Wording) -> str:
    """What the lobby is waiting for, and who may start the game."""
    sentences = [say("lobby-needs", missing=missing)] if missing else []
    if sum(seat.robot is None for seat in table.seats) > 1:
        away = clock.HOST_AWAY_AFTER // clock.MINUTE
        sentences.append(
            say("lobby-anyone-starts") if table.anyone_may_start else say("lobby-host-starts", minutes=away)
        )
    return " ".join(sentences if missing else [*sentences, say("lobby-ready")])


def _last_button(table: TableView, say: Wording) -> Button:
    """Rules, unless one click would make the game rated. The Options page has both."""
    if table.lacks_rated_options and not table.unrated:
        return switch_button(table, lobby.RATED, say)
    return rules_button(table, say)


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
    if not table.place.is_server:
        return say("lobby-outside-servers")
    if table.lacks_rated_options:
        return say("lobby-needs-cap")
    return say("lobby-rated" if table.rated else "lobby-rated-with-two")


def _length(table: TableView, say: Wording) -> str:
    assert table.length is not None
    minutes, days, alone = table.length
    if alone:
        return say("lobby-length-alone", minutes=minutes)
    if table.pace == "live":
        return say("lobby-length-live", minutes=minutes)
    if table.pace == "daily":
        return say("lobby-length-daily", days=days)
    return say("lobby-length-none", minutes=minutes, days=days)


def invite_page(role: str | None, say: Wording) -> Panel:
    """A page for picking members to invite. `role` names the server's role of players, if it has one."""
    menu = MemberMenu(say("invite-pick"), InviteMembers(), _INVITED_AT_ONCE)
    call = [Button(say("button-call-role", role=one_line(role)), CallRole())] if role else []
    return [say("invite-how"), menu, *rows(call)]
