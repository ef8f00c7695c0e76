"""The table message of a game in progress."""

from typing import Any

from engine.table.session import TableSession
from engine.table.undo import may_undo_further
from render.context import RenderContext
from render.games import PRESENTERS
from render.limits import COMPONENTS, TEXT, components, length
from render.panel import Button, Do, Panel, Picture, rows
from render.table.history import news


def title(session: TableSession, context: RenderContext[Any]) -> str:
    game = session.table.game
    return f"{context.say(f'game-{game}')} · {PRESENTERS[game].headline(context)}"


def live_message(session: TableSession, context: RenderContext[Any], board: Picture | None) -> Panel:
    """Without a board, which the bot may not be allowed to attach, a button leads to its text form."""
    presenter = PRESENTERS[session.table.game]
    heading = f"### {title(session, context)}"
    asked, status = presenter.table(context), _status(session, context)
    # The clock belongs with the question: after the last words, before the first control.
    controls = next((at for at, block in enumerate(asked) if not isinstance(block, str)), len(asked))
    asked = [*asked[:controls], *status, *asked[controls:]]
    lately = news(session, context, TEXT - length([heading, *asked]) - 2)
    panel: Panel = [heading, *([board] if board else []), *lately, *([""] if lately else []), *asked]

    urgent, usual = _buttons(session, context, as_text=board is None)
    first = [*urgent, *presenter.shortcuts(context)]
    if components([*panel, *rows(first), *rows(usual)]) <= COMPONENTS:
        return [*panel, *rows(first), *rows(usual)]
    buttons = first + usual
    while components([*panel, *rows(buttons)]) > COMPONENTS:
        buttons.pop()
    return [*panel, *rows(buttons)]


def _status(session: TableSession, context: RenderContext[Any]) -> list[str]:
    table, say, wait = session.table, context.say, session.table.wait
    lines = []
    if table.stopped_order and (awaited := context.view.awaited) is not None:
        why = PRESENTERS[table.game].stopped_order(context, table.stopped_order)
        lines.append(say("table-order-stopped", seat=context.name(awaited), why=why))
    if not table.humans:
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
    session: TableSession, context: RenderContext[Any], as_text: bool
) -> tuple[list[Button], list[Button]]:
    """Those that get a stuck table moving, and the usual ones. Each list has the most needed first."""
    table, say, wait = session.table, context.say, session.table.wait
    urgent = []
    if table.paused:
        urgent.append(Button(say("button-resume"), Do("resume"), "primary"))
    if wait and wait.overdue:
        urgent.append(
            Button(say("button-replace", seat=context.plain.name(wait.seat)), Do("replace", (wait.seat,)))
        )
    if as_text:
        urgent.append(Button(say("button-board"), Do("board", (1,))))

    usual = [Button(say("button-seat"), Do("seat")), Button(say("button-help"), Do("help"))]
    if table.undo_points:
        usual.append(Button(say("button-undo"), Do("undo", (0,))))
    elif may_undo_further(table):
        usual.append(Button(say("button-undo" if table.unrated else "button-undo-unrated"), Do("undo", (1,))))
    if table.hints:
        usual.append(Button(say("button-hint"), Do("hint")))
    return urgent, usual
