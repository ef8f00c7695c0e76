"""The message of a table that is no longer in play, and of a copy that has been replaced."""

from collections.abc import Sequence
from typing import Any

from engine.table.clock import DAY, SHELVED_AFTER
from engine.table.model import Entry, Table
from engine.table.record import rounds
from engine.table.session import TableSession
from render.context import RenderContext
from render.panel import Button, Buttons, Do, Panel, Picture
from render.pictures.painters import PAINTERS
from render.pictures.standings import standings
from render.table.scores import score_lines
from render.wording import Wording


def final_pictures(
    session: TableSession, context: RenderContext[Any], deal: bytes, log: Sequence[Entry]
) -> list[Picture]:
    game, rules = session.table.game, session.rules
    ends = rounds(rules, rules.from_json(session.cards, deal), log)
    history = [[score.total for score in position.scores()] for position, _ in ends]
    return [
        standings(game, context.names, session.game.scores(), history, context.say),
        PAINTERS[game].board(context),
    ]


def final_message(session: TableSession, context: RenderContext[Any], pictures: Sequence[Picture]) -> Panel:
    table, say, scores = session.table, context.say, context.view.scores()
    winners = [context.name(seat) for seat, score in enumerate(scores) if score.rank == 1]
    best = next(score.total for score in scores if score.rank == 1)
    verdict = say("final-winners", seats=say.series(winners), count=len(winners), points=best)
    if sum(score.total == best for score in scores) > len(winners):
        verdict += " " + say("final-tie-break")
    footer = say(
        "final-unrated" if table.unrated else "final-footer", game=say(f"game-{table.game}"), id=str(table.id)
    )
    buttons = (
        Button(say("button-rematch"), Do("rematch"), "primary"),
        Button(say("button-replay"), Do("replay", (1,))),
    )
    return [
        f"## {say('final-title')}\n{verdict}",
        *pictures[:1],
        *score_lines(context),
        *pictures[1:],
        f"-# {footer}",
        Buttons(buttons),
    ]


def stopped_message(session: TableSession, say: Wording) -> Panel:
    table = session.table
    fate = "closed" if table.status == "ended" and not session.dealt else table.status
    line = say(f"table-{fate}", game=say(f"game-{table.game}"), days=SHELVED_AFTER // DAY)
    if table.status == "shelved":
        return [line, Buttons((Button(say("button-resume"), Do("resume"), "primary"),))]
    return [line]


def old_copy(table: Table, link: str, say: Wording) -> Panel:
    return ["-# " + say("table-moved", game=say(f"game-{table.game}"), link=link)]
