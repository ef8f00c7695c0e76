"""What has happened: in full for the log, and in brief for the table."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from engine.games import GAMES
from engine.protocol import Event
from engine.table.model import Entry, Notice
from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import line_height
from render.limits import length
from render.presenter import Reader

_NO_EVENT = -1  # In place of an event's index, for a notice.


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


def _game_news(
    game: str, context: RenderContext[Any], log: Sequence[Entry], seat: int | None, seen: int
) -> list[_Line]:
    """The game's own lines, each under the names that the seats had at the time."""
    names_at = {entry.number: names for entry, names in zip(log, _names_at(context, log), strict=True)}
    numbers = [entry.number for entry in log for _ in entry.events]
    events = [event for entry in log for event in entry.events]
    reader = None if seat is None else Reader(seat, bisect_left(numbers, seen))
    return [
        _Line(numbers[at], at, f"-# {text}", needed)
        for names in dict.fromkeys(names_at[number] for number in numbers)
        for at, text, needed in PRESENTERS[game].news(context.named(names), events, reader)
        if names_at[numbers[at]] == names
    ]


def _notices(context: RenderContext[Any], log: Sequence[Entry], seen: int) -> list[_Line]:
    """What happened at the table rather than in the game, after entry number `seen`.

    An undo is news only until its player does something else. Hints share one line. A notice is needed
    until anything else happens.
    """
    latest = {entry.seat: entry.number for entry in log if entry.notice != Notice.HINTED}
    lines = [
        _Line(entry.number, _NO_EVENT, f"-# {_notice(context.named(names), entry)}", entry is log[-1])
        for entry, names in zip(log, _names_at(context, log), strict=True)
        if entry.notice and entry.notice != Notice.HINTED and entry.number > seen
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


def _skips(table: TableView, context: RenderContext[Any], reader: int | None) -> list[_Line]:
    """Why people were not asked: those skipped just now, and the reader since their last move."""
    log = table.recent
    last_choice = max((entry.number for entry in log if entry.cause in ("click", "clock")), default=0)
    entries = [entry for entry in log for _ in entry.events]
    events = [event for entry in log for event in entry.events]
    lines, own_latest = [], None
    for at, entry in enumerate(entries):
        seat = table.seats[entry.seat]
        since = seat.acted if entry.seat == reader else last_choice
        if entry.cause != "forced" or seat.computer or entry.number <= since:
            continue
        if text := PRESENTERS[table.game].why_skipped(context, events, at):
            # The reason comes just before the news of what followed from it.
            lines.append(_Line(entry.number, at - 0.5, f"-# {text}"))
            own_latest = lines[-1] if entry.seat == reader else own_latest
    return [line._replace(needed=line is own_latest) for line in lines]


def _in_order(lines: Iterable[_Line]) -> list[_Line]:
    """The earliest first. A notice that repeats the one before it is told once."""
    ordered = sorted(lines, key=lambda line: (line.number, line.event))
    runs = groupby(ordered, key=lambda line: line.text if line.event == _NO_EVENT else line)
    return [list(repeats)[-1] for _, repeats in runs]


def brief(
    game: str, context: RenderContext[Any], log: Sequence[Entry], seen: int = 0, reader: int | None = None
) -> list[_Line]:
    """The game's own news and the table's notices, in small print. The log must lead up to the view.

    With a `reader`, it is the news for that seat, whose last move was entry number `seen`.
    """
    return _in_order([*_game_news(game, context, log, reader, seen), *_notices(context, log, seen)])


def _reader(table: TableView, context: RenderContext[Any]) -> int | None:
    """The viewer of a private page, or else the person who is asked, or else whoever has waited longest."""
    view = context.view
    people = [at for at, seat in enumerate(table.seats) if not seat.computer]
    longest_first = sorted(people, key=lambda at: table.seats[at].acted)
    return next(
        (at for at in (view.seat, view.awaited, *view.consulted, *longest_first) if at in people), None
    )


def _is_crowded(table: TableView, reader: int | None, seen: int) -> bool:
    """Whether the reader's own news may span a whole round, which no phone's screen holds.

    That is so once advance orders have moved for them. In company it is assumed, to keep orders secret.
    """
    if not GAMES[table.game].advance_orders:
        return False
    by_orders = any(it.seat == reader and it.number > seen and it.cause == "click" for it in table.recent)
    return by_orders or sum(not seat.computer for seat in table.seats) > 1


class News:
    """What has happened since one player's last move. A table takes as many lines as it has room for."""

    def __init__(self, table: TableView, context: RenderContext[Any]) -> None:
        reader = _reader(table, context)
        self._seen = 0 if reader is None else table.seats[reader].acted
        self._is_crowded = _is_crowded(table, reader, self._seen)
        self._lines = _in_order(
            [*brief(table.game, context, table.recent, self._seen, reader), *_skips(table, context, reader)]
        )

    def latest(self, count: int) -> list[str]:
        return [line.text for line in self._lines[-count:]]

    def within(
        self, usual: float, most: float, characters: int, may_overflow: bool = True
    ) -> tuple[list[str], bool]:
        """The lines that fit in `usual` points, and whether any that the reader has not seen do not.

        Needed lines come first, or else the latest line, and may take up to `most` points. The latest of
        the others fill what is left. Without `may_overflow`, only needed lines may take more than `usual`,
        and not even those at a crowded table.
        """
        latest_first = self._lines[::-1]
        first = [line for line in latest_first if line.needed] or latest_first[: int(may_overflow)]
        most = usual if self._is_crowded and not may_overflow else most
        shown: set[_Line] = set()
        points = used = 0
        for line in [*first, *(line for line in latest_first if line not in first)]:
            points, used = points + line_height(line.text), used + length([line.text])
            if points > (most if line in first else usual) or used > characters:
                break
            shown.add(line)
        missed = any(line.number > self._seen and line not in shown for line in self._lines)
        return [line.text for line in self._lines if line in shown], missed
