"""What has happened: in full for the log, and in brief for the table."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from engine.protocol import Event
from engine.table.model import Entry, Notice
from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import line_height
from render.limits import length

_NO_EVENT = -1  # In place of an event's index, for a notice.
_MOST_LINES = 8  # News that the awaited player has already seen fills a table up to this many lines.


class _Line(NamedTuple):
    number: int  # Of the latest entry that it covers.
    event: float  # The index of its latest event, which orders the lines of one entry.
    text: str
    needed: bool = False


def _names_at(context: RenderContext[Any], log: Sequence[Entry]) -> list[tuple[str, ...]]:
    """For each entry, the names of those who held the seats then.

    Games stored in format 1 kept no names of former players, who are then called by their seats.
    """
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


def _game_news(game: str, context: RenderContext[Any], log: Sequence[Entry]) -> list[_Line]:
    """The game's own lines, each under the names that the seats had at the time."""
    names_at = {entry.number: names for entry, names in zip(log, _names_at(context, log), strict=True)}
    numbers = [entry.number for entry in log for _ in entry.events]
    events = [event for entry in log for event in entry.events]
    return [
        _Line(numbers[at], at, f"-# {text}", needed)
        for names in dict.fromkeys(names_at[number] for number in numbers)
        for at, text, needed in PRESENTERS[game].news(context.named(names), events)
        if names_at[numbers[at]] == names
    ]


def _notices(context: RenderContext[Any], log: Sequence[Entry], seen: int) -> list[_Line]:
    """What happened at the table rather than in the game.

    An undo is news only until its player does something else. Hints taken after entry number `seen`
    share one line, and earlier ones are left out. A notice is needed until anything else happens.
    """
    latest = {entry.seat: entry.number for entry in log if entry.notice != Notice.HINTED}
    lines = [
        _Line(entry.number, _NO_EVENT, f"-# {_notice(context.named(names), entry)}", entry is log[-1])
        for entry, names in zip(log, _names_at(context, log), strict=True)
        if entry.notice and entry.notice != Notice.HINTED
        if entry.notice != Notice.UNDID or entry.number == latest[entry.seat]
    ]
    if hints := [entry for entry in log if entry.notice == Notice.HINTED and entry.number > seen]:
        seats = list(dict.fromkeys(entry.seat for entry in hints))
        if len(seats) == 1:
            text = _notice(context, hints[-1])
        elif len(seats) == len(context.names):
            text = context.say("news-hints-everyone")
        else:
            text = context.say("news-hints", seats=context.say.series(map(context.name, seats)))
        lines.append(_Line(hints[-1].number, _NO_EVENT, f"-# {text}", hints[-1] is log[-1]))
    return lines


def _skips(table: TableView, context: RenderContext[Any]) -> list[_Line]:
    """Why people were not asked: those skipped just now, and the awaited player since their last move."""
    log, awaited = table.recent, table.wait and table.wait.seat
    last_choice = max((entry.number for entry in log if entry.cause in ("click", "clock")), default=0)
    entries = [entry for entry in log for _ in entry.events]
    events = [event for entry in log for event in entry.events]
    lines, own_latest = [], None
    for at, entry in enumerate(entries):
        seat = table.seats[entry.seat]
        since = seat.acted if entry.seat == awaited else last_choice
        if entry.cause != "forced" or seat.computer or entry.number <= since:
            continue
        if text := PRESENTERS[table.game].why_skipped(context, events, at):
            # The reason comes just before the news of what followed from it.
            lines.append(_Line(entry.number, at - 0.5, f"-# {text}"))
            own_latest = lines[-1] if entry.seat == awaited else own_latest
    return [line._replace(needed=line is own_latest) for line in lines]


def _in_order(lines: Iterable[_Line]) -> list[_Line]:
    """The earliest first. A notice that repeats the one before it is told once."""
    runs = groupby(sorted(lines), key=lambda line: line.text if line.event == _NO_EVENT else line)
    return [list(repeats)[-1] for _, repeats in runs]


def brief(game: str, context: RenderContext[Any], log: Sequence[Entry], seen: int = 0) -> list[_Line]:
    """The game's own news and the table's notices, in small print. The log must lead up to the view."""
    return _in_order([*_game_news(game, context, log), *_notices(context, log, seen)])


class News:
    """The lines that a table could show, from which it takes as many as it has room for."""

    def __init__(self, table: TableView, context: RenderContext[Any]) -> None:
        self._seen = table.seats[table.wait.seat].acted if table.wait else table.logged
        self._lines = _in_order(
            [*brief(table.game, context, table.recent, self._seen), *_skips(table, context)]
        )

    def within(
        self, usual: float, most: float, characters: int, keep_latest: bool = True
    ) -> tuple[list[str], bool]:
        """The latest lines that fit in `usual` points, and whether any unseen by the awaited player do not.

        Needed lines may take up to `most` points. If there are none, `keep_latest` allows the latest that.
        """
        latest_first = self._lines[::-1]
        first = [line for line in latest_first if line.needed] or latest_first[: int(keep_latest)]
        shown: list[_Line] = []
        for line in [*first, *(line for line in latest_first if line not in first)]:
            texts = [each.text for each in (line, *shown)]
            too_tall = sum(map(line_height, texts)) > (most if line in first else usual)
            old = line.number <= self._seen and line not in first
            if too_tall or length(texts) > characters or (old and len(shown) >= _MOST_LINES):
                break
            shown.append(line)
        missed = any(line.number > self._seen and line not in shown for line in self._lines)
        return [line.text for line in sorted(shown)], missed
