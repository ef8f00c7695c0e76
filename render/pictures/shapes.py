"""Filled and stroked outlines, drawn with smooth edges."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.pictures.palette import INK, Colour

Point = tuple[float, float]
OUTLINE = 5.0  # On an icon's grid of 100 by 100.


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.w // 2, self.y + self.h // 2

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.right, self.bottom

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) // count
        return [Box(self.x + at * (width + gap), self.y, width, self.h) for at in range(count)]

    def rows(self, count: int, gap: int = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) // count
        return [Box(self.x, self.y + at * (height + gap), self.w, height) for at in range(count)]


class Shape(NamedTuple):
    points: Sequence[Point]
    fill: Colour | None
    stroke: Colour | None
    width: float


def curve(start: Point, control: Point, end: Point) -> list[Point]:
    """A quadratic curve, without its first point."""
    points = []
    for step in range(1, 11):
        t = step / 10
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
        points.append(
            (a * start[0] + b * control[0] + c * end[0], a * start[1] + b * control[1] + c * end[1])
        )
    return points


def trace(path: str) -> list[Point]:
    """The points of a path such as "0,0 ~50,0 50,50", where `~` marks a curve's control point."""
    points: list[Point] = []
    control = None
    for bend, x, y in re.findall(r"(~?)([\d.]+),([\d.]+)", path):
        point = float(x), float(y)
        if bend:
            control = point
        else:
            points += curve(points[-1], control, point) if control else [point]
            control = None
    return points


def solid(outline: str | Sequence[Point], fill: Colour | None, edge: Colour | None = INK) -> Shape:
    points = trace(outline) if isinstance(outline, str) else outline
    return Shape([*points, points[0]], fill, edge, OUTLINE)


def line(path: str | Sequence[Point], colour: Colour = INK, width: float = OUTLINE) -> Shape:
    return Shape(trace(path) if isinstance(path, str) else path, None, colour, width)


def star(x: float, y: float, radii: Sequence[float], repeats: int) -> list[Point]:
    """Points round a centre, from the top, at each of these distances in turn."""
    turn = math.tau / (len(radii) * repeats)
    return [
        (x + radius * math.sin(at * turn), y - radius * math.cos(at * turn))
        for at, radius in enumerate(list(radii) * repeats)
    ]


def disc(x: float, y: float, radius: float, fill: Colour | None, edge: Colour | None = INK) -> Shape:
    return solid(star(x, y, [radius], 48), fill, edge)


def draw(image: Image.Image, shapes: Iterable[Shape], scale: float, top: float = 0) -> None:
    """Draw shapes enlarged by `scale`. Their edges become smooth when the caller shrinks the image."""
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        points = [(x * scale, (y - top) * scale) for x, y in shape.points]
        if shape.fill:
            pen.polygon(points, shape.fill)
        if shape.stroke:
            radius = shape.width * scale / 2
            pen.line(points, shape.stroke, round(2 * radius))
            # Pillow's own joints leave hairline cracks, and its lines have no round ends.
            for x, y in points:
                pen.ellipse(
                    (x - radius + 0.5, y - radius + 0.5, x + radius - 0.5, y + radius - 0.5), shape.stroke
                )
