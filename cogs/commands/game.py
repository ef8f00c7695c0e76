"""The `/game` commands."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.tree import GAME_CHOICES, LANGUAGE_CHOICES, PACE_CHOICES, GameNumber, worded
from cogs.interactions.card_lookup import CardLookup
from cogs.interactions.invites import Invites
from cogs.interactions.new_table import NewTables
from cogs.interactions.pages import Pages
from cogs.interactions.permissions import report_post
from cogs.interactions.request import Request
from cogs.interactions.responder import Responder
from cogs.interactions.reviews import Reviews
from cogs.interactions.stop_actions import StopActions
from cogs.interactions.table_actions import TableActions
from cogs.interactions.table_finder import TableFinder
from cogs.interactions.table_lists import TableLists
from cogs.tables.service import TableService
from engine.table.model import UNFINISHED, Pace
from engine.table.refusals import TableRefusal
from render.review.intents import ShowReview
from render.table.guides import rules_page
from render.table_intents import Leave, ShowBoardText, ShowLog, ShowReplay, ShowScores, ShowTextTable

Finding = Callable[[int], Awaitable[int]]
TableHandler = Callable[[Request, int], Awaitable[None]]


@dataclass(eq=False)
class GameCommands(commands.GroupCog, group_name="game", group_description=worded("command-game")):
    responder: Responder
    tables: TableService
    finder: TableFinder
    new_tables: NewTables
    actions: TableActions
    pages: Pages
    stops: StopActions
    invites: Invites
    lists: TableLists
    cards: CardLookup
    reviews: Reviews

    async def _at_table(
        self, interaction: discord.Interaction, handle: TableHandler, find: Finding, number: int | None = None
    ) -> None:
        """Answer at the table with this number, or else at the one that `find` gives for this channel."""

        async def found(request: Request) -> None:
            await handle(
                request, await (self.finder.numbered(request, number) if number else find(request.channel))
            )

        await self.responder.answer(interaction, found)

    async def _unfinished(self, channel: int) -> int:
        return await self.finder.current(channel, *UNFINISHED)

    async def _shown(self, channel: int) -> int:
        await self.finder.in_channel(channel)  # With no table at all, the refusal is another.
        return await self.finder.in_channel(channel, *UNFINISHED, "finished", missing=TableRefusal.OVER)

    async def _finished(self, channel: int) -> int:
        return await self.finder.in_channel(channel, "finished", missing=TableRefusal.NOT_FINISHED)

    async def _post(self, request: Request, table_id: int) -> None:
        await report_post(request, await self.tables.post(table_id))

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
        thread: bool | None = None,
        pace: str | None = None,
        language: str | None = None,
    ) -> None:
        work = partial(
            self.new_tables.open_lobby,
            game=game,
            thread=thread,
            pace=cast(Pace | None, pace),
            language=language,
        )
        await self.responder.answer(interaction, work)

    @app_commands.command(description=worded("command-find"))
    async def find(self, interaction: discord.Interaction) -> None:
        await self.responder.answer(interaction, self.lists.show_lobbies)

    @app_commands.command(description=worded("command-invite"))
    @app_commands.describe(member=worded("describe-invited"))
    async def invite(self, interaction: discord.Interaction, member: discord.User) -> None:
        work = partial(self.invites.invite, members=[] if member.bot else [member.id])
        await self._at_table(interaction, work, self._unfinished)

    @app_commands.command(description=worded("command-board"))
    @app_commands.describe(text=worded("describe-text"))
    async def board(self, interaction: discord.Interaction, text: bool = False) -> None:
        work = partial(self.pages.show, intent=ShowBoardText(1)) if text else self._post
        await self._at_table(interaction, work, self._shown)

    @app_commands.command(description=worded("command-text"))
    async def text(self, interaction: discord.Interaction) -> None:
        await self._at_table(interaction, partial(self.pages.show, intent=ShowTextTable()), self._shown)

    @app_commands.command(description=worded("command-scores"))
    @app_commands.describe(number=worded("describe-number"))
    async def scores(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        work = partial(self.pages.show, intent=ShowScores())
        await self._at_table(interaction, work, self.finder.last_dealt, number)

    @app_commands.command(description=worded("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._at_table(interaction, self.stops.ask_to_end, self._unfinished)

    @app_commands.command(description=worded("command-leave"))
    @app_commands.describe(number=worded("describe-number"))
    async def leave(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        await self._at_table(
            interaction, partial(self.actions.handle, intent=Leave()), self._unfinished, number
        )

    @app_commands.command(description=worded("command-pause"))
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._at_table(interaction, self.stops.pause, self._unfinished)

    @app_commands.command(description=worded("command-resume"))
    @app_commands.describe(number=worded("describe-number"), thread=worded("describe-thread"))
    async def resume(
        self, interaction: discord.Interaction, number: GameNumber | None = None, thread: bool = False
    ) -> None:
        async def work(request: Request) -> None:
            resuming = self.stops.resuming
            if number:
                table_id = await self.finder.numbered(request, number)
            else:
                table_id = await self.finder.to_resume(request.channel, await resuming.own_shelved(request))
            await resuming.resume(request, table_id, thread)

        await self.responder.answer(interaction, work)

    @app_commands.command(description=worded("command-log"))
    @app_commands.describe(number=worded("describe-number"))
    async def log(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        work = partial(self.pages.show, intent=ShowLog(0))
        await self._at_table(interaction, work, self.finder.last_dealt, number)

    @app_commands.command(description=worded("command-replay"))
    @app_commands.describe(number=worded("describe-number"))
    async def replay(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        await self._at_table(
            interaction, partial(self.pages.show, intent=ShowReplay(1)), self._finished, number
        )

    @app_commands.command(description=worded("command-review"))
    @app_commands.describe(number=worded("describe-number"))
    async def review(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        work = partial(self.reviews.handle, intent=ShowReview())
        await self._at_table(
            interaction, work, lambda channel: self.finder.current(channel, "finished"), number
        )

    @app_commands.command(description=worded("command-export"))
    @app_commands.describe(number=worded("describe-number"))
    async def export(self, interaction: discord.Interaction, number: GameNumber | None = None) -> None:
        await self._at_table(interaction, self.pages.send_export, self.finder.last_dealt, number)

    @app_commands.command(name="list", description=worded("command-list"))
    async def own_games(self, interaction: discord.Interaction) -> None:
        await self.responder.answer(interaction, self.lists.show_own)

    @app_commands.command(description=worded("command-rules"))
    @app_commands.describe(game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def work(request: Request) -> None:
            in_play = None if game else await self.cards.game_in_play(request.channel)
            await request.reply.show(rules_page(request.say, in_play[0] if in_play else game))

        await self.responder.answer(interaction, work)

    @app_commands.command(description=worded("command-card"))
    @app_commands.describe(name=worded("describe-card"), game=worded("describe-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def card(self, interaction: discord.Interaction, name: str, game: str | None = None) -> None:
        await self.responder.answer(interaction, partial(self.cards.show, typed=name, game=game))

    @card.autocomplete("name")
    async def _suggest_cards(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self.cards.suggest(interaction, typed, await self.responder.wording(interaction))
