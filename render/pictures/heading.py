"""The title line at the top of a picture."""

from render.pictures.lettering import MEDIUM, legible
from render.pictures.palette import GOLD, PAPER
from render.pictures.phone import MARGIN, WIDTH, label
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import one_line

TITLE = Box(MARGIN, 6, WIDTH - 2 * MARGIN, 64)


def paint_title(sheet: Sheet, title: str) -> None:
    """Draw the title of a chart or a table. It may be a user's text."""
    label(sheet, legible(one_line(title), "?"), Box(8, 0, sheet.box.w - 16, sheet.box.h), GOLD, size=52)


def paint_heading(sheet: Sheet, title: str, progress: str) -> None:
    box = sheet.box
    ink = sheet.text(title.upper(), Box(8, 0, box.w // 3, box.h), 56, GOLD)
    sheet.text(progress, Box(ink.right + 30, 0, box.w - ink.right - 38, box.h), 44, PAPER, "right", MEDIUM)
