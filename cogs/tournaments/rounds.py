"""Taking a tournament forward: collecting its tables' results, seating the next round, opening its tables."""

import asyncio

import discord

from cogs.publishing.threads import create_thread
from cogs.services import Services
from cogs.timer import now
from cogs.tournaments.editor import TournamentEditor
from data.stores.tables import Unreadable
from engine.protocol import Refused
from engine.table import lobby, proposals, stopping
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from engine.tournament import rounds, schedule
from engine.tournament.model import Match, Tournament
from engine.tournament.tables import (
    is_table_of,
    new_table,
    take_result,
    unseat_withdrawn,
    withdrawn_but_seated,
)
from render.tournament.words import namesakes, thread_titles
from render.wording import Wording


class Rounds:
    """Starts a tournament and opens its tables, in steps that can each be repeated after a crash.

    The seating is stored before its threads are made, and a thread before its table. A table names its
    tournament, so one that was made just before a crash is found again in its thread.
    """

    def __init__(self, services: Services, editor: TournamentEditor) -> None:
        self.services, self.editor, self.tables, self.index = (
            services,
            editor,
            services.tables,
            services.index,
        )

    async def start(self, tournament: Tournament) -> None:
        """Seat the first round, if the server has room for its games. Call it within a change."""
        await asyncio.to_thread(rounds.start, tournament, self.services.random())
        most = self.services.limits.open_games
        if await self.index.open_in_guild(tournament.guild) + len(tournament.unfinished) > most:
            raise Refused(TableRefusal.TOO_MANY_GAMES, most=most)

    async def start_if_due(self, tournament_id: int) -> None:
        """Start a tournament whose start time has come, or record why it could not start."""
        try:
            async with self.editor.change(tournament_id) as tournament:
                if schedule.is_due(tournament, now()):
                    tournament.missed_start = schedule.obstacle(tournament, now())
                    if tournament.missed_start is None:
                        await self.start(tournament)
        except Refused as refused:
            if refused.reason.why != TableRefusal.TOO_MANY_GAMES:
                raise
            async with self.editor.change(tournament_id) as tournament:
                if schedule.is_due(tournament, now()):
                    tournament.missed_start = "too-many-games"

    async def advance(self, tournament_id: int) -> bool:
        """Collect results, seat the next round if it is time, and open tables.

        Returns whether to call again.
        """
        async with self.editor.change(tournament_id) as tournament:
            for number, match in tournament.unfinished.items():
                if tournament.channel_gone and match.thread is not None:
                    await self.tables.channel_deleted(match.thread)  # Discord does not report each thread.
                await self._sync_match(tournament, number, match)
            if not tournament.unfinished:
                await asyncio.to_thread(rounds.seat_next_round, tournament, self.services.random())
        waiting = [
            number for number, match in tournament.unfinished.items() if None in (match.table, match.thread)
        ]
        if tournament.status != "running" or tournament.channel_gone or not waiting:
            return False
        for number in waiting:
            if not await self._open_table(tournament_id, number):
                break
        return True

    async def _unrecorded_table(self, tournament: Tournament, number: int, thread: int) -> int | None:
        """The id of this match's table, if a crash came between making it and recording it."""
        for summary in await self.index.in_channel(thread):
            if is_table_of(tournament, number, (await self.tables.load(summary.id)).table):
                return summary.id
        return None

    async def _sync_match(self, tournament: Tournament, number: int, match: Match) -> None:
        """Copy a table's state or result to its match. Apply any withdrawal or cancellation to the table."""
        try:
            if match.table is None and match.thread is not None:
                match.table = await self._unrecorded_table(tournament, number, match.thread)
            if match.table is not None:
                await self._sync_with_table(tournament, match, await self.tables.load(match.table))
        except Unreadable:
            match.void = True
        except Refused as refused:
            if refused.reason.why != TableRefusal.GONE:
                raise
            match.void = True

    async def _sync_with_table(self, tournament: Tournament, match: Match, session: TableSession) -> None:
        cancelled = tournament.status == "cancelled"
        if session.table.status == "playing" and (
            cancelled or withdrawn_but_seated(tournament, match, session.table)
        ):
            async with self.tables.change(session.table.id) as session:
                if not cancelled:
                    unseat_withdrawn(tournament, match, session)
                elif session.table.status == "playing":
                    proposals.end(session.table, "tournament", None)
                    session.call("end", session.table.humans)
        if session.table.status == "playing" and session.table.channel_gone:
            await self._move_to_new_thread(match, session)
        table = session.table
        match.unseen = table.unseen and not table.channel_gone
        match.ends = table.tournament.ends if table.tournament else None
        if table.status == "finished":
            take_result(tournament, match, session)
        match.void = table.voided or table.status not in ("playing", "finished")

    async def _move_to_new_thread(self, match: Match, session: TableSession) -> None:
        """Move a table whose thread was deleted to its match's new thread.

        If there is no new thread yet, the match is left without one, so that `advance` makes one.
        """
        if match.thread is None or match.thread == session.table.channel:
            match.thread = None
            return
        try:
            async with self.tables.change(session.table.id) as moved:
                stopping.move_to(moved, match.thread)
                moved.call("resumed", moved.table.humans)
        except Refused as refused:
            if refused.reason.why != TableRefusal.CHANNEL_BUSY:
                raise
            match.thread = None

    async def _open_table(self, tournament_id: int, number: int) -> bool:
        """Make the thread and the table for one match. Returns whether the tournament is still running."""
        tournament = await self.editor.load(tournament_id)
        if tournament.status != "running":
            return False
        if tournament.unfinished[number].thread is None:
            thread = await self._thread_for(tournament, number)
            async with self.editor.change(tournament_id) as tournament:
                tournament.rounds[-1].matches[number - 1].thread = thread
        # Under the lock, so that nobody who has just withdrawn or erased their name is seated.
        async with self.editor.change(tournament_id) as tournament:
            if tournament.status != "running":
                return False
            match = tournament.rounds[-1].matches[number - 1]
            if match.table is not None:
                return True  # It needed only a new thread, to which the next pass moves it.
            cards = await self.services.tournament_store.cards_of(tournament)
            session = new_table(tournament, number, cards, namesakes(tournament), now())
            await self.services.store.add_preferences(session)
            lobby.deal(session, self.services.random())
            try:
                await self.tables.create(session)
            except Refused as refused:
                if refused.reason.why != TableRefusal.CHANNEL_BUSY:
                    raise
                match.thread = None  # Somebody was quick to open a game of their own there.
                return True
            match.table = session.table.id
        await self.tables.settled(session.table.id)  # So that a round's first mentions are spread out.
        return True

    async def _thread_for(self, tournament: Tournament, number: int) -> int:
        """Make a table's thread, and return its id.

        Discord cannot tell a repeated request for a thread, so one made just before a crash is found by its
        title.
        """
        client, titles = self.services.client, thread_titles(tournament, number, Wording(tournament.language))
        parent = client.get_channel(tournament.channel) or await client.fetch_channel(tournament.channel)
        assert isinstance(parent, discord.TextChannel) and client.user is not None
        for thread in parent.threads:
            ours = thread.name in titles and thread.owner_id == client.user.id and not thread.locked
            taken = self.services.tournament_index.of_thread, self.index.in_channel
            if ours and not [found for find in taken for found in await find(thread.id)]:
                return thread.id
        await self.services.pacer.yield_to_players()
        return (await create_thread(parent, *titles)).id
