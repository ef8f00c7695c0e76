"""A picture put together from cached tiles.

A tile is drawn once in full colour and kept in the palette's 256. A new board is then mostly
copying bytes, and it is saved without a further conversion.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from itertools import product
from threading import Lock
from typing import NamedTuple, TypeVarTuple

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from render.limits import ALT_TEXT, shorten
from render.panel import Picture
from render.pictures.palette import COLOURS, HIGHLIGHT, INK, Colour, dimmed, indexed
from render.pictures.shapes import Box
from render.pictures.sheet import Mark, Sheet

CACHE_BYTES = 12_000_000
_MARK_BYTES = 300
_FRAME = 11  # The thickness of a highlight: three points on a phone.

Facts = TypeVarTuple("Facts")


class _Tile(NamedTuple):
    image: Image.Image
    marks: list[Mark]

    def weight(self) -> int:
        return self.image.width * self.image.height + _MARK_BYTES * (len(self.marks) + 10)


TILES: LRUCache[object, _Tile] = LRUCache(CACHE_BYTES, getsizeof=_Tile.weight)


@cached(TILES, lock=Lock())
def _tile(
    size: tuple[int, int], ground: Colour, paint: Callable[..., None], facts: tuple[object, ...]
) -> _Tile:
    sheet = Sheet(Image.new("RGB", size, ground))
    paint(sheet, *facts)
    return _Tile(indexed(sheet.image), sheet.marks)


def blank(sheet: Sheet) -> None:
    """For a canvas with nothing behind its tiles."""


def _paint_disc(sheet: Sheet, colour: Colour, radius: int) -> None:
    sheet.panel(sheet.box, colour, radius)


@lru_cache(maxsize=128)
def _round_corners(colour: Colour, ground: Colour, radius: int) -> list[Image.Image]:
    """The quarters of a disc: top left, bottom left, top right and bottom right."""
    disc = _tile((2 * radius, 2 * radius), ground, _paint_disc, (colour, radius)).image
    return [disc.crop(Box(x, y, radius, radius).corners) for x in (0, radius) for y in (0, radius)]


class Canvas:
    """A picture that is being put together from tiles.

    A tile is cached by its `paint` function and the facts passed to it. So the function must draw from
    those facts alone, and they must be hashable.
    """

    def __init__(
        self, size: tuple[int, int], ground: Colour, paint: Callable[[Sheet, *Facts], None], *facts: *Facts
    ) -> None:
        backdrop = _tile(size, ground, paint, facts)
        self.image = backdrop.image.copy()
        # Each tile's place, with its marks, from which the layout can be checked.
        self.placed = [(Box(0, 0, *size), backdrop.marks)]
        self.parts: dict[str, Box] = {}

    def name(self, part: str, box: Box) -> None:
        """Record where a part of the picture lies, such as "seats", so that it can be pointed at."""
        self.parts[part] = box

    def dim_all_but(self, parts: Iterable[str]) -> None:
        bright, self.image = self.image, self.image.point(dimmed())
        for box in (self.parts[part].inset(-_FRAME // 3) for part in parts):
            self.image.paste(bright.crop(box.corners), (box.x, box.y))

    def highlight(self, part: str) -> None:
        """Draw a bright frame round a named part. Raises KeyError if the picture has no such part."""
        pen, whole = ImageDraw.Draw(self.image), Box(0, 0, *self.image.size)
        frame = self.parts[part].inset(-_FRAME)
        # At the picture's edge the frame runs half off it, so that it does not cover the part.
        limit = whole.inset(-_FRAME // 2)
        left, top = max(frame.x, limit.x), max(frame.y, limit.y)
        corners = left, top, min(frame.right, limit.right) - 1, min(frame.bottom, limit.bottom) - 1
        # The dark lines on both sides of the bright one make it show on pale and dark grounds alike.
        pen.rounded_rectangle(corners, 16, outline=COLOURS.index(INK), width=_FRAME + 1)
        inner = (corners[0] + 2, corners[1] + 2, corners[2] - 2, corners[3] - 2)
        pen.rounded_rectangle(inner, 14, outline=COLOURS.index(HIGHLIGHT), width=_FRAME - 3)

    def place(self, box: Box, ground: Colour, paint: Callable[[Sheet, *Facts], None], *facts: *Facts) -> None:
        tile = _tile((box.w, box.h), ground, paint, facts)
        self.image.paste(tile.image, (box.x, box.y))
        self.placed.append((box, tile.marks))

    def fill(self, box: Box, colour: Colour) -> None:
        """A rectangle, in one of the palette's own colours."""
        self.image.paste(COLOURS.index(colour), box.corners)

    def panel(self, box: Box, colour: Colour, ground: Colour, radius: int, right: bool = True) -> None:
        """A rectangle to lay tiles on. Its left corners are round, and if `right` the others too."""
        self.fill(box, colour)
        places = product((box.x, box.right - radius)[: 1 + right], (box.y, box.bottom - radius))
        for corner, place in zip(_round_corners(colour, ground, radius), places, strict=False):
            self.image.paste(corner, place)

    @contextmanager
    def over(self, box: Box) -> Iterator[Sheet]:
        """Draw on top of what is there. Nothing is cached, so keep the box small."""
        sheet = Sheet(self.image.crop(box.corners).convert("RGB"))
        yield sheet
        self.image.paste(indexed(sheet.image), (box.x, box.y))

    def stamp(self, icon: str, x: int, y: int, size: int) -> None:
        with self.over(Box(x - size // 2, y - size // 2, size, size)) as sheet:
            sheet.icon(icon, size // 2, size // 2, size)

    def picture(self, alt: str, compression: int = 1) -> Picture:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=compression)
        return Picture(file.getvalue(), shorten(alt, ALT_TEXT))
