"""What a server's results add up to, as the store gives it and the pages show it."""

from typing import NamedTuple

from msgspec import Struct

from engine.table.ratings import Rating

LEADERS = 10  # On one page.


class Standing(Struct, frozen=True):
    """One member's record at one game, in one server."""

    user: int
    game: str
    games: int
    wins: int
    mean: float | None
    best: int | None
    left: int  # The games that a computer or a substitute finished for them.
    rating: Rating | None  # None for unrated games, and in a season.
    with_people: bool = True  # False for games against computers alone.


class Leaderboard(Struct, frozen=True):
    """One page of the leaderboard for one game."""

    game: str
    members: int  # On all its pages.
    page: list[tuple[int, Standing]]  # Each with its place.
    own: tuple[int, Standing] | None  # The asker's, on whatever page it is.


class HeadToHead(Struct, frozen=True):
    """In how many games one member finished ahead of another, behind them, and level."""

    game: str
    ahead: int
    behind: int
    level: int


class ResultRow(NamedTuple):
    """One player's result in one game, as it is stored. A large server has hundreds of thousands."""

    table: int
    finished: float | None
    game: str
    tournament: str | None
    round: int | None
    user: int  # Negative for a member who has erased their data.
    rank: int
    score: int | None  # None for a player who left.
    rated: int
    mu_before: float | None
    sigma_before: float | None
    mu_after: float | None
    sigma_after: float | None


def page_count(boards: list[Leaderboard]) -> int:
    return max([1, *(-(-board.members // LEADERS) for board in boards)])


class DailyTry(NamedTuple):
    """One user's try at one day's challenge."""

    day: int
    game: str
    table: int
    place: int | None  # None until it is finished, like the lead.
    lead: int | None
    ranked: bool


class DailyRank(NamedTuple):
    """One member's line in a ranking of the daily challenge, over one day or several."""

    rank: int
    user: int
    days: int
    wins: int
    best_place: int
    lead: int  # The sum over those days.
