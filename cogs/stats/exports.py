"""Handing out results as CSV files."""

import asyncio
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import discord

from cogs.dispatch.request import Request
from data.spreadsheet import csv_bytes
from render.tournament.export import Cell


def _file(name: str, rows: Iterable[list[Cell]], delimiter: str, largest: int) -> discord.File | None:
    """The rows as a file, which is compressed if it must be. It is None if that is not enough."""
    content = csv_bytes(rows, delimiter)
    if len(content) <= largest:
        return discord.File(BytesIO(content), f"{name}.csv")
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.csv", content)
    return discord.File(BytesIO(packed.getvalue()), f"{name}.zip") if packed.tell() <= largest else None


async def send_csv(request: Request, line: str, name: str, rows: Iterable[list[Cell]]) -> None:
    request.require_attaching()
    say, largest = request.say, request.interaction.filesize_limit
    if file := await asyncio.to_thread(_file, name, rows, say("csv-delimiter"), largest):
        await request.send_line(line, file)
    else:
        await request.tell(say("export-too-large"))
