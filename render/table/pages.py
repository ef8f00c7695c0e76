"""Private pages about one table."""

from collections.abc import Sequence
from typing import Any

from engine.players.protocol import Choice
from engine.table.model import Entry, OrderNote
from engine.table.replay import RoundEnd
from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import packed_rows
from render.limits import MENU_OPTIONS, TEXT, length
from render.panel import Button, Buttons, Divider, Intent, Menu, Option, Panel, Picture, Play, rows
from render.table.card_sets import card_set_line
from render.table.history import history
from render.table.live import title
from render.table.paging import pages_of, turned_to
from render.table.seat_requests import offer_to_ask
from render.table_intents import (
    Cancel,
    EndGame,
    ForgetUser,
    Leave,
    ShowBoard,
    ShowBoardText,
    ShowLog,
    ShowReplay,
    ShowRules,
    ShowScores,
    ShowTextTable,
    TakeSeat,
    UndoAnyway,
)
from render.wording import Wording

MINE = ("mine",)
_WARNING_ROOM = 300  # For a refusal, which goes above a page.


def seat_page(table: TableView, context: RenderContext[Any]) -> Panel:
    """The page of My seat. It offers a seat to anyone who has none, or who has left theirs."""
    say, seat = context.say, context.view.seat
    if seat is not None and table.seats[seat].vacant:
        return [say("seat-away"), Buttons((Button(say("button-return"), TakeSeat(seat), "primary"),))]
    if seat is not None:
        buttons = (Button(say("button-scores"), ShowScores()), Button(say("button-hand-over"), Leave()))
        own = PRESENTERS[table.game].page(context, MINE)
        notes = note_lines(table, context, table.notes)
        while notes and length([*notes, *own]) > TEXT - _WARNING_ROOM:
            del notes[0]
        return [*notes, *own, Divider(), Buttons(buttons)]
    if table.tournament:
        return [say("seat-tournament")]
    vacant = [
        Button(say("button-take-over", seat=context.plain.name(at)), TakeSeat(at), "primary")
        for at, other in enumerate(table.seats)
        if other.vacant
    ]
    if table.seats_to_ask_for and not vacant:
        return offer_to_ask(table, context)
    return [say("seat-free" if vacant else "seat-none"), *rows(vacant)]


def help_page(table: TableView, context: RenderContext[Any]) -> Panel:
    say, game = context.say, table.game
    buttons = (
        Button(say("button-rules"), ShowRules(game, 1)),
        Button(say("button-log"), ShowLog(0)),
        Button(say("button-play-in-text"), ShowTextTable()),
        Button(say("button-board-text"), ShowBoardText(1)),
    )
    return [PRESENTERS[game].help(context), *card_set_line(table.cards_name, say), Buttons(buttons)]


def hint_page(table: TableView, context: RenderContext[Any], choice: Choice) -> Panel:
    presenter, say = PRESENTERS[table.game], context.say
    panel: Panel = [say("hint", move=presenter.move(context, choice.actions))]
    if choice.reason:
        panel.append(presenter.reason(context, choice.reason))
    if not presenter.needs_confirming(choice.actions):
        panel.append(Buttons((Button(say("button-follow-hint"), Play(choice.actions), "primary"),)))
    return panel


def picture_page(
    table: TableView, context: RenderContext[Any], board: Picture, titles: Sequence[str], number: int
) -> Panel:
    """One picture of the board, with a button for each of its pages. The one on show is blue."""
    tabs = [
        Button(name, ShowBoard(at), "primary" if at == number else "secondary")
        for at, name in enumerate(titles, 1)
    ]
    as_text = Button(context.say("button-board-text"), ShowBoardText(1))
    zoom = [] if titles else ["-# " + context.say("board-zoom")]
    return [f"### {title(table, context)}", board, *zoom, *packed_rows([*tabs, as_text])]


def board_page(table: TableView, context: RenderContext[Any], number: int) -> Panel:
    pages = PRESENTERS[table.game].board_text(context)
    number, buttons = turned_to(number, len(pages), context.say, ShowBoardText)
    play = [Button(context.say("button-play-in-text"), ShowTextTable())] if table.status == "playing" else []
    return [pages[number - 1], *buttons, *rows(play)]


def log_page(table: TableView, context: RenderContext[Any], log: Sequence[Entry], number: int) -> Panel:
    """A page of the history. Number 0 means the latest, which is full because pages are cut from the end."""
    lines = history(table.game, context, log) or [context.say("log-empty")]
    pages = [page[::-1] for page in reversed(pages_of(reversed(lines), most_lines=20))]
    number, buttons = turned_to(number or len(pages), len(pages), context.say, ShowLog)
    return [f"### {context.say('log-title', table=title(table, context))}", *pages[number - 1], *buttons]


def replay_page(
    table: TableView,
    context: RenderContext[Any],
    ends: Sequence[RoundEnd],
    number: int,
    board: Picture,
) -> Panel:
    game, say = table.game, context.say
    lines = history(game, context, ends[number - 1].log)
    first, *more = pages_of(lines, most_lines=80)
    heading = say(
        "replay-title", game=say(f"game-{game}"), round=ends[number - 1].number, rounds=ends[-1].number
    )
    rest = ["-# " + say("replay-more")] if more else []
    turns = [
        block for block in turned_to(number, len(ends), say, ShowReplay)[1] if isinstance(block, Buttons)
    ]
    return [f"### {heading}", board, *first, *rest, *turns, *_jumps(say.about(game), ends, number)]


def _jumps(say: Wording, ends: Sequence[RoundEnd], number: int) -> Panel:
    options = [
        Option(say("review-round", round=end.number), ShowReplay(at), chosen=at == number)
        for at, end in enumerate(ends, 1)
    ]
    starts = range(0, len(options), MENU_OPTIONS) if len(options) > 2 else ()
    return [Menu(say("replay-jump"), tuple(options[at : at + MENU_OPTIONS])) for at in starts]


def shareable(page: Panel, intent: Intent, say: Wording) -> Panel:
    return [*page, Buttons((Button(say("button-share"), intent),))]


def confirmation(say: Wording, intent: EndGame | ForgetUser | UndoAnyway, question: str, yes: str) -> Panel:
    return [question, Buttons((Button(yes, intent, "danger"), Button(say("button-cancel"), Cancel())))]


def note_lines(table: TableView, context: RenderContext[Any], notes: Sequence[OrderNote]) -> list[str]:
    """Why the viewer's advance orders were not carried out."""
    presenter = PRESENTERS[table.game]
    return [
        context.say(
            "order-overruled" if note.forced else "order-stopped",
            order=presenter.order(context, note.order),
            why=presenter.stopped_order(context, note.reason),
        )
        for note in notes
    ]
