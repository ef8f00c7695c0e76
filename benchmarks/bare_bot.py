"""The least that a discord.py bot can do for a click: acknowledge it, commit a row and edit the message."""

import asyncio
import os

import aiosqlite
import discord


async def _serve() -> None:
    client = discord.Client(
        intents=discord.Intents(guilds=True, guild_messages=True),
        max_messages=None,
        allowed_mentions=discord.AllowedMentions.none(),
    )
    views: dict[int, discord.ui.LayoutView] = {}  # Each is built at its message's first click only.

    async with aiosqlite.connect("bare.db", isolation_level=None) as database:
        await database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE clicks (id)")

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            await interaction.response.defer()
            await database.execute_fetchall("INSERT INTO clicks VALUES (?)", (interaction.id,))
            message = interaction.message
            assert message is not None
            if message.id not in views:
                views[message.id] = discord.ui.LayoutView.from_message(message)
                views[message.id].stop()
            await interaction.edit_original_response(view=views[message.id])

        await client.start(os.environ["DISCORD_TOKEN"])


def main() -> None:
    asyncio.run(_serve())
