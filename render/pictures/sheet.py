"""A surface to draw on, in full colour. It notes where its text and icons fall."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.pictures.icons import sprite
from render.pictures.lettering import BOLD, set_text, text_width
from render.pictures.palette import INK, SOFT_INK, WHITE, Colour
from render.pictures.shapes import Box, Shape, draw

_FINE = 3  # Shapes are drawn this many times larger, then shrunk.
_BAND = 128  # And this many rows at a time, so that the enlarged copy stays small.
_ON_BADGE = {"coin": INK, "discount": INK, "points": WHITE, "lost-points": SOFT_INK}


class Mark(NamedTuple):
    """Where a text or an icon was put."""

    box: Box
    what: str  # The text, or the icon's name.
    size: int = 0  # Of a text's letters. An icon has none.
    whole: bool = True


@lru_cache(maxsize=32)
def _corners(radius: int) -> list[Image.Image]:
    large = Image.new("L", (8 * radius, 8 * radius))
    ImageDraw.Draw(large).ellipse((0, 0, 8 * radius - 1, 8 * radius - 1), 255)
    circle = large.reduce(4)
    return [circle.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


def signed(figure: int | str) -> str:
    """A figure as text, with a true minus sign in place of a hyphen."""
    return str(figure).replace("-", "−")


class Sheet:
    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.box = Box(0, 0, *image.size)
        self.marks: list[Mark] = []

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, box.corners)

    def panel(self, box: Box, colour: Colour, radius: int, flat_bottom: bool = False) -> None:
        """A rectangle with round corners."""
        self.fill(Box(box.x + radius, box.y, box.w - 2 * radius, box.h), colour)
        self.fill(Box(box.x, box.y + radius, box.w, box.h - radius * (1 if flat_bottom else 2)), colour)
        places = [(x, y) for y in (box.y, box.bottom - radius) for x in (box.x, box.right - radius)]
        for place, corner in zip(places[: 2 if flat_bottom else 4], _corners(radius), strict=False):
            self.image.paste(colour, place, corner)

    def shapes(self, shapes: Sequence[Shape]) -> None:
        spans = [[y for _, y in shape.points] for shape in shapes]
        reach = [
            (min(ys) - shape.width, max(ys) + shape.width) for shape, ys in zip(shapes, spans, strict=True)
        ]
        for top in range(0, self.box.h, _BAND):
            near = [
                s for s, (high, low) in zip(shapes, reach, strict=True) if high < top + _BAND and low > top
            ]
            if near:
                band = self.image.crop((0, top, self.box.w, min(top + _BAND, self.box.h)))
                large = band.resize((band.width * _FINE, band.height * _FINE), Image.Resampling.NEAREST)
                draw(large, near, _FINE, top)
                self.image.paste(large.reduce(_FINE), (0, top))

    def icon(self, name: str, x: int, y: int, size: int) -> None:
        """Draw an icon centred on this point."""
        box = Box(x - size // 2, y - size // 2, size, size)
        image = sprite(name, size)
        self.image.paste(image, (box.x, box.y), image)
        self.marks.append(Mark(box, name))

    def badge(self, name: str, figure: int | str, x: int, y: int, size: int, least: int = 0) -> None:
        """A figure on a coin, a shield or the like. It counts as one mark."""
        self.icon(name, x, y, size)
        box = self.marks.pop().box
        room = Box(
            box.x + size // 7, box.y - (size // 24 if "points" in name else 0), size - 2 * (size // 7), size
        )
        height = size * (75 if len(str(figure)) == 1 else 62) // 100
        if name == "discount":
            room = room._replace(x=room.x + size // 16)
        least = least or size // 4
        self.text(signed(figure), room, max(height, least), _ON_BADGE[name], "centre", least=least)
        self.marks[-1] = self.marks[-1]._replace(box=box)

    def text(
        self,
        text: str,
        box: Box,
        size: int,
        colour: Colour = INK,
        align: Literal["left", "centre", "right"] = "left",
        weight: int = BOLD,
        least: int | None = None,
    ) -> Box:
        """Text, centred in the box's height and on as many lines as that allows. Returns its ink's box."""
        # Extra width does not change the result, so it is capped to let more calls share the cache.
        width = min(box.w, text_width(text, size) + size)
        set_ = set_text(text, width, box.h, size, least or size * 2 // 3, weight, align == "centre")
        spare = box.w - set_.mask.width
        x = box.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        ink = Box(x, box.y + set_.top, *set_.mask.size)
        self.image.paste(colour, (ink.x, ink.y), set_.mask)
        self.marks.append(Mark(ink, text, set_.size, set_.whole))
        return ink

    @contextmanager
    def unmarked(self) -> Iterator[None]:
        """Leave what is drawn inside this block out of the layout's checks, since it may overlap."""
        noted = len(self.marks)
        yield
        del self.marks[noted:]

    def fade(self, ground: Colour, share: float) -> None:
        """Blend all that is drawn so far with the background colour, by this share."""
        self.image = Image.blend(self.image, Image.new("RGB", self.image.size, ground), share)
