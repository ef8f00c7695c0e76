"""How long the live picture takes to draw and encode, against the full board of the same position.

    python -m benchmarks.drawing [--games N]

Each game starts with no tile cached, and every picture of it is drawn in order, as at a table. Those of its
middle third are timed; the opening, which also draws the backdrop, is given apart. The full board's floor is
to copy it as a ready RGB layer, map it to the fixed palette and save it at compression level 1.
Times are CPU time.
"""

import argparse
import sys
from collections.abc import Callable
from io import BytesIO
from statistics import mean
from time import process_time
from typing import Any, NamedTuple

from PIL import Image
from rich.console import Console
from rich.table import Table

from render.context import RenderContext
from render.panel import Picture
from render.pictures.canvas import TILES
from render.pictures.painters import PAINTERS
from render.pictures.palette import indexed
from tests.support.boards import boards

LIVE_SHARE, LIVE_SLOWEST, LIVE_BYTES = 0.6, 2, 120_000
BOARD_TIMES_THE_FLOOR, BOARD_BYTES = 2, 400_000

Games = list[list[RenderContext[Any]]]


class Drawn(NamedTuple):
    times: list[float]  # Of the middle thirds.
    floors: list[float]
    opening: float
    largest: int


def _floor(png: bytes) -> float:
    layer = Image.open(BytesIO(png)).convert("RGB")
    start = process_time()
    indexed(layer.copy()).save(BytesIO(), "PNG", compress_level=1)
    return process_time() - start


def _draw(paint: Callable[[RenderContext[Any]], Picture], games: Games) -> Drawn:
    times, floors, opening, largest = [], [], 0.0, 0
    for stages in games:
        TILES.clear()
        for at, context in enumerate(stages):
            start = process_time()
            png = paint(context).png
            spent = process_time() - start
            largest = max(largest, len(png))
            if at == 0:
                opening = max(opening, spent)
            elif len(stages) <= 3 * at < 2 * len(stages):
                times.append(spent)
                floors.append(_floor(png))
    return Drawn(times, floors, opening, largest)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--games", type=int, default=3, choices=range(1, 101), metavar="N", help="of each kind"
    )
    count, met = parser.parse_args().games, True
    lives = Table("Live picture", "ms", "Of the board", "Slowest / mean", "Opening ms", "Most KB")
    fulls = Table("Full board", "ms", "Floor ms", "Ratio", "Opening ms", "Most KB")
    for game, painter in PAINTERS.items():
        games = [boards(game, 4, seed) for seed in range(count)]
        live, full = _draw(painter.live, games), _draw(painter.board, games)
        share, slowest = mean(live.times) / mean(full.times), max(live.times) / mean(live.times)
        ratio = mean(full.times) / mean(full.floors)
        for table, drawn, figures in (
            (lives, live, (f"{share:.2f}", f"{slowest:.2f}")),
            (fulls, full, (f"{1000 * mean(full.floors):.1f}", f"{ratio:.2f}")),
        ):
            ends = f"{1000 * drawn.opening:.0f}", f"{drawn.largest / 1000:.0f}"
            table.add_row(game, f"{1000 * mean(drawn.times):.1f}", *figures, *ends)
        met &= share <= LIVE_SHARE and slowest <= LIVE_SLOWEST and live.largest <= LIVE_BYTES
        met &= ratio <= BOARD_TIMES_THE_FLOOR and full.largest <= BOARD_BYTES
    Console(width=110).print(lives, fulls)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
