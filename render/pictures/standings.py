"""The final picture: the ranked standings with each score's parts, and a chart of the scores by round."""

from collections.abc import Sequence

from engine.protocol import Score
from render.panel import Picture
from render.pictures.canvas import Canvas, blank
from render.pictures.heading import paint_heading
from render.pictures.lettering import MEDIUM
from render.pictures.palette import DUNE, INK, LINEN, PAPER, RUST, SEATS, SOFT_INK, STONE, STRAW, TEAL, mix
from render.pictures.scale import ticks
from render.pictures.seats import name_plate, seat_names, token
from render.pictures.shapes import Box, line
from render.pictures.sheet import Sheet, signed
from render.wording import Wording, one_line

_WIDTH, _MARGIN, _ROW, _CHART = 1400, 28, 104, 560
_PARTS = Box(540, 0, 680, 0)
_TOKEN = 40


def _paint_labels(sheet: Sheet, labels: tuple[str, ...]) -> None:
    cells = _PARTS._replace(h=sheet.box.h).columns(len(labels))
    for cell, label in zip(cells, labels, strict=True):
        sheet.text(label, cell.inset(3), 28, mix(TEAL, PAPER, 0.7), "centre", MEDIUM, least=18)


def _paint_row(sheet: Sheet, seat: int, name: str, rank: int, parts: tuple[int, ...]) -> None:
    box = sheet.box._replace(h=_ROW - 10)
    y = box.centre[1]
    sheet.panel(box, STRAW if rank == 1 else PAPER, 18)
    if rank == 1:
        sheet.icon("crown", 50, y, 62)
    else:
        sheet.text(str(rank), Box(20, 0, 60, box.h), 52, SOFT_INK, "centre")
    name_plate(sheet, Box(96, y - 30, _PARTS.x - 104, 60), seat, name, 52, INK)
    for cell, points in zip(_PARTS._replace(h=box.h).columns(len(parts)), parts, strict=True):
        colour = RUST if points < 0 else INK if points else STONE
        sheet.text(signed(points), cell.inset(4), 44, colour, "centre", MEDIUM)
    sheet.badge("points", sum(parts), box.right - 62, y, 84)


def _paint_chart(sheet: Sheet, history: tuple[tuple[int, ...], ...], heading: str) -> None:
    sheet.panel(sheet.box, PAPER, 18)
    sheet.text(heading, Box(28, 14, sheet.box.w - 56, 48), 36, SOFT_INK)
    plot = Box(100, 96, sheet.box.w - 100 - 96, sheet.box.h - 96 - 72)
    rounds, seats = len(history), range(len(history[0]))
    totals = [total for row in history for total in row]
    steps = ticks(min(0, *totals), max(5, *totals))

    def spot(at: int, total: int) -> tuple[int, int]:
        share = (total - steps[0]) / (steps[-1] - steps[0])
        return plot.x + (plot.w * at // (rounds - 1) if rounds > 1 else plot.w // 2), round(
            plot.bottom - plot.h * share
        )

    for tick in steps:
        y = spot(0, tick)[1]
        sheet.fill(Box(plot.x - 8, y - 1, plot.w + 16, 3), LINEN if tick else DUNE)
        sheet.text(signed(tick), Box(8, y - 20, 66, 40), 32, SOFT_INK, "right", MEDIUM)
    for at in range(rounds - 1, -1, -(1 + rounds // 22)):
        label = Box(spot(at, 0)[0] - 24, plot.bottom + 22, 48, 40)
        sheet.text(str(at + 1), label, 32, SOFT_INK, "centre", MEDIUM)
    # Level scores would hide one another, so each seat's line is set a little aside.
    courses = [
        [
            (x, y + 2 * seat - len(seats) + 1)
            for x, y in (spot(at, row[seat]) for at, row in enumerate(history))
        ]
        for seat in seats
    ]
    sheet.shapes([line(course, SEATS[seat], 7) for seat, course in enumerate(courses)])
    labelled = len(sheet.marks)
    for seat, course in enumerate(courses):
        for x, y in course:
            sheet.icon(token(seat), x, y, 24)
    del sheet.marks[labelled:]  # Points of the chart, which may well coincide.
    floor = plot.y - 2 * _TOKEN
    for place, seat in enumerate(sorted(seats, key=lambda seat: courses[seat][-1][1])):
        floor = min(
            max(courses[seat][-1][1], floor + _TOKEN), plot.bottom - _TOKEN * (len(seats) - 1 - place)
        )
        sheet.icon(token(seat), plot.right + 48, floor, _TOKEN)


def compose(
    game: str, names: Sequence[str], scores: Sequence[Score], history: Sequence[Sequence[int]], say: Wording
) -> Canvas:
    parts = list(dict.fromkeys(part for score in scores for part in score.parts))
    labels = Box(_MARGIN, 100, _WIDTH - 2 * _MARGIN, 64)
    chart = labels._replace(y=labels.bottom + _ROW * len(scores) + 10, h=_CHART if history else 0)
    canvas = Canvas((_WIDTH, chart.bottom + _MARGIN), TEAL, blank)
    canvas.place(
        labels._replace(y=16, h=80), TEAL, paint_heading, say(f"game-{game}"), say("picture-standings")
    )
    canvas.place(labels, TEAL, _paint_labels, tuple(say(f"part-{part}") for part in parts))
    drawn = seat_names(names, say)
    for at, seat in enumerate(_ranked(scores)):
        points = tuple(scores[seat].parts.get(part, 0) for part in parts)
        row = labels._replace(y=labels.bottom + at * _ROW, h=_ROW)
        canvas.place(row, TEAL, _paint_row, seat, drawn[seat], scores[seat].rank, points)
    if history:
        canvas.place(chart, TEAL, _paint_chart, tuple(map(tuple, history)), say("picture-chart"))
    return canvas


def _ranked(scores: Sequence[Score]) -> list[int]:
    return sorted(range(len(scores)), key=lambda seat: scores[seat].rank)


def standings(
    game: str, names: Sequence[str], scores: Sequence[Score], history: Sequence[Sequence[int]], say: Wording
) -> Picture:
    """`history[r][seat]` is the seat's total after round r + 1."""
    lines = [say("picture-alt-standings", game=say(f"game-{game}"))]
    for seat in _ranked(scores):
        score = scores[seat]
        parts = ", ".join(f"{say(f'part-{part}')} {points}" for part, points in score.parts.items())
        lines.append(
            say(
                "picture-alt-rank",
                rank=score.rank,
                name=one_line(names[seat]),
                total=score.total,
                parts=parts,
            )
        )
    return compose(game, names, scores, history, say).picture(" ".join(lines))
