"""The line that tops every picture."""

from render.pictures.lettering import MEDIUM
from render.pictures.palette import GOLD, PAPER
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet


def paint_heading(sheet: Sheet, title: str, progress: str) -> None:
    box = sheet.box
    ink = sheet.text(title.upper(), Box(8, 0, box.w // 3, box.h), 56, GOLD)
    sheet.text(progress, Box(ink.right + 30, 0, box.w - ink.right - 38, box.h), 44, PAPER, "right", MEDIUM)
