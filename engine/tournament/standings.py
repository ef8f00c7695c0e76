"""How the entrants stand: by wins, then places, then share of each table's points."""

from collections.abc import Iterator
from statistics import fmean

from msgspec import Struct

from engine.protocol import ranks
from engine.tournament.model import Match, Tournament

# By the size of the table. The mean is the same at both.
PLACE_POINTS = {4: (16, 12, 8, 4), 3: (15, 10, 5)}
MEAN_PLACE_POINTS = 10
EVEN_SHARE = 100


class StandingsRow(Struct, frozen=True):
    """One entrant's row of the standings. Its figures come from the rounds, and not from the final."""

    place: int
    entrant: int
    wins: int
    place_points: int
    share: float  # The mean of their scores, each as a percentage of its table's mean score.


def _figures(match: Match) -> Iterator[tuple[int, tuple[int, int, float]]]:
    """Each player of a match, with the wins, place points and share that it gives them.

    A void game gives everyone an average result.
    """
    if match.void:
        yield from ((player, (0, MEAN_PLACE_POINTS, EVEN_SHARE)) for player in match.seats)
    elif match.placings:
        mean = fmean(max(0, placing.score) for placing in match.placings)
        for player, placing in zip(match.seats, match.placings, strict=True):
            share = EVEN_SHARE * max(0, placing.score) / mean if mean else EVEN_SHARE
            points = PLACE_POINTS[len(match.seats)][placing.rank - 1]
            yield player, (0, 0, 0) if placing.left else (placing.rank == 1, points, share)


def _counted(tournament: Tournament) -> Iterator[Match]:
    """The matches that count in the figures: all but the final, and any that a cancellation cut short."""
    for each in tournament.rounds:
        cut_short = tournament.status == "cancelled" and each is tournament.rounds[-1]
        yield from (match for match in each.matches if not each.final and (match.placings or not cut_short))


def decided_final(tournament: Tournament) -> Match | None:
    """The final, if it has been played and its result stands."""
    final = next((each.matches[0] for each in tournament.rounds if each.final), None)
    return final if final and final.placings and not final.void else None


def standings(tournament: Tournament) -> list[StandingsRow]:
    """Every entrant's row, the leader first.

    The finalists are ordered by the final, entrants who withdrew come last, and level entrants share a place.
    """
    games: dict[int, list[tuple[int, int, float]]] = {}
    for match in _counted(tournament):
        for player, figures in _figures(match):
            games.setdefault(player, []).append(figures)
    in_final = {}
    if final := decided_final(tournament):
        for player, placing in zip(final.seats, final.placings or (), strict=True):
            in_final[player] = 1 if placing.left else 2 + len(final.seats) - placing.rank
    keys = []
    for number, entrant in enumerate(tournament.entrants):
        wins, points, shares = zip(*games.get(number, [(0, 0, 0)]), strict=True)
        tenths = round(10 * fmean(shares))
        keys.append((not entrant.withdrawn, in_final.get(number, 0), sum(wins), sum(points), tenths))
    lines = [
        StandingsRow(place, number, wins, points, tenths / 10)
        for number, (place, (*_, wins, points, tenths)) in enumerate(zip(ranks(keys), keys, strict=True))
    ]
    return sorted(lines, key=lambda line: (line.place, line.entrant))


def winners(tournament: Tournament) -> list[int]:
    """The numbers of the entrants who won a finished tournament.

    Nobody wins who has withdrawn, or who did not play at least one game to its end.
    """
    if tournament.status != "finished":
        return []
    played = {
        player
        for each in tournament.rounds
        for match in each.matches
        for player, placing in zip(match.seats, match.placings or (), strict=False)
        if not match.void and not placing.left
    }
    first = (line.entrant for line in standings(tournament) if line.place == 1)
    return [number for number in first if number in played and number in tournament.remaining]
