"""How long a game is likely to take. It is a rough model, for lobbies and for tournaments' time limits."""

from math import ceil
from random import Random
from typing import NamedTuple

from engine.protocol import Cards, Rules
from engine.table.clock import DAY, HOUR
from engine.table.session import TableSession

# For one human and one round: about six quick decisions, or one long turn.
_SECONDS = {False: 55, True: 100}
_DAYS_BETWEEN_VISITS = 0.25
# How often a round waits for each human. With short turns they plan it together, and then answer the rest.
_WAITS = {False: 0.9, True: 1.0}
_WAITS_WITHOUT_PLANS = {False: 5.0, True: 1.0}


class Length(NamedTuple):
    minutes: int  # At one sitting.
    days: int  # If each player checks in four times a day.
    alone: bool  # One human against computers waits for nobody.


def likely_length(session: TableSession) -> Length:
    """The length of the game that Start would begin now, with computers in any seats that it still needs."""
    table, rules = session.table, session.rules
    players = max(len(table.seats), rules.seats[0])
    humans = table.human_seats
    turns = humans * rules.usual_rounds(rules.deal(session.cards, players, table.options, Random(0)))
    return Length(
        minutes=5 * max(1, round(turns * _SECONDS[rules.long_turns] / 300)),
        days=max(1, round(turns * _WAITS[rules.long_turns] * _DAYS_BETWEEN_VISITS)),
        alone=humans == 1,
    )


def round_length(rules: Rules, cards: Cards, daily: bool) -> int:
    """The seconds that a tournament's round is likely to take, in whole hours or days, if nobody plans."""
    players = rules.seats[-1]
    turns = players * rules.usual_rounds(rules.deal(cards, players, rules.options, Random(0)))
    if daily:
        return DAY * ceil(turns * _WAITS_WITHOUT_PLANS[rules.long_turns] * _DAYS_BETWEEN_VISITS)
    return HOUR * ceil(turns * _SECONDS[rules.long_turns] / HOUR)


def default_round_limit(likely: int, daily: bool) -> int:
    """Twice the likely length. A daily round gets three weeks at least, since a turn may take 36 hours."""
    return max(2 * likely, 21 * DAY if daily else 0)
