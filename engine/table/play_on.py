"""A table that begins in the middle of another's game. That position is its deal."""

from itertools import count

from engine.protocol import Game
from engine.table.model import Seat, Table
from engine.table.session import TableSession


def play_on(old: TableSession, position: Game, at: int, user: int, name: str, now: float) -> TableSession:
    """A new table at this position, with the user in seat `at` and computers in the others."""
    before = old.table
    unused = (robot for robot in count(1) if robot not in {seat.robot for seat in before.seats})
    seats = [
        Seat(user, name, seen=now)
        if number == at
        else Seat(robot=seat.robot or next(unused), computer=seat.computer if seat.robot else "normal")
        for number, seat in enumerate(before.seats)
    ]
    table = Table(
        id=0,
        game=before.game,
        guild=before.guild,
        channel=before.channel,
        host=user,
        seats=seats,
        options=before.options,
        cards="",
        cards_name=before.cards_name,
        language=before.language,
        touched=now,
        status="playing",
        casual=True,
    )
    session = TableSession(table, old.cards, now)
    session.game, session.deal = position, position.to_json()
    session.advance(present=at)
    return session
