"""The standings in words."""

from typing import Any

from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.panel import Panel
from render.table.live import title


def with_stand_ins(table: TableView, context: RenderContext[Any]) -> RenderContext[Any]:
    """The context with each seat named after whoever gets its place, or marked as a computer's."""
    names = list(context.names)
    for at, seat in enumerate(table.seats):
        if seat.place_keeper is not None:
            names[at] = context.former[seat.place_keeper].name
        elif seat.abandoned and seat.vacant:
            names[at] = context.say("stand-in", name=names[at])
    return context.named(tuple(names))


def score_lines(table: TableView, context: RenderContext[Any], with_parts: bool = True) -> list[str]:
    say, named = context.say.about(table.game), with_stand_ins(table, context)
    message = "score-final" if context.view.awaited is None else "score-so-far"
    lines = []
    scores = table.final_scores or PRESENTERS[table.game].scores_so_far(context)
    for seat, score in sorted(enumerate(scores), key=lambda pair: pair[1].rank):
        lines.append(say(message, rank=score.rank, seat=named.marked(seat), total=score.total, now=score.now))
        if with_parts:
            parts = (f"{say(f'part-{part}')} {points}" for part, points in score.parts.items())
            lines.append("-# " + " · ".join(parts))
    return [*lines, *(_who_played(table, context) if table.final_scores else ())]


def _who_played(table: TableView, context: RenderContext[Any]) -> list[str]:
    """Wherever one person did not play a seat throughout, what that meant for the result."""
    say, lines = context.say, []
    for at, seat in enumerate(table.seats):
        facts = {"seat": context.name(at), "missed": seat.rounds_missed, "rounds": context.view.round}
        if seat.place_keeper is not None:
            keeper = context.text(context.former[seat.place_keeper].name)
            lines.append(say("final-place-kept", name=keeper, seat=context.name(at)))
        elif seat.vacant and not seat.replaced:
            lines.append(say("final-left", seat=context.name(at)))
        elif seat.substitute:
            lines.append(say("final-late-substitute" if seat.abandoned else "final-substitute", **facts))
        elif seat.rounds_missed or seat.vacant:
            lines.append(say("final-long-absent" if seat.abandoned else "final-absent", **facts))
    for at, (former, known) in enumerate(zip(table.former, context.former, strict=True)):
        if not former.returned and not former.substitute and table.seats[former.seat].place_keeper != at:
            lines.append(say("final-replaced", name=context.text(known.name), seat=context.name(former.seat)))
    return [f"-# {line}" for line in lines]


def scores_page(table: TableView, context: RenderContext[Any]) -> Panel:
    note = PRESENTERS[table.game].scores_note(context)
    return [f"### {title(table, context)}", *score_lines(table, context), *([note] if note else [])]
