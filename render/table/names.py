"""What each seat, and each of its former players, is called. No two are called the same."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count

from engine.spelling import fold
from engine.table.record import FormerName
from engine.table.view import TableView
from render.wording import Wording, one_line

_TAG = re.compile(r"^[\[({【][^\])}】]*[\])}】]\s*(?=\S)")


def game_title(game: str, table_id: int, say: Wording) -> str:
    """A game with its number, such as "Industria #12"."""
    return say("numbered-game", game=say(f"game-{game}"), id=str(table_id))


def without_tag(name: str) -> str:
    """A name without its leading tag, for where it does not fit: "Robin" for "[Guild] Robin"."""
    return _TAG.sub("", name)


def namesake_numbers(names: Mapping[int, str], taken: Iterable[str] = ()) -> dict[int, int]:
    """A number for each user whose name is also another's, or is one of those `taken`.

    They go by the users' ids, so that no draw for seats changes them.
    """
    uses, numbers = Counter(map(fold, [*names.values(), *taken])), {}
    for user, name in sorted(names.items()):
        if uses[fold(name)] > 1:
            numbers[user] = next(number for number in count(1) if fold(numbered(name, number)) not in uses)
            uses[fold(numbered(name, numbers[user]))] = 1
    return numbers


def numbered(name: str, number: int | None) -> str:
    return f"{name} ({number})" if number else name


def _names(table: TableView, say: Wording) -> list[str]:
    """The seats' names, then the former players'."""
    people = [(seat.user, seat.name, at) for at, seat in enumerate(table.seats)]
    people += [(former.user, former.name, former.seat) for former in table.former]
    robots = [*(seat.robot for seat in table.seats), *(former.robot for former in table.former)]
    labels = [
        say(f"robot-{robot}") if robot else say("seat-label", number=at + 1)
        for robot, (_, _, at) in zip(robots, people, strict=True)
    ]
    # Someone who is both a former and a present player goes by their present name.
    own = {user: one_line(name) for user, name, _ in reversed(people) if user and one_line(name)}
    fixed = {label for (user, _, _), label in zip(people, labels, strict=True) if user not in own}
    own |= {seat.user: numbered(own[seat.user], seat.namesake) for seat in table.seats if seat.user in own}
    own |= {user: numbered(own[user], number) for user, number in namesake_numbers(own, fixed).items()}
    return [own.get(user or 0, label) for (user, _, _), label in zip(people, labels, strict=True)]


def seat_names(table: TableView, say: Wording) -> tuple[str, ...]:
    return tuple(_names(table, say)[: len(table.seats)])


def former_names(table: TableView, say: Wording) -> tuple[FormerName, ...]:
    names = _names(table, say)[len(table.seats) :] if table.former else []
    return tuple(
        FormerName(left.seat, name, left.until) for left, name in zip(table.former, names, strict=True)
    )
