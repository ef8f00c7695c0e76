"""The standings in words."""

from typing import Any

from engine.table.sitting import Sitting
from render.games import PRESENTERS
from render.panel import Panel
from render.stage import Stage
from render.table.live import title


def score_lines(stage: Stage[Any]) -> list[str]:
    say, over = stage.say, stage.view.awaited is None
    lines = []
    for seat, score in sorted(enumerate(stage.view.scores()), key=lambda pair: pair[1].rank):
        facts = {"rank": score.rank, "seat": stage.marked(seat), "total": score.total, "now": score.now}
        parts = " · ".join(f"{say(f'part-{part}')} {points}" for part, points in score.parts.items())
        lines += [say("score-final" if over else "score-so-far", **facts), f"-# {parts}"]
    return lines


def scores_page(sitting: Sitting, stage: Stage[Any]) -> Panel:
    note = PRESENTERS[sitting.table.game].scores_note(stage)
    return [f"### {title(sitting, stage)}", *score_lines(stage), *([note] if note else [])]
