"""What has happened: in full for the log, and in brief for the table."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from engine.protocol import Event
from engine.table.model import Entry, Notice
from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import SCREEN, TALLEST, line_height
from render.limits import length

_MOST_LINES = 8  # Of news, on a table with room to spare.


class _Line(NamedTuple):
    number: int  # Of the latest entry that it covers.
    text: str
    needed: bool = False


def _current(log: Sequence[Entry]) -> list[Entry]:
    """A seat goes by its present owner's name, so what was noted of an earlier one is left out."""
    taken = {entry.seat: entry.number for entry in log if entry.notice == Notice.TOOK_OVER}
    return [entry for entry in log if not entry.notice or entry.number >= taken.get(entry.seat, 0)]


def _notice(context: RenderContext[Any], entry: Entry) -> str:
    return context.say(f"notice-{entry.notice}", seat=context.name(entry.seat))


def history(game: str, context: RenderContext[Any], log: Sequence[Entry]) -> list[str]:
    """Every move, in sentences."""
    presenter = PRESENTERS[game]
    lines: list[list[str]] = []
    before: Event | None = None
    for entry in _current(log):
        if entry.notice:
            lines.append([_notice(context, entry)])
            before = None
        for event in entry.events:
            if before is None or not presenter.runs_on(before, event):
                lines.append([])
            lines[-1].append(presenter.event(context, event, forced=entry.cause == "forced"))
            before = event
    return [text for sentences in lines if (text := " ".join(filter(None, sentences)))]


def brief(game: str, context: RenderContext[Any], log: Sequence[Entry]) -> list[_Line]:
    """The game's own news and the table's notices, in small print."""
    entries = _current(log)
    numbers = [entry.number for entry in entries for _ in entry.events]
    events = [event for entry in entries for event in entry.events]
    told = PRESENTERS[game].news(context, events) if events else ()
    lines = [_Line(numbers[at], f"-# {text}", needed) for at, text, needed in told]
    lines += [_Line(entry.number, f"-# {_notice(context, entry)}") for entry in entries if entry.notice]
    lines.sort(key=lambda line: line.number)
    return [list(repeats)[-1] for _, repeats in groupby(lines, key=lambda line: line.text)]


def _height(lines: Iterable[str]) -> int:
    return sum(map(line_height, lines))


def news(table: TableView, context: RenderContext[Any], taken: float, characters: int) -> list[str]:
    """All since the awaited player's last move, and before that whatever still fits on one screen.

    `taken` is the height of the rest of the message, and `characters` the room left in it.
    """
    seen = table.seats[table.wait.seat].acted if table.wait else table.logged
    earlier = "-# " + context.say("table-earlier")
    shown: list[str] = []
    for line in reversed(brief(table.game, context, table.recent)):
        longer = [line.text, *shown]
        if line.number > seen or line.needed or not shown:
            if taken + _height([earlier, *longer]) > TALLEST or length([earlier, *longer]) > characters:
                return [earlier, *shown] if shown else []
        elif taken + _height(longer) > SCREEN or length(longer) > characters or len(shown) >= _MOST_LINES:
            break
        shown = longer
    return shown
