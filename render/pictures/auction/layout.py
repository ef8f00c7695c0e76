"""Where everything lies on an auction game's full board, and each edition's look."""

from dataclasses import dataclass

from engine.auction.cards import PER_ERA
from render.pictures.palette import FOREST, SAGE, SAND, TEAL, Colour
from render.pictures.shapes import Box

LIVE_SIZE = (1100, 790)  # Of the live picture. All else here is about the full board.

# The seats and the lots are set at 40 or more, so that they can be read before zooming in.
WIDTH, MARGIN = 1800, 16
TITLE = Box(MARGIN, 10, WIDTH - 2 * MARGIN, 72)
SEATS = Box(MARGIN, TITLE.bottom + 4, TITLE.w, 146)
LOTS = Box(MARGIN, SEATS.bottom + 18, TITLE.w, 336)
BOARD_TOP = LOTS.bottom + 20
CARD_WIDTH, CARD_HEIGHT, ALLEY = 122, 156, 20
_LEFT, _LETTERS, _VERGE = 76, 32, 20

NUMERALS = ("I", "II", "III", "IV", "V")


@dataclass(frozen=True)
class Look:
    dark: Colour
    ground: Colour
    street: int  # The gap between two eras' rows.
    lanes: tuple[int, ...]  # Where routes may run along that gap, measured from its middle.
    draws_networks: bool

    def card(self, place: int) -> Box:
        row, column = divmod(place, PER_ERA)
        y = BOARD_TOP + _LETTERS + _VERGE + row * (CARD_HEIGHT + self.street)
        return Box(_LEFT + column * (CARD_WIDTH + ALLEY), y, CARD_WIDTH, CARD_HEIGHT)

    def era(self, era: int) -> Box:
        return self.card(PER_ERA * (era - 1))._replace(x=10, w=46)

    def land(self, eras: int) -> Box:
        """The ground on which the cards lie, with a row for each era that is played."""
        return Box(0, BOARD_TOP, WIDTH, self.era(eras).bottom + _VERGE + 4 - BOARD_TOP)

    def supply(self, eras: int) -> Box:
        return Box(MARGIN + 8, self.land(eras).bottom + 14, TITLE.w - 16, 84)

    def key(self, eras: int) -> Box:
        return Box(MARGIN, self.supply(eras).bottom + 8, TITLE.w, 40)

    def size(self, eras: int) -> tuple[int, int]:
        return WIDTH, self.key(eras).bottom + 8


LOOKS = {
    "industria": Look(TEAL, SAND, street=36, lanes=(0,), draws_networks=False),
    "industry": Look(FOREST, SAGE, street=58, lanes=(-19, 0, 19), draws_networks=True),
}
