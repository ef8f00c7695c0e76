"""What the table says of itself: its clock, a pause, a proposal, and who is absent."""

from typing import Any

from engine.table.view import TableView
from render.context import SEAT_MARKS, RenderContext
from render.panel import Button
from render.table_intents import AnswerProposal, ReplacePlayer, Resume


def _clock(table: TableView, context: RenderContext[Any]) -> list[str]:
    say, wait = context.say, table.wait
    if table.paused_by == "moderator":
        return [say("table-paused-moderator")]
    if table.deserted and table.tournament:
        return [say("table-out-of-time" if table.out_of_time else "table-finishing")]
    if table.deserted:
        return [say("table-deserted")]
    if table.paused:
        return [say("table-paused-players" if table.paused_by else "table-paused")]
    if table.unseen and wait:
        return [say("table-unseen")]
    if table.hold:
        return [say("table-hold", time=f"<t:{int(table.hold)}:R>")]
    if wait and wait.deadline:
        time = f"<t:{int(wait.deadline)}:R>"
        if reserve := table.seats[wait.seat].reserve:
            return [
                "-# " + say("table-deadline-reserve", due=f"<t:{int(wait.deadline - reserve)}:R>", time=time)
            ]
        return ["-# " + say("table-deadline", time=time)]
    if wait and wait.overdue:
        return [say("table-overdue", seat=context.name(wait.seat))]
    return []


def _challenge(table: TableView, context: RenderContext[Any]) -> list[str]:
    if table.challenge_day is None:
        return []
    if table.wait is None and not table.deserted and not context.view.consulted:
        return [context.say("daily-thinking")]
    return ["-# " + context.say("daily-rules" if table.challenge_is_open else "daily-over")]


def status_lines(table: TableView, context: RenderContext[Any]) -> list[str]:
    say, lines = context.say, [*_clock(table, context), *_challenge(table, context)]
    if table.tournament and not table.deserted and not table.unseen:
        lines.append("-# " + say("table-round-ends", time=f"<t:{int(table.tournament.ends)}:R>"))
    lines += [
        "-# " + say("table-away", seat=context.name(at), time=f"<t:{int(seat.away_until)}:f>")
        for at, seat in enumerate(table.seats)
        if seat.away_until
    ]
    if vacant := [context.name(at) for at, seat in enumerate(table.seats) if seat.vacant]:
        wording = "table-vacant-tournament" if table.tournament else "table-vacant"
        lines.append("-# " + say(wording, seats=say.series(vacant), count=len(vacant)))
    if table.undo_closed_by is not None:
        lines.append("-# " + say("news-undo-closed", seat=context.name(table.undo_closed_by)))
    if proposal := table.proposal:
        asked = [at for at, seat in enumerate(table.seats) if not seat.computer and at not in proposal.agreed]
        facts = {"seat": context.name(proposal.agreed[0]), "asked": say.series(map(context.name, asked))}
        lines.append(say(f"table-proposal-{proposal.motion}", **facts))
    if table.tip:
        mark = next(mark for mark, seat in zip(SEAT_MARKS, table.seats, strict=False) if not seat.robot)
        lines.append("-# 💡 " + say.about(table.game)(f"tip-{table.tip}", mark=mark))
    return lines


def status_buttons(table: TableView, context: RenderContext[Any]) -> list[Button]:
    say, wait = context.say, table.wait
    buttons = []
    if table.paused:
        buttons.append(Button(say("button-resume"), Resume(), "primary"))
    if wait and wait.overdue:
        name = context.plain.name(wait.seat)
        buttons.append(Button(say("button-replace", seat=name), ReplacePlayer(wait.seat)))
    if table.proposal:
        motion = table.proposal.motion
        buttons.append(
            Button(
                say(f"button-agree-{motion}"),
                AnswerProposal(motion, 1),
                "danger" if motion == "end" else "primary",
            )
        )
        buttons.append(Button(say("button-play-on"), AnswerProposal(motion, 0)))
    return buttons
