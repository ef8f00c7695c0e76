"""What holds for every game's pictures."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from io import BytesIO
from zlib import crc32

import msgspec
import pytest
from PIL import Image

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from render.pictures.canvas import TILES
from render.pictures.painters import PAINTERS
from render.wording import LANGUAGES, Wording
from tests.render.pictures.layout import ODD_NAMES, faults, phone_faults, spread, texts
from tests.support.boards import stages

every_game = pytest.mark.parametrize("game", GAMES)


@cache
def played(game, players=4):
    return list(stages(game, players, seed=players, level="random"))


@every_game
@pytest.mark.parametrize(("players", "language"), [(3, "en"), (3, "fr"), (4, "en"), (4, "fr")])
def test_nothing_is_clipped_or_overlaps_from_the_opening_to_the_end(game, players, language):
    for context in spread(played(game, players), 6):
        assert faults(PAINTERS[game].compose(replace(context, say=Wording(language)))) == []


@every_game
def test_a_board_is_a_nearly_square_png_of_at_most_400_kb_with_alt_text(game):
    for context in spread(played(game), 3):
        picture = PAINTERS[game].board(context)
        image = Image.open(BytesIO(picture.png))
        assert image.format == "PNG"
        assert 0.9 < image.width / image.height < 1.1
        assert len(picture.png) <= 400_000
        assert picture.alt == PAINTERS[game].alt(context)
        assert all(name in picture.alt for name in context.names)


@every_game
def test_the_picture_and_its_alt_text_change_only_when_the_scene_does(game):
    painter, seen = PAINTERS[game], {}
    middle = len(played(game)) // 2
    for context in played(game)[middle : middle + 70]:
        shown = crc32(painter.compose_live(context).image.tobytes()), painter.alt(context)
        assert seen.setdefault(msgspec.json.encode(painter.scene(context)), shown) == shown
    assert len(set(seen.values())) > 5


@every_game
def test_names_and_language_are_part_of_the_scene(game):
    context = played(game)[0]
    variants = context, replace(context, names=context.names[::-1]), replace(context, say=Wording("fr"))
    assert len({PAINTERS[game].scene(variant) for variant in variants}) == 3


@every_game
def test_odd_names_neither_overflow_nor_show_as_boxes(game):
    for context in spread(played(game), 4):
        odd = replace(context, names=ODD_NAMES)
        canvas = PAINTERS[game].compose(odd)
        assert faults(canvas, may_be_cut=ODD_NAMES) == []
        assert {"Seat 2", "Zoë"} <= texts(canvas).keys()
        assert len(PAINTERS[game].alt(odd)) <= 1024


@every_game
def test_alt_text_is_not_escaped_as_markdown(game):
    assert "a_b*c" in PAINTERS[game].alt(replace(played(game)[0], names=("a_b*c",) * 4))


@every_game
def test_threads_with_a_cold_cache_draw_the_same_boards(game):
    some = spread(played(game), 3)

    def both(context):
        return PAINTERS[game].board(context), PAINTERS[game].live(context)

    expected = list(map(both, some))
    TILES.clear()
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(both, some)) == expected


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_close_up_that_fits(game, language):
    cards, say = builtin_cards(game), Wording(language)
    every = (*cards.building, *cards.order) if game == "rusty" else cards.card
    for name in {card.name for card in every}:
        canvas, alt = PAINTERS[game].close_up(cards, name, say)
        assert phone_faults(canvas) == []
        assert say.card(name) in texts(canvas)
        assert alt.startswith(say.card(name))
    assert PAINTERS[game].card(cards, name, say).png.startswith(b"\x89PNG")
