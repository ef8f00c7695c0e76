"""A member's results, and a server's leaderboard."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from engine.games import GAMES
from engine.reports import HeadToHead, Leaderboard, Standing, page_count
from engine.seasons import PERIODS, Period
from engine.table.ratings import Rating
from render.panel import Button, Buttons, Intent, Panel, Picture
from render.pictures.chart import Series, line_chart
from render.table.paging import turned_to
from render.wording import Wording, escape

CHARTED_GAMES = 50
_NAMED_WINS = 5


class ShowLeaderboard(Intent, frozen=True, tag="leaderboard"):
    games: tuple[str, ...]
    period: Period
    page: int = 1


class ShareLeaderboard(Intent, frozen=True, tag="share-leaderboard"):
    games: tuple[str, ...]
    period: Period = "all"
    page: int = 1


def _figures(standing: Standing, say: Wording) -> str:
    figures = [say("stats-games", games=standing.games, wins=standing.wins)]
    if standing.mean is not None and standing.best is not None:
        figures.append(say("stats-scores", mean=standing.mean, best=standing.best))
    return " · ".join(figures)


def stats_page(
    user: int, here: Sequence[Standing] | None, outside: Sequence[Standing], won: Sequence[str], say: Wording
) -> Panel:
    """A user's record in this server, if the page is shown in one, and outside servers.

    `won` has the names of the tournaments that they have won, the latest first.
    """
    panel: Panel = [f"### {say('stats-title', user=f'<@{user}>')}"]
    if won:
        names = [escape(name) for name in won[:_NAMED_WINS]] + ["…"] * (len(won) > _NAMED_WINS)
        panel.append(say("stats-tournaments", count=len(won), names=", ".join(names)))
    if here is not None:
        panel += _record_lines(here, say) or [say("stats-none")]
    if outside or here is None:
        panel += [
            f"### {say('stats-outside')}",
            *(_record_lines(outside, say) or [say("stats-outside-none")]),
        ]
    return panel


def _record_lines(standings: Sequence[Standing], say: Wording) -> list[str]:
    panel = []
    for game in GAMES:
        if own := [standing for standing in standings if standing.game == game]:
            panel.append(f"**{say(f'game-{game}')}**")
        for standing in own:
            figures = _figures(standing, say)
            if standing.left:
                figures += " · " + say("stats-left", games=standing.left)
            if standing.rating:
                panel.append(say("stats-rated", rating=standing.rating.shown, figures=figures))
            else:
                panel.append(say("stats-unrated" if standing.with_people else "stats-solo", figures=figures))
    return panel


def head_to_head_lines(other: int, records: Sequence[HeadToHead], say: Wording) -> Panel:
    lines = [
        say("stats-against-game", game=say(f"game-{r.game}"), ahead=r.ahead, behind=r.behind, level=r.level)
        for r in records
    ]
    return [say("stats-against", user=f"<@{other}>"), *(lines or [say("stats-against-none")])]


def rating_chart(history: Mapping[str, Sequence[Rating]], say: Wording) -> Picture | None:
    """A chart of a member's rating, with a line for each game, once there are two points to join."""
    series = [
        Series(say(f"game-{game}"), tuple(rating.shown for rating in history[game]), colour)
        for colour, game in enumerate(GAMES)
        if history[game]
    ]
    longest = max((len(each.values) for each in series), default=0)
    if longest < 2:
        return None
    title = say("stats-chart")
    caption = say("stats-chart-all") if longest < CHARTED_GAMES else say("stats-chart-last", games=longest)
    courses = [
        say("stats-chart-alt", game=name, first=values[0], last=values[-1], best=max(values))
        for name, values, *_ in series
    ]
    return line_chart(title, series, " ".join([f"{title}.", *courses]), caption)


def _line(place: int, standing: Standing, say: Wording) -> str:
    user = f"<@{standing.user}>"
    if standing.rating is None:
        return say(
            "leaderboard-season-line", place=place, user=user, wins=standing.wins, games=standing.games
        )
    figures = _figures(standing, say)
    return say("leaderboard-line", place=place, user=user, rating=standing.rating.shown, figures=figures)


def period_name(period: Period, since: datetime | None, say: Wording) -> str:
    if since is None:
        return say("period-all")
    return say.month(since) if period == "month" else str(since.year)


def leaderboard_page(
    boards: Sequence[Leaderboard], period: Period, since: datetime | None, user: int, say: Wording
) -> Panel:
    """The leaderboards. The asker's own line is marked, and added if the page does not hold it."""
    lines: Panel = []
    for board in boards:
        placed = board.page
        if board.own and board.own not in placed:
            placed = sorted([*placed, board.own], key=lambda each: each[0])
        if placed:
            lines.append(f"**{say(f'game-{board.game}')}**")
            lines += [_line(place, each, say) + " ◀" * (each.user == user) for place, each in placed]
            if board.own is None:
                lines.append("-# " + say("leaderboard-unplaced", user=f"<@{user}>"))
    if not lines:
        lines.append(say("leaderboard-season-none" if since else "leaderboard-none"))
    elif since:
        lines.append("-# " + say("leaderboard-season-order"))
    return [f"### {say('leaderboard-title', period=period_name(period, since, say))}", *lines]


def leaderboard_controls(shown: ShowLeaderboard, boards: list[Leaderboard], say: Wording) -> Panel:
    _, turns = turned_to(
        shown.page, page_count(boards), say, lambda page: ShowLeaderboard(shown.games, shown.period, page)
    )
    periods = tuple(
        Button(say(f"period-{period}"), ShowLeaderboard(shown.games, period), disabled=period == shown.period)
        for period in PERIODS
    )
    return [*turns, Buttons(periods)]
