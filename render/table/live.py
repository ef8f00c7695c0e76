"""The table of a game in progress: the public message, and its private form in text."""

from typing import Any

from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import height, packed_rows
from render.limits import COMPONENTS, TEXT, components, length
from render.panel import Button, Panel, Picture, rows
from render.table.history import news
from render.table.status import status_buttons, status_lines
from render.table_intents import (
    RefreshTextTable,
    ShowBoard,
    ShowBoardText,
    ShowHelp,
    ShowHint,
    ShowSeat,
    Undo,
)


def title(table: TableView, context: RenderContext[Any]) -> str:
    game = table.game
    return f"{context.say(f'game-{game}')} · {PRESENTERS[game].headline(context)}"


def live_message(table: TableView, context: RenderContext[Any], picture: Picture | None) -> Panel:
    """Without a picture, which the bot may not be allowed to attach, the text says what it would show."""
    say, presenter = context.say, PRESENTERS[table.game]
    if picture is None:
        board = Button(say("button-board-text"), ShowBoardText(1))
    else:
        board = Button(say("button-board"), ShowBoard())
    standing = [picture] if picture else presenter.summary(context)
    above = [f"**{title(table, context)}**", *standing, *_caption(table, context)]
    below = _with_buttons(above, _asked(table, context), _buttons(table, context, board))
    # Words that stand in for the picture must not crowd the news out.
    taken = height([above[0], Picture(b"", ""), *_caption(table, context), *below])
    return [*above, *news(table, context, taken, TEXT - length([*above, *below])), *below]


def text_table(table: TableView, context: RenderContext[Any]) -> Panel:
    """For a screen reader, which starts at the top: the news and the question, then where things stand."""
    say, presenter = context.say, PRESENTERS[table.game]
    heading = f"### {title(table, context)}"
    standing = [f"### {say('table-standing')}", *presenter.summary(context), *_caption(table, context)]
    refresh = Button(say("button-refresh"), RefreshTextTable())
    buttons = [refresh, *_buttons(table, context, Button(say("button-board-text"), ShowBoardText(1)))]
    asked = _asked(table, context)
    if context.view.seat is None:  # An onlooker's view is also the public table's, which has controls.
        asked = [block for block in asked if isinstance(block, str)]
    below = _with_buttons([heading], [*asked, *standing], buttons)
    return [heading, *news(table, context, 0, TEXT - length([heading, *below])), *below]


def _caption(table: TableView, context: RenderContext[Any]) -> list[str]:
    caption = PRESENTERS[table.game].caption(context)
    return [f"-# {caption}"] if caption else []


def _asked(table: TableView, context: RenderContext[Any]) -> Panel:
    """The clock belongs with the question: after its last words, before the first control."""
    asked = PRESENTERS[table.game].table(context)
    controls = next((at for at, block in enumerate(asked) if not isinstance(block, str)), len(asked))
    return [*asked[:controls], *status_lines(table, context), *asked[controls:]]


def _with_buttons(above: Panel, panel: Panel, buttons: list[Button]) -> Panel:
    """Where Discord's limit is near, rows are filled right up, and then the last buttons are left off."""
    arranged, kept = packed_rows(buttons), len(buttons)
    while components([*above, *panel, *arranged]) > COMPONENTS:
        arranged, kept = rows(buttons[:kept]), kept - 1
    return [*panel, *arranged]


def _buttons(table: TableView, context: RenderContext[Any], board: Button) -> list[Button]:
    """The most needed first. Undo comes and goes, so it is last, where it moves no other button."""
    say = context.say
    buttons = [*status_buttons(table, context), *PRESENTERS[table.game].shortcuts(context)]
    buttons += [Button(say("button-seat"), ShowSeat()), Button(say("button-help"), ShowHelp()), board]
    if table.hints:
        buttons.append(Button(say("button-hint"), ShowHint()))
    if table.can_undo:
        buttons.append(Button(say("button-undo"), Undo(0)))
    elif table.can_undo_further:
        buttons.append(Button(say("button-undo" if table.unrated else "button-undo-unrated"), Undo(1)))
    return buttons
