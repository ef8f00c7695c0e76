"""A row of icons, each with its meaning."""

from collections.abc import Sequence

from render.pictures.lettering import MEDIUM, set_text
from render.pictures.palette import PAPER
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet

_ICON, _GAP, _SIZE = 30, 8, 23


def legend(sheet: Sheet, box: Box, entries: Sequence[tuple[str, str]]) -> None:
    """Spread (icon, meaning) pairs over a dark ground. If room is short, all the meanings shrink alike."""
    widths = [
        set_text(words, box.w, box.h, _SIZE, _SIZE, MEDIUM, False).mask.width + 4 for _, words in entries
    ]
    room = box.w - len(entries) * (_ICON + 3 * _GAP)
    share = min(1.0, room / sum(widths))
    spare = (room - share * sum(widths)) / (len(entries) + 1)
    x = box.x + _GAP + spare
    for (icon, words), width in zip(entries, widths, strict=True):
        sheet.icon(icon, round(x) + _ICON // 2, box.centre[1], _ICON)
        label = Box(round(x) + _ICON + _GAP, box.y, round(width * share), box.h)
        sheet.text(words, label, _SIZE, PAPER, weight=MEDIUM)
        x += _ICON + 3 * _GAP + label.w + spare
