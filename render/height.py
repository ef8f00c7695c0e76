"""An estimate of how tall a panel stands in Discord's phone app, in points.

The column and the visible height are an iPhone 14 Pro's, as discordkit measured them from screenshots.
The sizes of text and controls are our own round figures.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from textwrap import wrap

from render.limits import merged
from render.panel import Block, Button, Buttons, Divider, MemberMenu, Menu, Panel, Picture

COLUMN = 309
SCREEN = 647  # The height that is visible of a channel.

BUTTON_SHOWN = 40  # The characters of a button's label that the column holds.

_GAP, _BUTTON, _MENU = 8, 32, 40
_BUTTONS_A_ROW = 5

# By the markup that begins a line: how many characters the column holds, and the height of a row of them.
_TEXT_SIZES = {
    "#": (24, 32),
    "##": (28, 28),
    "###": (34, 24),
    "-#": (50, 16),
    ">": (38, 20),
    "-": (38, 20),
}
_BODY = (40, 20)
# Markup, and text as long as what Discord shows in its place.
_SHOWN_AS = (
    (re.compile(r"<t:\d+(?::\w)?>"), "in 2 minutes"),
    (re.compile(r"<[@#]&?\d+>"), "@Somebody"),
    (re.compile(r"\]\(<?http[^)]*\)|[*_`~\\\[]"), ""),
)


@lru_cache(maxsize=1024)
def line_height(line: str) -> int:
    marker, space, rest = line.partition(" ")
    marked = space and marker in _TEXT_SIZES
    characters, points = _TEXT_SIZES[marker] if marked else _BODY
    text = rest if marked else line
    for markup, shown in _SHOWN_AS:
        text = markup.sub(shown, text)
    return points * max(1, len(wrap(text, characters)))


def screen_rows(buttons: Sequence[Button]) -> list[list[Button]]:
    """The buttons as a phone wraps them."""
    rows: list[list[Button]] = []
    free = 0
    for button in buttons:
        width = min(COLUMN, max(56, 28 + 7 * len(button.label)))
        if width > free:
            rows.append([])
            free = COLUMN
        rows[-1].append(button)
        free -= width + _GAP
    return rows


def packed_rows(buttons: Sequence[Button]) -> Panel:
    """Rows of buttons that break only where a phone would wrap them, so that none is left half empty."""
    rows: list[list[Button]] = []
    for row in screen_rows(buttons):
        if rows and len(rows[-1]) + len(row) <= _BUTTONS_A_ROW:
            rows[-1] += row
        else:
            rows.append(row)
    return [Buttons(tuple(row)) for row in rows]


def _block_height(block: Block) -> float:
    match block:
        case str():
            return sum(map(line_height, block.split("\n")))
        case Buttons():
            return len(screen_rows(block.buttons)) * (_BUTTON + _GAP) - _GAP
        case Menu() | MemberMenu():
            return _MENU
        case Picture(size=(across, down)):
            return COLUMN * down / across
        case Divider():
            return _GAP


def height(panel: Iterable[Block]) -> float:
    return sum(_block_height(block) + _GAP for block in merged(panel)) - _GAP
