"""The private answer to one click or command."""

import logging
from contextlib import suppress

import discord

from cogs.components import Address, ViewBuilder, files_of, has_control
from cogs.discord_errors import DISCORD_FAILURES, FILE_REFUSED
from render.panel import Panel, Picture
from render.table_intents import RefreshTextTable

log = logging.getLogger(__name__)

_NO_MENTIONS = discord.AllowedMentions.none()


class Reply:
    def __init__(self, interaction: discord.Interaction, address: Address, views: ViewBuilder) -> None:
        self._interaction = interaction
        self._address = address
        self._views = views
        message = interaction.message
        self.on_public_message = message is not None and not message.flags.ephemeral
        self.on_text_table = bool(
            message and message.flags.ephemeral and has_control(message, RefreshTextTable())
        )
        # Publishing keeps such a message up to date, so an answer goes beside it.
        self.leaves_message = self.on_public_message or self.on_text_table
        self.expired = False
        self._page: int | None = None  # The private page that this reply has put beside that message.

    async def acknowledge(self) -> None:
        """Even if Discord has given up on the interaction, the request is carried out."""
        try:
            await self._interaction.response.defer(ephemeral=True)
        except DISCORD_FAILURES as error:
            log.warning("Game %d: an interaction was not acknowledged: %s", self._address.table, error)
            self.expired = isinstance(error, discord.NotFound)

    async def show(self, panel: Panel, address: Address | None = None) -> None:
        """A private page: a new one for a click on a public message or a text table, and otherwise in place.

        A second replaces the first. Its controls carry `address`, by default that of the clicked control.
        """
        await self._send(panel, address or self._address, public=False)

    async def post(self, panel: Panel) -> None:
        """A message for the whole channel, after a click."""
        await self._send(panel, self._address, public=True)

    async def _send(self, panel: Panel, address: Address, public: bool) -> None:
        try:
            await self._attempt(panel if self.may_attach else _without_pictures(panel), address, public)
        except discord.HTTPException as error:
            if error.code not in FILE_REFUSED:
                raise
            await self._attempt(_without_pictures(panel), address, public)

    async def _attempt(self, panel: Panel, address: Address, public: bool) -> None:
        view, files = await self._views.build(panel, address), files_of(panel)
        followup = self._interaction.followup
        if public:
            await followup.send(view=view, files=files)
        elif self._page is not None:
            await followup.edit_message(
                self._page, view=view, attachments=files, allowed_mentions=_NO_MENTIONS
            )
        elif self.leaves_message:
            self._page = (await followup.send(view=view, files=files, ephemeral=True, wait=True)).id
        else:
            await self._interaction.edit_original_response(
                view=view, attachments=files, allowed_mentions=_NO_MENTIONS
            )

    @property
    def may_attach(self) -> bool:
        return self._interaction.app_permissions.attach_files

    async def send_file(self, line: str, file: discord.File) -> None:
        if self._interaction.message is None:
            await self._interaction.edit_original_response(
                content=line, attachments=[file], allowed_mentions=_NO_MENTIONS
            )
        else:
            await self._interaction.followup.send(line, file=file, ephemeral=True)

    async def tell(self, line: str) -> None:
        """A private line, which leaves any page as it is."""
        if self.expired:
            return
        with suppress(*DISCORD_FAILURES):
            if self._interaction.message is None:
                await self._interaction.edit_original_response(content=line, allowed_mentions=_NO_MENTIONS)
            else:
                await self._interaction.followup.send(line, ephemeral=True)

    async def add(self, line: str) -> None:
        """A private line of its own, after the answer."""
        with suppress(*DISCORD_FAILURES):
            await self._interaction.followup.send(line, ephemeral=True)

    async def done(self, line: str) -> None:
        """Say what was done, unless the message that was clicked shows it."""
        if not self.leaves_message:
            with suppress(*DISCORD_FAILURES):
                await self.show([line])

    async def dismiss(self) -> None:
        """Remove a command's placeholder or a private page, when what it did is there for all to see."""
        if not self.leaves_message:
            with suppress(*DISCORD_FAILURES):
                await self._interaction.delete_original_response()


def _without_pictures(panel: Panel) -> Panel:
    return [block for block in panel if not isinstance(block, Picture)]
