"""The `/tournament` commands."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import get_args

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.commands.tree import GAME_CHOICES, LANGUAGE_CHOICES, PACE_CHOICES, worded
from cogs.interactions.access import Access
from cogs.interactions.exports import export_tournament
from cogs.interactions.request import Request
from cogs.interactions.responder import Responder
from cogs.interactions.tournament_actions import TournamentActions
from cogs.interactions.tournament_finder import TournamentFinder, label
from cogs.tournaments.service import TournamentService
from engine.spelling import fold
from engine.table.clock import DAY, HOUR
from engine.tournament.model import LONGEST_NAME, MOST_ROUNDS, TimedPace, Tournament
from render.limits import CHOICES
from render.tournament.intents import AskToWithdraw, ShowStandings
from render.wording import one_line


@dataclass(eq=False)
class TournamentCommands(
    commands.GroupCog, group_name="tournament", group_description=worded("command-tournament")
):
    responder: Responder
    tournaments: TournamentService
    actions: TournamentActions
    finder: TournamentFinder
    access: Access

    @app_commands.command(description=worded("command-tournament-create"))
    @app_commands.describe(
        name=worded("describe-tournament-name"),
        game=worded("describe-game"),
        rounds=worded("describe-rounds"),
        final=worded("describe-final"),
        pace=worded("describe-pace"),
        hours=worded("describe-round-hours"),
        days=worded("describe-round-days"),
        language=worded("describe-language"),
    )
    @app_commands.choices(
        game=GAME_CHOICES,
        pace=[choice for choice in PACE_CHOICES if choice.value in get_args(TimedPace)],
        language=LANGUAGE_CHOICES,
    )
    async def create(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, LONGEST_NAME],
        game: str,
        rounds: Range[int, 1, MOST_ROUNDS],
        final: bool = False,
        pace: str | None = None,
        hours: Range[int, 1, 72] = 0,
        days: Range[int, 1, 180] = 0,
        language: str | None = None,
    ) -> None:
        async def work(request: Request) -> None:
            daily = (pace or (await self.access.settings(request)).pace) == "daily"
            timed: TimedPace = "daily" if daily else "live"
            tournament = Tournament(
                id=0,
                guild=request.guild,
                channel=request.channel,
                name=one_line(name),
                game=game,
                language=language or await self.access.language(request),
                pace=timed,
                round_count=rounds,
                has_final=final,
                round_limit=hours * HOUR + days * DAY,
            )
            await self.actions.create(request, tournament)

        await self.responder.answer(interaction, work)

    async def _about(
        self,
        interaction: discord.Interaction,
        typed: str | None,
        work: Callable[[Request, int], Awaitable[None]],
        entered: bool = False,
    ) -> None:
        async def found(request: Request) -> None:
            await work(request, await self.finder.named(interaction, typed, entered))

        await self.responder.answer(interaction, found)

    @app_commands.command(description=worded("command-tournament-standings"))
    @app_commands.describe(tournament=worded("describe-tournament"))
    async def standings(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        async def work(request: Request, key: int) -> None:
            await self.actions.handle(request, ShowStandings(key, 0))
            if await self.access.is_moderator(request):
                self.tournaments.refresh(key)

        await self._about(interaction, tournament, work)

    @app_commands.command(description=worded("command-tournament-withdraw"))
    @app_commands.describe(tournament=worded("describe-tournament"))
    async def withdraw(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        await self._about(
            interaction,
            tournament,
            lambda request, key: self.actions.handle(request, AskToWithdraw(key)),
            entered=True,
        )

    @app_commands.command(description=worded("command-tournament-export"))
    @app_commands.describe(tournament=worded("describe-tournament"))
    async def export(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        async def work(request: Request, key: int) -> None:
            await self.access.require_moderator(request)
            await export_tournament(request, await self.tournaments.load(key, request.guild))

        await self._about(interaction, tournament, work)

    @app_commands.command(description=worded("command-tournament-cancel"))
    @app_commands.describe(tournament=worded("describe-tournament"))
    async def cancel(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        await self._about(interaction, tournament, self.actions.ask_to_cancel)

    @standings.autocomplete("tournament")
    @withdraw.autocomplete("tournament")
    @export.autocomplete("tournament")
    @cancel.autocomplete("tournament")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        labels = [label(summary) for summary in await self.finder.visible(interaction)]
        return [Choice(name=each, value=each) for each in labels if fold(typed) in fold(each)][:CHOICES]
