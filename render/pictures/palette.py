"""Every colour that the pictures use, and the one 256-colour palette that they are saved with."""

from functools import cache
from threading import Lock

from PIL import Image

Colour = tuple[int, int, int]


def _snap(red: float, green: float, blue: float) -> Colour:
    # Pillow looks colours up by six bits a channel, so only multiples of four map to themselves.
    return int(red) & 0xFC, int(green) & 0xFC, int(blue) & 0xFC


def _hex(code: str) -> Colour:
    return _snap(*bytes.fromhex(code))


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The first colour, moved this share of the way to the second."""
    return _snap(*(a + (b - a) * share for a, b in zip(first, second, strict=True)))


INK, SOFT_INK, STONE = _hex("2c2824"), _hex("6c6050"), _hex("a49c8c")
WHITE, PAPER, LINEN = _hex("fcfcf8"), _hex("fcf4e4"), _hex("f0e4cc")
SAND, SAGE, DUNE = _hex("e0d0b0"), _hex("ccd0ac"), _hex("c4b490")
TEAL, FOREST, UMBER = _hex("1c3c44"), _hex("283c30"), _hex("402c24")
GOLD, BRASS, STRAW = _hex("f8cc54"), _hex("b88828"), _hex("f0dca0")
RUST, CLAY, TIMBER = _hex("b85434"), _hex("d89468"), _hex("8c5c34")
SLATE, STEEL, ICE = _hex("546470"), _hex("94a8b4"), _hex("c8e4e8")
WATER, GREEN, MINT = _hex("3480ac"), _hex("2c7058"), _hex("a4ccac")
ROSE, LEMON, PEACH = _hex("c86888"), _hex("e4e050"), mix(CLAY, WHITE, 0.6)
HIGHLIGHT = _hex("fc30c0")  # Nothing in a game has this colour.

# Four clearly different lightnesses, so that the seats stay apart in greyscale too.
SEATS = (_hex("c83828"), _hex("58a0dc"), _hex("fcb040"), _hex("583090"))
ON_SEAT = (WHITE, INK, INK, WHITE)
SEAT_TINTS = tuple(mix(seat, WHITE, 0.8) for seat in SEATS)

# How far the cards of a past era, and those out of play, fade into the board.
RECEDED, GONE = 0.35, 0.65


def raised(dark: Colour) -> Colour:
    """A panel's colour on a dark ground."""
    return mix(dark, PAPER, 0.1)


def _colours() -> list[Colour]:
    """The flat colours, then the blends that smooth edges and faded cards are made of."""
    darks = (TEAL, FOREST, UMBER)
    hues = (GOLD, BRASS, RUST, CLAY, TIMBER, SLATE, STEEL, WATER, GREEN, *SEATS)
    pales = (WHITE, PAPER, LINEN, SAND, SAGE, DUNE, STRAW, ICE, MINT, PEACH, *SEAT_TINTS)
    colours = [INK, SOFT_INK, STONE, ROSE, LEMON, *darks, *map(raised, darks), *hues, *pales]
    colours += [mix(INK, PAPER, step / 10) for step in range(1, 10)]
    colours += [mix(dark, PAPER, share) for dark in darks for share in (0.25, 0.45, 0.7)]
    for ground in (SAND, SAGE):
        colours += [mix(colour, ground, RECEDED) for colour in (INK, *hues, *pales, ROSE)]
        colours += [mix(colour, ground, GONE) for colour in (INK, *hues, PAPER, LINEN, STRAW, ICE, MINT)]
    colours += [mix(hue, INK, share) for hue in hues for share in (0.35, 0.65)]
    colours += [mix(hue, WHITE, share) for hue in hues for share in (0.3, 0.6)]
    colours += [mix(pale, INK, share) for pale in (ICE, MINT, STRAW, SAGE) for share in (0.2, 0.45)]
    return list(dict.fromkeys([*colours, HIGHLIGHT]))


COLOURS = _colours()
_PALETTE = Image.new("P", (1, 1))
_PALETTE.putpalette([channel for colour in COLOURS for channel in colour])
# Pillow fills the palette's look-up table as it goes, without holding the interpreter's lock.
_LOOKING_UP = Lock()


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in our palette."""
    with _LOOKING_UP:
        return image.quantize(palette=_PALETTE, dither=Image.Dither.NONE)


@cache
def dimmed() -> list[int]:
    """For each of the palette's colours, a darker one on which text can still be read."""
    strip = Image.new("RGB", (256, 1))
    # The palette has nothing darker than its dark grounds, so those stay as they are.
    strip.putdata([mix(colour, INK, 0.2) if sum(colour) > 300 else colour for colour in COLOURS])
    return list(indexed(strip).tobytes())
