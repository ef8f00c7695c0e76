"""The games' covers, side by side in one picture, for the pages on which a game is chosen."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from render.panel import Picture
from render.pictures.canvas import Canvas, blank
from render.pictures.palette import GOLD, INK, LINEN, PAPER, Colour
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import Wording

_SIZE = (1100, 400)
_GAP = 14


class Cover(NamedTuple):
    ground: Colour
    main_icon: str
    icons: tuple[str, str, str]


def _paint(sheet: Sheet, cover: Cover, name: str) -> None:
    width = sheet.box.w
    sheet.panel(sheet.box, cover.ground, 24)
    sheet.panel(Box(20, 20, width - 40, 270), LINEN, 16)
    sheet.fill(Box(20, 196, width - 40, 6), GOLD)
    sheet.icon(cover.main_icon, width // 2, 110, 164)
    for at, icon in enumerate(cover.icons, -1):
        sheet.icon(icon, width // 2 + 98 * at, 245, 72)
    sheet.text(name, Box(12, 300, width - 24, 64), 52, PAPER, "centre")


def covers_picture(covers: Mapping[str, Cover], say: Wording) -> Picture:
    canvas, names = Canvas(_SIZE, INK, blank), [say(f"game-{game}") for game in covers]
    width = (_SIZE[0] - _GAP) // len(covers)
    for at, (cover, name) in enumerate(zip(covers.values(), names, strict=True)):
        canvas.place(
            Box(_GAP + at * width, _GAP, width - _GAP, _SIZE[1] - 2 * _GAP), INK, _paint, cover, name
        )
    return replace(canvas.picture(say("covers-alt", games=say.series(names))), size=_SIZE)
