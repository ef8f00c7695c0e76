"""A large picture of one card, with every icon on it explained in words."""

from typing import NamedTuple

from render.pictures.canvas import Canvas
from render.pictures.lettering import MEDIUM, text_width
from render.pictures.palette import LINEN, PAPER, SOFT_INK, Colour
from render.pictures.phone import BADGE, HEIGHT, SIZE, TEXT, WIDTH, badge, label
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet

_CARD = Box(0, 0, WIDTH, HEIGHT).inset(14)
_HEAD, _LABEL, _SPACE = 140, 300, 28
_BODY = Box(_CARD.x + _LABEL, _CARD.y + _HEAD + 6, _CARD.w - _LABEL - 16, _CARD.h - _HEAD - 12)
# The sizes of words and of icons, from the largest to the least.
_SCALES = ((84, 150), (64, 100), (52, 76), (44, 60), (TEXT, BADGE))


class Item(NamedTuple):
    icon: str
    words: str
    figure: int | str | None = None  # Set on the icon.


Row = tuple[str, tuple[Item, ...]]


def _width(item: Item, text: int, icon: int) -> int:
    return min(_BODY.w, icon + 12 + text_width(item.words, text) + 2)


def _wrap(items: tuple[Item, ...], text: int, icon: int) -> list[list[Item]]:
    lines: list[list[Item]] = []
    x = _BODY.w
    for item in items:
        if x + _width(item, text, icon) > _BODY.w:
            lines.append([])
            x = 0
        lines[-1].append(item)
        x += _width(item, text, icon) + _SPACE
    return lines


def _set_out(rows: tuple[Row, ...]) -> tuple[int, int, list[list[list[Item]]]]:
    """The largest sizes at which the rows fit, and each row's lines.

    If none will do, the longest rows count their last items instead of naming them. The alt text has all.
    """
    kept = [len(items) for _, items in rows]
    while True:
        shown = [
            items if count == len(items) else (*items[:count], Item("more", f"+{len(items) - count}"))
            for (_, items), count in zip(rows, kept, strict=True)
        ]
        for text, icon in _SCALES:
            lines = [_wrap(items, text, icon) for items in shown]
            narrow = all(_width(item, text, icon) < _BODY.w for items in shown for item in items)
            if sum(map(len, lines)) * (icon + 4) <= _BODY.h and (narrow or text == TEXT):
                return text, icon, lines
        kept[max(range(len(rows)), key=lambda row: len(lines[row]))] -= 1


def _paint(sheet: Sheet, head: Colour, emblem: str, name: str, kind: str, rows: tuple[Row, ...]) -> None:
    box = _CARD
    sheet.panel(box, PAPER, 24)
    sheet.panel(box._replace(h=_HEAD), head, 24, flat_bottom=True)
    sheet.icon(emblem, box.x + 76, box.y + _HEAD // 2, 104)
    label(sheet, name, Box(box.x + 148, box.y + 8, box.w - 164, 78), size=68)
    label(sheet, kind, Box(box.x + 148, box.y + 86, box.w - 164, 48), size=40, weight=MEDIUM)
    text, icon, wrapped = _set_out(rows)
    pitch, y = _BODY.h // max(1, sum(map(len, wrapped))), _BODY.y
    for (heading, _), lines in zip(rows, wrapped, strict=True):
        if y > _BODY.y:
            sheet.fill(Box(box.x + 24, y - 1, box.w - 48, 3), LINEN)
        label(
            sheet,
            heading,
            Box(box.x + 24, y + pitch // 2 - 24, _LABEL - 40, 48),
            SOFT_INK,
            size=40,
            weight=MEDIUM,
        )
        for line in lines:
            x, middle = _BODY.x, y + pitch // 2
            for item in line:
                if item.figure is None:
                    sheet.icon(item.icon, x + icon // 2, middle, icon)
                else:
                    badge(sheet, item.icon, item.figure, x + icon // 2, middle, icon)
                width = _width(item, text, icon)
                label(
                    sheet,
                    item.words,
                    Box(x + icon + 12, middle - icon // 2, width - icon - 12, icon),
                    size=text,
                )
                x += width + _SPACE
            y += pitch


def closeup(dark: Colour, head: Colour, icon: str, name: str, kind: str, rows: list[Row]) -> Canvas:
    """Draw a card under its name and kind. Rows without items are left out."""
    return Canvas(SIZE, dark, _paint, head, icon, name, kind, tuple(row for row in rows if row[1]))


def closeup_alt(name: str, kind: str, rows: list[Row]) -> str:
    def told(item: Item) -> str:
        return item.words if item.figure is None else f"{item.figure} {item.words}"

    return " ".join(
        [f"{name}, {kind}.", *(f"{label} — {', '.join(map(told, items))}." for label, items in rows if items)]
    )
