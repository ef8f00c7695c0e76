"""The live pictures, which are read 309 points wide."""

from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from engine.games import GAMES
from render.games import PRESENTERS
from render.pictures.canvas import Canvas
from render.pictures.painters import PAINTERS
from render.pictures.phone import SIZE
from render.pictures.shapes import Box
from render.table.guides import rules_page
from render.wording import LANGUAGES, Wording
from tests.render.pictures.layout import ODD_NAMES, phone_faults, spread, texts
from tests.support.boards import boards

DOZENS = ("Wolfgang Amm", "Marie-Hélène", "Christabella", "Montgomery J")
every_game = pytest.mark.parametrize("game", GAMES)


@cache
def played(game, players):
    """By sensible players, who get rich."""
    return [replace(context, names=DOZENS[:players]) for context in boards(game, players, seed=1)]


@pytest.mark.parametrize(("size", "legible"), [(35, False), (36, True)])
def test_the_check_for_a_phone_refuses_less_than_ten_points(size, legible):
    canvas = Canvas(SIZE, (0, 0, 0), lambda sheet: sheet.text("7", Box(0, 0, 99, 99), size))
    assert (phone_faults(canvas) == []) == legible


@every_game
@pytest.mark.parametrize(("players", "language"), [(3, "en"), (3, "fr"), (4, "en"), (4, "fr")])
def test_everything_is_whole_and_in_ten_points_from_the_opening_to_the_end(game, players, language):
    for context in spread(played(game, players), 12):
        canvas = PAINTERS[game].compose_live(replace(context, say=Wording(language)))
        assert phone_faults(canvas) == []
        assert set(context.names) <= texts(canvas).keys()


@every_game
def test_long_and_odd_names_are_cut_and_never_shrunk(game):
    for context in spread(played(game, 4), 4):
        canvas = PAINTERS[game].compose_live(replace(context, names=ODD_NAMES))
        assert phone_faults(canvas, may_be_cut=ODD_NAMES) == []
        assert {"Seat 2", "Zoë"} <= texts(canvas).keys()


@every_game
def test_the_live_picture_is_a_png_of_the_declared_size_and_at_most_120_kb(game):
    for context in spread(played(game, 4), 5):
        picture = PAINTERS[game].live(context)
        image = Image.open(BytesIO(picture.png))
        assert (image.format, image.size) == ("PNG", PRESENTERS[game].picture_size)
        assert len(picture.png) <= 120_000
        assert picture.alt == PAINTERS[game].alt(context)


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_alt_text_of_a_whole_game_never_has_to_be_cut(game, language):
    for context in played(game, 4):
        assert PAINTERS[game].alt(replace(context, say=Wording(language))).endswith(".")


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_end_with_a_key_to_the_picture(game, language):
    say = Wording(language)
    title, key, *_ = rules_page(say, game, 99)
    assert title.endswith(say("picture-guide-title"))
    assert key.count("\n- **") == 5


@every_game
def test_a_name_too_long_for_the_picture_loses_its_tag_first(game):
    context = replace(played(game, 4)[0], names=("[Tabletop Guild] Robin", "[X] Bo", "Cy", "Di"))
    assert {"Robin", "[X] Bo"} <= texts(PAINTERS[game].compose_live(context)).keys()
