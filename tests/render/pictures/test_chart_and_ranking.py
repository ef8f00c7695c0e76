import pytest
from PIL import ImageChops

from render.pictures.chart import Series, compose_chart, line_chart
from render.pictures.palette import GOLD, SEATS
from render.pictures.ranking import MOST_ROWS, Ranked, compose_ranking, ranking_table
from tests.render.pictures.layout import ODD_NAMES, marks, phone_faults, texts

LONG_TITLE = "A very long title " * 6


@pytest.mark.parametrize(
    "values",
    [(), (0,), (25.0, 25.0), (0.2, 0.7), (1487, 1512.5, 1530), (3, 4, 9), (-40, 100), tuple(range(350))],
    ids=lambda values: str(values[:3]),
)
def test_a_chart_reads_on_a_phone_whatever_its_values(values):
    series = [Series(name, values[: len(values) - seat], seat) for seat, name in enumerate(ODD_NAMES)]
    canvas = compose_chart(LONG_TITLE, series, "By move", "%")
    assert phone_faults(canvas, may_be_cut=(*ODD_NAMES, LONG_TITLE.strip())) == []
    assert sum(text.endswith("%") for text in texts(canvas)) >= 2


def test_each_line_has_its_seats_colour_and_ends_in_its_token_in_order_of_value():
    canvas = compose_chart("Scores", [Series("Ada", (0, 50), 0), Series("Di", (0, 51), 3)])
    ends = {mark.what: mark.box.y for mark in marks(canvas)}
    assert ends["seat-3"] < ends["seat-0"]
    colours = {colour for _, colour in canvas.image.convert("RGB").crop((500, 200, 600, 600)).getcolors()}
    assert colours & set(SEATS) == {SEATS[0], SEATS[3]}


def test_a_marked_point_is_flagged_where_it_lies():
    plain, marked = (
        compose_chart("Chances", [Series("Ada", (0, 5, 10), marked=points)]).image.convert("RGB")
        for points in ((), ((1, "1"),))
    )
    left, top, right, bottom = ImageChops.difference(plain, marked).getbbox()
    assert 500 < left < right < 620
    assert 340 < top < bottom < 440


@pytest.mark.parametrize("at", [0, 7, 15])
def test_several_flags_of_one_round_all_stay_on_their_own_line(at):
    lines = [Series("Ada", (0,) * 16, 0), Series("Bo", (1,) * 16, 1), Series("Cy", (-9,) * 15 + (9,), 2)]

    def flagged(signs):
        own = lines[0]._replace(marked=tuple((at, sign) for sign in signs))
        plain, marked = (compose_chart("T", [it, *lines[1:]]).image.convert("RGB") for it in (lines[0], own))
        return ImageChops.difference(plain, marked).getbbox()

    (left, top, right, bottom), four = flagged("1"), flagged("123+")
    assert (four[1], four[3]) == (top, bottom) and four[2] - four[0] > 3.5 * (right - left)


@pytest.mark.parametrize("count", [0, 1, 7, MOST_ROWS])
def test_a_ranking_reads_on_a_phone(count):
    rows = [Ranked(1 + 90 * at, ODD_NAMES[at % 4], ("1,530", "12.5", "100%")) for at in range(count)]
    canvas = compose_ranking(LONG_TITLE, ("Victoires", "Places", "Part"), rows)
    assert phone_faults(canvas, may_be_cut=(*ODD_NAMES, LONG_TITLE.strip())) == []
    assert [mark.what for mark in marks(canvas)].count("100%") == count


def test_a_ranking_keeps_its_rows_in_order_and_highlights_the_one_asked_for():
    canvas = compose_ranking("Cup", ("Wins",), [Ranked(2, "Bo", ("3",)), Ranked(41, "Ada", ("0",), True)])
    shown, image = texts(canvas), canvas.image.convert("RGB")
    assert shown["Bo"].box.y < shown["Ada"].box.y
    assert [image.getpixel((600, shown[name].box.y)) == GOLD for name in ("Bo", "Ada")] == [False, True]


def test_a_ranking_refuses_more_rows_than_can_be_read():
    with pytest.raises(ValueError, match="holds 12 rows, not 13"):
        compose_ranking("Cup", (), [Ranked(1, "Ada", ())] * 13)


def test_both_are_pngs_with_the_alt_text_given():
    for picture in line_chart("T", [Series("Ada", (1, 2))], "Told"), ranking_table("T", (), [], "Told"):
        assert (picture.png[:4], picture.alt) == (b"\x89PNG", "Told")
