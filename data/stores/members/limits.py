"""What a server's members may do: bans, and the limits on invitations."""

from collections.abc import Iterable

from data.sqlite.database import Database, Transaction
from engine.protocol import Refused
from engine.table.clock import DAY, HOUR
from engine.table.refusals import TableRefusal

# In a day, and in one server.
MOST_SENT = 24
MOST_TO_ONE = 3  # From one sender to one member, or to the role.
ROLE_INTERVAL = HOUR  # Whoever calls it.


async def _sent(transaction: Transaction, guild: int, sender: int, now: float) -> list[tuple[int, float]]:
    """Whom the sender has invited in the last day, and when, the earliest first."""
    # One that a wrong clock dated ahead would count for ever.
    await transaction.run("DELETE FROM invitations WHERE sent <= ? OR sent > ?", (now - DAY, now + HOUR))
    sql = "SELECT target, sent FROM invitations WHERE guild = ? AND sender = ? ORDER BY sent"
    return await transaction.run(sql, (guild, sender))


class Invitations:
    """The limits on invitations and on calls of a role. They are stored, so a restart resets none."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def take(self, guild: int, sender: int, members: Iterable[int], now: float) -> list[int]:
        """Count an invitation to each member whom the limits allow, and return those."""
        async with self._database.transaction() as transaction:
            targets = [target for target, _ in await _sent(transaction, guild, sender, now)]
            allowed = [member for member in members if targets.count(member) < MOST_TO_ONE]
            allowed = allowed[: max(0, MOST_SENT - len(targets))]
            rows = [(guild, sender, member, now) for member in allowed]
            await transaction.run_each("INSERT INTO invitations VALUES (?, ?, ?, ?)", rows)
        return allowed

    async def take_for_role(self, guild: int, sender: int, role: int, now: float) -> None:
        """Count a call of the role. If the limits forbid it, the refusal says when it is next allowed."""
        async with self._database.transaction() as transaction:
            own = [time for target, time in await _sent(transaction, guild, sender, now) if target == role]
            ((last,),) = await transaction.run(
                "SELECT coalesce(max(sent), 0) FROM invitations WHERE guild = ? AND target = ?", (guild, role)
            )
            free = max(last + ROLE_INTERVAL, own[0] + DAY if len(own) >= MOST_TO_ONE else 0)
            if free > now:
                raise Refused(TableRefusal.ROLE_CALLED, time=f"<t:{int(free)}:R>")
            await transaction.run("INSERT INTO invitations VALUES (?, ?, ?, ?)", (guild, sender, role, now))

    async def forget(self, user: int) -> None:
        """Erase a user's invitations.

        Those that they sent stay without their id, to count against the role's limit.
        """
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM invitations WHERE target = ?", (user,))
            await transaction.run("UPDATE invitations SET sender = 0 WHERE sender = ?", (user,))


class Bans:
    """Members who may not play in a server. A ban outlasts `/forgetme`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def has(self, guild: int, user: int) -> bool:
        sql = "SELECT 1 FROM bans WHERE guild = ? AND user = ?"
        return bool(await self._database.read(sql, (guild, user)))

    async def add(self, guild: int, user: int) -> bool:
        """Ban a member. Returns False if they were banned already."""
        async with self._database.transaction() as transaction:
            return await transaction.changes("INSERT OR IGNORE INTO bans VALUES (?, ?)", (guild, user))

    async def remove(self, guild: int, user: int) -> bool:
        """Lift a ban. Returns False if there was none."""
        async with self._database.transaction() as transaction:
            return await transaction.changes("DELETE FROM bans WHERE guild = ? AND user = ?", (guild, user))
