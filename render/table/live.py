"""The table of a game in progress: the public message, and its private form in text."""

from dataclasses import replace
from math import inf
from typing import Any

from msgspec import structs

from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import height, line_height, packed_rows
from render.limits import COMPONENTS, TEXT, components, length
from render.panel import Button, Panel, Picture, rows
from render.table.history import News
from render.table.seat_requests import request_to_host
from render.table.status import status_buttons, status_lines
from render.table_intents import (
    RefreshTextTable,
    ShowBoard,
    ShowBoardText,
    ShowHelp,
    ShowHint,
    ShowLog,
    ShowSeat,
    StopTips,
    Undo,
)


def title(table: TableView, context: RenderContext[Any]) -> str:
    game = table.game
    return f"{context.say(f'game-{game}')} · {PRESENTERS[game].headline(context)}"


def live_message(table: TableView, context: RenderContext[Any], picture: Picture | None) -> Panel:
    """The public table: the picture, as much news as fits a phone's screen, the question and the controls.

    If the bot may not attach a picture, the text says what it would show.
    """
    presenter, news = PRESENTERS[table.game], News(table, context)
    for brevity, limit in enumerate((presenter.usual_height, presenter.tallest, inf)):
        message, points = _public_table(table, replace(context, brevity=brevity), picture, news)
        if points <= limit:
            break
    return message


def _public_table(
    table: TableView, context: RenderContext[Any], picture: Picture | None, news: News
) -> tuple[Panel, float]:
    """The message and its height. Words that stand in for the picture count as the picture's height."""
    say, presenter = context.say, PRESENTERS[table.game]
    if picture is None:
        board = Button(say("button-board-text"), ShowBoardText(1))
    else:
        board = Button(say("button-board"), ShowBoard())
    heading, caption, asked = f"**{title(table, context)}**", _caption(table, context), _asked(table, context)
    shaped = structs.replace(picture or Picture(b"", ""), size=presenter.picture_size)
    above = [heading, *([shaped] if picture else presenter.summary(context)), *caption]
    for earlier in ([], [_earlier_moves(context)]):
        below = _with_buttons(above, asked, _buttons(table, context, board, earlier))
        taken = height([heading, shaped, *caption, *below])
        usual, most = presenter.usual_height - taken, presenter.tallest - taken
        # A shortened table that just fits the screen leaves news to the button rather than grow.
        may_overflow = not context.brevity or usual < 0
        lines, missed = news.within(usual, most, TEXT - length([*above, *below]), may_overflow)
        if not missed:
            break
    return [*above, *lines, *below], taken + sum(map(line_height, lines))


def text_table(table: TableView, context: RenderContext[Any]) -> Panel:
    """The table for a screen reader, which starts at the top: news and question, then where things stand."""
    say, presenter = context.say, PRESENTERS[table.game]
    above: Panel = [f"### {title(table, context)}", *_caption(table, context)]
    standing = [f"### {say('table-standing')}", *presenter.summary(context)]
    asked = _asked(table, context)
    if context.view.seat is None:  # An onlooker's view is also the public table's, which has controls.
        asked = [block for block in asked if isinstance(block, str)]
    lines, missed = News(table, context).within(inf, inf, TEXT - length([*above, *asked, *standing]))
    board = Button(say("button-board-text"), ShowBoardText(1))
    buttons = _buttons(table, context, board, [_earlier_moves(context)] if missed else [])
    refresh = Button(say("button-refresh"), RefreshTextTable())
    return [*above, *lines, *_with_buttons(above, [*asked, *standing], [refresh, *buttons])]


def _earlier_moves(context: RenderContext[Any]) -> Button:
    return Button(context.say("button-earlier-moves"), ShowLog(0))


def _caption(table: TableView, context: RenderContext[Any]) -> list[str]:
    caption = PRESENTERS[table.game].caption(context)
    return [f"-# {caption}"] if caption else []


def _asked(table: TableView, context: RenderContext[Any]) -> Panel:
    """The question and its controls, with the clock and other status lines between them.

    An onlooker's request for a seat comes first, so that each question stands next to its own buttons.
    """
    asked = PRESENTERS[table.game].table(context)
    controls = next((at for at, block in enumerate(asked) if not isinstance(block, str)), len(asked))
    return [
        *request_to_host(table, context),
        *asked[:controls],
        *status_lines(table, context),
        *asked[controls:],
    ]


def _with_buttons(above: Panel, panel: Panel, buttons: list[Button]) -> Panel:
    """Add rows of buttons to a panel. Near Discord's limit of components, the last ones are left off."""
    arranged, kept = packed_rows(buttons), len(buttons)
    while components([*above, *panel, *arranged]) > COMPONENTS:
        arranged, kept = rows(buttons[:kept]), kept - 1
    return [*panel, *arranged]


def _buttons(
    table: TableView, context: RenderContext[Any], board: Button, earlier: list[Button]
) -> list[Button]:
    """The table's own buttons, the most needed first. Those that come and go are last, so that none moves."""
    say = context.say
    buttons = [*status_buttons(table, context), *PRESENTERS[table.game].shortcuts(context)]
    buttons += [Button(say("button-seat"), ShowSeat()), Button(say("button-help"), ShowHelp()), board]
    if table.hints:
        buttons.append(Button(say("button-hint"), ShowHint()))
    if table.can_undo:
        buttons.append(Button(say("button-undo"), Undo(0)))
    elif table.can_undo_further:
        buttons.append(Button(say("button-undo" if table.unrated else "button-undo-unrated"), Undo(1)))
    return buttons + earlier + [Button(say("button-no-tips"), StopTips())] * bool(table.tip)
