"""Controls for the private pages on which an offer, a listing or a crate is put together.

A draft is not stored anywhere. It is written in the page's address, so each pick opens a new address.
"""

from collections.abc import Callable, Sequence

from engine.rusty.actions import Reprice
from engine.rusty.goods import Bundle
from render.limits import BUTTON_LABEL, MENU_OPTIONS, OPTION_TEXT, PLACEHOLDER, shorten
from render.panel import Ask, Button, Intent, Menu, Open, Option, Page, Panel, Play
from render.rusty.words import Words

MINE, OFFER, OFFERS, STALL, PRICES = ("mine",), ("offer",), ("deals",), ("stall",), ("prices",)


def option(label: str, intent: Intent, description: str = "") -> Option:
    return Option(shorten(label, OPTION_TEXT), intent, shorten(description, OPTION_TEXT))


def label(text: str) -> str:
    return shorten(text, BUTTON_LABEL)


def link(words: Words, page: Page) -> Button:
    return Button(words.say(f"rusty-open-{page[0]}"), Open(page))


def menu(placeholder: str, options: Sequence[Option]) -> Panel:
    """A menu of these options, or an empty panel if there are none."""
    return [Menu(shorten(placeholder, PLACEHOLDER), tuple(options))] if options else []


def within(numbers: Sequence[int], limits: Bundle) -> Bundle:
    """The drafted count of each good, reduced to what the player has now."""
    return tuple(max(0, min(number, limit)) for number, limit in zip(numbers, limits, strict=True))


def changed(page: Page, at: int, number: int) -> Page:
    """The address of the same draft with one number replaced."""
    return (*page[:at], number, *page[at + 1 :])


def typed(form: str, page: Page, at: int, lowest: int, highest: int) -> Ask:
    """A form for one number of a draft."""
    return Ask((form, at, *changed(page, at, 0)), lowest, highest)


def answered(ask: Ask, number: int) -> Intent:
    """What a number typed into a form leads to: a new price, or the draft with that number in it."""
    match ask.page:
        case ("reprice", int(good)):
            return Play((Reprice(good, number),), STALL)
        case (form, int(at), *page):
            return Open(changed(tuple(page), at, -number if form == "charge" else number))
    raise ValueError(f"Not a form of Rusty Industry: {ask.page}")


def amounts(
    words: Words, limits: Bundle, chosen: Bundle, place: Callable[[int], tuple[Page, int]]
) -> list[Option]:
    """Options that each set the count of one good.

    Given a good, `place` returns the draft's address and the index of that good's count in it.
    """
    goods = [good for good, limit in enumerate(limits) if limit]
    options = []
    for good in goods:
        page, at = place(good)
        room = MENU_OPTIONS // len(goods)
        counts = [count for count in range(min(limits[good], room + 1) + 1) if count != chosen[good]]
        for count in counts if len(counts) <= room else counts[: room - 1]:
            text = words.lot(good, count) if count else words.say("rusty-none-of", good=words.good(good))
            options.append(option(text, Open(changed(page, at, count))))
        if len(counts) > room:
            text = words.say("rusty-other-amount", good=words.good(good), most=limits[good])
            options.append(option(text, typed("amount", page, at, 0, limits[good])))
    return options
