"""Tables in the database: loading, saving and deleting them."""

import sqlite3
from collections.abc import Awaitable, Callable, Sequence

import msgspec

from data.sqlite.database import Database, Statement, Transaction, json_text
from data.stores.card_sets import CardSets
from data.stores.challenges import note_try
from data.stores.members.preferences import PreferenceStore
from data.stores.messages import MessageState
from data.stores.results import add_results
from engine.protocol import Refused
from engine.table.clock import next_due
from engine.table.decoding import decode_entry, decode_table
from engine.table.model import Entry, Table
from engine.table.preferences import Preferences
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession

FORMAT = 2  # Of a snapshot, with the game state inside it, and of its log.

_MESSAGE_STATE = msgspec.json.Decoder(MessageState)
_PREFERENCES = msgspec.json.Decoder(dict[int, Preferences])


class Unreadable(Exception):
    def __init__(self, table_id: int) -> None:
        super().__init__(f"Game {table_id} cannot be read")
        self.table_id = table_id


async def _write_table(
    run_guarded: Callable[[Sequence[Statement]], Awaitable[bool]],
    session: TableSession,
    members_changed: bool,
    to_publish: bool = True,
) -> None:
    """Write a table's row, its members and its new log entries.

    It refuses if the table was saved meanwhile.
    """
    table = session.table
    table.revision += 1
    # Where a token is needed, the process that takes the next click does what is left undone.
    by_timer = not table.place.needs_token
    due = 0 if by_timer and session.computer_to_move is not None else next_due(table)
    statements: list[Statement] = [
        (
            # A table that has moved has no messages in its new channel.
            "UPDATE tables SET host = ?, status = ?, format = ?, revision = revision + 1, due = ?,"
            " post_due = iif(?, 0, post_due), snapshot = ?, posting = iif(channel = ?, posting,"
            " json_object('posts', iif(json_valid(posting), ifnull(json_extract(posting, '$.posts'), 0),"
            " 0))),"
            " channel = ? WHERE id = ? AND revision = ?",
            (
                *(table.host, table.status, FORMAT, due, by_timer and to_publish, json_text(table)),
                *(table.channel, table.channel, table.id, table.revision - 1),
            ),
        )
    ]
    if members_changed:
        statements.append(("DELETE FROM members WHERE table_id = ?", (table.id,)))
        statements += [("INSERT INTO members VALUES (?, ?)", (table.id, user)) for user in table.known_users]
    if session.undone_from is not None:
        undo = "DELETE FROM log WHERE table_id = ? AND number >= ? AND is_move"
        statements.append((undo, (table.id, session.undone_from)))
    statements += [
        (
            "INSERT INTO log VALUES (?, ?, ?, ?)",
            (table.id, entry.number, bool(entry.actions), json_text(entry)),
        )
        for entry in session.entries
    ]
    try:
        found = await run_guarded(statements)
    except sqlite3.IntegrityError as error:
        if "tables.channel" not in str(error):
            raise
        raise Refused(TableRefusal.CHANNEL_BUSY) from None
    if not found:  # Another process has changed or deleted it since it was loaded.
        raise Refused(TableRefusal.STALE)


