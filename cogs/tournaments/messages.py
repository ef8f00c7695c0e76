"""Bringing a tournament's message up to date, and announcing its winner."""

import logging
from dataclasses import dataclass
from typing import Any

import discord

from cogs import discord_errors
from cogs.components import NOWHERE, ViewBuilder, files_of
from cogs.discord_errors import DISCORD_FAILURES, code_of
from cogs.publishing.renderer import Renderer, digest
from cogs.publishing.request import PublishRequest
from data.tournaments import TournamentMessages, TournamentStore
from engine.tournament.model import OPEN, Tournament
from engine.tournament.standings import winners
from render.panel import Panel
from render.tournament.message import announcement, leaders, tournament_message
from render.tournament.standings import standings_picture
from render.wording import Wording

log = logging.getLogger(__name__)

_NO_MENTIONS = discord.AllowedMentions.none()


def _explained(trouble: Exception | None, say: Wording) -> str:
    if trouble is None:
        return ""
    lacks_permission = code_of(trouble) in discord_errors.NO_PERMISSION
    return say("tournament-trouble-permission" if lacks_permission else "tournament-trouble-discord")


@dataclass
class TournamentPublisher:
    client: discord.Client
    store: TournamentStore
    renderer: Renderer
    views: ViewBuilder

    async def publish(
        self,
        tournament: Tournament,
        state: TournamentMessages,
        request: PublishRequest,
        trouble: Exception | None,
    ) -> Exception | None:
        """`trouble` is why a thread could not be made. Returns why a message could not be shown, if so."""
        click, pictures = request.click, True
        if click and click.message and click.message.id not in (state.message, *state.old):
            state.old.append(click.message.id)  # It was posted just before a crash.
        if request.force_edit:
            state.shown = ""
        while True:
            if state.anonymous:
                tournament.name, tournament.cards_name = "", tournament.cards_name and ""
                for entrant in tournament.entrants:
                    entrant.name = ""
            try:
                await self._show(tournament, state, trouble, pictures)
                await self._delete_old_copies(tournament, state)
                await self._announce(tournament, state)
                return None
            except DISCORD_FAILURES as error:
                # Each of these can happen only once, so the loop ends.
                if code_of(error) in discord_errors.FILE_REFUSED and pictures:
                    pictures = False
                elif code_of(error) in discord_errors.TEXT_REFUSED and not state.anonymous:
                    state.anonymous = True
                else:
                    log.warning("Tournament %d could not be shown: %s", tournament.id, error)
                    state.shown = ""  # The request may have been carried out all the same.
                    return error

    def _channel(self, tournament: Tournament) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(tournament.channel, guild_id=tournament.guild)

    async def _show(
        self, tournament: Tournament, state: TournamentMessages, trouble: Exception | None, pictures: bool
    ) -> None:
        say, lines = Wording(tournament.language), leaders(tournament)
        panel = tournament_message(tournament, None, _explained(trouble, say), say)
        if (shown := digest(panel)) == state.shown:  # The text has all that the picture does.
            return
        if pictures and lines:
            picture = await self.renderer.draw(lambda: standings_picture(tournament, lines, None, say))
            panel = tournament_message(tournament, picture, _explained(trouble, say), say)
        if state.message is None or not await self._edit(tournament, state.message, panel):
            await self._post(tournament, state, panel)
        state.shown = shown

    async def _edit(self, tournament: Tournament, message: int, panel: Panel) -> bool:
        """Returns False if it must be posted anew."""
        fields: dict[str, Any] = {
            "view": await self.views.build(panel, NOWHERE),
            "attachments": files_of(panel),
        }
        try:
            await (
                self._channel(tournament)
                .get_partial_message(message)
                .edit(**fields, allowed_mentions=_NO_MENTIONS)
            )
        except discord.HTTPException as error:
            if error.code not in discord_errors.POST_ANEW:
                raise
            # Standings that somebody has deleted after the end are not brought back.
            return error.code == discord_errors.MESSAGE_GONE and tournament.status not in OPEN
        return True

    async def _post(self, tournament: Tournament, state: TournamentMessages, panel: Panel) -> None:
        """If the last attempt's reply was lost, the same nonce brings back its message, to be edited."""
        repeated, state.unconfirmed = state.unconfirmed, True
        await self.store.save_messages(tournament, state)
        view, nonce = await self.views.build(panel, NOWHERE), f"s{tournament.id}-{state.posts}"
        message = await self._channel(tournament).send(view=view, files=files_of(panel), nonce=nonce)
        state.old = [old for old in (*state.old, state.message) if old and old != message.id]
        state.message, state.posts, state.unconfirmed = message.id, state.posts + 1, False
        await self.store.save_messages(tournament, state)
        if repeated:
            await self._edit(tournament, message.id, panel)

    async def _delete_old_copies(self, tournament: Tournament, state: TournamentMessages) -> None:
        while state.old:
            try:
                await self._channel(tournament).get_partial_message(state.old[-1]).delete()
            except discord.HTTPException as error:
                if error.code not in discord_errors.POST_ANEW | discord_errors.NO_PERMISSION:
                    raise
            state.old.pop()

    async def _announce(self, tournament: Tournament, state: TournamentMessages) -> None:
        """It is sent once. A void or an erased name then changes it."""
        if tournament.status != "finished":
            return
        channel = self._channel(tournament)
        link = channel.get_partial_message(state.message or 0).jump_url
        text = announcement(tournament, link, Wording(tournament.language))
        if state.announcement is None:
            users = [tournament.entrants[number].user for number in winners(tournament)]
            mentions = discord.AllowedMentions(users=[discord.Object(user) for user in users if user])
            message = await channel.send(text, allowed_mentions=mentions, nonce=f"w{tournament.id}")
            state.announcement, text = message.id, message.content
        elif digest(text) != state.announced:
            try:
                await channel.get_partial_message(state.announcement).edit(
                    content=text, allowed_mentions=_NO_MENTIONS
                )
            except discord.HTTPException as error:
                if error.code != discord_errors.MESSAGE_GONE:
                    raise
        state.announced = digest(text)
