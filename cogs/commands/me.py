"""The `/me` commands: a member's own choices, which hold in every server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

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
from render.table.preferences import preferences_page, zone_label
from render.time_zones import find_zones
from render.wording import LANGUAGES, Wording, escape

_DISCORDS_LANGUAGE = Choice(name=worded("language-of-discord"), value="discord")
_ZONES_LISTED = 10


async def _zone_meant(typed: str, say: Wording) -> str:
    """The one time zone that a member's text means. Otherwise the refusal lists those that it could mean."""
    zones, certain = await asyncio.to_thread(find_zones, typed, now())
    if certain:
        return zones[0]
    quoted = escape(shorten(typed, 60))
    if not zones:
        raise Refused(TableRefusal.NO_SUCH_ZONE, zone=quoted)
    choices = "\n".join(f"- {zone_label(zone, now(), say)}" for zone in zones[:_ZONES_LISTED])
    raise Refused(TableRefusal.WHICH_ZONE, zone=quoted, choices=choices)


@dataclass(eq=False)
class MeCommands(commands.GroupCog, group_name="me", group_description=worded("command-me")):
    responder: Responder
    preferences: PreferenceStore
    tables: TableService
    index: TableIndex

    async def _save(self, request: Request, change: Callable[[Preferences], Preferences]) -> None:
        """Store a change, apply it to the clocks of the member's open tables, and show the result."""
        own = await self.preferences.update(request.user, change)
        say = await self.responder.wording(request.interaction)  # The language may be what has changed.
        for summary in await self.index.of_user(request.user):
            if summary.status in OPEN:
                with suppress(Refused, Unreadable):
                    async with self.tables.change(summary.id) as session:
                        clock.apply_preferences(session.table, request.user, own, session.now)
        await request.reply.show(preferences_page(own, now(), say, say("settings-saved")))

    async def _change(
        self, interaction: discord.Interaction, change: Callable[[Preferences], Preferences]
    ) -> None:
        await self.responder.answer(interaction, lambda request: self._save(request, change))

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
        async def work(request: Request) -> None:
            chosen = await _zone_meant(zone, request.say) if zone.strip() else ""

            def change(own: Preferences) -> Preferences:
                quiet = quiet_hours(start, end, chosen or (own.quiet.zone if own.quiet else ""))
                if quiet and not quiet.zone:
                    raise Refused(TableRefusal.NO_ZONE)
                return structs.replace(own, quiet=quiet)

            await self._save(request, change)

        await self.responder.answer(interaction, work)

    @quiet.autocomplete("zone")
    async def _suggest_zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        say = await self.responder.wording(interaction)
        zones, _ = await asyncio.to_thread(find_zones, typed, now())
        return [Choice(name=zone_label(zone, now(), say), value=zone) for zone in zones[:CHOICES]]

    @app_commands.command(description=worded("command-me-mentions"))
    @app_commands.describe(style=worded("describe-style"))
    @app_commands.choices(style=MENTION_CHOICES)
    async def mentions(self, interaction: discord.Interaction, style: str) -> None:
        await self._change(interaction, lambda own: structs.replace(own, mentions=cast(MentionStyle, style)))

    @app_commands.command(description=worded("command-me-away"))
    @app_commands.describe(days=worded("describe-days"))
    async def away(self, interaction: discord.Interaction, days: Range[int, 0, 14]) -> None:
        await self._change(interaction, lambda own: own.away(days, now()))
