"""Entering a tournament and leaving it."""

from engine.protocol import Refused
from engine.tournament.model import MOST_ENTRANTS, OPEN, Entrant, Tournament, TournamentRefusal


def require_open(tournament: Tournament) -> None:
    if tournament.status not in OPEN:
        raise Refused(TournamentRefusal.OVER)


def require_signup(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.status != "signup":
        raise Refused(TournamentRefusal.STARTED)


def require_entered(tournament: Tournament, user: int) -> int:
    """The user's number as an entrant. It refuses anyone who has not entered, or has withdrawn."""
    require_open(tournament)
    number = tournament.number_of(user)
    if number is None or tournament.entrants[number].withdrawn:
        raise Refused(TournamentRefusal.NOT_ENTERED)
    return number


def join(tournament: Tournament, user: int, name: str) -> None:
    require_signup(tournament)
    if tournament.number_of(user) is not None:
        raise Refused(TournamentRefusal.ENTERED)
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refused(TournamentRefusal.FULL, most=MOST_ENTRANTS)
    tournament.entrants.append(Entrant(user, name))


def withdraw(tournament: Tournament, user: int) -> None:
    number = require_entered(tournament, user)
    if tournament.status == "signup":
        del tournament.entrants[number]
    else:
        tournament.entrants[number].withdrawn = True


def expel(tournament: Tournament, user: int) -> None:
    """Withdraw a member, or do nothing if they are not in the tournament any more."""
    if tournament.status in OPEN and tournament.number_of(user) in tournament.remaining:
        withdraw(tournament, user)


def forget(tournament: Tournament, user: int) -> None:
    """Withdraw a user, and erase their id and name. Their games still count for the others."""
    expel(tournament, user)
    if (number := tournament.number_of(user)) is not None:
        tournament.entrants[number].user, tournament.entrants[number].name = None, ""
