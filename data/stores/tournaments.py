"""Tournaments in the database."""

from typing import NamedTuple

import msgspec

from data.sqlite.database import Database, Transaction, json_text
from data.stores.card_sets import CardSets
from data.stores.messages import Copies
from data.stores.table_index import OURS, Shards
from engine.protocol import Cards, Refused
from engine.tournament.model import Status, Tournament, TournamentRefusal
from engine.tournament.standings import winners

FORMAT = 1  # Of a snapshot.


class TournamentMessages(Copies):
    """What Discord is known to show of a tournament."""

    shown: str = ""  # A hash of what its message holds.
    announcement: int | None = None  # Of the winner.
    announced: str = ""  # A hash of that.
    mentioned: list[int] | None = None  # The winners, by number, who have had it. With None, all have.
    mention_at: float | None = None  # When the reminder is due, or the quiet hours of another winner end.
    anonymous: bool = False  # The server's filters refused a name.
    failures: int = 0  # Attempts in a row that have left something undone.
    # The one mention of the entrants before the start: their reminder, or why there was no start.
    notice: int | None = None
    notice_about: str = ""  # Which of the two it is, and for which start time.
    notice_shown: str = ""  # A hash of its text.


class TournamentSummary(NamedTuple):
    id: int
    channel: int
    name: str
    status: Status


class UnreadableTournament(Exception):
    def __init__(self, tournament_id: int) -> None:
        super().__init__(f"Tournament {tournament_id} cannot be read")


class TournamentStore:
    def __init__(self, database: Database, sets: CardSets) -> None:
        self._database = database
        self._sets = sets

    async def load(self, tournament_id: int) -> tuple[Tournament, TournamentMessages]:
        rows = await self._database.read(
            "SELECT format, snapshot, posting FROM tournaments WHERE id = ?", (tournament_id,)
        )
        if not rows:
            raise Refused(TournamentRefusal.GONE)
        version, snapshot, messages = rows[0]
        try:
            if version != FORMAT:
                raise ValueError(f"Its format is {version}, and this release reads {FORMAT}")
            decode = msgspec.json.decode
            return decode(snapshot, type=Tournament), decode(messages, type=TournamentMessages)
        except ValueError as error:
            raise UnreadableTournament(tournament_id) from error

    async def create(self, tournament: Tournament) -> None:
        """Store a new tournament, and give it its id."""
        async with self._database.transaction() as transaction:
            tournament.id = await transaction.insert(
                "INSERT INTO tournaments (guild, channel, name, status, cards, format, revision, snapshot)"
                " VALUES (?, ?, ?, '', '', ?, 0, '')",
                (tournament.guild, tournament.channel, tournament.name, FORMAT),
            )
            await self._write(transaction, tournament)

    async def save(self, tournament: Tournament) -> None:
        """Store a changed tournament, and mark it as due so that its tables and messages catch up."""
        async with self._database.transaction() as transaction:
            if tournament.status == "running" and not tournament.cards:
                cards, tournament.cards_name = await self._sets.in_force(tournament.guild, tournament.game)
                tournament.cards = await self._sets.keep(transaction, cards)
            await self._write(transaction, tournament)

    async def cards_of(self, tournament: Tournament) -> Cards:
        return await self._sets.get(tournament.game, tournament.cards)

    async def _write(self, transaction: Transaction, tournament: Tournament) -> None:
        key, loaded = tournament.id, tournament.revision
        tournament.revision += 1
        if not await transaction.changes(
            "UPDATE tournaments SET channel = ?, status = ?, cards = ?, revision = revision + 1, due = 0,"
            " snapshot = ? WHERE id = ? AND revision = ?",
            (tournament.channel, tournament.status, tournament.cards, json_text(tournament), key, loaded),
        ):
            raise Refused(TournamentRefusal.BUSY)  # Another process has changed it since it was loaded.
        for name in ("entrants", "matches"):
            await transaction.run(f"DELETE FROM {name} WHERE tournament = ?", (key,))
        won = winners(tournament)
        entrants = [(key, each.user, at in won) for at, each in enumerate(tournament.entrants) if each.user]
        await transaction.run_each("INSERT INTO entrants VALUES (?, ?, ?)", entrants)
        matches = [
            (key, match.thread, number, match.table)
            for number, each in enumerate(tournament.rounds, 1)
            for match in each.matches
            if match.thread
        ]
        await transaction.run_each("INSERT INTO matches VALUES (?, ?, ?, ?)", matches)

    async def save_messages(
        self, tournament: Tournament, messages: TournamentMessages, due: float | None = 0
    ) -> None:
        """Store what Discord now shows of a tournament, and when its job must next run.

        If the tournament has changed since it was loaded, it stays due at once.
        """
        await self._database.write(
            "UPDATE tournaments SET posting = ?, due = CASE revision WHEN ? THEN ? ELSE due END WHERE id = ?",
            (json_text(messages), tournament.revision, due, tournament.id),
        )

    async def postpone(self, tournament_id: int, when: float) -> None:
        await self._database.write("UPDATE tournaments SET due = ? WHERE id = ?", (when, tournament_id))

    async def delete(self, tournament_id: int) -> None:
        await self._database.write("DELETE FROM tournaments WHERE id = ?", (tournament_id,))


