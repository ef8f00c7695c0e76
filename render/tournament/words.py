"""The names of a tournament's entrants, rounds and threads."""

from collections import Counter
from collections.abc import Iterable

from engine.table.clock import DAY, HOUR
from engine.tournament.model import Tournament
from engine.tournament.seating import COMPUTER
from render.limits import shorten
from render.wording import Wording, escape, fold, one_line

LONGEST_SHOWN = 18  # Of a name in a message, where 64 must fit even if every letter is escaped.


def title(tournament: Tournament, say: Wording) -> str:
    return one_line(tournament.name) or say("tournament-numbered", id=str(tournament.id))


def names(tournament: Tournament, say: Wording, longest: int = LONGEST_SHOWN) -> dict[int, str]:
    """By entrant's number, as plain text. Those who share a name are numbered."""
    shown, seen = {COMPUTER: say("robot-1")}, Counter[str]()
    for number, entrant in enumerate(tournament.entrants):
        name = shorten(one_line(entrant.name), longest) or say("seat-label", number=number + 1)
        seen[fold(name)] += 1
        shown[number] = name if seen[fold(name)] == 1 else f"{name} ({seen[fold(name)]})"
    return shown


def escaped_names(tournament: Tournament, players: Iterable[int], say: Wording) -> list[str]:
    shown = names(tournament, say)
    return [escape(shown[player]) for player in players]


def round_name(tournament: Tournament, number: int, say: Wording) -> str:
    if number > tournament.round_count:
        return say("tournament-final")
    return say("tournament-round", round=number, rounds=tournament.round_count)


def limit(tournament: Tournament, say: Wording) -> str:
    days, seconds = divmod(tournament.round_limit, DAY)
    parts = [say("tournament-days", days=days)] if days else []
    return say.series([*parts, say("tournament-hours", hours=seconds // HOUR)] if seconds else parts)


def thread_titles(tournament: Tournament, number: int, say: Wording) -> tuple[str, str]:
    """For a table of the latest round: a title, and one without the organiser's words."""
    table = say("tournament-thread", round=len(tournament.rounds), table=number)
    if tournament.rounds[-1].final:
        table = say("tournament-final")
    return (
        f"{title(tournament, say)} · {table}",
        f"{say('tournament-numbered', id=str(tournament.id))} · {table}",
    )
