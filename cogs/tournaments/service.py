"""The one way to create, load or change a tournament, and the job that follows each change."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import cast

import discord
from discord.ext import commands

from cogs.discord_errors import DISCORD_FAILURES, PLACE_GONE, code_of
from cogs.dispatch.request import Request
from cogs.publishing.publisher import retry_delay
from cogs.publishing.request import PublishRequest
from cogs.services import Services
from cogs.tables.job_queue import JobQueue
from cogs.timer import LONGEST_SLEEP, RETRY, now
from cogs.tournaments.editor import TournamentEditor
from cogs.tournaments.messages import TournamentPublisher
from cogs.tournaments.rounds import Rounds
from data.stores.table_index import Shards
from data.stores.tournaments import TournamentMessages, UnreadableTournament
from engine.protocol import Refused
from engine.table.model import Table
from engine.tournament import entry, rounds
from engine.tournament.model import OPEN, Tournament, TournamentRefusal

log = logging.getLogger(__name__)

_CLOSING_SECONDS = 3


class TournamentService(commands.Cog):
    """Changes tournaments, and runs a background job for each that does whatever is due.

    The job works only from what is stored, so a crash loses nothing.
    """

    def __init__(self, services: Services) -> None:
        self._store, self._index = services.tournament_store, services.tournament_index
        self._gateway, self._timer = services.uptime, services.timer
        self.editor = TournamentEditor(self._store)
        self.rounds, self._publisher = Rounds(services, self.editor), TournamentPublisher(services)
        self._jobs = JobQueue("work on tournament", self._work)
        services.scheduler.timed_work.append(self)
        services.closed_first.append(self)
        services.tables.state_listeners.append(self._table_changed)

    async def close(self) -> None:
        await self._jobs.close(_CLOSING_SECONDS)

    async def create(self, tournament: Tournament) -> Exception | None:
        """Store a new tournament and post its sign-up. Returns why it could not be posted, if so."""
        await self._store.create(tournament)
        return await asyncio.shield(self._jobs.add(tournament.id))

    @asynccontextmanager
    async def change(
        self, tournament_id: int, guild: int | None = None, click: discord.Interaction | None = None
    ) -> AsyncIterator[Tournament]:
        """Change a tournament. Once that is saved, its job brings its tables and messages up to date."""
        async with self.editor.change(tournament_id, guild) as tournament:
            yield tournament
        # Another process's tournament is due in the database, where that process finds it.
        if self._gateway.is_ours(tournament.guild):
            self._jobs.add(tournament_id, PublishRequest(click))

    # What happens elsewhere.

    async def expel(self, guild: int, user: int) -> None:
        """Withdraw a member from every tournament of a server."""
        for tournament_id in await self._index.of_user(user, guild):
            await self._apply(tournament_id, lambda each: entry.expel(each, user))

    async def forget(self, user: int) -> None:
        """Erase a user from every tournament.

        One that cannot be read is deleted, since it holds their name.
        """
        for tournament_id in await self._index.of_user(user):
            if not await self._apply(tournament_id, lambda each: entry.forget(each, user)):
                await self._store.delete(tournament_id)

    async def void(self, table_id: int) -> None:
        """Make a voided game count as void in its tournament too, if it was part of one."""
        for tournament_id in await self._index.of_table(table_id):
            await self._apply(tournament_id, lambda each: rounds.void(each, table_id))

    async def _apply(self, tournament_id: int, edit: Callable[[Tournament], None]) -> bool:
        """Make an edit, and repeat it if another process saved first. Returns whether it could be made."""
        while True:
            try:
                async with self.change(tournament_id) as tournament:
                    edit(tournament)
                return True
            except UnreadableTournament:
                return False
            except Refused as refused:
                if refused.reason.why != TournamentRefusal.BUSY:
                    return False

    def wake(self, tournament_ids: Iterable[int], force_edit: bool = False) -> None:
        """Run these tournaments' jobs. With `force_edit`, a message is edited even if it seems up to date."""
        for tournament_id in tournament_ids:
            self._jobs.add(tournament_id, PublishRequest(force_edit=force_edit))

    def _table_changed(self, table: Table) -> None:
        if table.tournament and self._gateway.is_ours(table.guild):
            self.wake([table.tournament.id])

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Hold a deleted channel's tournaments until they are moved. A deleted thread is just reopened."""
        for tournament_id in await self._index.held_in(channel.id):
            await self._apply(tournament_id, lambda each: rounds.lose_channel(each, channel.id))

    @commands.Cog.listener()
    async def on_messages_deleted(self, channel: int, messages: set[int]) -> None:
        self.wake(await self._index.shown_by(channel, messages), force_edit=True)

    @commands.Cog.listener()
    async def on_access_change(self, guild: int) -> None:
        self.wake(await self._index.held_up_in(guild))

    async def run_due(self, shards: Shards) -> None:
        due, later = await self._index.due(shards, now())
        self._timer.wake_by(later)
        self.wake(each for each in due if not self._jobs.running(each))

    async def recover(self, shards: Shards) -> None:
        """Look at every running tournament after downtime.

        A table may have ended just before a crash, and downtime moves the rounds' time limits.
        """
        self.wake(await self._index.running_on(shards))

    # The job.

    async def _work(self, tournament_id: int, request: PublishRequest) -> Exception | None:
        """Run a tournament's job, and plan another try if it fails. Returns what went wrong, if anything."""
        try:
            try:
                return await self._catch_up(tournament_id, request)
            except (Refused, sqlite3.Error):
                raise
            except Exception as error:
                level = logging.WARNING if isinstance(error, UnreadableTournament) else logging.ERROR
                log.log(level, "Tournament %d could not go on", tournament_id, exc_info=True)
                await self._store.postpone(tournament_id, now() + LONGEST_SLEEP)
                return error
        except Refused as refused:
            if refused.reason.why != TournamentRefusal.GONE:  # Another process has changed it or its table.
                self._timer.wake_by(now() + RETRY)
            return None
        except sqlite3.Error as error:
            log.warning("Tournament %d is held up by the database: %s", tournament_id, error)
            self._timer.wake_by(now() + RETRY)
            return error

    async def _catch_up(self, tournament_id: int, request: PublishRequest) -> Exception | None:
        """Do all that is due for a tournament: its start, its tables, and then its messages."""
        await self._store.postpone(tournament_id, 0)  # It stays due if this fails.
        await self.rounds.start_if_due(tournament_id)
        tournament = await self.editor.load(tournament_id)
        if tournament.status != "signup" and self._gateway.unheard_since(tournament.guild) is not None:
            return None  # Its channel's threads are not known until the server is heard again.
        channel = tournament.channel
        trouble: Exception | None = None
        try:
            while await self.rounds.advance(tournament_id):
                pass
        except DISCORD_FAILURES as error:
            log.warning("Tournament %d: a table's thread could not be made: %s", tournament_id, error)
            trouble = error
        tournament, messages = await self._store.load(tournament_id)
        failure = trouble
        if tournament.channel_gone:
            messages.shown = ""  # So that its message is posted again once it has been moved.
        else:
            unshown = await self._publisher.publish(tournament, messages, request, trouble)
            failure = trouble or unshown
        if failure is not None and code_of(failure) in PLACE_GONE:
            log.info("Tournament %d: its channel is gone", tournament_id)
            failure = None
            if tournament.status in OPEN:
                await self._apply(tournament_id, lambda each: rounds.lose_channel(each, channel))
        messages.failures = messages.failures + 1 if failure else 0
        due = _next_due(tournament, messages, failure)
        await self._store.save_messages(tournament, messages, due)
        self._timer.wake_by(due)
        return failure


def _next_due(
    tournament: Tournament, messages: TournamentMessages, failure: Exception | None
) -> float | None:
    """When the tournament's job must next run, if ever: to try again, to mention someone, or to start it.

    A running tournament is also looked at hourly, since a damaged table tells nobody.
    """
    times = [tournament.planned_start]
    if failure and (delay := retry_delay(messages.failures, failure)) is not None:
        times.append(now() + min(delay, LONGEST_SLEEP))
    if messages.mention_at and (not failure or messages.mention_at > now()):
        times.append(messages.mention_at)
    if tournament.status == "running":
        times.append(now() + LONGEST_SLEEP)
    return min(filter(None, times), default=None)


def tournaments_of(request: Request) -> TournamentService:
    return cast(
        TournamentService, cast(commands.Bot, request.interaction.client).get_cog("TournamentService")
    )
