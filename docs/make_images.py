"""Draw the boards that the README shows.

    python -m docs.make_images

writes `industria.png`, `industry.png` and `rusty.png` to `docs/images/`. Each is a position from just
past the middle of a seeded game between four computer players.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from render.pictures.painters import PAINTERS
from tests.support.boards import boards

SEED = 1


def _bidding(view: Any) -> bool:
    return bool(view.round >= 8 and view.state.lot is not None and len(view.state.offer) == 4)


def _trading(view: Any) -> bool:
    return bool(view.round >= 5 and view.state.bought is not None)


MOMENTS: dict[str, Callable[[Any], bool]] = {"industria": _bidding, "industry": _bidding, "rusty": _trading}


def main() -> None:
    folder = Path(__file__).with_name("images")
    folder.mkdir(exist_ok=True)
    for game, worth_showing in MOMENTS.items():
        context = next(context for context in boards(game, 4, SEED) if worth_showing(context.view))
        file = folder / f"{game}.png"
        file.write_bytes(PAINTERS[game].board(context).png)
        print(file)


if __name__ == "__main__":
    main()
