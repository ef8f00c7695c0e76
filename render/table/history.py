"""What has happened, in lines."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.protocol import Event
from engine.table.model import Entry, Notice
from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.limits import length

MOST_LINES, FEWEST_MOVES = 10, 4

Happening = Event | Entry  # An entry stands for its notice.


def _runs(game: str, happenings: Iterable[Happening]) -> list[list[Happening]]:
    """What belongs on one line."""
    runs_on = PRESENTERS[game].runs_on
    runs: list[list[Happening]] = []
    for happening in happenings:
        before = runs[-1][-1] if runs else None
        if isinstance(before, Event) and isinstance(happening, Event) and runs_on(before, happening):
            runs[-1].append(happening)
        else:
            runs.append([happening])
    return runs


def _line(game: str, context: RenderContext[Any], run: list[Happening]) -> str:
    return " ".join(
        context.say(f"notice-{happening.notice}", seat=context.name(happening.seat))
        if isinstance(happening, Entry)
        else PRESENTERS[game].event(context, happening)
        for happening in run
    )


def tell(game: str, context: RenderContext[Any], happenings: Iterable[Happening]) -> list[str]:
    return [line for run in _runs(game, happenings) if (line := _line(game, context, run))]


def _current(log: Sequence[Entry]) -> list[Entry]:
    """A seat goes by its present owner's name, so what was noted of an earlier one is left out."""
    taken = {entry.seat: entry.number for entry in log if entry.notice == Notice.TOOK_OVER}
    return [entry for entry in log if not entry.notice or entry.number >= taken.get(entry.seat, 0)]


def history(table: TableView, context: RenderContext[Any], log: Sequence[Entry]) -> list[str]:
    happenings: list[Happening] = []
    for entry in _current(log):
        happenings += [entry] if entry.notice else entry.events
    return tell(table.game, context, happenings)


def news(table: TableView, context: RenderContext[Any], room: int) -> list[str]:
    """What has happened since the awaited player's last move, that move included."""
    since = min(table.seats[table.wait.seat].acted if table.wait else 0, table.logged + 1 - FEWEST_MOVES)
    happenings: list[Happening] = []
    for entry in _current(table.recent):
        if entry.number >= since:
            happenings += [entry] if entry.notice else entry.events
    runs = _runs(table.game, happenings)

    def urgency(at: int) -> tuple[bool, int]:
        """The newest first, but before them what the log leaves out and so can be seen only here."""
        return any(isinstance(happening, Event) and happening.secret for happening in runs[at]), at

    earlier = "> -# " + context.say("table-earlier")
    room -= length([earlier])
    shown: dict[int, str] = {}
    for at in sorted(range(len(runs)), key=urgency, reverse=True):
        if line := _line(table.game, context, runs[at]):
            room -= length([f"> {line}"])
            if room < 0 or len(shown) == MOST_LINES:
                return [earlier, *(shown[at] for at in sorted(shown))] if shown else []
            shown[at] = f"> {line}"
    return [shown[at] for at in sorted(shown)]
