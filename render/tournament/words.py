"""The names of a tournament's entrants, rounds and threads."""

from collections.abc import Iterable

from engine.table.clock import DAY, HOUR
from engine.tournament.model import Tournament
from engine.tournament.seating import COMPUTER
from render.limits import shorten, size
from render.table.names import namesake_numbers, numbered, without_tag
from render.wording import Wording, escape, one_line

_ROOM_FOR_NAMES = 2300  # In a message that lists every entrant.
_LONGEST_TITLE = 100  # Of a thread.


def title(tournament: Tournament, say: Wording) -> str:
    return one_line(tournament.name) or say("tournament-numbered", id=str(tournament.id))


def namesakes(tournament: Tournament) -> dict[int, int]:
    """The number to add to each name that several entrants share, as in "Sam (2)", by entrant."""
    own = {each.user: one_line(each.name) for each in tournament.entrants if each.user and each.name}
    numbers = namesake_numbers(own)
    return {at: numbers[each.user] for at, each in enumerate(tournament.entrants) if each.user in numbers}


def names(tournament: Tournament, say: Wording, longest: int = 100) -> dict[int, str]:
    """Each entrant's name as plain text, by their number.

    A name above `longest` loses any clan tag, such as "[Guild]", and is then shortened.
    """
    shown, numbers = {COMPUTER: say("robot-1")}, namesakes(tournament)
    for at, entrant in enumerate(tournament.entrants):
        name = one_line(entrant.name) or say("seat-label", number=at + 1)
        shown[at] = numbered(
            name if size(name) <= longest else shorten(without_tag(name), longest), numbers.get(at)
        )
    return shown


def escaped_names(tournament: Tournament, players: Iterable[int], say: Wording) -> list[str]:
    """These players' names, safe for a message.

    They are shortened only if all the entrants' names together would not fit in one message.
    """
    for longest in (100, 24, 18, 14):
        shown = {at: escape(name) for at, name in names(tournament, say, longest).items()}
        if sum(map(size, shown.values())) <= _ROOM_FOR_NAMES:
            break
    return [shown[player] for player in players]


def round_name(tournament: Tournament, number: int, say: Wording) -> str:
    if number > tournament.round_count:
        return say("tournament-final")
    return say("tournament-round", round=number, rounds=tournament.round_count)


def duration(length: int, say: Wording) -> str:
    days, seconds = divmod(length, DAY)
    parts = [say("tournament-days", days=days)] if days else []
    return say.series([*parts, say("tournament-hours", hours=seconds // HOUR)] if seconds else parts)


def thread_titles(tournament: Tournament, number: int, say: Wording) -> tuple[str, str]:
    """Two titles for a table's thread in the latest round.

    The first has the tournament's name. The second has only its number, in case the server's filters refuse
    the name.
    """
    table = say("tournament-thread", round=len(tournament.rounds), table=number)
    if tournament.rounds[-1].final:
        table = say("tournament-final")
    # Discord repeats a title in a message of its own, where a mention in it must not work.
    name = shorten(title(tournament, say).replace("@", "@\u200b"), _LONGEST_TITLE - size(table) - 3)
    return (
        f"{name} · {table}",
        f"{say('tournament-numbered', id=str(tournament.id))} · {table}",
    )
