"""One attempt to show a table: edit or post, and what to fall back on when Discord refuses."""

import logging

import discord

from cogs import discord_errors
from cogs.components import Address, ViewBuilder, attachment_ids
from cogs.publishing.live_message import LiveMessage
from cogs.publishing.renderer import Renderer, digest
from data.stores.messages import MessageState
from engine.table.model import OPEN, Table
from engine.table.session import TableSession
from render.panel import Panel, Picture

log = logging.getLogger(__name__)

_FINAL_CHAPTER = 10**6


def link_to(table: Table, state: MessageState) -> str:
    channel = f"https://discord.com/channels/{table.guild}/{table.channel}"
    return f"{channel}/{state.message}" if state.message else channel


class TableMessage:
    """It records in the state whatever it achieves, even if it then raises."""

    def __init__(
        self,
        client: discord.Client,
        renderer: Renderer,
        views: ViewBuilder,
        session: TableSession,
        state: MessageState,
        live: LiveMessage,
    ) -> None:
        self._live = live
        self._views = views
        self._renderer = renderer
        self._session = session
        self._table = session.table
        self._state = state
        self._pictures = self._may_attach(client)

    def _may_attach(self, client: discord.Client) -> bool:
        if self._live.click is not None:
            return self._live.click.app_permissions.attach_files
        guild = client.get_guild(self._table.guild)
        channel = guild.get_channel_or_thread(self._table.channel) if guild else None
        if guild is None or channel is None or guild.me is None:
            return True
        return channel.permissions_for(guild.me).attach_files

    @property
    def _chapter(self) -> int:
        """The table is posted anew for each round, and for the final scores."""
        if self._table.status == "finished":
            return _FINAL_CHAPTER
        return self._session.game.round if self._session.dealt else 1

    async def show(self, fresh: bool, buried: bool) -> bool:
        """Returns whether it posted a new message."""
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
        state, is_open = self._state, self._table.status in OPEN
        if fresh or state.message is None:
            return await self._post()
        if state.unconfirmed or self._chapter > state.chapter or (buried and is_open):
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
        state.chapter, state.text, state.picture = self._chapter, "", ""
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
