"""A member's games and results, and a server's leaderboard."""

from collections.abc import Sequence

from engine.games import GAMES
from engine.table.results import Standing
from engine.table.view import TableView
from render.panel import Panel
from render.table.paging import pages_of
from render.wording import Wording

LEADERS = 10


def _figures(standing: Standing, say: Wording) -> str:
    figures = [say("stats-games", games=standing.games, wins=standing.wins)]
    if standing.mean is not None and standing.best is not None:
        figures.append(say("stats-scores", mean=standing.mean, best=standing.best))
    return " · ".join(figures)


def stats_page(user: int, standings: Sequence[Standing], say: Wording) -> Panel:
    panel: Panel = [f"### {say('stats-title', user=f'<@{user}>')}"]
    for game in GAMES:
        if own := sorted((s for s in standings if s.game == game), key=lambda s: not s.rated):
            panel.append(f"**{say(f'game-{game}')}**")
        for standing in own:
            if standing.rating:
                panel.append(
                    say("stats-rated", rating=standing.rating.shown, figures=_figures(standing, say))
                )
            else:
                panel.append(say("stats-solo", figures=_figures(standing, say)))
    return panel if standings else [*panel, say("stats-none")]


def leaderboard_page(standings: Sequence[Standing], games: Sequence[str], say: Wording) -> Panel:
    lines: list[str] = []
    for game in games:
        rated = [(s.rating.shown, s) for s in standings if s.game == game and s.rating]
        rated.sort(key=lambda pair: -pair[0])
        if rated:
            lines.append(f"**{say(f'game-{game}')}**")
        for place, (rating, standing) in enumerate(rated[:LEADERS], 1):
            facts = {"user": f"<@{standing.user}>", "figures": _figures(standing, say)}
            lines.append(say("leaderboard-line", place=place, rating=rating, **facts))
    shown = pages_of(lines or [say("leaderboard-none")], most_lines=len(lines) + 1)[0]
    return [f"### {say('leaderboard-title')}", *shown]


def games_page(user: int, tables: Sequence[tuple[TableView, str]], say: Wording) -> Panel:
    """A user's unfinished games, each with its link. Those that wait for them come first."""

    def standing(table: TableView) -> str:
        return "waiting" if table.wait and table.seats[table.wait.seat].user == user else table.status

    order = ("waiting", "playing", "lobby", "shelved")
    lines = [
        say(f"list-{standing(table)}", game=say(f"game-{table.game}"), link=link)
        for table, link in sorted(tables, key=lambda pair: order.index(standing(pair[0])))
    ]
    first = pages_of(lines or [say("list-none")])[0]
    more = [say("list-more", count=len(lines) - len(first))] if len(lines) > len(first) else []
    return [f"### {say('list-title')}", *first, *more]
