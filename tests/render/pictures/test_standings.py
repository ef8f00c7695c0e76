from random import Random

import pytest

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.protocol import Score
from render.pictures.scale import ticks
from render.pictures.standings import compose, standings
from render.wording import LANGUAGES, Wording
from tests.render.pictures.layout import ODD_NAMES, phone_faults, texts

SCORES = [
    Score(0, {"buildings": 11, "subsidy": -5}, 3),
    Score(0, {"buildings": 42, "subsidy": 0}, 1),
    Score(0, {"buildings": 27, "subsidy": 0}, 2),
]
NAMES = ("Ada", "Bo", "Cy")


def test_seats_are_listed_by_rank_with_their_parts_and_totals():
    shown = texts(compose("industry", NAMES, SCORES, [], Wording()))
    assert sorted(NAMES, key=lambda name: shown[name].box.x) == ["Bo", "Cy", "Ada"]
    assert {"Subsidy", "11", "−5", "6"} <= shown.keys()


def test_the_alt_text_gives_the_standings():
    alt = standings("industry", NAMES, SCORES, [[6, 42, 27]], Wording()).alt
    assert alt.index("1. Bo: 42") < alt.index("2. Cy: 27") < alt.index("3. Ada: 6")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_games_parts_fit_with_odd_names_and_extreme_scores(game, language):
    parts = GAMES[game].deal(builtin_cards(game), 4, {}, Random(1)).scores()[0].parts
    scores = [Score(0, dict.fromkeys(parts, points), 1) for points in (120, -25, 0, 0)]
    table = game, ODD_NAMES, scores, [[score.total for score in scores]] * 20, Wording(language)
    assert phone_faults(compose(*table), may_be_cut=ODD_NAMES) == []
    picture = standings(*table)
    assert len(picture.png) <= 400_000
    assert len(picture.alt) <= 1024


@pytest.mark.parametrize(
    "history", [[[0, 0, 0]], [[5, 5, 5]] * 2, [[-9, -9, -9]] * 7, [[n, -n, 0] for n in range(45)]]
)
def test_the_chart_fits_any_history(history):
    canvas = compose("industry", NAMES, SCORES, history, Wording())
    assert phone_faults(canvas) == []
    assert "Scores by round" in texts(canvas)


@pytest.mark.parametrize(("lowest", "highest"), [(0, 5), (-5, 15), (0, 61), (-99, 250), (-1, 1000)])
def test_an_axis_takes_in_both_ends_and_zero(lowest, highest):
    steps = ticks(lowest, highest)
    assert steps[0] <= lowest < steps[1]
    assert steps[-2] < highest <= steps[-1]
    assert 0 in steps
    assert len(steps) <= 8
