"""Card sets in the database. A game keeps the set that it began with."""

from hashlib import sha256

import msgspec
from cachetools import LRUCache

from data.cards.builtin import builtin_cards
from data.database import Database, Transaction
from engine.games import GAMES
from engine.protocol import Cards


def _setting(game: str) -> str:
    return f"cards:{game}"


class CardSets:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._decoded: LRUCache[str, Cards] = LRUCache(64)

    async def get(self, game: str, key: str) -> Cards:
        if (cards := self._decoded.get(key)) is None:
            rows = await self._database.read("SELECT body FROM card_sets WHERE key = ?", (key,))
            cards = self._decoded[key] = msgspec.json.decode(rows[0][0], type=GAMES[game].cards_type)
        return cards

    async def keep(self, transaction: Transaction, cards: Cards) -> str:
        body = msgspec.json.encode(cards)
        key = sha256(body).hexdigest()[:32]
        await transaction.run("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (key, body.decode()))
        return key

    async def drop_unused(self, transaction: Transaction) -> None:
        await transaction.run(
            "DELETE FROM card_sets WHERE NOT EXISTS (SELECT 1 FROM tables WHERE cards = key)"
            " AND key NOT IN (SELECT value FROM settings)"
        )

    async def uploaded(self, guild: int, game: str) -> Cards | None:
        sql = "SELECT value FROM settings WHERE guild = ? AND name = ?"
        rows = await self._database.read(sql, (guild, _setting(game)))
        return await self.get(game, rows[0][0]) if rows else None

    async def for_new_game(self, guild: int, game: str) -> Cards:
        return await self.uploaded(guild, game) or builtin_cards(game)

    async def upload(self, guild: int, game: str, cards: Cards | None) -> None:
        """With None, the server goes back to the built-in set."""
        async with self._database.transaction() as transaction:
            await transaction.run(
                "DELETE FROM settings WHERE guild = ? AND name = ?", (guild, _setting(game))
            )
            if cards is not None:
                key = await self.keep(transaction, cards)
                await transaction.run("INSERT INTO settings VALUES (?, ?, ?)", (guild, _setting(game), key))
            await self.drop_unused(transaction)
