"""How a seat is named and marked in a picture."""

from collections.abc import Sequence

from render.limits import shorten
from render.pictures.lettering import legible
from render.pictures.palette import PAPER, SEATS, Colour, raised
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet, signed
from render.table.names import without_tag
from render.wording import Wording, one_line

_ROOMY_NAME = 12  # Any picture has room for a name of this many letters.


def seat_names(names: Sequence[str], say: Wording) -> tuple[str, ...]:
    """The names to draw. A long one loses any clan tag, and one that our fonts lack becomes "Seat 2"."""
    short = [without_tag(name) if len(name) > _ROOMY_NAME else name for name in names]
    # A tag that is all that tells two names apart must stay.
    names = [it if short.count(it) == 1 else name for name, it in zip(names, short, strict=True)]
    return tuple(
        legible(one_line(name), say("picture-seat", number=seat + 1)) for seat, name in enumerate(names)
    )


def alt_names(names: Sequence[str]) -> list[str]:
    """Long names are cut, so that they cannot crowd the rest out of an alt text."""
    return [shorten(one_line(name), 20) for name in names]


def token(seat: int) -> str:
    """The name of a seat's icon."""
    return f"seat-{seat}"


def name_plate(sheet: Sheet, box: Box, seat: int, name: str, size: int, colour: Colour) -> None:
    """A seat's token, then its name. A long name is cut short before it gets too small for a phone."""
    sheet.icon(token(seat), box.x + box.h // 2, box.centre[1], box.h)
    # A little taller than the token, so that an accented capital does not push the name down.
    room = Box(box.x + box.h + 12, box.y - 4, box.w - box.h - 12, box.h + 8)
    sheet.text(name, room, size, colour, least=size * 3 // 4)


def seat_card(
    sheet: Sheet, seat: int, name: str, roles: Sequence[str], figures: Sequence[tuple[str, int]], dark: Colour
) -> Box:
    """A seat's name, the icons of its roles, and up to three figures. Returns the room left beside them."""
    box = sheet.box.inset(8)._replace(y=0, h=sheet.box.h)
    sheet.panel(box, SEATS[seat], 16)
    sheet.panel(box._replace(y=7, h=box.h - 7), raised(dark), 14)
    for at, role in enumerate(roles):
        sheet.icon(role, box.right - 31 - 46 * at, 41, 42)
    name_plate(sheet, Box(box.x + 12, 16, box.w - 24 - 46 * len(roles), 50), seat, name, 46, PAPER)
    cells = Box(box.x + 14, 70, box.w - 24, 72).columns(3)
    for cell, (icon, figure) in zip(cells, figures, strict=False):
        sheet.icon(icon, cell.x + 23, cell.centre[1], 46)
        sheet.text(signed(figure), cell._replace(x=cell.x + 52, w=cell.w - 56), 60, PAPER, least=36)
    return cells[-1]
