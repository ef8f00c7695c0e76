"""The daily challenge: one deal and one seat for everyone, against computers that always answer alike."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from engine.games import GAMES
from engine.players.protocol import Choice, Effort, PlayerContext
from engine.players.roster import PLAYERS
from engine.protocol import Cards, Refused, Score, View
from engine.table.clock import DAY
from engine.table.model import Challenge, Table
from engine.table.places import Place
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from engine.table.solo import solo_lobby, start_against

EFFORT = 40
WEEK = 7  # The days of the longer ranking, today included.


class Outcome(NamedTuple):
    place: int
    lead: int  # Over the best of the other seats, so it is negative for whoever did not win.


def day_of(now: float) -> int:
    return int(now // DAY)


def end_of(day: int) -> int:
    return (day + 1) * DAY


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)


def new_try(
    game: str, cards: Cards, challenge: Challenge, user: int, name: str, language: str, now: float
) -> TableSession:
    session = solo_lobby(game, cards, user, name, language, now, short=True)
    table = session.table
    table.place, table.purpose, table.challenge = Place.PAGE, "daily", challenge
    table.hints, table.casual = False, True
    table.options |= dict.fromkeys(session.rules.rated_options, True)  # It is a contest, as a tournament is.
    start_against(session, "hard", Random(f"deal {challenge.seed}"))
    return session


def own_seat(table: Table) -> int:
    return next(at for at, seat in enumerate(table.seats) if seat.robot is None)


def computer_choice(game: str, challenge: Challenge, view: View, undisturbed: frozenset[int]) -> Choice:
    """A hard computer's move, which depends on the position alone, and never on the clock."""
    context = PlayerContext(Random(f"computer {challenge.seed}"), Effort(challenge.effort), undisturbed)
    return PLAYERS[game]["hard"](view, context)


def after_computer_move(name: str, cards: Cards, challenge: Challenge, state: bytes) -> bytes:
    """One step of the game in which a computer has the player's seat too."""
    game = GAMES[name].from_json(cards, state)
    assert game.awaited is not None
    seat = next(iter(game.consulted), game.awaited)
    for action in computer_choice(name, challenge, game.view(seat), frozenset()).actions:
        game.apply(seat, action)
    while game.awaited is not None and (forced := game.forced()) is not None:
        game.apply(game.awaited, forced)
    return game.to_json()


def outcome(scores: Sequence[Score], seat: int) -> Outcome:
    best_rival = max(score.total for at, score in enumerate(scores) if at != seat)
    return Outcome(scores[seat].rank, scores[seat].total - best_rival)


def streak(days: Sequence[int], today: int) -> int:
    """How many days in a row have a ranked try. `days` has the latest first. Today may still be to come."""
    first = today if today in days else today - 1
    past = [day for day in days if day <= first]
    return next((count for count, day in enumerate(past) if day != first - count), len(past))


def require_no_secret_deal(session: TableSession) -> None:
    """Refuse whatever could show a challenge's deal to others before its day is over."""
    if (challenge := session.table.challenge) and session.now < end_of(challenge.day):
        raise Refused(TableRefusal.DEAL_IS_SECRET, time=f"<t:{end_of(challenge.day)}:R>")
