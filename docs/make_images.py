"""Draw the pictures that the README and the manual show.

    python -m docs.make_images

writes the full boards and the live pictures to `docs/images/`. Each is a position from just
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


def _building(view: Any) -> bool:
    return bool(view.round >= 8 and view.state.step == "build")


def _trading(view: Any) -> bool:
    return bool(view.round >= 5 and view.state.bought is not None)


MOMENTS: dict[str, Callable[[Any], bool]] = {"industria": _bidding, "industry": _bidding, "rusty": _trading}
LIVE_MOMENTS = {"industry-auction": _bidding, "industria-building": _building, "rusty-turn": _trading}


def main() -> None:
    folder = Path(__file__).with_name("images")
    folder.mkdir(exist_ok=True)
    for game, worth_showing in MOMENTS.items():
        context = next(context for context in boards(game, 4, SEED) if worth_showing(context.view))
        file = folder / f"{game}.png"
        file.write_bytes(PAINTERS[game].board(context).png)
        print(file)
    for name, worth_showing in LIVE_MOMENTS.items():
        game = name.partition("-")[0]
        context = next(context for context in boards(game, 4, SEED) if worth_showing(context.view))
        file = folder / f"{name}.png"
        file.write_bytes(PAINTERS[game].live(context).png)
        print(file)


if __name__ == "__main__":
    main()
