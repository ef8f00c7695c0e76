"""One card, large, with a word for everything on it."""

from typing import NamedTuple

from render.pictures.canvas import Canvas
from render.pictures.lettering import MEDIUM
from render.pictures.palette import LINEN, PAPER, SOFT_INK, Colour
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet

_WIDTH, _RIM, _HEAD, _LINE, _LABEL, _ACROSS = 960, 20, 150, 76, 200, 2


class Item(NamedTuple):
    icon: str
    words: str
    figure: int | str | None = None  # Set on the icon.


Row = tuple[str, tuple[Item, ...]]


def _lines(items: tuple[Item, ...]) -> int:
    return -(-len(items) // _ACROSS)


def _paint(sheet: Sheet, head: Colour, icon: str, name: str, kind: str, rows: tuple[Row, ...]) -> None:
    box = sheet.box.inset(_RIM)
    sheet.panel(box, PAPER, 24)
    sheet.panel(box._replace(h=_HEAD), head, 24, flat_bottom=True)
    sheet.icon(icon, box.x + 80, box.y + _HEAD // 2, 104)
    sheet.text(name, Box(box.x + 156, box.y + 16, box.w - 180, 76), 64, least=24)
    sheet.text(kind, Box(box.x + 156, box.y + 94, box.w - 180, 42), 32, weight=MEDIUM)
    y = box.y + _HEAD + 8
    for number, (label, items) in enumerate(rows):
        if number:
            sheet.fill(Box(box.x + 24, y - 1, box.w - 48, 2), LINEN)
        sheet.text(label, Box(box.x + 28, y + 8, _LABEL - 36, _LINE), 30, SOFT_INK, weight=MEDIUM)
        cells = Box(box.x + _LABEL, y + 8, box.w - _LABEL - 16, _LINE).columns(min(_ACROSS, len(items)))
        for at, item in enumerate(items):
            cell = cells[at % _ACROSS]._replace(y=y + 8 + at // _ACROSS * _LINE)
            if item.figure is None:
                sheet.icon(item.icon, cell.x + 32, cell.centre[1], 64)
            else:
                sheet.badge(item.icon, item.figure, cell.x + 32, cell.centre[1], 64)
            sheet.text(item.words, Box(cell.x + 78, cell.y + 2, cell.w - 88, _LINE - 4), 36, least=18)
        y += _lines(items) * _LINE + 16


def closeup(dark: Colour, head: Colour, icon: str, name: str, kind: str, rows: list[Row]) -> Canvas:
    """Rows without items are left out."""
    shown = tuple(row for row in rows if row[1])
    height = 2 * _RIM + _HEAD + 16 + sum(_lines(items) * _LINE + 16 for _, items in shown)
    return Canvas((_WIDTH, height), dark, _paint, head, icon, name, kind, shown)


def closeup_alt(name: str, kind: str, rows: list[Row]) -> str:
    def told(item: Item) -> str:
        return item.words if item.figure is None else f"{item.figure} {item.words}"

    return " ".join(
        [f"{name}, {kind}.", *(f"{label} — {', '.join(map(told, items))}." for label, items in rows if items)]
    )
