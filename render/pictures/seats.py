"""How a seat is named and marked in a picture."""

from collections.abc import Sequence

from render.pictures.lettering import legible
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import Wording, one_line


def seat_names(names: Sequence[str], say: Wording) -> tuple[str, ...]:
    """Each name as far as our fonts can draw it, else the seat's label."""
    return tuple(
        legible(one_line(name), say("picture-seat", number=seat + 1)) for seat, name in enumerate(names)
    )


def token(seat: int) -> str:
    """The name of a seat's icon."""
    return f"seat-{seat}"


def name_plate(sheet: Sheet, box: Box, seat: int, name: str, size: int, colour: tuple[int, int, int]) -> None:
    """A seat's token, then its name. A long name is cut short before it gets too small for a phone."""
    sheet.icon(token(seat), box.x + box.h // 2, box.centre[1], box.h)
    room = Box(box.x + box.h + 10, box.y, box.w - box.h - 10, box.h)
    sheet.text(name, room, size, colour, least=size * 3 // 4)