class TableStore:
    def __init__(self, database: Database, sets: CardSets, preferences: PreferenceStore) -> None:
        self._preferences = preferences
        self._database = database
        self._sets = sets

    # Loading.

    async def load(self, table_id: int, now: float) -> tuple[TableSession, MessageState]:
        rows = await self._database.read(
            "SELECT format, snapshot, posting,"
            " (SELECT json_group_object(CAST(user AS TEXT), json(body))"
            " FROM members JOIN preferences USING (user) WHERE table_id = id)"
            " FROM tables WHERE id = ?",
            (table_id,),
        )
        if not rows:
            raise Refused(TableRefusal.GONE)
        version, snapshot, state, preferences = rows[0]
        try:
            if version not in range(1, FORMAT + 1):
                raise ValueError(f"Its format is {version}, and this release reads up to {FORMAT}")
            table = decode_table(snapshot)
            if table.status == "lobby":  # Until the deal, it follows the server's choice.
                cards, table.cards_name = await self._sets.in_force(table.guild, table.game)
            else:
                cards = await self._sets.get(table.game, table.cards)
            session = TableSession(table, cards, now)
            if session.dealt and session.game.players != len(table.seats):
                raise ValueError("Its seats and its players differ in number")
        except (ValueError, LookupError, TypeError) as error:
            raise Unreadable(table_id) from error
        session.preferences = _PREFERENCES.decode(preferences)
        try:
            return session, _MESSAGE_STATE.decode(state)
        except ValueError:
            return session, MessageState()  # The table is then simply posted anew.

    async def add_preferences(self, session: TableSession) -> None:
        session.preferences = await self._preferences.of_each(session.table.known_users)

    async def history(self, table: Table) -> tuple[bytes, list[Entry]]:
        """The deal, and the log from there on."""
        deal = await self._database.read("SELECT state FROM deals WHERE table_id = ?", (table.id,))
        if not deal:
            raise Refused(TableRefusal.NOT_STARTED)
        log = await self._database.read(
            "SELECT entry FROM log WHERE table_id = ? ORDER BY number", (table.id,)
        )
        return deal[0][0].encode(), [decode_entry(table.game, row[0]) for row in log]

    async def unfinished_in(self, channel: int) -> list[int]:
        sql = "SELECT id FROM tables WHERE channel = ? AND status IN ('lobby', 'playing', 'shelved')"
        return [row[0] for row in await self._database.read(sql, (channel,))]

    # Saving.

    async def reserve_id(self) -> int:
        """An id for a table whose number is needed before it can be stored."""
        async with self._database.transaction() as transaction:
            table_id = await transaction.insert(
                "INSERT INTO tables (guild, channel, status, cards, format, revision, snapshot)"
                " VALUES (0, 0, 'new', '', 0, 0, '')"
            )
            await transaction.run("DELETE FROM tables WHERE id = ?", (table_id,))
        return table_id

    async def create(self, session: TableSession) -> None:
        """Store a new table, and give it an id unless it has a reserved one."""
        table = session.table
        table.saved = session.now
        async with self._database.transaction() as transaction:
            table.cards = await self._sets.keep(transaction, session.cards)
            table.id = await transaction.insert(
                "INSERT INTO tables (id, guild, channel, status, cards, format, revision, snapshot, purpose)"
                " VALUES (?, ?, ?, 'new', ?, ?, 0, '', ?)",
                (table.id or None, table.guild, table.channel, table.cards, FORMAT, table.purpose),
            )
            await self._write(transaction, session, members_changed=True)

    async def save(self, session: TableSession, members_changed: bool, to_publish: bool = True) -> None:
        """Store a changed table.

        One transaction holds the moves, the snapshot, the next deadline and any results.
        """
        if session.deal is None and not session.just_finished:
            await _write_table(self._database.write_guarded, session, members_changed, to_publish)
        else:
            async with self._database.transaction() as transaction:
                await self._write(transaction, session, members_changed)

    async def _write(self, transaction: Transaction, session: TableSession, members_changed: bool) -> None:
        table = session.table
        if session.deal is not None:
            table.cards = await self._sets.keep(transaction, session.cards)
        await _write_table(transaction.run_guarded, session, members_changed)
        if session.deal is not None:
            await transaction.run("UPDATE tables SET cards = ? WHERE id = ?", (table.cards, table.id))
            await transaction.run("INSERT INTO deals VALUES (?, ?)", (table.id, session.deal.decode()))
        if table.challenge:
            await note_try(transaction, session)
        if session.just_finished:
            await add_results(transaction, session)
            await transaction.run("DELETE FROM long_intents WHERE table_id = ?", (table.id,))

    async def save_message_state(self, table: Table, state: MessageState, due: float | None) -> None:
        """Store what Discord now shows of a table, and when it must next be published.

        If the table has changed since it was loaded, it stays due at once. If a power cut loses this write,
        the table is simply shown again.
        """
        await self._database.write_unsynced(
            "UPDATE tables SET posting = ?, post_due = CASE revision WHEN ? THEN ? ELSE post_due END"
            " WHERE id = ? AND channel = ?",
            (json_text(state), table.revision, due, table.id, table.channel),
        )

    async def postpone(self, table_id: int, when: float) -> None:
        """Leave a table that cannot be read alone for a while."""
        await self._database.write(
            "UPDATE tables SET due = ?, post_due = NULL WHERE id = ?", (when, table_id)
        )

    async def end_unreadable(self, table_id: int) -> None:
        """Free the channel of a table that cannot be read. Its snapshot stays, for an operator to mend."""
        await self._database.write("UPDATE tables SET status = 'ended' WHERE id = ?", (table_id,))

    async def require_room(self) -> None:
        """Raise the error that a move would get, if the database cannot grow.

        It writes new pages, since rewriting an existing row succeeds even on a full disk.
        """
        async with self._database.transaction() as transaction:
            await transaction.run("REPLACE INTO settings VALUES (0, 'room', zeroblob(65536))")
            await transaction.run("DELETE FROM settings WHERE guild = 0 AND name = 'room'")

    # Deleting.

    async def delete(self, table_id: int) -> None:
        async with self._database.transaction() as transaction:
            if await transaction.changes("DELETE FROM tables WHERE id = ?", (table_id,)):
                await self._sets.drop_unused(transaction)
