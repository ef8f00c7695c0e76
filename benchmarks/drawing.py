"""How long the live picture takes to draw and encode, against the full board of the same position.

    python -m benchmarks.drawing [--games N]

Each game starts with no tile or text cached, and every picture of it is drawn in order, as at a table.
The live ones are then drawn with the texts kept, as by a bot that has hosted these cards before.
That is done four times, and each picture counts with its least CPU time, so that the slowest is not
merely the one that was interrupted. The opening also draws the backdrop, and is given apart. The full
board's floor is to copy it as a ready RGB layer, map it to the fixed palette and save it at compression 1.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from statistics import mean
from time import process_time
from typing import Any

from PIL import Image
from rich.console import Console
from rich.table import Table

from render.context import RenderContext
from render.panel import Picture
from render.pictures.canvas import TILES
from render.pictures.lettering import TEXTS
from render.pictures.painters import PAINTERS
from render.pictures.palette import indexed
from tests.support.boards import boards

LIVE_SHARE, LIVE_SLOWEST, LIVE_BYTES = 0.6, 2, 120_000
BOARD_TIMES_THE_FLOOR, BOARD_BYTES = 2, 400_000

REPEATS = 4


@dataclass
class Drawn:
    """What was measured of one kind of picture."""

    paint: Callable[[RenderContext[Any]], Picture]
    keeps_texts: bool = False
    times: list[float] = field(default_factory=list)
    floors: list[float] = field(default_factory=list)
    opening: float = 0
    largest: int = 0

    def whole_game(self, stages: list[RenderContext[Any]]) -> list[float]:
        TILES.clear()
        if not self.keeps_texts:
            TEXTS.clear()
        times = []
        for at, context in enumerate(stages):
            start = process_time()
            png = self.paint(context).png
            times.append(process_time() - start)
            self.largest = max(self.largest, len(png))
            if at % 20 == 0:
                self.floors.append(_floor(png))
        return times


def _floor(png: bytes) -> float:
    layer = Image.open(BytesIO(png)).convert("RGB")
    start = process_time()
    indexed(layer.copy()).save(BytesIO(), "PNG", compress_level=1)
    return process_time() - start


def _measure(game: str, games: int) -> tuple[Drawn, Drawn, Drawn]:
    painter = PAINTERS[game]
    kinds = Drawn(painter.live), Drawn(painter.live, keeps_texts=True), Drawn(painter.board)
    for seed in range(games):
        stages = boards(game, 4, seed)
        runs = [[drawn.whole_game(stages) for drawn in kinds] for _ in range(REPEATS)]
        for drawn, repeats in zip(kinds, zip(*runs, strict=True), strict=True):
            opening, *rest = map(min, zip(*repeats, strict=True))
            drawn.opening = max(drawn.opening, opening)
            drawn.times += rest
    return kinds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--games", type=int, default=2, choices=range(1, 101), metavar="N", help="of each kind"
    )
    count, met = parser.parse_args().games, True
    lives = Table(
        "Live picture", "ms", "Of the board", "Slowest / mean", "With texts kept", "Opening ms", "Most KB"
    )
    fulls = Table("Full board", "ms", "Floor ms", "Ratio", "Opening ms", "Most KB")
    for game in PAINTERS:
        live, again, full = _measure(game, count)
        share, slowest = mean(live.times) / mean(full.times), max(live.times) / mean(live.times)
        ratio = mean(full.times) / mean(full.floors)
        for table, drawn, figures in (
            (lives, live, (f"{share:.2f}", f"{slowest:.2f}", f"{max(again.times) / mean(again.times):.2f}")),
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
