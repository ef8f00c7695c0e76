"""A line chart of up to four series, each in a seat's colour and shape."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from render.panel import Picture
from render.pictures.canvas import Canvas, blank
from render.pictures.heading import TITLE, paint_title
from render.pictures.lettering import MEDIUM, legible, text_width
from render.pictures.palette import DUNE, GOLD, INK, LINEN, PAPER, SEATS, SOFT_INK, TEAL
from render.pictures.phone import HEIGHT, MARGIN, SIZE, TEXT, label
from render.pictures.scale import ticks
from render.pictures.seats import token
from render.pictures.shapes import Box, line
from render.pictures.sheet import Sheet, signed
from render.wording import one_line

_TOKEN, _FLAG, _RING = 36, 48, 5
_MOST_DOTTED = 12  # With more points than this, a token on each would hide the line.


class Series(NamedTuple):
    name: str
    values: tuple[float, ...]  # One for each step.
    seat: int = 0
    # Points to mark, each as its index in `values` and a letter or figure to set on it.
    marked: tuple[tuple[int, str], ...] = ()


def _up(plot: Box, value: float, span: tuple[int, int]) -> int:
    return round(plot.bottom - plot.h * (value - span[0]) / (span[1] - span[0]))


def _axes(sheet: Sheet, room: Box, span: tuple[int, int], steps: int, unit: str, first: int) -> Box:
    """Returns the box that the lines may fill."""
    height = room.h - 76
    round_figures = [tick for tick in ticks(*span, min(7, height // 42) + 1) if span[0] <= tick <= span[1]]
    if len(round_figures) > 1 and (round_figures[1] - round_figures[0]) * height < 40 * (span[1] - span[0]):
        round_figures = round_figures[::2]
    figures = {tick: signed(tick) + unit for tick in round_figures}
    side = max(text_width(figure, TEXT) for figure in figures.values()) + 2
    plot = Box(room.x + side + 34, room.y + 24, room.w - side - 34 - 76, height)
    for tick, figure in figures.items():
        y = _up(plot, tick, span)
        sheet.fill(Box(plot.x - 12, y - 1, plot.w + 24, 3), LINEN if tick else DUNE)
        label(sheet, figure, Box(room.x, y - 20, side, 40), SOFT_INK, "right", weight=MEDIUM)
    width = text_width(str(first + steps - 1), TEXT) + 2
    every = ticks(0, max(1, steps), plot.w // (width + 16)).step
    for step in (step for step in range(first, first + steps) if step % every == 0):
        box = Box(_across(plot, step - first, steps) - width // 2, plot.bottom + 12, width, 40)
        label(sheet, str(step), box, SOFT_INK, "centre", weight=MEDIUM)
    return plot


def _across(plot: Box, at: int, steps: int) -> int:
    return plot.x + (plot.w * at // (steps - 1) if steps > 1 else plot.w // 2)


def _flag_spots(course: Sequence[tuple[int, int]], points: Sequence[int]) -> list[tuple[int, int]]:
    """Where each marked point's flag goes: on the point, or else at the nearest free spot of its line."""
    line_spots = [
        (x, round(y1 + (y2 - y1) * (x - x1) / (x2 - x1)))
        for (x1, y1), (x2, y2) in pairwise(course)
        for x in range(x1, x2)
    ] + [course[-1]]
    spots: list[tuple[int, int]] = []
    for at in points:
        free = [
            spot for spot in line_spots if all(math.dist(spot, taken) >= _FLAG + _RING for taken in spots)
        ]
        # A point is the end of its step, so what happened in that step belongs to the left of it.
        x = course[at][0]
        spots.append(min(free, key=lambda spot: max(x - spot[0], 4 * (spot[0] - x)), default=course[at]))
    return spots


def paint_plot(
    sheet: Sheet, series: tuple[Series, ...], caption: str, unit: str = "", first: int = 1
) -> None:
    """The axes and the lines, each of which ends in its seat's token."""
    box, top = sheet.box, 46 if caption else 10
    sheet.panel(box, PAPER, 16)
    if caption:
        label(sheet, caption, Box(16, 4, box.w - 32, 44), SOFT_INK)
    series = tuple(each for each in series if each.values)
    steps = max((len(each.values) for each in series), default=0)
    values = [value for each in series for value in each.values]
    lowest = math.floor(min(values, default=0))
    span = lowest, max(lowest + 1, math.ceil(max(values, default=0)))
    plot = _axes(sheet, Box(14, top, box.w - 14, box.h - top - 2), span, steps, unit, first)
    # Level values would hide one another, so each line is set a little aside.
    courses = [
        [
            (_across(plot, at, steps), _up(plot, value, span) + 3 * nth - 3 * (len(series) // 2))
            for at, value in enumerate(each.values)
        ]
        for nth, each in enumerate(series)
    ]
    sheet.shapes([line(course, SEATS[each.seat], 7) for each, course in zip(series, courses, strict=True)])
    with sheet.unmarked():  # Points of a chart may well coincide.
        for each, course in zip(series, courses, strict=True):
            for x, y in course if steps <= _MOST_DOTTED else ():
                sheet.icon(token(each.seat), x, y, 22)
        for each, course in zip(series, courses, strict=True):
            spots = _flag_spots(course, [at for at, _ in each.marked]) if each.marked else []
            for (x, y), (_, sign) in zip(spots, each.marked, strict=True):
                flag = Box(x, y, 0, 0).inset(-_FLAG // 2)
                # The ring in the line's colour says whose flag it is, where lines cross.
                sheet.panel(flag.inset(-_RING), SEATS[each.seat], _FLAG // 2 + _RING)
                sheet.panel(flag, INK, _FLAG // 2)
                label(sheet, sign, flag.inset(4), GOLD, "centre")
    ends = sorted((_up(plot, each.values[-1], span), each.seat) for each in series)
    floor = plot.y - _TOKEN
    for place, (y, seat) in enumerate(ends):
        floor = min(max(y, floor + _TOKEN), plot.bottom - 8 - _TOKEN * (len(ends) - 1 - place))
        sheet.icon(token(seat), plot.right + 46, floor, _TOKEN)


def _paint_key(sheet: Sheet, seat: int, name: str) -> None:
    sheet.icon(token(seat), 24, sheet.box.centre[1], _TOKEN)
    label(sheet, name, Box(50, 0, sheet.box.w - 56, sheet.box.h), PAPER)


def compose_chart(
    title: str, series: Sequence[Series], caption: str = "", unit: str = "", first: int = 1
) -> Canvas:
    canvas = Canvas(SIZE, TEAL, blank)
    canvas.place(TITLE, TEAL, paint_title, title)
    key = TITLE._replace(y=TITLE.bottom, h=52)
    for box, each in zip(key.columns(max(1, len(series))), series, strict=False):
        canvas.place(box, TEAL, _paint_key, each.seat, legible(one_line(each.name), "?"))
    plot = key._replace(y=key.bottom + 6, h=HEIGHT - MARGIN - key.bottom - 6)
    canvas.place(plot, TEAL, paint_plot, tuple(series), caption, unit, first)
    return canvas


def line_chart(
    title: str, series: Sequence[Series], alt: str, caption: str = "", unit: str = "", first: int = 1
) -> Picture:
    """The caption says what is plotted. The unit, such as "%", follows each figure at the side.

    The steps are numbered from `first`.
    """
    return compose_chart(title, series, caption, unit, first).picture(alt)
