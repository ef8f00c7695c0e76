"""The standings in words."""

from typing import Any

from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.panel import Panel
from render.table.live import title


def score_lines(context: RenderContext[Any]) -> list[str]:
    say, over = context.say, context.view.awaited is None
    lines = []
    for seat, score in sorted(enumerate(context.view.scores()), key=lambda pair: pair[1].rank):
        facts = {"rank": score.rank, "seat": context.marked(seat), "total": score.total, "now": score.now}
        parts = " · ".join(f"{say(f'part-{part}')} {points}" for part, points in score.parts.items())
        lines += [say("score-final" if over else "score-so-far", **facts), f"-# {parts}"]
    return lines


def scores_page(table: TableView, context: RenderContext[Any]) -> Panel:
    note = PRESENTERS[table.game].scores_note(context)
    return [f"### {title(table, context)}", *score_lines(context), *([note] if note else [])]
