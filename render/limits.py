"""What Discord allows one message, and how a panel counts against that."""

from collections.abc import Iterable
from itertools import groupby

from render.panel import Block, Buttons, MemberMenu, Menu

COMPONENTS = 40
TEXT = 4000
BUTTON_LABEL = 80
MENU_OPTIONS = 25
OPTION_TEXT = 100
PLACEHOLDER = 150
FORM_TITLE = 45
CHOICES = 25  # That an autocomplete may suggest.
ALT_TEXT = 1024

# How much of the text a game may fill. The rest is for the news, notes and headings around it.
SUMMARY_ROOM = 2100
QUESTION_ROOM = 1300
PAGE_ROOM = 3400


def size(text: str) -> int:
    # Discord does not say how it counts characters, so an emoji counts as two.
    return len(text.encode("utf-16-le", "replace")) // 2


def shorten(text: str, most: int) -> str:
    if size(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def length(panel: Iterable[Block]) -> int:
    return sum(size(block) + 1 for block in panel if isinstance(block, str))


def merged(panel: Iterable[Block]) -> list[Block]:
    """The panel with its neighbouring lines joined, so that they take only one component."""
    blocks: list[Block] = []
    for is_text, run in groupby(panel, key=lambda block: isinstance(block, str)):
        if not is_text:
            blocks += run
        elif (text := "\n".join(map(str, run))).strip():
            blocks.append(text)
    return blocks


def components(panel: Iterable[Block]) -> int:
    return sum(
        1 + len(block.buttons)
        if isinstance(block, Buttons)
        else 2
        if isinstance(block, Menu | MemberMenu)
        else 1
        for block in merged(panel)
    )
