"""What a tournament's commands and controls do."""

import asyncio
from dataclasses import dataclass
from random import SystemRandom
from typing import assert_never

import discord

from cogs.interactions.access import Access
from cogs.interactions.announcements import Announcements
from cogs.interactions.permissions import NEEDED_FOR_THREAD, invite_link, lacks_bot, missing
from cogs.interactions.request import Request
from cogs.publishing.renderer import Renderer
from cogs.tournaments.service import TournamentService
from data.sets import CardSets
from data.table_index import TableIndex
from data.tournaments import TournamentIndex
from engine.games import GAMES
from engine.protocol import Refused
from engine.table.length import default_round_limit, round_length
from engine.table.refusals import TableRefusal
from engine.tournament import entry, rounds
from engine.tournament.model import OPEN, Tournament, TournamentRefusal
from render.tournament.intents import (
    AskToWithdraw,
    CancelTournament,
    Enter,
    ShowRound,
    ShowStandings,
    ShowTournamentRules,
    StartTournament,
    TournamentIntent,
    Withdraw,
)
from render.tournament.pages import confirmation, round_page, rules_page, standings_page
from render.tournament.words import duration
from render.wording import escape

MOST_OPEN = 10  # Tournaments in one server.
_NEEDED = (*NEEDED_FOR_THREAD, "send_messages")


@dataclass
class TournamentActions:
    tournaments: TournamentService
    index: TournamentIndex
    tables: TableIndex
    access: Access
    announcements: Announcements
    sets: CardSets
    renderer: Renderer
    most_games: int

    async def create(self, request: Request, tournament: Tournament) -> None:
        """A tournament that comes with no time limit gets one from its game's likely length."""
        say, daily = request.say, tournament.pace == "daily"
        await self.access.require_moderator(request)
        if lacks_bot(request):
            await request.reply.tell(say("missing-bot", link=invite_link(request.interaction.application_id)))
            return
        if not isinstance(request.interaction.channel, discord.TextChannel):
            raise Refused(TournamentRefusal.NO_THREADS)
        await self.access.require_game_channel(request)
        if not tournament.name:
            raise Refused(TournamentRefusal.NO_NAME)
        if sum(each.status in OPEN for each in await self.index.in_guild(request.guild)) >= MOST_OPEN:
            raise Refused(TournamentRefusal.TOO_MANY, most=MOST_OPEN)
        if lacking := missing(request, *_NEEDED):
            await request.reply.tell(say("missing-to-start", permissions=lacking))
            return
        cards = await self.sets.for_new_game(request.guild, tournament.game)
        likely = round_length(GAMES[tournament.game], cards, daily)
        tournament.round_limit = tournament.round_limit or default_round_limit(likely, daily)
        lines = [say("tournament-unshown")] if await self.tournaments.create(tournament) else []
        if tournament.round_limit < likely:
            limit = duration(tournament.round_limit, say)
            lines.append(say("tournament-limit-short", limit=limit, likely=duration(likely, say)))
        await (request.reply.tell("\n".join(lines)) if lines else request.reply.dismiss())

    async def ask_to_cancel(self, request: Request, tournament_id: int) -> None:
        await self.access.require_moderator(request)
        tournament = await self.tournaments.load(tournament_id, request.guild)
        entry.require_open(tournament)
        await request.reply.show(confirmation(tournament, CancelTournament(tournament_id), request.say))

    async def handle(self, request: Request, intent: TournamentIntent) -> None:
        key, user, say = intent.tournament, request.user, request.say
        click = request.interaction if request.reply.on_public_message else None
        change = self.tournaments.change(key, request.guild, click)
        match intent:
            case Enter():
                await self.access.require_not_banned(request)
                async with change as tournament:
                    entry.join(tournament, user, request.name)
            case AskToWithdraw():
                async with change as tournament:
                    entry.require_entered(tournament, user)
                    if tournament.status == "signup":
                        entry.withdraw(tournament, user)
                if tournament.status == "signup":
                    await request.reply.done(say("tournament-withdraw-done"))
                else:
                    await request.reply.show(confirmation(tournament, Withdraw(key), say))
            case Withdraw():
                async with change as tournament:
                    entry.withdraw(tournament, user)
                await request.reply.done(say("tournament-withdraw-done"))
            case StartTournament():
                await self.access.require_moderator(request)
                async with change as tournament:
                    await asyncio.to_thread(rounds.start, tournament, SystemRandom())
                    if (
                        await self.tables.open_in_guild(request.guild) + len(tournament.unfinished)
                        > self.most_games
                    ):
                        raise Refused(TableRefusal.TOO_MANY_GAMES, most=self.most_games)
            case CancelTournament():
                await self.access.require_moderator(request)
                async with change as tournament:
                    rounds.cancel(tournament)
                await self.announcements.announce(
                    request, "tournament-cancel-done", name=escape(tournament.name)
                )
            case ShowStandings(_, page):
                tournament = await self.tournaments.load(key, request.guild)
                await request.reply.show(
                    await self.renderer.draw(lambda: standings_page(tournament, page, user, say))
                )
            case ShowRound(_, number):
                await request.reply.show(
                    round_page(await self.tournaments.load(key, request.guild), number, say)
                )
            case ShowTournamentRules():
                await request.reply.show(rules_page(await self.tournaments.load(key, request.guild), say))
            case _:
                assert_never(intent)