class TournamentIndex:
    """Finding tournaments, without reading their snapshots."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def _ids(self, where: str, **values: object) -> list[int]:
        rows = await self._database.read(f"SELECT id FROM tournaments WHERE {where}", values)
        return [row[0] for row in rows]

    async def in_guild(self, guild: int) -> list[TournamentSummary]:
        """A server's tournaments: the running ones, then those taking entries, then the rest.

        Within each of those groups, the newest come first.
        """
        rows = await self._database.read(
            "SELECT id, channel, name, status FROM tournaments WHERE guild = ?"
            " ORDER BY status = 'running' DESC, status = 'signup' DESC, id DESC",
            (guild,),
        )
        return [TournamentSummary(*row) for row in rows]

    async def held_in(self, channel: int) -> list[int]:
        return await self._ids("channel = :channel", channel=channel)

    async def of_thread(self, thread: int) -> list[int]:
        return await self._ids("id IN (SELECT tournament FROM matches WHERE thread = :thread)", thread=thread)

    async def of_table(self, table_id: int) -> list[int]:
        return await self._ids("id IN (SELECT tournament FROM matches WHERE table_id = :id)", id=table_id)

    async def of_user(self, user: int, guild: int | None = None) -> list[int]:
        return await self._ids(
            "id IN (SELECT tournament FROM entrants WHERE user = :user) AND guild = coalesce(:guild, guild)",
            user=user,
            guild=guild,
        )

    async def shown_by(self, channel: int, messages: set[int]) -> list[int]:
        return await self._ids(
            "channel = :channel AND status IN ('signup', 'running')"
            " AND json_extract(posting, '$.message') IN (SELECT value FROM json_each(:messages))",
            channel=channel,
            messages=json_text(list(messages)),
        )

    async def held_up_in(self, guild: int) -> list[int]:
        """A server's tournaments whose last job failed."""
        return await self._ids("guild = :guild AND json_extract(posting, '$.failures')", guild=guild)

    async def running_on(self, shards: Shards) -> list[int]:
        return await self._ids(f"due IS NOT NULL AND status = 'running' AND {OURS}", **shards.values)

    async def due(self, shards: Shards, now: float) -> tuple[list[int], float | None]:
        """The tournaments whose jobs are due now, and the time at which the next will be."""
        ((later,),) = await self._database.read("SELECT min(due) FROM tournaments WHERE due > ?", (now,))
        return await self._ids(f"due <= :now AND {OURS}", now=now, **shards.values), later
