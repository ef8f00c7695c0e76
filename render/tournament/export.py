"""Results as the rows of a spreadsheet, under a row of headings."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime

from engine.reports import ResultRow
from engine.table.ratings import Rating
from engine.tournament.model import Round, Tournament
from engine.tournament.standings import standings
from render.tournament.words import names
from render.wording import Wording, one_line

Cell = str | float | datetime | None


def _game(played: Round, entrant: int, say: Wording) -> list[Cell]:
    """An entrant's four cells for one round: game number, seat, place and score."""
    for match in played.matches:
        if entrant in match.seats:
            seat = match.seats.index(entrant)
            if match.void or not match.placings:
                return [match.table, seat + 1, say("csv-void") if match.void else None, None]
            placing = match.placings[seat]
            result: list[Cell] = [say("csv-left"), None] if placing.left else [placing.rank, placing.score]
            return [match.table, seat + 1, *result]
    return [None] * 4


def tournament_rows(tournament: Tournament, say: Wording) -> Iterator[list[Cell]]:
    """A row for each entrant: their standing, then their game in each round."""
    columns = ("place", "name", "user", "withdrawn", "wins", "points", "share")
    headings: list[Cell] = [say(f"csv-{column}") for column in columns]
    for number, each in enumerate(tournament.rounds, 1):
        prefix = say("tournament-final") if each.final else f"{say('csv-round')} {number}"
        headings += [f"{prefix} – {say(f'csv-{column}')}" for column in ("number", "seat", "place", "score")]
    yield headings
    shown = names(tournament, say)
    for line in standings(tournament):
        entrant = tournament.entrants[line.entrant]
        yield [
            line.place,
            shown[line.entrant],
            str(entrant.user or ""),  # As a number, a spreadsheet would round it.
            int(entrant.withdrawn),
            line.wins,
            line.place_points,
            line.share,
            *(cell for each in tournament.rounds for cell in _game(each, line.entrant, say)),
        ]


def result_rows(
    results: Iterable[ResultRow], members: Mapping[int, str], say: Wording
) -> Iterator[list[Cell]]:
    """A row for each player of each game."""
    columns = ("number", "finished", "game", "tournament", "round", "name", "user", "place", "score", "rated")
    yield [say(f"csv-{column}") for column in (*columns, "before", "after")]
    for row in results:
        ratings = (row.mu_before, row.sigma_before), (row.mu_after, row.sigma_after)
        yield [
            row.table,
            datetime.fromtimestamp(row.finished, UTC) if row.finished else None,
            say(f"game-{row.game}"),
            row.tournament,
            row.round,
            one_line(members.get(row.user, "")),
            str(row.user) if row.user > 0 else None,
            say("csv-left") if row.score is None and row.user > 0 else row.rank,
            row.score,
            row.rated,
            *(None if mu is None or sigma is None else Rating(mu, sigma).shown for mu, sigma in ratings),
        ]
