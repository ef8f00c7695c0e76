"""Bringing a tournament's message up to date, reminding its entrants, and announcing its winner."""

import logging
from functools import partial

import discord

from cogs import discord_errors
from cogs.components import NOWHERE
from cogs.discord_errors import DISCORD_FAILURES, code_of
from cogs.publishing.live_message import LiveMessage
from cogs.publishing.mentions import send_mention
from cogs.publishing.renderer import digest
from cogs.publishing.request import PublishRequest
from cogs.services import Services
from cogs.timer import now
from data.stores.tournaments import TournamentMessages
from engine.table.preferences import Breaks
from engine.tournament.model import OPEN, Tournament
from engine.tournament.standings import winners
from render.panel import Panel
from render.tournament.message import announcement, leaders, start_notice, tournament_message
from render.tournament.standings import standings_picture
from render.wording import Wording

log = logging.getLogger(__name__)

_NO_MENTIONS = discord.AllowedMentions.none()


def _trouble_line(trouble: Exception | None, say: Wording) -> str:
    """The line that tells the channel why a table's thread could not be made. Empty if none failed."""
    if trouble is None:
        return ""
    if code_of(trouble) in discord_errors.TOO_MANY_THREADS:
        return say("tournament-trouble-threads")
    lacks_permission = code_of(trouble) in discord_errors.NO_PERMISSION
    return say("tournament-trouble-permission" if lacks_permission else "tournament-trouble-discord")


class TournamentPublisher:
    """Keeps a tournament's messages in Discord in step with what is stored."""

    def __init__(self, services: Services) -> None:
        self.client, self.store, self.preferences = (
            services.client,
            services.tournament_store,
            services.preferences,
        )
        self.renderer, self.views, self.sender = services.renderer, services.views, services.publisher.sender

    async def publish(
        self,
        tournament: Tournament,
        state: TournamentMessages,
        request: PublishRequest,
        trouble: Exception | None,
    ) -> Exception | None:
        """Bring all of a tournament's messages up to date. Returns the error that prevented it, if any.

        `trouble` is the error that kept a table's thread from being made, which the message then explains.
        """
        save, pictures = partial(self.store.save_messages, tournament, state), True
        live = LiveMessage(
            self.sender, self._channel(tournament), f"s{tournament.id}", state, save, request.click
        )
        # An edit also finds out whether a channel that is no longer listed was deleted during downtime.
        if request.force_edit or self.client.get_channel(tournament.channel) is None:
            state.shown = ""
        while True:
            if state.anonymous:
                tournament.name, tournament.cards_name = "", tournament.cards_name and ""
                for entrant in tournament.entrants:
                    entrant.name = ""
            try:
                await self._show(tournament, state, live, trouble, pictures)
                await self._give_notice(tournament, state)
                await self._announce(tournament, state)
                await live.delete_old_copies()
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
        self,
        tournament: Tournament,
        state: TournamentMessages,
        live: LiveMessage,
        trouble: Exception | None,
        pictures: bool,
    ) -> None:
        say, lines = Wording(tournament.language), leaders(tournament)
        panel = tournament_message(tournament, None, _trouble_line(trouble, say), say)
        if (shown := digest(panel)) == state.shown:  # The text has all that the picture does.
            return
        if pictures and lines:
            picture = await self.renderer.draw(lambda: standings_picture(tournament, lines, None, say))
            panel = tournament_message(tournament, picture, _trouble_line(trouble, say), say)
        view = await self.views.build(panel, NOWHERE)
        if state.message is None or state.unconfirmed or not await self._edit(tournament, live, view, panel):
            posted = await live.post(view, panel)
            await live.save()
            if posted is None:
                await live.edit(view, panel)
        state.shown = shown

    async def _edit(
        self, tournament: Tournament, live: LiveMessage, view: discord.ui.LayoutView, panel: Panel
    ) -> bool:
        """Edit the tournament's message. Returns False if it must be posted anew instead."""
        try:
            await live.edit(view, panel)
        except discord.HTTPException as error:
            if error.code not in discord_errors.POST_ANEW:
                raise
            # Standings that somebody has deleted after the end are not brought back.
            return error.code == discord_errors.MESSAGE_GONE and tournament.status not in OPEN
        return True

    async def _give_notice(self, tournament: Tournament, state: TournamentMessages) -> None:
        """Remind the entrants of the start time, or tell them why there was no start. Each is sent once.

        The notice is deleted when the tournament starts, is cancelled or gets another start time.
        """
        time, waiting = now(), tournament.status == "signup" and tournament.start_time is not None
        early = waiting and not tournament.missed_start and time < tournament.reminder_time
        state.mention_at = tournament.reminder_time if early else None
        about = f"{tournament.missed_start} {tournament.start_time}" if waiting and not early else ""
        text = (
            start_notice(tournament, self._link(tournament, state), Wording(tournament.language))
            if about
            else ""
        )
        if about == state.notice_about:
            if state.notice and digest(text) != state.notice_shown:  # An entrant has come or gone.
                await self._edit_text(tournament, state.notice, text)
        else:
            state.old += filter(None, [state.notice])
            state.notice = None
            if about and (tournament.entrants or tournament.missed_start):
                own = await self.preferences.of_each([each.user for each in tournament.entrants if each.user])
                awake = {
                    user: each.mentions
                    for user, each in own.items()
                    if Breaks(each.quiet).after(time) <= time
                }
                key = "notice", tournament.id, about
                state.notice = (
                    await send_mention(self.sender, self._channel(tournament), text, awake, key)
                ).id
        state.notice_about, state.notice_shown = about, digest(text) if about else ""

    def _link(self, tournament: Tournament, state: TournamentMessages) -> str:
        return self._channel(tournament).get_partial_message(state.message or 0).jump_url

    async def _edit_text(self, tournament: Tournament, message: int, text: str) -> None:
        """Edit a plain message without notifying anyone. One that somebody has deleted stays deleted."""
        try:
            partial_message = self._channel(tournament).get_partial_message(message)
            await partial_message.edit(content=text, allowed_mentions=_NO_MENTIONS)
        except discord.HTTPException as error:
            if error.code != discord_errors.MESSAGE_GONE:
                raise

    async def _announce(self, tournament: Tournament, state: TournamentMessages) -> None:
        """Announce a finished tournament's winners.

        The announcement is posted again when a winner's quiet hours end, and is edited if a void changes who
        won.
        """
        if tournament.status != "finished":
            return
        channel = self._channel(tournament)
        text = announcement(tournament, self._link(tournament, state), Wording(tournament.language))
        told = [] if state.announcement is None else state.mentioned
        users = {
            number: user
            for number in winners(tournament)
            if told is not None and number not in told and (user := tournament.entrants[number].user)
        }
        own, time = await self.preferences.of_each(list(users.values())), now()
        times = {number: Breaks(own[user].quiet).after(time) for number, user in users.items()}
        due = [number for number in users if times[number] <= time]
        state.mention_at = min((later for later in times.values() if later > time), default=None)
        if state.announcement is None or due:
            styles = {users[number]: own[users[number]].mentions for number in due}
            message = await send_mention(self.sender, channel, text, styles, ("winners", tournament.id, due))
            state.old += [old for old in [state.announcement] if old and old != message.id]
            state.announcement, text = message.id, message.content
            state.mentioned = [*(told or ()), *due] if state.mention_at else None
        elif digest(text) != state.announced:
            await self._edit_text(tournament, state.announcement, text)
        state.announced = digest(text)
