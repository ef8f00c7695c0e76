"""How long a game is likely to take. It is a rough model, for a lobby to show."""

from random import Random
from typing import NamedTuple

from engine.table.session import TableSession

# For one human and one round: about six quick decisions, or one long turn.
_SECONDS = {False: 55, True: 100}
_DAYS_BETWEEN_VISITS = 0.25
# How often a round waits for each human. With short turns they plan it together, and then answer the rest.
_WAITS = {False: 0.9, True: 1.0}


class Length(NamedTuple):
    minutes: int  # At one sitting.
    days: int  # If each player looks in four times a day.
    alone: bool  # One human against computers waits for nobody.


def likely_length(session: TableSession) -> Length:
    """The seats that a lobby still needs are taken to be humans'."""
    table, rules = session.table, session.rules
    players = max(len(table.seats), rules.seats[0])
    humans = players - (len(table.seats) - table.human_seats)
    turns = humans * rules.usual_rounds(rules.deal(session.cards, players, table.options, Random(0)))
    return Length(
        minutes=5 * max(1, round(turns * _SECONDS[rules.long_turns] / 300)),
        days=max(1, round(turns * _WAITS[rules.long_turns] * _DAYS_BETWEEN_VISITS)),
        alone=humans == 1,
    )
