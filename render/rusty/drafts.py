"""Composing something on a private page. The page's address is the draft, so each pick opens another."""

from collections.abc import Callable, Sequence

from engine.rusty.actions import Reprice
from engine.rusty.goods import Bundle
from render.limits import BUTTON_LABEL, OPTION_TEXT, PLACEHOLDER, shorten
from render.panel import Ask, Button, Intent, Menu, Open, Option, Page, Panel, Play
from render.rusty.words import Words

MENU_ROOM = 25
MINE, OFFER, OFFERS, STALL, PRICES = ("mine",), ("offer",), ("deals",), ("stall",), ("prices",)


def option(label: str, intent: Intent, description: str = "") -> Option:
    return Option(shorten(label, OPTION_TEXT), intent, shorten(description, OPTION_TEXT))


def label(text: str) -> str:
    return shorten(text, BUTTON_LABEL)


def link(words: Words, page: Page) -> Button:
    return Button(words.say(f"rusty-open-{page[0]}"), Open(page))


def menu(placeholder: str, options: Sequence[Option]) -> Panel:
    """Nothing, if there is nothing to pick."""
    return [Menu(shorten(placeholder, PLACEHOLDER), tuple(options))] if options else []


def within(numbers: Sequence[int], limits: Bundle) -> Bundle:
    """A drafted bundle, cut down to what is there now."""
    return tuple(max(0, min(number, limit)) for number, limit in zip(numbers, limits, strict=True))


def changed(page: Page, at: int, number: int) -> Page:
    return (*page[:at], number, *page[at + 1 :])


def typed(form: str, page: Page, at: int, lowest: int, highest: int) -> Ask:
    """A form for one number of a draft."""
    return Ask((form, at, *changed(page, at, 0)), lowest, highest)


def answered(ask: Ask, number: int) -> Intent:
    match ask.page:
        case ("reprice", int(good)):
            return Play((Reprice(good, number),), STALL)
        case (form, int(at), *page):
            return Open(changed(tuple(page), at, -number if form == "charge" else number))
    raise ValueError(f"Not a form of Rusty Industry: {ask.page}")


def amounts(
    words: Words, limits: Bundle, chosen: Bundle, place: Callable[[int], tuple[Page, int]]
) -> list[Option]:
    """A menu's worth of counts for each good. `place` gives the draft, and where a good's count is in it."""
    goods = [good for good, limit in enumerate(limits) if limit]
    options = []
    for good in goods:
        page, at = place(good)
        room = MENU_ROOM // len(goods)
        counts = [count for count in range(min(limits[good], room + 1) + 1) if count != chosen[good]]
        for count in counts if len(counts) <= room else counts[: room - 1]:
            text = words.lot(good, count) if count else words.say("rusty-none-of", good=words.good(good))
            options.append(option(text, Open(changed(page, at, count))))
        if len(counts) > room:
            text = words.say("rusty-other-amount", good=words.good(good), most=limits[good])
            options.append(option(text, typed("amount", page, at, 0, limits[good])))
    return options
