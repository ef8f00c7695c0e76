"""Card sets in the database. A game keeps the set that it began with."""

from hashlib import sha256
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from data.cards.builtin import builtin_cards
from data.sqlite.database import Database, Transaction
from engine.games import GAMES
from engine.protocol import Cards


class NamedSet(NamedTuple):
    cards: Cards
    name: str | None  # None for a built-in set, and empty for one that was uploaded before sets had names.


# A server has two slots for each game. Each is two of its settings: a set's key, and its name.
_IN_FORCE, _PROPOSED = "cards", "proposed-cards"


def _settings(slot: str, game: str) -> tuple[str, str]:
    return f"{slot}:{game}", f"{slot}-name:{game}"


def _upload_number(key: str, name: str | None) -> int:
    """A number that identifies an upload, so that its buttons can never accept a later one."""
    return int(sha256(f"{key} {name}".encode()).hexdigest()[:12], 16)


class CardSets:
    """Stores each distinct card set once, and knows which set each server uses for each game."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._decoded: LRUCache[str, Cards] = LRUCache(64)

    async def get(self, game: str, key: str) -> Cards:
        if (cards := self._decoded.get(key)) is None:
            rows = await self._database.read("SELECT body FROM card_sets WHERE key = ?", (key,))
            cards = self._decoded[key] = msgspec.json.decode(rows[0][0], type=GAMES[game].cards_type)
        return cards

    async def keep(self, transaction: Transaction, cards: Cards) -> str:
        """Store a set unless it is stored already, and return its key."""
        body = msgspec.json.encode(cards)
        key = sha256(body).hexdigest()[:32]
        await transaction.run("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (key, body.decode()))
        return key

    async def drop_unused(self, transaction: Transaction) -> None:
        await transaction.run(
            "DELETE FROM card_sets WHERE NOT EXISTS (SELECT 1 FROM tables WHERE cards = key)"
            " AND key NOT IN (SELECT value FROM settings)"
            " AND key NOT IN (SELECT cards FROM tournaments WHERE status = 'running')"
        )

    async def in_force(self, guild: int, game: str) -> NamedSet:
        """The set that a game takes if it starts now."""
        key, name = await self._read(guild, game, _IN_FORCE)
        return NamedSet(await self.get(game, key), name) if key else NamedSet(builtin_cards(game), None)

    async def for_new_game(self, guild: int, game: str) -> Cards:
        return (await self.in_force(guild, game)).cards

    async def propose(self, guild: int, game: str, proposed: NamedSet) -> int:
        """Keep an upload until it is answered, in place of any earlier one. Returns its number."""
        async with self._database.transaction() as transaction:
            await self._write(transaction, guild, game, _PROPOSED, proposed)
            return _upload_number(await self.keep(transaction, proposed.cards), proposed.name)

    async def proposed(self, guild: int, game: str, number: int) -> NamedSet | None:
        """The upload with this number, if it is still waiting for a manager's answer."""
        key, name = await self._read(guild, game, _PROPOSED)
        if not key or _upload_number(key, name) != number:
            return None
        return NamedSet(await self.get(game, key), name)

    async def discard(self, guild: int, game: str) -> None:
        async with self._database.transaction() as transaction:
            await self._write(transaction, guild, game, _PROPOSED, None)

    async def put_in_force(self, guild: int, game: str, chosen: NamedSet | None) -> None:
        """Use a set for a server's new games, or with None the built-in set.

        Any waiting upload is discarded, since the changes that it showed were measured against the former
        set.
        """
        async with self._database.transaction() as transaction:
            await self._write(transaction, guild, game, _IN_FORCE, chosen)
            await self._write(transaction, guild, game, _PROPOSED, None)

    async def _read(self, guild: int, game: str, slot: str) -> tuple[str, str]:
        key, name = _settings(slot, game)
        sql = "SELECT name, value FROM settings WHERE guild = ? AND name IN (?, ?)"
        values = dict(await self._database.read(sql, (guild, key, name)))
        return values.get(key, ""), values.get(name, "")

    async def _write(
        self, transaction: Transaction, guild: int, game: str, slot: str, named: NamedSet | None
    ) -> None:
        key, name = _settings(slot, game)
        await transaction.run("DELETE FROM settings WHERE guild = ? AND name IN (?, ?)", (guild, key, name))
        if named is not None:
            rows = [(guild, key, await self.keep(transaction, named.cards)), (guild, name, named.name or "")]
            await transaction.run_each("INSERT INTO settings VALUES (?, ?, ?)", rows)
        await self.drop_unused(transaction)
