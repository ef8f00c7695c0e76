import math
from itertools import combinations
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from engine.auction.cards import WILD, Kind, Network, Resource
from engine.rusty.goods import GOODS
from render.pictures.canvas import CACHE_BYTES, TILES, Canvas, blank
from render.pictures.icons import ICONS, sprite
from render.pictures.lettering import BOLD, legible, set_text, text_width
from render.pictures.palette import COLOURS, PAPER, SEATS, indexed
from render.pictures.seats import seat_names, token
from render.pictures.shapes import Box
from render.wording import Wording
from tests.render.pictures.layout import faults


def test_every_colour_of_the_palette_is_saved_exactly():
    strip = Image.new("RGB", (len(COLOURS), 1))
    strip.putdata(COLOURS)
    assert indexed(strip).convert("RGB").tobytes() == strip.tobytes()


def test_every_resource_network_kind_and_good_has_an_icon_of_its_own():
    names = {*get_args(Resource), *get_args(Network), *get_args(Kind), *GOODS, WILD}
    assert names <= ICONS.keys()
    assert len({sprite(name, 32).tobytes() for name in names}) == len(names)


def test_icons_have_smooth_edges():
    for name in ICONS:
        assert len(sprite(name, 48).getchannel("A").getcolors()) > 2, name


def test_seat_colours_differ_in_greyscale():
    greys = sorted(Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0)) for colour in SEATS)
    assert min(b - a for a, b in combinations(greys, 2)) >= 25


def test_seat_colours_differ_without_red_or_green_cones():
    def seen(colour, red_share):
        red, green, blue = ((channel / 255) ** 2.2 for channel in colour)
        return [255 * value ** (1 / 2.2) for value in (red_share * red + (1 - red_share) * green, blue)]

    for red_share in (0.11, 0.29):
        assert min(math.dist(seen(a, red_share), seen(b, red_share)) for a, b in combinations(SEATS, 2)) > 70


def test_seat_tokens_differ_in_outline():
    outlines = [sprite(token(seat), 64).getchannel("A") for seat in range(4)]
    for a, b in combinations(outlines, 2):
        assert ImageStat.Stat(ImageChops.difference(a, b)).mean[0] > 20


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Дмитрий", "Дмитрий"),
        ("Nguyễn", "Nguyễn"),
        ("🎲 Ada 👩‍👩‍👧 ❤️", "Ada"),
        ("𝓐𝓭𝓪", "Ada"),
        ("Ｗｉｄｅ", "Wide"),
        ("two\nlines\u202e", "two lines"),
        ("x" + "\u0316" * 30, "x\u0316\u0316"),
        (":-)", ":-)"),
        ("山田太郎", "Seat 1"),
        ("山田太郎 7", "Seat 1"),
        ("محمد", "Seat 1"),
        ("🎲🎲", "Seat 1"),
        ("\u200b", "Seat 1"),
        ("", "Seat 1"),
    ],
)
def test_a_name_keeps_the_glyphs_we_have_or_gives_way_to_the_seats_label(typed, drawn):
    assert seat_names([typed], Wording()) == (drawn,)


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(st.text(max_size=32), st.integers(40, 300), st.integers(20, 90))
def test_any_text_stays_in_its_box(text, width, height):
    set_ = set_text(legible(text, "Seat"), width, height, 40, 14, BOLD, True)
    assert set_.mask.width <= width
    assert 0 <= set_.top <= height - set_.mask.height


def test_text_wraps_then_shrinks_and_is_cut_only_as_a_last_resort():
    wrapped, shrunk, cut = (
        set_text("Iron Ore Mine", *box, 30, 14, BOLD, True) for box in ((120, 70), (120, 30), (40, 16))
    )
    assert (wrapped.size, wrapped.whole) == (30, True)
    assert 14 < shrunk.size < 30
    assert shrunk.whole
    assert not cut.whole


def test_the_layout_check_sees_what_is_clipped_cut_or_overlapping():
    def careless(sheet):
        sheet.text("Far too many words", Box(0, 0, 40, 20), 20)
        sheet.icon("wood", 10, 10, 40)

    assert {fault[0] for fault in faults(Canvas((100, 100), PAPER, careless))} == {
        "clipped",
        "overlap",
        "cut short",
    }


def test_the_tile_cache_is_bounded():
    for width in range(2000, 2012):
        Canvas((width, 2000), PAPER, blank)
    assert (
        sum(tile.image.width * tile.image.height for tile in TILES.values()) <= CACHE_BYTES < 12 * 2000 * 2000
    )


def test_a_name_that_must_be_cut_is_still_broken_between_words():
    set_ = set_text("Iron Manufactory of the Northern Hills", 200, 80, 36, 36, BOLD, False)
    first_line = set_.mask.crop((0, 0, 200, 26)).getbbox()
    assert not set_.whole
    assert first_line[2] <= text_width("Iron", 36)
