"""Long texts, a page at a time."""

from collections.abc import Callable, Iterable

from render.limits import PAGE_ROOM, length
from render.panel import Button, Buttons, Intent, Panel
from render.wording import Wording


def pages_of(lines: Iterable[str], most_lines: int = 30) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    used = 0
    for line in lines:
        size = length([line])
        if len(pages[-1]) == most_lines or used + size > PAGE_ROOM:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += size
    return pages


def turned_to(number: int, pages: int, say: Wording, show: Callable[[int], Intent]) -> tuple[int, Panel]:
    """The nearest page that exists, and the buttons that lead from it."""
    number = max(1, min(number, pages))
    if pages == 1:
        return number, []
    turns = [("previous", number - 1), ("next", number + 1)]
    if pages > 7:
        turns = [("first", 1), *turns, ("last", pages)]
    buttons = tuple(
        Button(say(f"button-{turn}"), show(to), disabled=to == number or not 1 <= to <= pages)
        for turn, to in turns
    )
    return number, ["-# " + say("page-of", page=number, pages=pages), Buttons(buttons)]
