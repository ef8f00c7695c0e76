"""What has happened, in lines."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.protocol import Event
from engine.table.model import Entry
from engine.table.record import public_events
from engine.table.sitting import Sitting
from render.games import PRESENTERS
from render.limits import length
from render.stage import Stage

MOST_LINES, FEWEST_MOVES = 10, 4


class Line(NamedTuple):
    text: str
    secret: bool = False  # The log leaves it out.


def tell(game: str, stage: Stage[Any], happenings: Iterable[Event | Entry]) -> list[Line]:
    """An entry stands for its notice."""
    presenter, before = PRESENTERS[game], None
    lines: list[Line] = []
    for happening in happenings:
        if isinstance(happening, Entry):
            lines.append(Line(stage.say(f"notice-{happening.notice}", seat=stage.name(happening.seat))))
            before = None
        elif text := presenter.event(stage, happening):
            if before is not None and presenter.runs_on(before, happening):
                text = f"{lines.pop().text} {text}"
            lines.append(Line(text, happening.secret))
            before = happening
    return lines


def history(sitting: Sitting, stage: Stage[Any], log: Iterable[Entry]) -> list[str]:
    happenings: list[Event | Entry] = []
    for entry in log:
        happenings += [entry] if entry.notice else public_events(sitting, entry)
    return [line.text for line in tell(sitting.table.game, stage, happenings)]


def news(sitting: Sitting, stage: Stage[Any], room: int) -> list[str]:
    """What has happened since the awaited player's last move, that move included."""
    table = sitting.table
    since = min(table.seats[table.wait.seat].acted if table.wait else 0, table.logged + 1 - FEWEST_MOVES)
    happenings: list[Event | Entry] = []
    for entry in table.recent:
        if entry.number >= since:
            happenings += [entry] if entry.notice else map(sitting.codec.event, entry.events)
    told = [Line(f"> {line.text}", line.secret) for line in tell(table.game, stage, happenings)]

    earlier = "> -# " + stage.say("table-earlier")
    shown = told[:]
    while len(shown) > MOST_LINES or (shown and length([earlier, *(line.text for line in shown)]) > room):
        # What the log does not keep can be seen only here, so it is dropped last.
        shown.remove(next((line for line in shown if not line.secret), shown[0]))
    lines = [line.text for line in shown]
    return [earlier, *lines] if 0 < len(shown) < len(told) else lines
