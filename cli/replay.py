"""`magnate replay`: check an exported game, and draw it."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from data.record_file import BadRecord, damage_to, positions, read_record
from engine.protocol import Game
from engine.table.record import Record
from render.context import RenderContext
from render.pictures.painters import PAINTERS
from render.wording import LANGUAGES, Wording, one_line

_GIF_WIDTH = 800
_FRAME_MS, _LAST_FRAME_MS = 600, 4000


def replay(
    file: Annotated[Path, typer.Argument(help="A record from /game export.")],
    draw: Annotated[Path | None, typer.Option(help="Write a position to this PNG file.")] = None,
    move: Annotated[int | None, typer.Option(min=0, help="Draw it after this move, not at the end.")] = None,
    gif: Annotated[Path | None, typer.Option(help="Write the whole game to this animated GIF.")] = None,
    language: Annotated[str, typer.Option(help=f"Of the pictures: {', '.join(LANGUAGES)}.")] = "en",
) -> None:
    """Check a game's record move by move, and draw a position or the whole game."""
    if language not in LANGUAGES:
        sys.exit(f"There is no language {language!r}. Choose from {', '.join(LANGUAGES)}.")
    if move is not None and draw is None:
        sys.exit("--move chooses the position for --draw, so give that too.")
    say = Wording(language)
    try:
        record = read_record(file.read_bytes())
        seen = positions(record)
        moves = len(seen) - 1
        if move is not None and move > moves:
            sys.exit(f"{file} has {moves} moves, so there is no move {move}.")
        with damage_to("Its set-up"):
            if draw is not None:
                view = seen[moves if move is None else move].view(None)
                context = RenderContext(view, tuple(record.names), say).plain
                draw.write_bytes(PAINTERS[record.game].board(context).png)
            if gif is not None:
                _animate(record, seen, say, gif)
        print(f"{say(f'game-{record.game}')}: all {moves} moves are legal, and the scores agree.")
        scores = seen[-1].scores()
        places = record.places or [score.rank for score in scores]
        for seat in sorted(range(len(scores)), key=places.__getitem__):
            typer.echo(f"  {places[seat]}. {one_line(record.names[seat])}: {scores[seat].total}".encode())
    except BadRecord as error:
        sys.exit(one_line(f"{file}: {error}"))
    except OSError as error:
        sys.exit(f"{error.filename or file}: {error.strerror}")


def _animate(record: Record, seen: Sequence[Game], say: Wording, target: Path) -> None:
    """Write the game as a GIF, with one frame for each change of the picture."""
    painter, scene = PAINTERS[record.game], None
    frames: list[Image.Image] = []
    for game in seen:
        context = RenderContext(game.view(None), tuple(record.names), say).plain
        if scene != (scene := painter.scene(context)):
            picture = Image.open(io.BytesIO(painter.board(context).png)).convert("RGB")
            size = frames[0].size if frames else (_GIF_WIDTH, _GIF_WIDTH * picture.height // picture.width)
            frames.append(
                picture.resize(size, Image.Resampling.BOX).quantize(method=Image.Quantize.FASTOCTREE)
            )
    durations = [_FRAME_MS] * (len(frames) - 1) + [_LAST_FRAME_MS]
    frames[0].save(target, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
