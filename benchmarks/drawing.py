"""How long a mid-game board takes to draw and encode, against the least that a picture can take.

    python -m benchmarks.drawing [--games N]

Each game starts with no tile cached, and every board of it is drawn in order, as at a table. Those of
its middle third are timed. The floor is timed straight after each, on that very board: copying it as a
ready RGB layer, mapping it to the fixed palette and saving it at compression level 1. Times are CPU time.
"""

import argparse
import statistics
import sys
from io import BytesIO
from time import process_time

from PIL import Image
from rich.console import Console
from rich.table import Table

from render.pictures.canvas import TILES
from render.pictures.painters import PAINTERS
from render.pictures.palette import indexed
from tests.support.boards import boards

MOST_TIMES_THE_FLOOR = 2
MOST_BYTES = 400_000


def _floor(png: bytes) -> float:
    layer = Image.open(BytesIO(png)).convert("RGB")
    start = process_time()
    indexed(layer.copy()).save(BytesIO(), "PNG", compress_level=1)
    return process_time() - start


def _measure(game: str, games: int) -> tuple[list[str], bool]:
    firsts, times, floors, largest = [], [], [], 0
    for seed in range(games):
        stages = boards(game, 4, seed)
        TILES.clear()
        for at, context in enumerate(stages):
            start = process_time()
            png = PAINTERS[game].board(context).png
            spent = process_time() - start
            largest = max(largest, len(png))
            if at == 0:
                firsts.append(spent)
            elif len(stages) <= 3 * at < 2 * len(stages):
                times.append(spent)
                floors.append(_floor(png))
    ratio = sum(times) / sum(floors)
    worst = max(spent / floor for spent, floor in zip(times, floors, strict=True))
    width, height = Image.open(BytesIO(png)).size
    milliseconds = [f"{1000 * statistics.mean(each):.0f}" for each in (times, floors)]
    row = [game, f"{width}×{height}", str(len(times)), *milliseconds, f"{ratio:.2f}", f"{worst:.2f}"]
    met = ratio <= MOST_TIMES_THE_FLOOR and largest <= MOST_BYTES
    return [*row, f"{1000 * max(firsts):.0f}", f"{largest / 1000:.0f}"], met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--games", type=int, default=3, choices=range(1, 101), metavar="N", help="of each kind"
    )
    games = parser.parse_args().games
    table = Table("Game", "Pixels", "Boards", "ms", "Floor ms", "Ratio", "Worst ratio", "First ms", "Most KB")
    results = [_measure(game, games) for game in PAINTERS]
    for row, _ in results:
        table.add_row(*row)
    Console(width=110).print(table)
    return 0 if all(met for _, met in results) else 1


if __name__ == "__main__":
    sys.exit(main())
