"""The `/game` commands."""

from contextlib import suppress
from functools import partial
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs import pages, verbs
from cogs.alarm import now
from cogs.components import Address
from cogs.house import House
from cogs.lookup import card_choices, game_in_play, show_card
from cogs.opening import open_lobby, post_table
from cogs.request import Request, Work
from cogs.showing import link_to
from cogs.tree import GAME_CHOICES, LANGUAGE_CHOICES, PACE_CHOICES, worded
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table.model import OPEN, Pace
from engine.table.refusals import TableRefusal
from render.table.records import games_page

GameNumber = Range[int, 1, 2**40]


@app_commands.guild_only()
class GameCommands(commands.GroupCog, group_name="game", group_description=worded("command-game")):
    def __init__(self, house: House) -> None:
        self.house = house

    async def _at_table(
        self,
        interaction: discord.Interaction,
        work: Work,
        *statuses: str,
        missing: TableRefusal = TableRefusal.NO_GAME,
        number: int | None = None,
    ) -> None:
        """Do the work at the table with this number, or else at this channel's."""

        async def found(request: Request) -> None:
            if number is None:
                await request.find(*statuses, missing=missing)
            else:
                # Not every member may see every channel, so a number reaches only this one's and one's own.
                tables = self.house.tables
                summary = await tables.summary(number)
                if summary is None or not (
                    summary.channel == request.channel or summary in await tables.of_user(request.user)
                ):
                    raise Refused(TableRefusal.GONE)
                request.address = Address(number)
            await work(request)

        await Request(self.house, interaction).answer(found)

    @app_commands.command(description=worded("command-start"))
    @app_commands.describe(
        game=worded("describe-game"),
        thread=worded("describe-thread"),
        pace=worded("describe-pace"),
        language=worded("describe-language"),
    )
    @app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES, language=LANGUAGE_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        game: str,
        thread: bool = False,
        pace: str | None = None,
        language: str | None = None,
    ) -> None:
        work = partial(open_lobby, game=game, thread=thread, pace=cast(Pace | None, pace), language=language)
        await Request(self.house, interaction).answer(work)

    @app_commands.command(description=worded("command-board"))
    @app_commands.describe(text=worded("describe-text"))
    async def board(self, interaction: discord.Interaction, text: bool = False) -> None:
        work = partial(pages.show_board, number=1) if text else partial(post_table, notes=[])
        await self._at_table(interaction, work, *OPEN, "shelved", "finished")

    @app_commands.command(description=worded("command-scores"))
    async def scores(self, interaction: discord.Interaction) -> None:
        await self._at_table(interaction, pages.show_scores)

    @app_commands.command(description=worded("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._at_table(interaction, verbs.ask_to_end, *OPEN, "shelved")

    @app_commands.command(description=worded("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._at_table(interaction, verbs.leave, *OPEN)

    @app_commands.command(description=worded("command-resume"))
    @app_commands.describe(number=worded("describe-number"))
    async def resume(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        statuses = ("playing", "shelved")
        await self._at_table(
            interaction, verbs.resume, *statuses, missing=TableRefusal.NOTHING_TO_RESUME, number=number
        )

    @app_commands.command(description=worded("command-log"))
    async def log(self, interaction: discord.Interaction) -> None:
        await self._at_table(interaction, partial(pages.show_log, number=0))

    @app_commands.command(description=worded("command-replay"))
    @app_commands.describe(number=worded("describe-number"))
    async def replay(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        work = partial(pages.show_replay, number=1)
        await self._at_table(interaction, work, "finished", missing=TableRefusal.NOT_FINISHED, number=number)

    @app_commands.command(description=worded("command-export"))
    @app_commands.describe(number=worded("describe-number"))
    async def export(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        await self._at_table(interaction, pages.send_export, number=number)

    @app_commands.command(name="list", description=worded("command-list"))
    async def own_games(self, interaction: discord.Interaction) -> None:
        await Request(self.house, interaction).answer(_list_games)

    @app_commands.command(description=worded("command-rules"))
    @app_commands.describe(game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def work(request: Request) -> None:
            in_play = None if game else await game_in_play(request)
            await pages.show_rules(request, in_play[0] if in_play else game, 1)

        await Request(self.house, interaction).answer(work)

    @app_commands.command(description=worded("command-card"))
    @app_commands.describe(name=worded("describe-card"), game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def card(self, interaction: discord.Interaction, name: str, game: str | None = None) -> None:
        await Request(self.house, interaction).answer(partial(show_card, typed=name, game=game))

    @card.autocomplete("name")
    async def _suggest_cards(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await card_choices(Request(self.house, interaction), typed, interaction.namespace.game)


async def _list_games(request: Request) -> None:
    tables = []
    for summary in await request.house.tables.of_user(request.user):
        if summary.status in (*OPEN, "shelved"):
            with suppress(Unreadable, Refused):
                session, posting = await request.house.tables.load(summary.id, now())
                if session.table.seat_of(request.user) is not None:
                    tables.append((session.table, link_to(session.table, posting)))
    await request.show(games_page(request.user, tables, request.say))
