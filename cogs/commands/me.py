"""The `/me` commands: a member's own choices, which hold in every server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import cast
from zoneinfo import available_timezones

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands
from msgspec import structs

from cogs.commands.tree import LANGUAGE_CHOICES, MENTION_CHOICES, worded
from cogs.interactions.request import Request
from cogs.interactions.responder import Responder
from cogs.tables.service import TableService
from cogs.timer import now
from data.preferences import PreferenceStore
from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import clock
from engine.table.model import OPEN
from engine.table.preferences import MentionStyle, Preferences, quiet_hours
from engine.table.refusals import TableRefusal
from render.limits import CHOICES, shorten
from render.table.preferences import preferences_page
from render.wording import LANGUAGES, escape, fold

_DISCORDS_LANGUAGE = Choice(name=worded("language-of-discord"), value="discord")


def _searchable(zone: str) -> str:
    return fold(zone).strip().replace("_", " ")


@cache
def _zones() -> dict[str, str]:
    """By their searchable names. Those that name a place come first."""
    zones = available_timezones() - {"localtime", "Factory"}  # The host's own, and a placeholder.
    ordered = sorted(zones, key=lambda zone: ("/" not in zone or zone.startswith("Etc/"), zone))
    return {_searchable(zone): zone for zone in ordered}


@dataclass(eq=False)
class MeCommands(commands.GroupCog, group_name="me", group_description=worded("command-me")):
    responder: Responder
    preferences: PreferenceStore
    tables: TableService
    index: TableIndex

    async def _change(
        self, interaction: discord.Interaction, change: Callable[[Preferences], Preferences]
    ) -> None:
        async def work(request: Request) -> None:
            own = await self.preferences.update(request.user, change)
            request = replace(request, say=await self.responder.wording(interaction))
            for summary in await self.index.of_user(request.user):
                if summary.status in OPEN:
                    with suppress(Refused, Unreadable):
                        async with self.tables.change(summary.id) as session:
                            clock.apply_preferences(session.table, request.user, own, session.now)
            await request.reply.show(preferences_page(own, now(), request.say, request.say("settings-saved")))

        await self.responder.answer(interaction, work)

    @app_commands.command(description=worded("command-me-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        async def work(request: Request) -> None:
            await request.reply.show(
                preferences_page(await self.preferences.of(request.user), now(), request.say)
            )

        await self.responder.answer(interaction, work)

    @app_commands.command(description=worded("command-me-language"))
    @app_commands.describe(language=worded("describe-own-language"))
    @app_commands.choices(language=[_DISCORDS_LANGUAGE, *LANGUAGE_CHOICES])
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        chosen = language if language in LANGUAGES else None
        await self._change(interaction, lambda own: structs.replace(own, language=chosen))

    @app_commands.command(description=worded("command-me-quiet"))
    @app_commands.rename(start=worded("option-name-start"), end=worded("option-name-end"))
    @app_commands.describe(
        start=worded("describe-start"), end=worded("describe-end"), zone=worded("describe-zone")
    )
    async def quiet(
        self,
        interaction: discord.Interaction,
        start: Range[int, 0, 24],
        end: Range[int, 0, 24],
        zone: str = "",
    ) -> None:
        def change(own: Preferences) -> Preferences:
            known = _zones().get(_searchable(zone)) if zone else own.quiet.zone if own.quiet else None
            if known is None and zone:
                raise Refused(TableRefusal.NO_SUCH_ZONE, zone=escape(shorten(zone, 60)))
            if known is None and start != end:
                raise Refused(TableRefusal.NO_ZONE)
            return structs.replace(own, quiet=quiet_hours(start, end, known or ""))

        await self._change(interaction, change)

    @quiet.autocomplete("zone")
    async def _suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        wanted, zones = _searchable(typed), await asyncio.to_thread(_zones)
        found = sorted(
            (name for name in zones if wanted in name), key=lambda name: f"/{wanted}" not in f"/{name}"
        )
        return [Choice(name=zones[name], value=zones[name]) for name in found[:CHOICES]]

    @app_commands.command(description=worded("command-me-mentions"))
    @app_commands.describe(style=worded("describe-style"))
    @app_commands.choices(style=MENTION_CHOICES)
    async def mentions(self, interaction: discord.Interaction, style: str) -> None:
        await self._change(interaction, lambda own: structs.replace(own, mentions=cast(MentionStyle, style)))

    @app_commands.command(description=worded("command-me-away"))
    @app_commands.describe(days=worded("describe-days"))
    async def away(self, interaction: discord.Interaction, days: Range[int, 0, 14]) -> None:
        await self._change(interaction, lambda own: own.away(days, now()))
