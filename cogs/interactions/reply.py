"""The private answer to one click or command."""

import logging
from contextlib import suppress

import discord

from cogs.components import Address, ViewBuilder, files_of
from cogs.discord_errors import DISCORD_FAILURES, FILE_REFUSED
from render.panel import Panel, Picture

log = logging.getLogger(__name__)

_NO_MENTIONS = discord.AllowedMentions.none()


class Reply:
    def __init__(self, interaction: discord.Interaction, address: Address, views: ViewBuilder) -> None:
        self._interaction = interaction
        self._address = address
        self._views = views
        message = interaction.message
        self.on_public_message = message is not None and not message.flags.ephemeral
        self.expired = False

    async def acknowledge(self) -> None:
        """Even if Discord has given up on the interaction, the request is carried out."""
        try:
            await self._interaction.response.defer(ephemeral=True)
        except DISCORD_FAILURES as error:
            log.warning("Game %d: an interaction was not acknowledged: %s", self._address.table, error)
            self.expired = isinstance(error, discord.NotFound)

    async def show(self, panel: Panel, address: Address | None = None) -> None:
        """A private page: a new one for a click on a public message, and otherwise in place.

        Its controls carry `address`, by default that of the control which was clicked.
        """
        address = address or self._address
        try:
            await self._show(panel if self.may_attach else _without_pictures(panel), address)
        except discord.HTTPException as error:
            if error.code not in FILE_REFUSED:
                raise
            await self._show(_without_pictures(panel), address)

    async def _show(self, panel: Panel, address: Address) -> None:
        view, files = await self._views.build(panel, address), files_of(panel)
        if self.on_public_message:
            await self._interaction.followup.send(view=view, files=files, ephemeral=True)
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

    async def done(self, line: str) -> None:
        """Say what was done, unless the message that was clicked shows it."""
        if not self.on_public_message:
            with suppress(*DISCORD_FAILURES):
                await self.show([line])

    async def dismiss(self) -> None:
        """Remove a command's placeholder, when what it did is there for all to see."""
        if self._interaction.message is None:
            with suppress(*DISCORD_FAILURES):
                await self._interaction.delete_original_response()


def _without_pictures(panel: Panel) -> Panel:
    return [block for block in panel if not isinstance(block, Picture)]
