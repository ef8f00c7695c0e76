"""Who gets which place from a finished game, and for whom it is rated."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from engine.games import GAMES
from engine.protocol import Score
from engine.table.model import FormerPlayer, Table
from engine.table.ratings import Result


def keeps_no_result(table: Table) -> bool:
    """Whether the game counts for nothing: by the host's choice, its switches, an undo or a void."""
    return table.casual or table.unrated or table.voided or not GAMES[table.game].keeps_results(table.options)


def lacks_rated_options(table: Table) -> bool:
    """Whether a switch is off that a rated game needs. A game keeps the answer that it was dealt with."""
    if table.status == "lobby" and table.place.is_server:
        return not all(table.options.get(option) for option in GAMES[table.game].rated_options)
    return table.lacked_rated_options


def is_rated(table: Table) -> bool:
    among_members = table.place.is_server and table.human_seats > 1
    return among_members and not keeps_no_result(table) and not lacks_rated_options(table)


def _at_most_a_quarter(part: int, rounds: int) -> bool:
    return 4 * part <= rounds


def place_keeper(table: Table, at: int, rounds: int) -> FormerPlayer | None:
    """The former player who gets a seat's place: one who was replaced against their will, and late."""
    earlier = (former for former in table.former if former.seat == at and not former.returned)
    return next(
        (one for one in earlier if one.replaced and _at_most_a_quarter(rounds - one.rounds, rounds)), None
    )


def is_abandoned(table: Table, at: int, rounds: int) -> bool:
    """Whether a seat ranks last whatever it scored, because no person saw it through."""
    seat = table.seats[at]
    if seat.robot is not None or place_keeper(table, at, rounds):
        return False
    if seat.vacant:
        return not (seat.replaced and _at_most_a_quarter(seat.rounds_missed, rounds))
    return 2 * seat.rounds_missed > rounds


def computers_played_for_all(table: Table, rounds: int) -> bool:
    """Whether computers played more than a quarter of the game for every person, who then is not rated."""
    missed = (seat.rounds_missed + seat.rounds_excused for seat in table.seats if seat.robot is None)
    return not any(_at_most_a_quarter(part, rounds) for part in missed)


def final_scores(table: Table, scores: Sequence[Score], rounds: int) -> list[Score]:
    """The scores with their final ranks. An abandoned seat ranks last, and the others move up."""
    abandoned = [is_abandoned(table, at, rounds) for at in range(len(scores))]
    stayed = [score.rank for score, gone in zip(scores, abandoned, strict=True) if not gone]
    return [
        replace(score, rank=len(scores) if gone else 1 + sum(rank < score.rank for rank in stayed))
        for score, gone in zip(scores, abandoned, strict=True)
    ]


class _Player(NamedTuple):
    """Someone who gets a result."""

    user: int | None
    seat: int | None
    rounds: int  # Those that they played themselves.
    left: bool
    chose_to_leave: bool


def _players(table: Table, rounds: int) -> Iterator[_Player]:
    """Everyone who gets a result: each seat's last owner, then the former ones.

    A substitute gets one only after playing half of the rounds.
    """
    for at, seat in enumerate(table.seats):
        played, left = rounds - seat.rounds_missed, is_abandoned(table, at, rounds)
        if seat.robot is None and not (seat.substitute and 2 * played < rounds):
            yield _Player(seat.user, at, played, left, left and not seat.replaced)
    for former in table.former:
        if not former.returned and not (former.substitute and 2 * former.rounds < rounds):
            left = former is not place_keeper(table, former.seat, rounds)
            yield _Player(former.user, former.seat, former.rounds, left, left and not former.replaced)
    for user in table.leavers:
        yield _Player(user, None, rounds, True, True)


def was_between_people(table: Table, rounds: int) -> bool:
    """Whether two people or more get a result. An onlooker who took a computer's seat may not have stayed."""
    return table.human_seats > 1 and len(list(_players(table, rounds))) > 1


def is_walkover(table: Table, rounds: int) -> bool:
    """Whether one person stayed, and all the others left within the game's first quarter."""
    players = list(_players(table, rounds))
    leavers = [player for player in players if player.left]
    return (
        was_between_people(table, rounds)
        and len(players) - len(leavers) == 1
        and all(4 * leaver.rounds < rounds for leaver in leavers)
    )


def results(table: Table, scores: Sequence[Score], rounds: int) -> list[Result]:
    """A result for each person. Whoever left ranks below everyone else, and a walkover gives nothing."""
    if keeps_no_result(table):
        return []
    places, erased = final_scores(table, scores, rounds), count(-1, -1)
    by_computers, walkover = computers_played_for_all(table, rounds), is_walkover(table, rounds)
    players = sorted(_players(table, rounds), key=lambda player: player.left)
    outcome = []
    for number, player in enumerate(players):
        user = player.user or next(erased)
        rated = is_rated(table) and len(players) > 1 and (player.chose_to_leave or not by_computers)
        if player.left:
            succeeded = player.seat is not None and any(one.seat == player.seat for one in players[:number])
            outcome.append(Result(user, rated, len(table.seats) + 1, None, True, succeeded))
        elif not walkover:
            assert player.seat is not None
            outcome.append(Result(user, rated, places[player.seat].rank, places[player.seat].total))
    return sorted(outcome, key=lambda result: result.user)
