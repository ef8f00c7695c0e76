"""A ranking table: rows of a place, a name and a few figures."""

from collections.abc import Sequence
from typing import NamedTuple

from render.panel import Picture
from render.pictures.canvas import Canvas, blank
from render.pictures.heading import TITLE, paint_title
from render.pictures.lettering import MEDIUM, legible
from render.pictures.palette import GOLD, INK, PAPER, SOFT_INK, STRAW, TEAL, mix
from render.pictures.phone import HEIGHT, MARGIN, SIZE, TEXT, label
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import one_line

MOST_ROWS = 12
_FIGURE = 180  # The width of a column.


class Ranked(NamedTuple):
    place: int
    name: str
    figures: tuple[str, ...]  # One for each heading, already worded.
    highlighted: bool = False


def _cells(box: Box, count: int) -> list[Box]:
    return [
        box._replace(x=box.right - 20 - _FIGURE * (count - at), w=_FIGURE).inset(2) for at in range(count)
    ]


def _paint_headings(sheet: Sheet, headings: tuple[str, ...]) -> None:
    for cell, heading in zip(_cells(sheet.box, len(headings)), headings, strict=True):
        label(sheet, heading, cell, mix(TEAL, PAPER, 0.7), "right", weight=MEDIUM)


def _paint_row(sheet: Sheet, row: Ranked) -> None:
    box = sheet.box
    size = max(TEXT, min(46, box.h - 14))
    one_high = box._replace(y=(box.h - size - 8) // 2, h=size + 8)
    sheet.panel(box, GOLD if row.highlighted else STRAW if row.place == 1 else PAPER, 12)
    if row.place == 1:
        sheet.icon("crown", 50, box.centre[1], size + 6)
    else:
        label(sheet, str(row.place), one_high._replace(x=6, w=88), SOFT_INK, "centre", size)
    cells = _cells(one_high, len(row.figures))
    name = one_high._replace(x=104, w=box.w - 132 - _FIGURE * len(cells))
    label(sheet, legible(one_line(row.name), "?"), name._replace(h=min(name.h, 2 * TEXT)), size=size)
    for at, (cell, figure) in enumerate(zip(cells, row.figures, strict=True)):
        label(sheet, figure, cell, SOFT_INK if at else INK, "right", size)


def compose_ranking(title: str, headings: Sequence[str], rows: Sequence[Ranked]) -> Canvas:
    if len(rows) > MOST_ROWS:
        raise ValueError(f"A ranking picture holds {MOST_ROWS} rows, not {len(rows)}.")
    canvas = Canvas(SIZE, TEAL, blank)
    canvas.place(TITLE, TEAL, paint_title, title)
    heads = TITLE._replace(y=TITLE.bottom, h=44)
    canvas.place(heads, TEAL, _paint_headings, tuple(headings))
    table = heads._replace(y=heads.bottom, h=HEIGHT - MARGIN - heads.bottom)
    for box, row in zip(table.rows(max(5, len(rows)), 4), rows, strict=False):
        canvas.place(box, TEAL, _paint_row, row)
    return canvas


def ranking_table(title: str, headings: Sequence[str], rows: Sequence[Ranked], alt: str) -> Picture:
    """Up to MOST_ROWS rows and three headings. The first figure is set as the one that ranks."""
    return compose_ranking(title, headings, rows).picture(alt)
