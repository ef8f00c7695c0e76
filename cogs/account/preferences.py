"""The `/me` commands: a member's own choices, which hold in every server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from msgspec import structs

from cogs.dispatch.commands import CHOICES, command, group, worded
from cogs.dispatch.handlers import handle, handles
from cogs.dispatch.request import Request, wording_for
from cogs.timer import now
from data.stores.tables import Unreadable
from engine.protocol import Refused
from engine.table import clock
from engine.table.model import OPEN
from engine.table.preferences import MentionStyle, Preferences, quiet_hours
from engine.table.refusals import TableRefusal
from render import limits
from render.home import ShowPreferences
from render.table.preferences import UseLanguage, preferences_page, zone_label
from render.time_zones import find_zones
from render.wording import LANGUAGES, Wording, escape, language_of

ME = group("me")
_LANGUAGES = [Choice(name=worded("language-of-discord"), value="discord"), *CHOICES["language"]]
_ZONES_LISTED = 10


async def _save(request: Request, change: Callable[[Preferences], Preferences]) -> None:
    """Store a change, apply it to the clocks of the member's open tables, and show the result."""
    services = request.services
    own = await services.preferences.update(request.user, change)
    say = await wording_for(request.interaction)  # The language may be what has changed.
    for summary in await services.index.of_user(request.user):
        if summary.status in OPEN:
            with suppress(Refused, Unreadable):
                async with services.tables.change(summary.id) as session:
                    clock.apply_preferences(session.table, request.user, own, session.now)
    await request.show(preferences_page(own, now(), say, say("settings-saved")))


async def show(request: Request) -> None:
    await request.show(
        preferences_page(await request.services.preferences.of(request.user), now(), request.say)
    )


command(ME, "show")(show)


@handles(ShowPreferences)
async def show_beside_home(request: Request, _: ShowPreferences) -> None:
    request.leaves_message = True
    await show(request)


@command(ME, "language", offers={"language": _LANGUAGES}, language="own-language")
async def choose_language(request: Request, language: str) -> None:
    await _save(
        request, lambda own: structs.replace(own, language=language if language in LANGUAGES else None)
    )


@handles(UseLanguage)
async def use_language(request: Request, intent: UseLanguage) -> None:
    chosen = language_of(intent.language)
    await request.services.preferences.update(request.user, lambda own: structs.replace(own, language=chosen))
    request.say = Wording(chosen)
    await handle(request, intent.page)


async def _zone_meant(typed: str, say: Wording) -> str:
    """The one time zone that a member's text means. Otherwise the refusal lists those that it could mean."""
    zones, certain = await asyncio.to_thread(find_zones, typed, now())
    if certain:
        return zones[0]
    quoted = escape(limits.shorten(typed, 60))
    if not zones:
        raise Refused(TableRefusal.NO_SUCH_ZONE, zone=quoted)
    choices = "\n".join(f"- {zone_label(zone, now(), say)}" for zone in zones[:_ZONES_LISTED])
    raise Refused(TableRefusal.WHICH_ZONE, zone=quoted, choices=choices)


@command(ME, "quiet")
@app_commands.rename(start=worded("option-name-start"), end=worded("option-name-end"))
async def quiet(request: Request, start: Range[int, 0, 24], end: Range[int, 0, 24], zone: str = "") -> None:
    chosen = await _zone_meant(zone, request.say) if zone.strip() else ""

    def change(own: Preferences) -> Preferences:
        hours = quiet_hours(start, end, chosen or (own.quiet.zone if own.quiet else ""))
        if hours and not hours.zone:
            raise Refused(TableRefusal.NO_ZONE)
        return structs.replace(own, quiet=hours)

    await _save(request, change)


@quiet.autocomplete("zone")
async def suggest_zones(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    say, (zones, _) = await wording_for(interaction), await asyncio.to_thread(find_zones, typed, now())
    return [Choice(name=zone_label(zone, now(), say), value=zone) for zone in zones[: limits.CHOICES]]


@command(ME, "mentions")
async def mentions(request: Request, style: str) -> None:
    await _save(request, lambda own: structs.replace(own, mentions=cast(MentionStyle, style)))


@command(ME, "tips", show="show-tips")
async def tips(request: Request, show: bool) -> None:
    await _save(request, lambda own: structs.replace(own, tips=show))


@command(ME, "away")
async def away(request: Request, days: Range[int, 0, 14]) -> None:
    await _save(request, lambda own: own.away(days, now()))
