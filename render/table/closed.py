"""The message of a table that is no longer in play, and of a copy that has been replaced."""

from collections.abc import Sequence
from typing import Any

from engine.table.clock import DAY, SHELVED_AFTER
from engine.table.replay import RoundEnd
from engine.table.view import TableView
from render.context import RenderContext
from render.panel import Button, Buttons, Panel, Picture
from render.pictures.painters import PAINTERS
from render.pictures.standings import standings
from render.table.scores import score_lines
from render.table_intents import Rematch, Resume, ShowReplay
from render.wording import Wording


def final_pictures(game: str, context: RenderContext[Any], ends: Sequence[RoundEnd]) -> list[Picture]:
    history = [[score.total for score in end.scores] for end in ends]
    return [
        standings(game, context.names, ends[-1].scores, history, context.say),
        PAINTERS[game].board(context),
    ]


def final_message(table: TableView, context: RenderContext[Any], pictures: Sequence[Picture]) -> Panel:
    say, scores = context.say, context.view.scores()
    winners = [context.name(seat) for seat, score in enumerate(scores) if score.rank == 1]
    best = next(score.total for score in scores if score.rank == 1)
    verdict = say("final-winners", seats=say.series(winners), count=len(winners), points=best)
    if sum(score.total == best for score in scores) > len(winners):
        verdict += " " + say("final-tie-break")
    footer = say(
        "final-unrated" if table.unrated else "final-footer", game=say(f"game-{table.game}"), id=str(table.id)
    )
    buttons = (
        Button(say("button-rematch"), Rematch(), "primary"),
        Button(say("button-replay"), ShowReplay(1)),
    )
    return [
        f"## {say('final-title')}\n{verdict}",
        *pictures[:1],
        *score_lines(context),
        *pictures[1:],
        f"-# {footer}",
        Buttons(buttons),
    ]


def stopped_message(table: TableView, say: Wording) -> Panel:
    fate = "closed" if table.status == "ended" and table.position is None else table.status
    line = say(f"table-{fate}", game=say(f"game-{table.game}"), days=SHELVED_AFTER // DAY)
    if table.status == "shelved":
        return [line, Buttons((Button(say("button-resume"), Resume(), "primary"),))]
    return [line]


def old_copy(game: str, link: str, say: Wording) -> Panel:
    return ["-# " + say("table-moved", game=say(f"game-{game}"), link=link)]
