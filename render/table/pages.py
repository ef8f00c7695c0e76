"""Private pages about one table."""

from collections.abc import Sequence
from typing import Any

from engine.players.protocol import Choice
from engine.protocol import Event, Game
from engine.table.model import Entry
from engine.table.session import TableSession
from render.context import RenderContext
from render.games import PRESENTERS
from render.ids import fits
from render.panel import Button, Buttons, Divider, Do, Panel, Picture, Play, rows
from render.table.history import history, tell
from render.table.live import title
from render.table.paging import pages_of, turned_to
from render.wording import Wording

MINE = ("mine",)


def seat_page(session: TableSession, context: RenderContext[Any]) -> Panel:
    """A player's own affairs. To anyone whose seat is empty, or who has none, it offers a seat."""
    table, say, seat = session.table, context.say, context.view.seat
    if seat is not None and table.seats[seat].vacant:
        return [say("seat-away"), Buttons((Button(say("button-return"), Do("take", (seat,)), "primary"),))]
    if seat is not None:
        buttons = (Button(say("button-scores"), Do("scores")), Button(say("button-hand-over"), Do("leave")))
        return [*PRESENTERS[table.game].page(context, MINE), Divider(), Buttons(buttons)]
    vacant = [
        Button(say("button-take-over", seat=context.plain.name(at)), Do("take", (at,)), "primary")
        for at, other in enumerate(table.seats)
        if other.vacant
    ]
    return [say("seat-free" if vacant else "seat-none"), *rows(vacant)]


def help_page(session: TableSession, context: RenderContext[Any]) -> Panel:
    say, game = context.say, session.table.game
    buttons = (
        Button(say("button-rules"), Do("rules", (game, 1))),
        Button(say("button-board"), Do("board", (1,))),
        Button(say("button-log"), Do("log", (0,))),
    )
    return [PRESENTERS[game].help(context), Buttons(buttons)]


def hint_page(session: TableSession, context: RenderContext[Any], choice: Choice) -> Panel:
    presenter, say = PRESENTERS[session.table.game], context.say
    panel: Panel = [say("hint", move=presenter.move(context, choice.actions))]
    if choice.reason:
        panel.append(presenter.reason(context, choice.reason))
    if fits(Play(choice.actions)) and not presenter.needs_confirming(choice.actions):
        panel.append(Buttons((Button(say("button-follow-hint"), Play(choice.actions), "primary"),)))
    return panel


def board_page(session: TableSession, context: RenderContext[Any], number: int) -> Panel:
    pages = PRESENTERS[session.table.game].board_text(context)
    number, buttons = turned_to(number, len(pages), context.say, "board")
    return [pages[number - 1], *buttons]


def log_page(session: TableSession, context: RenderContext[Any], log: Sequence[Entry], number: int) -> Panel:
    """Page 0 is the latest."""
    pages = pages_of(history(session, context, log) or [context.say("log-empty")], most_lines=20)
    number, buttons = turned_to(number or len(pages), len(pages), context.say, "log")
    return [f"### {context.say('log-title', table=title(session, context))}", *pages[number - 1], *buttons]


def replay_page(
    session: TableSession,
    context: RenderContext[Any],
    ends: Sequence[tuple[Game, list[Event]]],
    number: int,
    board: Picture,
) -> Panel:
    game, say = session.table.game, context.say
    lines = tell(game, context, ends[number - 1][1])
    first, *more = pages_of(lines, most_lines=80)
    heading = say("replay-title", game=say(f"game-{game}"), round=number, rounds=len(ends))
    rest = ["-# " + say("replay-more")] if more else []
    return [f"### {heading}", board, *first, *rest, *turned_to(number, len(ends), say, "replay")[1]]


def confirmation(say: Wording, verb: str) -> Panel:
    buttons = (Button(say(f"button-{verb}"), Do(verb), "danger"), Button(say("button-cancel"), Do("cancel")))
    return [say(f"confirm-{verb}"), Buttons(buttons)]
