"""One attempt to show a table: edit or post, and what to fall back on when Discord refuses."""

import logging

import discord

from cogs import discord_errors
from cogs.components import Address, ViewBuilder, attachment_ids
from cogs.publishing.live_message import LiveMessage
from cogs.publishing.renderer import Renderer, digest
from data.stores.messages import MessageState
from engine.table.model import OPEN, Table
from engine.table.places import NO_CHANNEL
from engine.table.session import TableSession
from render.panel import Panel, Picture

log = logging.getLogger(__name__)

_AFTER_THE_LAST_ROUND = 10**6


def link_to(table: Table, state: MessageState) -> str:
    """The address of a table's message. It is empty for a private page, which has none."""
    if table.channel == NO_CHANNEL:
        return ""
    server = table.guild if table.place.is_server else table.chat_server or "@me"
    channel = f"https://discord.com/channels/{server}/{table.channel}"
    return f"{channel}/{state.message}" if state.message else channel


class TableMessage:
    """Shows one table. It records in the state whatever it achieves, even if it then raises."""

    def __init__(
        self,
        renderer: Renderer,
        views: ViewBuilder,
        session: TableSession,
        state: MessageState,
        live: LiveMessage,
        pictures: bool,
    ) -> None:
        self._live = live
        self._views = views
        self._renderer = renderer
        self._session = session
        self._table = session.table
        self._state = state
        self._pictures = pictures

    @property
    def _round(self) -> int:
        """The round that the table shows. It is posted anew for each, and for the final scores."""
        if self._table.status == "finished":
            return _AFTER_THE_LAST_ROUND
        return self._session.game.round if self._session.dealt else 1

    async def show(self, fresh: bool, buried: bool) -> bool:
        """Edit or post the table, leaving out whatever Discord refuses. Returns whether it posted."""
        state = self._state
        while True:
            if state.anonymous:
                for seat in self._table.seats:
                    seat.name = ""
                self._table.cards_name = self._table.cards_name and ""
            try:
                return await self._show(fresh, buried)
            except discord.HTTPException as error:
                # Each of these can happen only once, so the loop ends.
                if error.code in discord_errors.FILE_REFUSED and self._pictures:
                    self._pictures = False
                elif error.code in discord_errors.TEXT_REFUSED and not state.anonymous:
                    state.anonymous = True
                elif error.code == discord_errors.INVALID_BODY and state.picture:
                    log.warning(
                        "Game %d: an edit that kept its picture was refused: %s", self._table.id, error
                    )
                    state.picture = ""
                else:
                    raise

    async def _show(self, fresh: bool, buried: bool) -> bool:
        state, live, is_open = self._state, self._live, self._table.status in OPEN
        if (fresh and live.can_post) or not live.can_edit:
            return await self._post()
        if live.can_replace and (state.unconfirmed or self._round > state.round or (buried and is_open)):
            try:
                return await self._post()
            except (discord.Forbidden, discord_errors.AskedToWait) as error:
                # Where the bot may not post, for now or for good, a game goes on in the message that it has.
                if self._pictures and error.code in discord_errors.FILE_REFUSED:
                    raise
        try:
            await self._edit()
        except discord.HTTPException as error:
            if error.code not in discord_errors.POST_ANEW:
                raise
            if is_open:  # A closed game is not worth reopening a thread for.
                return await self._post()
            if error.code == discord_errors.TOO_MANY_EDITS:
                raise
        return False

    async def _view(self, panel: Panel) -> discord.ui.LayoutView:
        return await self._views.build(panel, Address(self._table.id, self._table.prompt))

    def _digest(self, panel: Panel) -> str:
        return digest((self._table.prompt, [block for block in panel if not isinstance(block, Picture)]))

    async def _post(self) -> bool:
        state = self._state
        panel, picture = await self._renderer.compose(self._session, self._pictures, drawn="")
        message = await self._live.post(await self._view(panel), panel)
        state.round, state.text, state.picture = self._round, "", ""
        if message:
            state.text, state.picture, state.attachments = (
                self._digest(panel),
                picture,
                attachment_ids(message),
            )
        await self._live.save()
        if message is None:
            await self._edit()
        return True

    async def _edit(self) -> None:
        state = self._state
        drawn = state.picture if state.attachments else ""
        panel, picture = await self._renderer.compose(self._session, self._pictures, drawn)
        text = self._digest(panel)
        if (text, picture) != (state.text, state.picture):
            kept = state.attachments if picture and picture == drawn else []
            state.attachments = attachment_ids(await self._live.edit(await self._view(panel), panel, kept))
            state.text, state.picture = text, picture
