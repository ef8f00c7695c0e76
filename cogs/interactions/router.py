"""The one router for every button, menu and form. A control says what it means, so none is kept in memory."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

import discord
from discord.ext import commands
from msgspec import structs

from cogs.components import NOWHERE, Address, form_of, read_control
from cogs.discord_errors import DISCORD_FAILURES
from cogs.interactions.card_uploads import CardUploads
from cogs.interactions.forget_user import UserEraser
from cogs.interactions.game_actions import GameActions
from cogs.interactions.invites import Invites
from cogs.interactions.lobby_actions import LobbyActions
from cogs.interactions.new_table import NewTables
from cogs.interactions.pages import Pages
from cogs.interactions.request import Request
from cogs.interactions.responder import Responder
from cogs.interactions.review_attempts import is_attempt
from cogs.interactions.reviews import Reviews
from cogs.interactions.stats_pages import StatsPages
from cogs.interactions.stop_actions import StopActions
from cogs.interactions.table_actions import TableActions
from cogs.interactions.table_lists import TableLists
from cogs.interactions.tournament_actions import TournamentActions
from cogs.tables.service import TableService
from data.long_intents import LongIntents
from data.preferences import PreferenceStore
from render.ids import GameIntent, is_key, unpack
from render.panel import Ask
from render.review.intents import ReviewIntent
from render.table_intents import (
    Cancel,
    FindIntent,
    ForgetUser,
    InviteIntent,
    LobbyIntent,
    PageIntent,
    Rematch,
    SeatIntent,
    ShareIntent,
    ShowLeaderboard,
    StopIntent,
    TableIntent,
    UploadIntent,
    UseLanguage,
)
from render.tournament.intents import TournamentIntent
from render.wording import Wording, language_of

log = logging.getLogger(__name__)

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


@dataclass(eq=False)
class Router(commands.Cog):
    responder: Responder
    tables: TableService
    long_intents: LongIntents
    game: GameActions
    lobby: LobbyActions
    actions: TableActions
    pages: Pages
    new_tables: NewTables
    eraser: UserEraser
    share: Callable[[Request, ShareIntent], Awaitable[None]]
    uploads: CardUploads
    stats: StatsPages
    stops: StopActions
    invites: Invites
    lists: TableLists
    preferences: PreferenceStore
    tournaments: TournamentActions
    reviews: Reviews

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED:
            return
        try:
            address, text = read_control(interaction.data)
        except (ValueError, LookupError):
            address, text = NOWHERE, ""
        if is_key(text):  # Before the acknowledgement, since it may be a form's.
            with suppress(sqlite3.Error, ValueError):  # The request itself will report a database that fails.
                text = await self.long_intents.get(address.table, text)
        intent = _without_rules(text)
        if isinstance(intent, Ask) and interaction.type is discord.InteractionType.component:
            await self._open_form(interaction, address, intent)
        else:
            await self.responder.answer(interaction, partial(self._route, intent or text), address)

    async def _open_form(self, interaction: discord.Interaction, address: Address, ask: Ask) -> None:
        """A form must be the first response, so it is made from the control's id alone."""
        try:
            await interaction.response.send_modal(
                form_of(ask, address, await self.responder.wording(interaction))
            )
        except DISCORD_FAILURES as error:
            log.warning("Game %d: a form could not be opened: %s", address.table, error)
        message = interaction.message
        if message and not message.flags.ephemeral and "values" in (interaction.data or {}):
            self.tables.publish([address.table], force_edit=True)  # To clear the menu's pick.

    async def _route(self, intent: GameIntent | TableIntent | str, request: Request) -> None:
        """A text is a move or an order, which only its game's rules can read."""
        table_id = request.address.table
        match intent:
            case _ if isinstance(intent, GameIntent | str):
                await (self.reviews.attempts if is_attempt(request.address) else self.game).handle(
                    request, intent
                )
            case _ if isinstance(intent, ReviewIntent):
                await self.reviews.handle(request, table_id, intent)
            case _ if isinstance(intent, LobbyIntent):
                await self.lobby.handle(request, intent)
            case _ if isinstance(intent, SeatIntent):
                await self.actions.handle(request, table_id, intent)
            case _ if isinstance(intent, StopIntent):
                await self.stops.handle(request, table_id, intent)
            case _ if isinstance(intent, InviteIntent):
                await self.invites.handle(request, table_id, intent)
            case _ if isinstance(intent, FindIntent):
                await self.lists.handle(request, intent)
            case _ if isinstance(intent, PageIntent):
                await self.pages.show(request, table_id, intent)
            case _ if isinstance(intent, ShareIntent):
                await self.share(request, intent)
            case _ if isinstance(intent, UploadIntent):
                await self.uploads.handle(request, intent)
            case _ if isinstance(intent, TournamentIntent):
                await self.tournaments.handle(request, intent)
            case ShowLeaderboard():
                await self.stats.show_leaderboard(request, intent)
            case UseLanguage(language, page):
                chosen = language_of(language)
                await self.preferences.update(request.user, lambda own: structs.replace(own, language=chosen))
                await self._route(page, replace(request, say=Wording(chosen)))
            case Rematch():
                await self.new_tables.rematch(request)
            case ForgetUser():
                await self.eraser.erase(request)
            case Cancel():
                await request.reply.done(request.say("done-cancelled"))
            case _:
                assert_never(intent)


def _without_rules(text: str) -> GameIntent | TableIntent | None:
    try:
        return unpack(text)
    except ValueError:
        return None
