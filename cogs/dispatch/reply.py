"""The ways to answer one click or command. All are private but `share`."""

import logging
from contextlib import suppress

import discord

from cogs.components import Address, files_of, has_control, is_private_table
from cogs.discord_errors import DISCORD_FAILURES, FILE_REFUSED
from cogs.dispatch.errors import Declined
from cogs.places import may_attach, may_post
from cogs.services import services_of
from render.panel import Panel, Picture
from render.table_intents import RefreshTextTable
from render.wording import Wording

log = logging.getLogger(__name__)


class Reply:
    """The half of a `Request` that answers."""

    say: Wording  # In the user's language. It is set once the request has been acknowledged.

    def __init__(self, interaction: discord.Interaction, address: Address) -> None:
        self.interaction, self.services = interaction, services_of(interaction)
        self.address = address  # Of the control that was clicked, or of the table that a command has found.
        message = interaction.message
        private = message if message and message.flags.ephemeral else None
        self.on_private_table = bool(private and is_private_table(private))
        self.on_live_message = self.on_private_table or (message is not None and not private)
        self.on_text_table = bool(private and has_control(private, RefreshTextTable()))
        # Publishing keeps such a message up to date, so an answer goes beside it.
        self.leaves_message = self.on_live_message or self.on_text_table
        self.expired = False
        self.has_answered = False  # Until a command's answer is written, a follow-up would take its place.
        self._answer_is_line = False
        self._page: int | None = None  # The private page that this reply has put beside that message.

    async def acknowledge(self) -> None:
        """Tell Discord that an answer is coming. If it has given up, the request is still carried out."""
        try:
            await self.interaction.response.defer(ephemeral=True)
        except DISCORD_FAILURES as error:
            log.warning("Game %d: an interaction was not acknowledged: %s", self.address.table, error)
            self.expired = isinstance(error, discord.NotFound)

    async def show(self, panel: Panel, address: Address | None = None) -> None:
        """Show a private page: beside a public message or a text table, and otherwise in place.

        A second page replaces the first. Its controls carry `address`, by default the request's own.
        """
        await self._send(panel, address or self.address, public=False)

    async def share(self, panel: Panel, credited: bool = True) -> None:
        """Post a page for the whole channel, unless the member could not post there themselves."""
        if not may_post(self.interaction):
            raise Declined(self.say("share-not-allowed"))
        credit = "-# " + self.say("shared-by", user=self.interaction.user.mention)
        await self._send([*panel, credit] if credited else panel, self.address, public=True)
        await self.done(self.say("done-shared"))

    async def _send(self, panel: Panel, address: Address, public: bool) -> None:
        text_only = [block for block in panel if not isinstance(block, Picture)]
        try:
            await self._attempt(panel if self.may_attach else [*text_only], address, public)
        except discord.HTTPException as error:
            if error.code not in FILE_REFUSED:
                raise
            await self._attempt([*text_only], address, public)

    async def _attempt(self, panel: Panel, address: Address, public: bool) -> None:
        view, files = await self.services.views.build(panel, address), files_of(panel)
        followup, nobody = self.interaction.followup, discord.AllowedMentions.none()
        if public:
            await followup.send(view=view, files=files)
        elif self._page is not None:
            await followup.edit_message(self._page, view=view, attachments=files, allowed_mentions=nobody)
        elif self.leaves_message:
            self._page = (await followup.send(view=view, files=files, ephemeral=True, wait=True)).id
        else:
            await self.interaction.edit_original_response(
                content=None if self._answer_is_line else discord.utils.MISSING,
                view=view,
                attachments=files,
                allowed_mentions=nobody,
            )
            self.has_answered, self._answer_is_line = True, False

    @property
    def may_attach(self) -> bool:
        return may_attach(self.interaction)

    def require_attaching(self) -> None:
        if not self.may_attach:
            raise Declined(self.say("missing-for-export", permission=self.say("permission-attach_files")))

    async def send_line(self, line: str, *files: discord.File) -> None:
        line = self.services.views.links.linked(line)
        is_page = self.leaves_message or (self.has_answered and not self._answer_is_line)
        if self.interaction.message is None and not is_page:
            nobody = discord.AllowedMentions.none()
            await self.interaction.edit_original_response(
                content=line, attachments=files, allowed_mentions=nobody
            )
            self.has_answered = self._answer_is_line = True
        else:
            await self.interaction.followup.send(line, files=files, ephemeral=True)

    async def tell(self, line: str) -> None:
        """Send a private line, if there is one, and leave any page as it is."""
        if line and not self.expired:
            with suppress(*DISCORD_FAILURES):
                await self.send_line(line)

    async def add(self, line: str) -> None:
        """Send a private line of its own, after the answer."""
        with suppress(*DISCORD_FAILURES):
            await self.interaction.followup.send(self.services.views.links.linked(line), ephemeral=True)

    async def add_page(self, panel: Panel) -> None:
        """Send a private page of its own, after the answer. It belongs to no table, and has no picture."""
        with suppress(*DISCORD_FAILURES):
            view = await self.services.views.build(panel, Address())
            await self.interaction.followup.send(view=view, ephemeral=True)

    async def done(self, line: str) -> None:
        """Say what was done, unless the message that was clicked shows it."""
        if not self.leaves_message:
            with suppress(*DISCORD_FAILURES):
                await self.show([line])

    async def remark(self, lines: list[str]) -> None:
        """Answer a request whose result everyone can see. With no lines to add, the private answer is
        deleted.
        """
        if lines:
            await self.tell("\n".join(lines))
        elif not self.leaves_message:
            with suppress(*DISCORD_FAILURES):
                await self.interaction.delete_original_response()
