"""The final picture: a column for each seat in order of rank, and a chart of the scores by round."""

from collections.abc import Sequence

from engine.protocol import Score
from render.panel import Picture
from render.pictures.canvas import Canvas, blank
from render.pictures.chart import Series, paint_plot
from render.pictures.lettering import MEDIUM
from render.pictures.palette import GOLD, INK, PAPER, RUST, SEATS, SOFT_INK, STONE, STRAW, TEAL, mix
from render.pictures.phone import HEIGHT, MARGIN, SIZE, WIDTH, badge, label
from render.pictures.seats import seat_names, token
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet, signed
from render.wording import Wording, one_line

_LABELS, _HEAD, _PART = 192, 132, 40


def _part_rows(box: Box, count: int) -> list[Box]:
    return Box(6, _HEAD, box.w - 12, box.h - _HEAD - 6).rows(count)


def _paint_labels(sheet: Sheet, game: str, parts: tuple[str, ...]) -> None:
    label(sheet, game.upper(), Box(6, 6, sheet.box.w - 14, _HEAD - 16), GOLD, size=40)
    for row, part in zip(_part_rows(sheet.box, len(parts)), parts, strict=True):
        label(sheet, part, row._replace(y=row.centre[1] - 20, h=40), mix(TEAL, PAPER, 0.7), weight=MEDIUM)


def _paint_seat(sheet: Sheet, seat: int, name: str, rank: int, parts: tuple[int, ...]) -> None:
    box = sheet.box
    x = box.centre[0]
    sheet.panel(box, SEATS[seat], 16)
    sheet.panel(box._replace(y=7, h=box.h - 7), STRAW if rank == 1 else PAPER, 14)
    if rank == 1:
        sheet.icon("crown", x - 70, 46, 50)
    else:
        label(sheet, str(rank), Box(x - 94, 22, 48, 50), SOFT_INK, "centre", 44)
    if len(total := signed(sum(parts))) <= 3:
        badge(sheet, "points", total, x, 47, 74)
    else:
        label(sheet, total, Box(x - 44, 22, 88, 50), align="centre")
    sheet.icon(token(seat), x + 70, 46, 42)
    label(sheet, name, Box(4, 86, box.w - 8, 44), align="centre")
    for row, points in zip(_part_rows(box, len(parts)), parts, strict=True):
        colour = RUST if points < 0 else INK if points else STONE
        label(sheet, signed(points), row, colour, "centre", weight=MEDIUM)


def compose(
    game: str,
    names: Sequence[str],
    scores: Sequence[Score],
    history: Sequence[Sequence[int]],
    say: Wording,
    first: int = 1,
) -> Canvas:
    parts = list(dict.fromkeys(part for score in scores for part in score.parts))
    whole = Box(0, 0, WIDTH, HEIGHT).inset(MARGIN)
    table = whole._replace(h=_HEAD + _PART * len(parts) + 6) if history else whole
    canvas = Canvas(SIZE, TEAL, blank)
    # A part's name has a short form where its usual one is too long for the column.
    words = tuple(
        say(short if say.has(short := f"picture-part-{part}") else f"part-{part}") for part in parts
    )
    canvas.place(table._replace(w=_LABELS), TEAL, _paint_labels, say(f"game-{game}"), words)
    drawn = seat_names(names, say)
    columns = table._replace(x=table.x + _LABELS, w=table.w - _LABELS).columns(len(scores), 6)
    for box, seat in zip(columns, _ranked(scores), strict=True):
        points = tuple(scores[seat].parts.get(part, 0) for part in parts)
        canvas.place(box, TEAL, _paint_seat, seat, drawn[seat], scores[seat].rank, points)
    if history:
        series = tuple(
            Series(drawn[seat], totals, seat) for seat, totals in enumerate(zip(*history, strict=True))
        )
        plot = whole._replace(y=table.bottom + 8, h=whole.bottom - table.bottom - 8)
        canvas.place(plot, TEAL, paint_plot, series, say("picture-chart"), "", first)
    return canvas


def _ranked(scores: Sequence[Score]) -> list[int]:
    return sorted(range(len(scores)), key=lambda seat: scores[seat].rank)


def standings(
    game: str,
    names: Sequence[str],
    scores: Sequence[Score],
    history: Sequence[Sequence[int]],
    say: Wording,
    first: int = 1,
) -> Picture:
    """`history[r][seat]` is the seat's total after round `first` + r."""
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
    return compose(game, names, scores, history, say, first).picture(" ".join(lines))
