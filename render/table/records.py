"""A member's unfinished games."""

from collections.abc import Sequence

from engine.table.view import TableView
from render.panel import Panel
from render.table.paging import pages_of
from render.wording import Wording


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
