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


def _names_at(context: RenderContext[Any], log: Sequence[Entry]) -> list[tuple[str, ...]]:
    """For each entry, who held the seats then. Format 1 kept no former player's name."""
    former = {
        (entry.number, entry.seat): context.say("seat-label", number=entry.seat + 1)
        for entry in log
        if entry.notice == Notice.TOOK_OVER
    } | {(left.until, left.seat): left.name for left in context.former}
    latest_first = sorted(former.items(), reverse=True)

    def names(entry: Entry) -> tuple[str, ...]:
        then = {seat: name for (until, seat), name in latest_first if entry.number < until}
        return tuple(then.get(seat, name) for seat, name in enumerate(context.names))

    return [names(entry) if former else context.names for entry in log]


def _notice(context: RenderContext[Any], entry: Entry) -> str:
    return context.say(f"notice-{entry.notice}", seat=context.name(entry.seat))


def history(game: str, context: RenderContext[Any], log: Sequence[Entry]) -> list[str]:
    """Every move, in sentences, under the name of whoever made it."""
    presenter = PRESENTERS[game]
    lines: list[list[str]] = []
    before: Event | None = None
    for entry, names in zip(log, _names_at(context, log), strict=True):
        if entry.cause == "computer" and entry.seat not in context.robots:
            stand_in = context.say("stand-in", name=names[entry.seat])
            names = (*names[: entry.seat], stand_in, *names[entry.seat + 1 :])
        then = context.named(names)
        if entry.notice:
            lines.append([_notice(then, entry)])
            before = None
        for event in entry.events:
            if before is None or not presenter.runs_on(before, event):
                lines.append([])
            lines[-1].append(presenter.event(then, event, forced=entry.cause == "forced"))
            before = event
    return [text for sentences in lines if (text := " ".join(filter(None, sentences)))]


def brief(game: str, context: RenderContext[Any], log: Sequence[Entry]) -> list[_Line]:
    """The game's own news and the table's notices, in small print."""
    names_at = {entry.number: names for entry, names in zip(log, _names_at(context, log), strict=True)}
    numbers = [entry.number for entry in log for _ in entry.events]
    events = [event for entry in log for event in entry.events]
    lines = [
        _Line(numbers[at], f"-# {text}", needed)
        for names in dict.fromkeys(names_at[number] for number in numbers)
        for at, text, needed in PRESENTERS[game].news(context.named(names), events)
        if names_at[numbers[at]] == names
    ]
    lines += [
        _Line(entry.number, f"-# {_notice(context.named(names_at[entry.number]), entry)}")
        for entry in log
        if entry.notice
    ]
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
