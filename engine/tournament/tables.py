"""What links a tournament to its tables: making one, applying withdrawals to it, and taking its result."""

from collections.abc import Mapping

from engine.games import GAMES
from engine.protocol import Cards
from engine.table import seats
from engine.table.model import Notice, Seat, Table, TournamentMark
from engine.table.results import final_scores, is_abandoned
from engine.table.session import TableSession
from engine.tournament.model import Entrant, Match, Placing, Tournament
from engine.tournament.rounds import round_follows
from engine.tournament.seating import COMPUTER


def _seat(tournament: Tournament, player: int, namesakes: Mapping[int, int]) -> Seat:
    if player == COMPUTER:
        return Seat(robot=1, computer="normal")
    entrant = tournament.entrants[player]
    seat = Seat(entrant.user, entrant.name, namesake=namesakes.get(player, 0))
    seat.computer = "normal" if entrant.withdrawn else None
    return seat


def new_table(
    tournament: Tournament, number: int, cards: Cards, namesakes: Mapping[int, int], now: float
) -> TableSession:
    """The table of this number in the latest round, in its thread and not yet dealt.

    `namesakes` has the number that the standings add to an entrant's name, for those who share one.
    """
    latest, rules = tournament.rounds[-1], GAMES[tournament.game]
    match = latest.matches[number - 1]
    assert match.thread is not None
    table = Table(
        id=0,
        game=tournament.game,
        guild=tournament.guild,
        channel=match.thread,
        host=None,
        seats=[_seat(tournament, player, namesakes) for player in match.seats],
        options={**rules.options, **dict.fromkeys(rules.rated_options, True)},
        cards=tournament.cards,
        cards_name=tournament.cards_name,
        language=tournament.language,
        touched=now,
        pace=tournament.pace,
        hints=False,
        tournament=TournamentMark(
            tournament.id,
            len(tournament.rounds),
            number,
            now + tournament.round_limit,
            tournament.round_limit,
        ),
    )
    return TableSession(table, cards, now)


def is_table_of(tournament: Tournament, number: int, table: Table) -> bool:
    """Whether a table was made for the match with this number in the tournament's latest round."""
    mark = table.tournament
    return mark is not None and (mark.id, mark.round, mark.number) == (
        tournament.id,
        len(tournament.rounds),
        number,
    )


def _owners(tournament: Tournament, match: Match, table: Table) -> list[tuple[Entrant, Seat]]:
    pairs = zip(match.seats, table.seats, strict=True)
    return [(tournament.entrants[player], seat) for player, seat in pairs if player != COMPUTER]


def withdrawn_but_seated(tournament: Tournament, match: Match, table: Table) -> list[int]:
    """The users who have withdrawn from the tournament, but are not yet barred from this table."""
    return [
        seat.user
        for entrant, seat in _owners(tournament, match, table)
        if entrant.withdrawn and seat.user is not None and seat.user not in table.barred
    ]


def unseat_withdrawn(tournament: Tournament, match: Match, session: TableSession) -> None:
    """Give the seats of withdrawn entrants to computers, for good."""
    table = session.table
    for user in withdrawn_but_seated(tournament, match, table):
        table.barred.append(user)
        if table.status == "playing" and table.seat_of(user) in table.humans:
            seats.remove_player(session, user, Notice.LEFT)


def take_result(tournament: Tournament, match: Match, session: TableSession) -> None:
    """Copy a finished game's places to its match.

    An entrant who never made a move is withdrawn, so that they do not hold up the next round too.
    """
    table, rounds = session.table, session.game.round
    scores = final_scores(table, session.game.scores(), rounds)
    match.placings = [
        Placing(score.rank, score.total, is_abandoned(table, at, rounds)) for at, score in enumerate(scores)
    ]
    for entrant, seat in _owners(tournament, match, table):
        if entrant.user is not None and seat.name:
            entrant.name = seat.name
        entrant.withdrawn |= seat.vacant and not seat.acted and round_follows(tournament)
