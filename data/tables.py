"""Tables in the database: finding, loading and saving them."""

import sqlite3
from collections.abc import Collection
from typing import NamedTuple

import msgspec

from data.database import Database, Transaction
from data.posting import MessageState
from data.records import add_results
from data.sets import CardSets
from engine.protocol import Refused
from engine.table.clock import next_due
from engine.table.model import Entry, Status, Table
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession

FORMAT = 1  # Of a snapshot, with the game state inside it, and of its log.

_TABLE = msgspec.json.Decoder(Table)
_ENTRY = msgspec.json.Decoder(Entry)
_POSTING = msgspec.json.Decoder(MessageState)
_POSTED = "CASE json_valid(posting) WHEN 1 THEN posting END"
_OURS = "(guild >> 22) % :count IN (SELECT value FROM json_each(:shards))"


class TableSummary(NamedTuple):
    """What is known of a table without reading its snapshot."""

    id: int
    guild: int
    channel: int
    host: int | None
    status: Status


class Unreadable(Exception):
    def __init__(self, table_id: int) -> None:
        super().__init__(f"Game {table_id} cannot be read")
        self.table_id = table_id


class Shards(NamedTuple):
    """Some of the bot's shards, and so the servers on them."""

    total: int
    ids: Collection[int]

    @property
    def values(self) -> dict[str, object]:
        return {"count": self.total, "shards": _json(list(self.ids))}


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Tables:
    def __init__(self, database: Database, sets: CardSets) -> None:
        self._database = database
        self._sets = sets

    # Finding.

    async def _summaries(self, where: str, *values: object) -> list[TableSummary]:
        sql = f"SELECT id, guild, channel, host, status FROM tables WHERE {where}"
        return [TableSummary(*row) for row in await self._database.read(sql, values)]

    async def summary(self, table_id: int) -> TableSummary | None:
        return next(iter(await self._summaries("id = ?", table_id)), None)

    async def in_channel(self, channel: int) -> list[TableSummary]:
        """The open table first, and then the others from the newest back."""
        return await self._summaries(
            "channel = ? ORDER BY status IN ('lobby', 'playing') DESC, id DESC LIMIT 50", channel
        )

    async def of_user(self, user: int) -> list[TableSummary]:
        return await self._summaries("id IN (SELECT table_id FROM members WHERE user = ?) ORDER BY id", user)

    async def open_in_guild(self, guild: int) -> int:
        sql = "SELECT count(*) FROM tables WHERE guild = ? AND status IN ('lobby', 'playing')"
        return int((await self._database.read(sql, (guild,)))[0][0])

    async def _ids(self, where: str, values: dict[str, object]) -> list[int]:
        return [row[0] for row in await self._database.read(f"SELECT id FROM tables WHERE {where}", values)]

    async def open_on(self, shards: Shards, only_timed: bool) -> list[int]:
        timed = "CASE json_valid(snapshot) WHEN 1 THEN json_extract(snapshot, '$.wait.deadline') END"
        where = f"status IN ('lobby', 'playing') AND {_OURS} AND {timed if only_timed else 1}"
        return await self._ids(where, shards.values)

    async def shown_by(self, channel: int, messages: Collection[int]) -> list[int]:
        return await self._ids(
            "channel = :channel AND status IN ('lobby', 'playing')"
            f" AND json_extract({_POSTED}, '$.message') IN (SELECT value FROM json_each(:messages))",
            {"channel": channel, "messages": _json(list(messages))},
        )

    async def unshown_in_guild(self, guild: int) -> list[int]:
        return await self._ids(f"guild = :guild AND json_extract({_POSTED}, '$.failures')", {"guild": guild})

    async def unshown_on(self, shards: Shards) -> list[int]:
        where = f"status IN ('lobby', 'playing') AND {_OURS} AND json_extract({_POSTED}, '$.failures')"
        return await self._ids(where, shards.values)

    async def due(self, shards: Shards, now: float) -> tuple[list[int], list[int], float | None]:
        """Tables where a computer or the clock must act, tables to publish, and the next such time."""
        values = {**shards.values, "now": now}
        (later,) = await self._database.read(
            "SELECT (SELECT min(due) FROM tables WHERE due > :now),"
            " (SELECT min(post_due) FROM tables WHERE post_due > :now)",
            values,
        )
        return (
            await self._ids(f"due <= :now AND {_OURS}", values),
            await self._ids(f"post_due <= :now AND {_OURS}", values),
            min((time for time in later if time is not None), default=None),
        )

    # Loading.

    async def load(self, table_id: int, now: float) -> tuple[TableSession, MessageState]:
        rows = await self._database.read(
            "SELECT format, snapshot, posting FROM tables WHERE id = ?", (table_id,)
        )
        if not rows:
            raise Refused(TableRefusal.GONE)
        version, snapshot, posting = rows[0]
        try:
            if version != FORMAT:
                raise ValueError(f"Its format is {version}, and this release reads {FORMAT}")
            table = _TABLE.decode(snapshot)
            session = TableSession(table, await self._sets.get(table.game, table.cards), now)
            if session.dealt and session.game.players != len(table.seats):
                raise ValueError("Its seats and its players differ in number")
        except (ValueError, LookupError, TypeError) as error:
            raise Unreadable(table_id) from error
        try:
            return session, _POSTING.decode(posting)
        except ValueError:
            return session, MessageState()  # The table is then simply posted anew.

    async def history(self, table_id: int) -> tuple[bytes, list[Entry]]:
        """The deal, and the log from there on."""
        deal = await self._database.read("SELECT state FROM deals WHERE table_id = ?", (table_id,))
        if not deal:
            raise Refused(TableRefusal.NOT_STARTED)
        log = await self._database.read(
            "SELECT entry FROM log WHERE table_id = ? ORDER BY number", (table_id,)
        )
        return deal[0][0].encode(), [_ENTRY.decode(row[0]) for row in log]

    # Saving.

    async def create(self, session: TableSession) -> None:
        """Store a new table, and give it its id."""
        table = session.table
        async with self._database.transaction() as transaction:
            table.cards = await self._sets.keep(transaction, session.cards)
            table.id = await transaction.insert(
                "INSERT INTO tables (guild, channel, status, cards, format, revision, snapshot)"
                " VALUES (?, ?, 'new', ?, ?, 0, '')",
                (table.guild, table.channel, table.cards, FORMAT),
            )
            await self._write(transaction, session, members_changed=True)

    async def save(self, session: TableSession, members_changed: bool) -> None:
        """One transaction holds the moves, the snapshot, the next deadline and any results."""
        async with self._database.transaction() as transaction:
            await self._write(transaction, session, members_changed)

    async def _write(self, transaction: Transaction, session: TableSession, members_changed: bool) -> None:
        table = session.table
        table.revision, table.saved = table.revision + 1, session.now
        due = 0 if session.computer_to_move is not None else next_due(table)
        try:
            found = await transaction.changes(
                "UPDATE tables SET host = ?, status = ?, format = ?, revision = revision + 1, due = ?,"
                " post_due = 0, snapshot = ? WHERE id = ? AND revision = ?",
                (table.host, table.status, FORMAT, due, _json(table), table.id, table.revision - 1),
            )
        except sqlite3.IntegrityError:
            raise Refused(TableRefusal.CHANNEL_BUSY) from None
        if not found:  # Another process has changed or deleted it since it was loaded.
            raise Refused(TableRefusal.STALE)
        if members_changed:
            await transaction.run("DELETE FROM members WHERE table_id = ?", (table.id,))
            members = [(table.id, user) for user in table.users]
            await transaction.run_each("INSERT INTO members VALUES (?, ?)", members)
        if session.deal is not None:
            await transaction.run("INSERT INTO deals VALUES (?, ?)", (table.id, session.deal.decode()))
        if session.undone_from is not None:
            await transaction.run(
                "DELETE FROM log WHERE table_id = ? AND number >= ? AND is_move",
                (table.id, session.undone_from),
            )
        if session.entries:
            entries = [
                (table.id, entry.number, bool(entry.actions), _json(entry)) for entry in session.entries
            ]
            await transaction.run_each("INSERT INTO log VALUES (?, ?, ?, ?)", entries)
        if session.just_finished:
            await add_results(transaction, table, session.game.scores())

    async def save_posting(self, table: Table, posting: MessageState, due: float | None) -> None:
        """If the table has been saved again meanwhile, it stays due. If this is lost, it is shown again."""
        await self._database.write_unsynced(
            "UPDATE tables SET posting = ?, post_due = CASE revision WHEN ? THEN ? ELSE post_due END"
            " WHERE id = ?",
            (_json(posting), table.revision, due, table.id),
        )

    async def postpone(self, table_id: int, when: float) -> None:
        """Leave a table that cannot be read alone for a while."""
        await self._database.write(
            "UPDATE tables SET due = ?, post_due = NULL WHERE id = ?", (when, table_id)
        )

    async def end_unread(self, table_id: int) -> None:
        """Free the channel of a table that cannot be read. Its snapshot stays, for an operator to mend."""
        await self._database.write("UPDATE tables SET status = 'ended' WHERE id = ?", (table_id,))

    # Deleting.

    async def delete(self, table_id: int) -> None:
        await self._delete("id = ?", table_id)

    async def delete_channel(self, channel: int) -> None:
        """Finished games stay, since they can be replayed and exported by their number."""
        await self._delete("channel = ? AND status != 'finished'", channel)

    async def delete_guild(self, guild: int) -> None:
        async with self._database.transaction() as transaction:
            for name in ("tables", "results", "ratings", "settings"):
                await transaction.run(f"DELETE FROM {name} WHERE guild = ?", (guild,))
            await self._sets.drop_unused(transaction)

    async def _delete(self, where: str, value: int) -> None:
        async with self._database.transaction() as transaction:
            if await transaction.changes(f"DELETE FROM tables WHERE {where}", (value,)):
                await self._sets.drop_unused(transaction)
