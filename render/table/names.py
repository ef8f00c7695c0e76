"""What each seat, and each of its former players, is called. No two are called the same."""

from collections import Counter
from itertools import count

from engine.table.record import FormerName
from engine.table.view import TableView
from render.wording import Wording, fold, one_line


def _names(table: TableView, say: Wording) -> list[str]:
    """The seats' names, then the former players'.

    Members who share a name are numbered by their ids, so that the numbers survive the draw for seats.
    """
    people = [(seat.user, seat.name, at) for at, seat in enumerate(table.seats)]
    people += [(former.user, former.name, former.seat) for former in table.former]
    robots = {at: say(f"robot-{seat.robot}") for at, seat in enumerate(table.seats) if seat.robot}
    labels = [robots.get(at) or say("seat-label", number=at + 1) for _, _, at in people]
    # Someone who is both a former and a present player goes by their present name.
    own = {user: one_line(name) for user, name, _ in reversed(people) if user and one_line(name)}
    fixed = {label for (user, _, _), label in zip(people, labels, strict=True) if user not in own}
    uses = Counter(map(fold, [*own.values(), *fixed]))
    for user, name in sorted(own.items()):
        if uses[fold(name)] > 1:
            own[user] = next(text for number in count(1) if fold(text := f"{name} ({number})") not in uses)
            uses[fold(own[user])] = 1
    return [own.get(user or 0, label) for (user, _, _), label in zip(people, labels, strict=True)]


def seat_names(table: TableView, say: Wording) -> tuple[str, ...]:
    return tuple(_names(table, say)[: len(table.seats)])


def former_names(table: TableView, say: Wording) -> tuple[FormerName, ...]:
    names = _names(table, say)[len(table.seats) :] if table.former else []
    return tuple(
        FormerName(left.seat, name, left.until) for left, name in zip(table.former, names, strict=True)
    )
