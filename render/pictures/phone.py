"""The size of a picture that is read on a phone, and text that is never too small there.

Discord shows a picture 309 points wide on a phone, and within 600 by 350 pixels on a desktop.
"""

from typing import Literal

from render.pictures.lettering import BOLD
from render.pictures.palette import INK, Colour
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet

SIZE = WIDTH, HEIGHT = 1100, 700  # An auction game's live picture is a little taller.
MARGIN = 10
TEXT = 36  # Ten points on a phone.
BADGE = 48  # The smallest coin or shield that holds two such figures.


def label(
    sheet: Sheet,
    text: str,
    box: Box,
    colour: Colour = INK,
    align: Literal["left", "centre", "right"] = "left",
    size: int = TEXT,
    weight: int = BOLD,
) -> Box:
    """Draw text in at least ten points, cut short if it does not fit. Returns the box that it covers."""
    return sheet.text(text, box, size, colour, align, weight, least=TEXT)


def badge(sheet: Sheet, icon: str, figure: int | str, x: int, y: int, size: int = BADGE) -> None:
    sheet.badge(icon, figure, x, y, size, least=TEXT)
