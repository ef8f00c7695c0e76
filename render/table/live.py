"""The table message of a game in progress."""

from typing import Any

from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.limits import COMPONENTS, TEXT, components, length
from render.panel import Button, Panel, Picture, rows
from render.table.history import news
from render.table_intents import ReplacePlayer, Resume, ShowBoardText, ShowHelp, ShowHint, ShowSeat, Undo


def title(table: TableView, context: RenderContext[Any]) -> str:
    game = table.game
    return f"{context.say(f'game-{game}')} · {PRESENTERS[game].headline(context)}"


def live_message(table: TableView, context: RenderContext[Any], board: Picture | None) -> Panel:
    """Without a board, which the bot may not be allowed to attach, a button leads to its text form."""
    presenter = PRESENTERS[table.game]
    heading = f"### {title(table, context)}"
    asked, status = presenter.table(context), _status(table, context)
    # The clock belongs with the question: after the last words, before the first control.
    controls = next((at for at, block in enumerate(asked) if not isinstance(block, str)), len(asked))
    asked = [*asked[:controls], *status, *asked[controls:]]
    lately = news(table, context, TEXT - length([heading, *asked]) - 2)
    panel: Panel = [heading, *([board] if board else []), *lately, *([""] if lately else []), *asked]

    urgent, usual = _buttons(table, context, as_text=board is None)
    first = [*urgent, *presenter.shortcuts(context)]
    if components([*panel, *rows(first), *rows(usual)]) <= COMPONENTS:
        return [*panel, *rows(first), *rows(usual)]
    buttons = first + usual
    while components([*panel, *rows(buttons)]) > COMPONENTS:
        buttons.pop()
    return [*panel, *rows(buttons)]


def _status(table: TableView, context: RenderContext[Any]) -> list[str]:
    say, wait = context.say, table.wait
    lines = []
    if table.stopped_order and (awaited := context.view.awaited) is not None:
        why = PRESENTERS[table.game].stopped_order(context, table.stopped_order)
        lines.append(say("table-order-stopped", seat=context.name(awaited), why=why))
    if table.deserted:
        lines.append(say("table-deserted"))
    elif table.paused:
        lines.append(say("table-paused"))
    elif table.hold:
        lines.append(say("table-hold", time=f"<t:{int(table.hold)}:R>"))
    elif wait and wait.deadline:
        lines.append(say("table-deadline", time=f"<t:{int(wait.deadline)}:R>"))
    elif wait and wait.overdue:
        lines.append(say("table-overdue", seat=context.name(wait.seat)))
    if vacant := [context.name(at) for at, seat in enumerate(table.seats) if seat.vacant]:
        lines.append("-# " + say("table-vacant", seats=say.series(vacant), count=len(vacant)))
    return lines


def _buttons(
    table: TableView, context: RenderContext[Any], as_text: bool
) -> tuple[list[Button], list[Button]]:
    """Those that get a stuck table moving, and the usual ones. Each list has the most needed first."""
    say, wait = context.say, table.wait
    urgent = []
    if table.paused:
        urgent.append(Button(say("button-resume"), Resume(), "primary"))
    if wait and wait.overdue:
        urgent.append(
            Button(say("button-replace", seat=context.plain.name(wait.seat)), ReplacePlayer(wait.seat))
        )
    if as_text:
        urgent.append(Button(say("button-board"), ShowBoardText(1)))

    usual = [Button(say("button-seat"), ShowSeat()), Button(say("button-help"), ShowHelp())]
    if table.can_undo:
        usual.append(Button(say("button-undo"), Undo(0)))
    elif table.can_undo_further:
        usual.append(Button(say("button-undo" if table.unrated else "button-undo-unrated"), Undo(1)))
    if table.hints:
        usual.append(Button(say("button-hint"), ShowHint()))
    return urgent, usual
