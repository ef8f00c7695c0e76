"""Handing out results as CSV files."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import discord

from cogs.interactions.permissions import missing
from cogs.interactions.request import Request
from cogs.timer import now
from data.reports import Reports
from data.spreadsheet import csv_bytes
from engine.seasons import Period, start_of
from engine.tournament.model import Tournament
from render.table.stats import period_name
from render.tournament.export import Cell, result_rows, tournament_rows
from render.tournament.words import title
from render.wording import escape


def _file(name: str, rows: Iterable[list[Cell]], delimiter: str, largest: int) -> discord.File | None:
    """It is compressed if it must be, and None if that is not enough."""
    content = csv_bytes(rows, delimiter)
    if len(content) <= largest:
        return discord.File(BytesIO(content), f"{name}.csv")
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.csv", content)
    return discord.File(BytesIO(packed.getvalue()), f"{name}.zip") if packed.tell() <= largest else None


async def _send(request: Request, line: str, name: str, rows: Iterable[list[Cell]]) -> None:
    say, largest = request.say, request.interaction.filesize_limit
    if lacking := missing(request, "attach_files"):
        await request.reply.tell(say("missing-for-export", permission=lacking))
    elif file := await asyncio.to_thread(_file, name, rows, say("csv-delimiter"), largest):
        await request.reply.send_file(line, file)
    else:
        await request.reply.tell(say("export-too-large"))


async def export_tournament(request: Request, tournament: Tournament) -> None:
    line = request.say("export-tournament", name=escape(title(tournament, request.say)))
    await _send(
        request, line, f"magnate-tournament-{tournament.id}", tournament_rows(tournament, request.say)
    )


@dataclass
class ResultsExport:
    reports: Reports

    async def send(self, request: Request, period: Period) -> None:
        say, since = request.say, start_of(period, now())
        if not (results := await self.reports.results(request.guild, since)):
            await request.reply.tell(say("export-nothing"))
            return
        rows = result_rows(results, await self.reports.member_names(request.guild), say)
        await _send(
            request, say("export-results", period=period_name(period, since, say)), "magnate-results", rows
        )
