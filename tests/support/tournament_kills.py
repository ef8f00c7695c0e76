"""Tournaments as one of the kill test's activities."""

import asyncio
from collections import Counter

import msgspec
from discord import Permissions

from data.stores.card_sets import CardSets
from data.stores.tournaments import TournamentStore
from engine.table.model import Table
from engine.tournament import entry
from engine.tournament.model import OPEN
from tests.support.discord_server.model import EVERYONE
from tests.support.kills import Activity
from tests.support.reading import text
from tests.support.shortcut import play_until
from tests.support.wire_club import meaning


class Tournaments(Activity):
    """One after another, each of two rounds and a final. Their games are cut down to the last click.

    So nearly every kill falls in the seating of a round, or as a table's result is taken.
    """

    def __init__(self, club):
        super().__init__(club)
        server, guild = club.server, club.guild
        self.entrants = [*club.members, *(server.add_member(guild, f"Guest {at}") for at in range(3))]
        self.moderator = server.add_member(
            guild, "Mo", permissions=EVERYONE | Permissions(manage_guild=True).value
        )
        self.store = TournamentStore(club.database, club.sets)
        self.channel = self.id = None
        self.seated = {}  # By tournament, round and number: a table's seats, and its id once it has one.
        self.found = Counter()

    async def _tournament(self):
        return (await self.store.load(self.id))[0]

    def _message(self):
        return next((post for post in self.channel.messages.values() if text(post).startswith("## ")), None)

    def _threads(self):
        return [channel for channel in self.club.guild.channels if channel.parent is self.channel]

    async def prepare(self):
        if self.id is not None:
            await self._check_recovered()
        if self.id is None or (await self._tournament()).status not in OPEN:
            await self._sign_up()
        for match in (await self._tournament()).unfinished.values():
            await self._skip_to_last_click(match.table)

    async def _sign_up(self):
        club = self.club
        self.channel = club.new_channel()
        options = {
            "name": "Cup",
            "game": "industria",
            "rounds": 2,
            "final": True,
            "pace": "daily",
            "days": 90,
        }
        club.slash(self.moderator, self.channel, "tournament create", **options)
        await club.bot.until(self._message)
        ((self.id,),) = await club.database.read("SELECT max(id) FROM tournaments")
        await self._caught_up()
        tournament = await self._tournament()
        for member in self.entrants:
            entry.join(tournament, member.id, member.name)
        await self.store.save(tournament)

    async def _skip_to_last_click(self, table_id):
        club = self.club
        session, trial = [(await club.tables.load(table_id, club.server.now()))[0] for _ in range(2)]
        if session.table.logged < 50:
            play_until(trial, lambda at: not at.table.wait)
            last = max(seat.acted for seat in trial.table.seats)
            play_until(session, lambda at: at.table.logged >= last - 1)
            await club.tables.save(session, members_changed=False)
            club.slash(club.ada, club.server.channels[session.table.channel], "game board")

    async def step(self):
        club, tournament = self.club, await self._tournament()
        if tournament.status == "signup":
            club.press(self.moderator, self._message(), "[do,tournament-start")
        for match in tournament.unfinished.values():
            await self.play(club.server.channels[match.thread])
        await asyncio.Event().wait()

    async def _caught_up(self):
        """Until the tournament has nothing due, and has taken every result."""

        async def behind():
            return await self.club.database.read(
                "SELECT 1 FROM tournaments WHERE due = 0 UNION SELECT 1 FROM tables WHERE status = 'finished'"
                " AND id IN (SELECT value FROM json_each(?))",
                (str([match.table or 0 for match in (await self._tournament()).unfinished.values()]),),
            )

        async with asyncio.timeout(60):
            while await behind():  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    async def _check_recovered(self):
        """With no click, each match gets one thread and one table, and a winner is announced once."""
        if (await self._tournament()).status == "signup":
            return
        await self._caught_up()
        tournament, threads = await self._tournament(), self._threads()
        matches = [match for each in tournament.rounds for match in each.matches]
        assert [(match.thread, match.table) for match in matches] == [
            (thread.id, self.club.stored(thread).id) for thread in threads
        ]
        assert not any(match.void for match in matches)
        finished = tournament.status == "finished"
        assert len(self.channel.messages) == 1 + finished
        assert (meaning(self._message(), "[do,tournament-leave") is None) == finished
        assert len(tournament.rounds) == 3 if finished else tournament.unfinished
        self.found["tournaments finished"] += finished

    async def check(self, database):
        """No table is made twice, and no seating changes once it is stored."""
        marks = Counter()
        sql = "SELECT snapshot FROM tables WHERE json_extract(snapshot, '$.tournament.id') = ?"
        for (snapshot,) in await database.read(sql, (self.id,)):
            mark = msgspec.json.decode(snapshot, type=Table).tournament
            marks[mark.round, mark.number] += 1
        assert set(marks.values()) <= {1}, f"A table was made twice: {marks}"
        tournament = (await TournamentStore(database, CardSets(database)).load(self.id))[0]
        for at, each in enumerate(tournament.rounds, 1):
            for number, match in enumerate(each.matches, 1):
                seats, table = self.seated.get((self.id, at, number), (match.seats, None))
                assert seats == match.seats and table in (None, match.table), "A table was lost"
                self.seated[self.id, at, number] = match.seats, match.table
        matches = [match for each in tournament.rounds for match in each.matches]
        self.found["rounds cut short in seating"] += any(match.table is None for match in matches)
        self.found["threads made but not stored"] += len(self._threads()) > sum(
            bool(m.thread) for m in matches
        )
        self.found["tables stored but not linked"] += len(marks) > sum(bool(m.table) for m in matches)
