"""From a view of a table to the context that a game's presenter and painter take."""

from typing import Any

from engine.protocol import Reason
from engine.table.refusals import TableRefusal
from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.table.names import former_names, seat_names
from render.wording import Wording

_TABLE_REASONS = frozenset(TableRefusal)


def context_of(table: TableView, say: Wording) -> RenderContext[Any]:
    assert table.position is not None
    return RenderContext(
        view=table.position,
        names=seat_names(table, say),
        former=former_names(table, say),
        robots=frozenset(at for at, seat in enumerate(table.seats) if seat.robot),
        say=say,
        orders=table.orders,
        hints=table.hints,
        slow=table.slow,
        skips_optional=table.skips_optional,
        computers=frozenset(at for at, seat in enumerate(table.seats) if seat.computer),
    )


def reason_line(reason: Reason, table: TableView | None, say: Wording) -> str:
    """A refusal, the table's or the game's."""
    facts = dict(reason.facts)
    if table is None or table.position is None:
        return say(reason.why, **facts)
    context = context_of(table, say)
    if reason.why not in _TABLE_REASONS:
        return PRESENTERS[table.game].reason(context, reason)
    if "seat" in facts:
        facts["seat"] = context.name(int(facts["seat"]))
    return say(reason.why, **facts)
